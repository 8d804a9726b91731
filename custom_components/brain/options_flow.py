"""The form of brAIn's options."""

from dataclasses import asdict, replace
import re
from typing import Any, Final

from homeassistant.config_entries import (
    ConfigEntryState,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.const import CONF_API_KEY
from homeassistant.core import valid_entity_id
from homeassistant.helpers import selector
import voluptuous as vol

from .checks import catalogue
from .errors import BrainError
from .language import claude
from .messages import render
from .model.change import LEDGER_DOMAINS
from .model.finding import Severity
from .model.options import PATTERN_OPTIONS, Options
from .workflows.notifier import NOTIFY, SEND_MESSAGE

MAX_INTERVAL_HOURS: Final = 168
MAX_ANALYST_HOURS: Final = 720
_PATTERN: Final = re.compile(r"\*|[a-z0-9_*?\[\]!-]+\.[a-z0-9_*?\[\]!-]+")
# A form leaves a cleared field out, so these are suggested rather than filled in by default.
_CLEARABLE: Final = (
    "outdoor_temperature_entity",
    "notify_service",
    "notify_min_severity",
    "quiet_hours_start",
    "quiet_hours_end",
    "model",
    "ai_task_entity",
)


class BrainOptionsFlow(OptionsFlowWithReload):
    """Shows every option on one form."""

    def __init__(self) -> None:
        self._models: dict[str, str] = {}

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the options, or check and keep them."""
        chosen = {**self.config_entry.options, **(user_input or {})}
        errors, wrong, reason = {}, [], ""
        if user_input is None:
            if reason := await self._async_list_models():
                errors["base"] = "models_unlisted"
        else:
            for name in PATTERN_OPTIONS:
                chosen[name] = list(dict.fromkeys(text.strip().lower() for text in chosen[name]))
                if bad := [text for text in chosen[name] if not _PATTERN.fullmatch(text)]:
                    errors[name] = "bad_pattern"
                    wrong += bad
            chosen = {k: v for k, v in chosen.items() if k not in _CLEARABLE or user_input.get(k)}
            if "notify_service" in chosen:
                chosen["notify_service"] = _notifier(chosen["notify_service"])
                if not _is_notifier(chosen["notify_service"]):
                    errors["notify_service"] = "bad_notifier"
            chosen["daily_token_limit"] = int(chosen["daily_token_limit"])
            if 0 < chosen["analyst_interval_hours"] < 1:
                errors["analyst_interval_hours"] = "too_often"
            if not errors:
                self.automatic_reload = self._needs_reload(Options.of(chosen))
                return self.async_create_entry(data=chosen)
        return self.async_show_form(
            step_id="init",
            data_schema=await self._async_schema(Options.of(chosen)),
            errors=errors,
            description_placeholders={
                "patterns": ", ".join(wrong),
                "reason": reason,
                "default_model": claude.DEFAULT_MODEL,
            },
        )

    def _needs_reload(self, chosen: Options) -> bool:
        """Tell whether more has changed than `capture`. A reload ends a run that is under way."""
        entry = self.config_entry
        before = replace(Options.of(entry.options), capture=chosen.capture)
        return chosen != before or entry.state is not ConfigEntryState.LOADED

    async def _async_list_models(self) -> str:
        """Fill the picker if there is a key, and return what went wrong, if anything."""
        if key := self.config_entry.data.get(CONF_API_KEY):
            try:
                self._models = await claude.async_list_models(self.hass, key)
            except BrainError as error:
                if error.message.key == "model_bad_key":
                    self.config_entry.async_start_reauth(self.hass)
                return render(self.hass, error.message)
        return ""

    async def _async_schema(self, options: Options) -> vol.Schema:
        users = await self.hass.auth.async_get_users()
        names = {user_id: user_id for user_id in options.ignored_users}
        names |= {user.id: user.name or user.id for user in users if not user.system_generated}
        entity_ids = self.hass.states.async_entity_ids(LEDGER_DOMAINS | {"alarm_control_panel"})
        fields = {
            "protected_entities": _patterns([*Options().protected_entities, *sorted(entity_ids)]),
            "hand_operated_entities": _patterns(sorted(entity_ids)),
            "ignored_users": selector.SelectSelector(
                selector.SelectSelectorConfig(
                    options=[
                        selector.SelectOptionDict(value=user_id, label=name)
                        for user_id, name in names.items()
                    ],
                    multiple=True,
                    custom_value=True,
                )
            ),
            "checks_interval_hours": _hours(MAX_INTERVAL_HOURS),
            "disabled_checks": self._checks(options),
            "outdoor_temperature_entity": selector.EntitySelector(
                selector.EntitySelectorConfig(domain=["sensor", "weather"])
            ),
            "notify_service": self._notifiers(),
            "notify_min_severity": selector.SelectSelector(
                selector.SelectSelectorConfig(
                    options=[severity.value for severity in Severity],
                    translation_key="severity",
                    mode=selector.SelectSelectorMode.DROPDOWN,
                )
            ),
            "quiet_hours_start": selector.TimeSelector(),
            "quiet_hours_end": selector.TimeSelector(),
            "model": selector.SelectSelector(
                selector.SelectSelectorConfig(
                    options=[
                        selector.SelectOptionDict(value=model, label=name)
                        for model, name in self._models.items()
                    ],
                    custom_value=True,
                    mode=selector.SelectSelectorMode.DROPDOWN,
                )
            ),
            "ai_task_entity": selector.EntitySelector(
                selector.EntitySelectorConfig(domain="ai_task")
            ),
            "daily_token_limit": selector.NumberSelector(
                selector.NumberSelectorConfig(min=0, mode=selector.NumberSelectorMode.BOX)
            ),
            "analyst_interval_hours": _hours(MAX_ANALYST_HOURS),
            "capture": selector.BooleanSelector(),
        }
        current = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(options).items()}
        return vol.Schema({_key(name, current[name]): field for name, field in fields.items()})

    def _checks(self, options: Options) -> selector.SelectSelector:
        # A check that has since left the catalogue must not make the form invalid.
        labels = {check_id: check_id for check_id in options.disabled_checks}
        for check in catalogue.CATALOGUE:
            if check.id not in catalogue.SHADOW:
                labels[check.id] = f"{render(self.hass, check.label)} ({check.id})"
        return selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=[selector.SelectOptionDict(value=k, label=v) for k, v in labels.items()],
                multiple=True,
                mode=selector.SelectSelectorMode.DROPDOWN,
            )
        )

    def _notifiers(self) -> selector.SelectSelector:
        names = {f"{NOTIFY}.{s}" for s in self.hass.services.async_services_for_domain(NOTIFY)}
        names.update(self.hass.states.async_entity_ids(NOTIFY))
        return selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=sorted(filter(_is_notifier, names)),
                custom_value=True,
                mode=selector.SelectSelectorMode.DROPDOWN,
            )
        )


def _key(name: str, current: Any) -> vol.Optional:
    if name in _CLEARABLE:
        return vol.Optional(name, description={"suggested_value": current})
    return vol.Optional(name, default=current)


def _hours(most: int) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=0, max=most, unit_of_measurement="h", mode=selector.NumberSelectorMode.BOX
        )
    )


def _notifier(typed: str) -> str:
    name = typed.strip().lower()
    return name if "." in name else f"{NOTIFY}.{name}"


def _is_notifier(name: str) -> bool:
    domain, _, service = name.partition(".")
    return valid_entity_id(name) and domain == NOTIFY and service != SEND_MESSAGE


def _patterns(suggestions: list[str]) -> selector.SelectSelector:
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=suggestions,
            multiple=True,
            custom_value=True,
            mode=selector.SelectSelectorMode.DROPDOWN,
        )
    )
