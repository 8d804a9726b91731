"""Decides how each trigger and condition is replayed, with what only today's house can say."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import condition as core_condition
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import trigger as core_trigger
from homeassistant.loader import async_get_integration

from ..automations.config import Config, conditions_of, trigger_kind, triggers_of
from ..base.message import Message
from ..compat import conditions as core_conditions
from ..compat import device_automations as devices
from ..compat import triggers as core_triggers
from . import conditions, triggers
from .conditions.logic import GROUPS
from .recipe import RECIPE, Recipe


async def async_plan(hass: HomeAssistant, config: Config) -> tuple[Config, tuple[Message, ...]]:
    """Return a validated config with a recipe in every part, and notes on what those assume."""
    planner = _Planner(hass)
    parts = {
        "triggers": [await planner.trigger(n, t) for n, t in enumerate(triggers_of(config), 1)],
        "conditions": [
            await planner.condition(n, c) for n, c in enumerate(conditions_of(config), 1)
        ],
    }
    return {**config, **parts}, tuple(planner.notes)


def refusal_of(planned: Config) -> Message | None:
    """Name the first top-level part that is surely enabled and has no replay."""
    parts = (*planned["triggers"], *planned["conditions"])
    reasons = (part[RECIPE].refusal for part in parts if part.get("enabled", True) is True)
    return next(filter(None, reasons), None)


class _Planner:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.notes: list[Message] = []

    async def trigger(self, number: int, config: Config) -> Config:
        platform = kind = trigger_kind(config)
        if config.get("enabled") is False:
            return {**config, RECIPE: Recipe()}
        if kind == "device" and config["domain"] in devices.DOMAINS:
            config = await devices.async_plain_trigger(self._hass, config)
            kind = trigger_kind(config)
        cls = await self._class(kind, "trigger")
        settings = core_trigger.TriggerConfig(kind, config.get("target"), config.get("options"))
        if kind == "homeassistant" and config["event"] != "start":
            recipe = Recipe(refusal=Message.of("replay_shutdown", number=number))
        elif core_triggers.is_targeted(cls):
            recipe = self._targeted(cls, settings)
        elif kind.partition(".")[0] == "sun":
            recipe = Recipe("sun", cls, settings)
        elif kind == "zone":
            recipe = Recipe(kind, cls, settings)
        elif kind in triggers.PLAIN:
            recipe = Recipe(kind)
        else:
            named = _named(kind, config)
            recipe = Recipe(refusal=Message.of("replay_trigger_kind", number=number, kind=named))
        return {**config, "platform": platform, RECIPE: recipe}

    async def condition(self, number: int, config: Config) -> Config:
        kind = config["condition"]
        if config.get("enabled") is False:
            return {**config, RECIPE: Recipe()}
        if kind in GROUPS:
            inner = [await self.condition(number, item) for item in config["conditions"]]
            return {**config, "conditions": inner, RECIPE: Recipe(kind)}
        if kind == "device" and config["domain"] in devices.DOMAINS:
            config = await devices.async_plain_condition(self._hass, config)
            return {**config, RECIPE: Recipe(config["condition"])}
        cls = await self._class(kind, "condition")
        settings = core_condition.ConditionConfig(config.get("options"), config.get("target"))
        if core_conditions.is_targeted(cls):
            recipe = self._targeted(cls, settings)
        elif kind == "zone" or kind.partition(".")[0] == "sun":
            recipe = Recipe("place", cls, settings)
        elif kind in conditions.PLAIN:
            recipe = Recipe(kind)
        else:
            named = _named(kind, config)
            recipe = Recipe(refusal=Message.of("replay_condition_kind", number=number, kind=named))
        return {**config, RECIPE: recipe}

    async def _class(self, kind: str, part: str) -> Any:
        """Return the class of a kind, where it has one and is Core's own."""
        domain, _, name = kind.partition(".")
        if not name and domain not in ("sun", "zone"):
            return None
        integration = await async_get_integration(self._hass, domain)
        platform = await integration.async_get_platform(part)
        classes = getattr(platform, f"async_get_{part}s", None)
        if classes is None or not integration.is_built_in:
            return None
        return (await classes(self._hass)).get(name or "_")

    def _targeted(self, cls: Any, settings: Any) -> Recipe:
        hass = self._hass
        target, named, entities = core_triggers.target_of(hass, cls, settings)
        for entity_id in sorted(named - entities):
            # Whether it was of the right class went with it.
            if not hass.states.get(entity_id) and not er.async_get(hass).async_get(entity_id):
                return Recipe(refusal=Message.of("replay_target_gone", entity_id=entity_id))
        if target.area_ids or target.floor_ids or target.device_ids or target.label_ids:
            self.notes.append(Message("replay_note_registries"))
        if not entities:
            self.notes.append(Message("replay_note_empty_target"))
        return Recipe("entity", cls, settings, tuple(sorted(entities)))


def _named(kind: str, config: Config) -> str:
    return f"{config['domain']} device" if kind == "device" else kind
