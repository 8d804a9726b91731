"""Short plain names for an automation's triggers and conditions."""

from collections.abc import Callable, Mapping
from datetime import time, timedelta
from typing import Any, Final, NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.template import Template

from ..automations.config import Config, as_list, conditions_of, trigger_kind, triggers_of
from ..automations.label_keys import BOUNDS, DAYS, SIDES, ZONE_EVENTS
from ..base.message import Message, Param

MAX_CHARACTERS: Final = 80
MAX_NAMED: Final = 3

_GROUPS: Final = {"and": "replay_label_and", "or": "replay_label_or", "not": "replay_label_not"}


class Labels(NamedTuple):
    """One label for each trigger, and for each top-level condition."""

    triggers: tuple[Message, ...] = ()
    conditions: tuple[Message, ...] = ()


@callback
def labels_of(hass: HomeAssistant, config: Config) -> Labels:
    """Label the parts of a validated config, with the names that things have today."""
    namer = _Namer(hass)
    return Labels(
        tuple(map(namer.trigger, triggers_of(config))),
        tuple(map(namer.condition, conditions_of(config))),
    )


class _Namer:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass

    def trigger(self, config: Config) -> Message:
        return _label(self._trigger, trigger_kind(config), config)

    def condition(self, config: Config) -> Message:
        return _label(self._condition, config["condition"], config)

    def _trigger(self, kind: str, config: Config, fields: Config) -> Message:
        name, get = self._words(fields.get("entity_id")), fields.get
        match kind:
            case "state" if get("to") is not None:
                to = self._words(get("to"))
                return Message.of("replay_label_turns", name=self._subject(config), state=to)
            case "state" if get("from") is not None:
                was = self._words(get("from"))
                return Message.of("replay_label_leaves", name=self._subject(config), place=was)
            case "state":
                return Message.of("replay_label_changes", name=self._subject(config))
            case "time":
                times = [at["entity_id"] if isinstance(at, Mapping) else at for at in config["at"]]
                label = Message.of("replay_label_at", time=self._words(times))
                days = _days(config)
                return Message.of("replay_label_on", label=label, days=days) if days else label
            case "time_pattern":
                units = (f"{u} {config[u]}" for u in ("hours", "minutes", "seconds") if u in config)
                return Message.of("replay_label_pattern", pattern=tuple(units))
            case "sun" if offset := get("offset"):
                key = "replay_label_sooner" if offset < timedelta() else "replay_label_later"
                return Message.of(key, period=_word(abs(offset)), event=str(get("event")))
            case "sun":
                return Message.of("replay_label_at", time=str(get("event")))
            case "zone":
                place = self._words(get("zone"))
                return Message.of(ZONE_EVENTS[fields["event"]], name=name, place=place)
            case "event":
                return Message.of("replay_label_event", event=self._words(get("event_type")))
            case "homeassistant":
                return Message.of("replay_label_core", event=str(get("event")))
        return self._either(kind, config)

    def _condition(self, kind: str, config: Config, fields: Config) -> Message:
        match kind:
            case "and" | "or" | "not":
                inner = [self.condition(item) for item in config["conditions"][: MAX_NAMED + 1]]
                return Message.of(_GROUPS[kind], parts=_few(inner))
            case "state":
                state = self._words(config["state"])
                return Message.of("replay_label_is", name=self._subject(config), state=state)
            case "time" | "sun":
                limits = (*_days(fields), *self._limits(fields, SIDES))
                return Message.of("replay_label_time", limits=limits)
            case "zone":
                name, place = self._words(fields["entity_id"]), self._words(fields["zone"])
                return Message.of("replay_label_in", name=name, place=place)
            case "trigger":
                return Message.of("replay_label_trigger", ids=self._words(config["id"]))
        return self._either(kind, config)

    def _either(self, kind: str, config: Config) -> Message:
        """Label the kinds that read alike as a trigger and as a condition."""
        if kind == "template":
            return _text(config["value_template"])
        if kind == "numeric_state":
            limits = self._limits(config, BOUNDS)
            return Message.of("replay_label_is", name=self._subject(config), state=limits)
        what = str(config.get("type", kind)).replace(".", " ").replace("_", " ")
        names = self._targets(config.get("target") or config)
        if not names:
            return _text(what.capitalize())
        return Message.of("replay_label_of", name=names, what=what)

    def _limits(self, config: Config, keys: Mapping[str, str]) -> tuple[Param, ...]:
        given = (key for key in keys if config.get(key) is not None)
        return tuple(Message.of(keys[key], limit=self._words(config[key])) for key in given)

    def _subject(self, config: Config) -> Param:
        name = self._words(config["entity_id"])
        if "attribute" not in config:
            return name
        return Message.of("replay_label_of", name=name, what=_word(config["attribute"]))

    def _targets(self, target: Config) -> tuple[Param, ...]:
        hass = self._hass
        finders: dict[str, Callable[[str], Any]] = {
            "area_id": ar.async_get(hass).async_get_area,
            "floor_id": fr.async_get(hass).async_get_floor,
            "label_id": lr.async_get(hass).async_get_label,
        }
        if "type" not in target or "entity_id" not in target:
            finders["device_id"] = dr.async_get(hass).async_get
        names = [self._name(item) for item in as_list(target.get("entity_id"))]
        for key, find in finders.items():
            names += [getattr(find(item), "name", item) for item in as_list(target.get(key))]
        return _few([_word(name) for name in names])

    def _words(self, value: Any) -> tuple[Param, ...]:
        return _few([self._name(item) for item in as_list(value)[: MAX_NAMED + 1]])

    def _name(self, value: Any) -> str:
        if not isinstance(value, str):
            return _word(value)
        entry = er.async_get(self._hass).async_get(value)
        state = self._hass.states.get(entry.entity_id if entry else value)
        return _word(state.name if state else value)


def _label(name: Callable[[str, Config, Config], Message], kind: str, config: Config) -> Message:
    """Return a part's alias, or else what it is and for how long that must hold."""
    if config.get("alias"):
        return _text(config["alias"])
    options = config.get("options")
    label = name(kind, config, config if "." in kind else {**config, **(options or {})})
    period = (options if isinstance(options, Mapping) else config).get("for")
    if not period or not isinstance(period, timedelta):
        return label
    return Message.of("replay_label_for", label=label, period=_word(period))


def _days(config: Config) -> tuple[Param, ...]:
    """Name the days that a part is held to, as one phrase or none."""
    given = set(as_list(config.get("weekday")))
    if given == DAYS.keys():
        return (Message("replay_label_any_day"),)
    if given == DAYS.keys() - {"sat", "sun"}:
        return (Message("replay_label_a_weekday"),)
    names = tuple(Message(key) for day, key in DAYS.items() if day in given)
    if len(names) > 1:
        return (Message.of("replay_label_either", first=names[:-1], last=names[-1]),)
    return names


def _few[T: Param](items: list[T]) -> tuple[Param, ...]:
    return (*items[:MAX_NAMED], "…") if len(items) > MAX_NAMED else tuple(items)


def _text(value: Any) -> Message:
    return Message.of("replay_label_text", text=_word(value))


def _word(value: Any) -> str:
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, float):
        return f"{value:.10g}"
    text = " ".join(str(value.template if isinstance(value, Template) else value).split())
    return text if len(text) <= MAX_CHARACTERS else text[: MAX_CHARACTERS - 1] + "…"
