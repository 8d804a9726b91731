# A self-assessment. Core awards no tier to a custom integration, and the manifest claims none.
rules:
  # Bronze
  action-setup:
    status: done
    comment: Registered in async_setup. Without a loaded entry, a call says so.
  appropriate-polling:
    status: exempt
    comment: No entity polls. The time between passes is an option.
  brands:
    status: done
    comment: The icons ship in brand/. They are not in Home Assistant's brands repository.
  common-modules:
    status: done
    comment: entity.py has the base entity. coordinator.py schedules passes, and fetches nothing.
  config-flow:
    status: done
    comment: Each field has a description. The key is in the entry's data, the rest in its options.
  config-flow-test-coverage:
    status: done
    comment: >-
      test_config_flow.py and test_surfaces.py run every statement of config_flow.py and
      options_flow.py, as measured with coverage.py. Nothing enforces that.
  dependency-transparency:
    status: exempt
    comment: There are no requirements. The anthropic SDK is the one that Core pins.
  docs-actions:
    status: done
    comment: docs/reference.md, which a test holds to the registered actions.
  docs-conditions:
    status: exempt
    comment: brAIn provides no conditions.
  docs-high-level-description:
    status: done
    comment: README.md.
  docs-installation-instructions:
    status: done
    comment: docs/install.md.
  docs-removal-instructions:
    status: done
    comment: docs/install.md.
  docs-triggers:
    status: exempt
    comment: brAIn provides no triggers. Its two events are in docs/reference.md.
  entity-event-setup:
    status: done
    comment: Entities subscribe in async_added_to_hass, and unsubscribe on removal.
  entity-unique-id:
    status: done
    comment: The entry's id and the entity's key.
  has-entity-name:
    status: done
    comment: Set on the base entity.
  runtime-data:
    status: done
    comment: A typed Runtime. hass.data holds caches, and what must outlive a reload.
  test-before-configure:
    status: done
    comment: Adding brAIn connects to nothing. An API key is tried before it is kept.
  test-before-setup:
    status: exempt
    comment: >-
      Set-up needs no connection. A refused key or an unreadable recorder is reported where it is
      used, and must not stop the rest.
  unique-config-entry:
    status: done
    comment: single_config_entry in the manifest.

  # Silver
  action-exceptions:
    status: done
    comment: >-
      Bad input and refusals raise a ServiceValidationError. A failure that is not the caller's,
      such as a file that cannot be written, raises a HomeAssistantError.
  config-entry-unloading:
    status: done
    comment: A test reloads a hundred times, and finds no listener or task left.
  docs-configuration-parameters:
    status: done
    comment: docs/reference.md, which a test holds to the options.
  docs-installation-parameters:
    status: exempt
    comment: Adding brAIn asks nothing. The optional key is in docs/install.md.
  entity-unavailable:
    status: exempt
    comment: The entities show brAIn's own data, which is there whenever it is loaded.
  integration-owner:
    status: todo
    comment: The manifest has no code owner, and its two addresses are placeholders.
  log-when-unavailable:
    status: exempt
    comment: No connection is kept. A model's failure is shown on the run that met it.
  parallel-updates:
    status: done
    comment: Set in each of the three platforms.
  reauthentication-flow:
    status: done
    comment: Starts when Anthropic refuses the key.
  test-coverage:
    status: todo
    comment: Coverage of the whole integration has not been measured.

  # Gold
  devices:
    status: done
    comment: One service device.
  diagnostics:
    status: done
    comment: Counts and reasons, redacted. See docs/privacy.md.
  discovery:
    status: exempt
    comment: There is no device or service to discover.
  discovery-update-info:
    status: exempt
    comment: There is no discovery, and no address to update.
  docs-data-update:
    status: done
    comment: docs/install.md, "When it looks".
  docs-examples:
    status: done
    comment: >-
      docs/reference.md has two automations and a blueprint, which a test runs. The blueprint is
      not on the blueprint exchange.
  docs-known-limitations:
    status: done
    comment: README.md and docs/limits.md.
  docs-supported-devices:
    status: exempt
    comment: brAIn talks to no device. docs/routines.md lists the kinds of entity that it follows.
  docs-supported-functions:
    status: done
    comment: A page for each feature. The entities are in docs/reference.md.
  docs-troubleshooting:
    status: done
    comment: docs/troubleshooting.md.
  docs-use-cases:
    status: done
    comment: README.md, and the examples in docs/routines.md and docs/one-offs.md.
  dynamic-devices:
    status: exempt
    comment: The one device exists for as long as the entry.
  entity-category:
    status: done
    comment: The last check and today's tokens are diagnostic.
  entity-device-class:
    status: done
    comment: The last check is a timestamp. No class fits the counts or the button.
  entity-disabled-by-default:
    status: exempt
    comment: There are seven entities, and none changes often.
  entity-translations:
    status: done
    comment: Names and attributes have translation keys. Only English is supplied.
  exception-translations:
    status: done
    comment: The key "refused" carries a reason, which is itself put together from translations.
  icon-translations:
    status: done
    comment: icons.json covers each entity and action.
  reconfiguration-flow:
    status: done
    comment: Adds, changes or removes the API key.
  repair-issues:
    status: done
    comment: For findings, with a fix flow, and for a stored file that cannot be read.
  stale-devices:
    status: exempt
    comment: The one device goes with the entry.

  # Platinum
  async-dependency:
    status: done
    comment: The SDK's async client. It is imported and built off the event loop.
  inject-websession:
    status: done
    comment: The SDK is given Core's httpx client.
  strict-typing:
    status: done
    comment: scripts/test runs mypy in strict mode, and the entry is typed.
