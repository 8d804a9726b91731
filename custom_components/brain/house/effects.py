"""Follows a config's calls through the house, down to the entities that they can act on."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..automations.actions import Kind, steps_of
from ..automations.config import Config
from ..automations.targets import SCRIPT_SERVICES, Call, Target, call_of, scene_states
from ..base.states import TOGGLE, asked_state, domain_of, settled_state
from ..compat.entities import has_component
from .members import config_of, members_of, resolved, states_in_scene, template_actions

_PLATFORMS: Final = frozenset(Platform)
# The services that run an entity's contents, by its domain.
_RUNS: Final = {"scene": ("turn_on",), "script": ("turn_on", "toggle"), "automation": ("trigger",)}
# These act on whatever some words mean to an assistant or a hub.
_BY_WORDS: Final = frozenset(
    {"conversation.process", "google_assistant_sdk.send_text_command", "hue.hue_activate_scene"}
)


@dataclass(slots=True)
class Effect:
    """What one config, scene or script does itself, leaving aside what it runs."""

    # Each entity acted on, with the settled states that it can be put in, where those are known.
    touched: dict[str, set[str]] = field(default_factory=dict)
    runs: list[str] = field(default_factory=list)
    templated: bool = False
    opaque: bool = False


class Effects:
    """Resolves against the house as it is now. Make one per question: it remembers."""

    def __init__(self, hass: HomeAssistant, *, into_templates: bool = False) -> None:
        self._hass = hass
        # Any of a template entity's actions might run, which is too wide to say what does.
        self._into_templates = into_templates
        self._inside: dict[str, Effect] = {}
        self._families: dict[str, list[str]] = {}
        self._selected: dict[tuple[Target, str | None], list[str]] = {}

    def follow(self, domain: str, config: Config) -> Iterator[tuple[str | None, Effect]]:
        """Yield a config's own effect, then that of each scene, script and automation it runs."""
        if domain == "scene":
            own = self._of_states(scene_states(config.get("entities")), Effect())
        else:
            own = self._of_steps(config)
        yield None, own
        seen: set[str] = set()
        waiting = self._next(own)
        while waiting:
            if (entity_id := waiting.pop()) not in seen:
                seen.add(entity_id)
                effect = self._of_entity(entity_id)
                waiting.extend(self._next(effect))
                yield entity_id, effect

    def _next(self, effect: Effect) -> list[str]:
        touched = effect.touched if self._into_templates else ()
        return [*effect.runs, *(e for e in touched if template_actions(self._hass, e))]

    def _of_entity(self, entity_id: str) -> Effect:
        if entity_id not in self._inside:
            effect = Effect(opaque=True)
            if (states := states_in_scene(self._hass, entity_id)) is not None:
                effect = self._of_states(states, Effect())
            elif (config := config_of(self._hass, entity_id)) is not None:
                effect = self._of_steps(config)
            elif actions := template_actions(self._hass, entity_id):
                effect = self._of_steps({"sequence": actions})
            self._inside[entity_id] = effect
        return self._inside[entity_id]

    def _of_states(self, states: Mapping[str, str | None], effect: Effect) -> Effect:
        for named, state in states.items():
            for entity_id in self._family(named):
                domain = domain_of(entity_id)
                reached = effect.touched.setdefault(entity_id, set())
                if state is not None:
                    reached.add(settled_state(domain, state))
                if domain == "script" and state != "off":
                    effect.runs.append(entity_id)
        return effect

    def _of_steps(self, config: Config) -> Effect:
        effect = Effect(opaque="use_blueprint" in config)
        for step in steps_of(config):
            if not step.enabled:
                continue
            if step.kind is Kind.UNKNOWN:
                effect.opaque = True
            elif call := call_of(step):
                self._add_call(call, effect)
        return effect

    def _add_call(self, call: Call, effect: Effect) -> None:
        if call.service is None or call.target.templated or call.mentioned.templated:
            effect.templated = True
        if call.service in _BY_WORDS:
            effect.opaque = True
        domain, _, service = (call.service or "").partition(".")
        if domain == "script" and service not in SCRIPT_SERVICES:
            # A script's service keeps its key when its entity is renamed.
            script = er.async_get(self._hass).async_get_entity_id(domain, domain, service)
            effect.runs.append(script or f"script.{service}")
            effect.touched.setdefault(effect.runs[-1], set())
        if call.service == "scene.apply":
            self._of_states(scene_states(call.data.get("entities")), effect)
        for entity_id in self._select(call.mentioned, None):
            effect.touched.setdefault(entity_id, set())
        scope = domain if _acts_on_its_own(self._hass, domain) else None
        asked = asked_state(service, call.data)
        for entity_id in self._select(call.target, scope):
            reached = effect.touched.setdefault(entity_id, set())
            kind = domain_of(entity_id)
            if domain in (kind, "homeassistant") and service in _RUNS.get(kind, ()):
                effect.runs.append(entity_id)
            elif kind == "scene" and kind in service:
                # A hub's own way to start one, such as `hue.activate_scene`.
                effect.runs.append(entity_id)
            elif asked and (
                domain == kind
                or (domain == "homeassistant" and self._hass.services.has_service(kind, service))
            ):
                reached.update(_both(kind) if asked == TOGGLE else (asked,))

    def _select(self, target: Target, domain: str | None) -> list[str]:
        """Return a target's entities and their members; `domain` narrows those it did not name."""
        if (target, domain) not in self._selected:
            found = resolved(self._hass, target.entities)
            found.extend(e for e in self._unnamed(target, domain) if domain in (None, domain_of(e)))
            self._selected[target, domain] = [m for entity in found for m in self._family(entity)]
        return self._selected[target, domain]

    def _unnamed(self, target: Target, domain: str | None) -> Iterable[str]:
        if target.everything:
            # The pattern stands for entities that are added later.
            later = [f"{domain}.*"] if domain else []
            return [*self._hass.states.async_entity_ids(domain), *later]
        if not (target.devices or target.areas or target.floors or target.labels):
            return ()
        selection = TargetSelection(
            {
                "device_id": list(target.devices),
                "area_id": list(target.areas),
                "floor_id": list(target.floors),
                "label_id": list(target.labels),
            }
        )
        selected = async_extract_referenced_entity_ids(self._hass, selection, expand_group=False)
        return sorted(selected.indirectly_referenced)

    def _family(self, entity_id: str) -> list[str]:
        """Return an entity and its members at any depth. Groups can contain each other."""
        if entity_id not in self._families:
            family = [entity_id]
            seen = {entity_id}
            for parent in family:
                if domain_of(parent) != "scene":
                    members = [m for m in members_of(self._hass, parent) if m not in seen]
                    seen.update(members)
                    family.extend(members)
            self._families[entity_id] = family
        return self._families[entity_id]


def _acts_on_its_own(hass: HomeAssistant, domain: str) -> bool:
    """Tell whether a domain's services act on its own entities alone."""
    has_entities = has_component(hass, domain) or hass.states.async_entity_ids_count(domain) > 0
    return domain != "homeassistant" and (domain in _PLATFORMS or has_entities)


def _both(domain: str) -> tuple[str, str]:
    return ("open", "closed") if domain in ("cover", "valve") else ("on", "off")
