"""Triggers and conditions that can never be met."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, Final

from ...automations.actions import steps_of
from ...automations.config import Config, as_list, conditions_of, triggers_of
from ...automations.gates import (
    gates_of,
    leaves,
    live_triggers,
    read_condition,
    read_trigger,
    trigger_id,
    waits_of,
)
from ...automations.logic import Formula, among, claims_in
from ...automations.meaning import CLOCK, SUN_EVENTS, TRIGGER, WEEKDAY, Meaning, can_hold, literals
from ...automations.targets import call_of
from ...base.message import Message
from ...base.states import domain_of, number
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS, Loaded
from ..hit import Hit
from .house import House, place
from .section import ATTRIBUTE_SEARCHES
from .values import Values

MAX_FLAWS_SHOWN: Final = 3

_CHOOSERS: Final = ("input_select.select_option", "select.select_option")
_TOPICS: Final = {
    CLOCK: Message("automations_topic_clock"),
    WEEKDAY: Message("automations_topic_weekday"),
    TRIGGER: Message("automations_topic_trigger"),
} | dict.fromkeys(SUN_EVENTS, Message("automations_topic_sun"))


@dataclass(frozen=True, slots=True)
class _Flaw:
    reason: Message
    part: Config
    is_choice: bool = False


class _Inspection:
    """Finds the flaws of one automation or script."""

    def __init__(self, house: House, values: Values, loaded: Loaded) -> None:
        self._house, self._values, self._loaded = house, values, loaded
        self._meaning = Meaning(house.resolve)
        self._conditions = conditions_of(loaded.config)
        self._triggers = live_triggers(loaded.config)
        self._written = [t if isinstance(t, Mapping) else {} for t in triggers_of(loaded.config)]
        self._ids = [trigger_id(trigger, index) for index, trigger in enumerate(self._written)]

    @cached_property
    def _possible_firings(self) -> list[tuple[Formula, Formula]]:
        # A disabled trigger counts too: whoever parked it meant to park its branch.
        firings = (
            (among(TRIGGER, [name]), self._meaning.of_trigger(trigger))
            for name, trigger in zip(self._ids, self._written, strict=True)
        )
        return [firing for firing in firings if can_hold(*firing)]

    def of_triggers(self) -> list[_Flaw]:
        found = [list(self._of_trigger(trigger)) for trigger in self._triggers]
        # A blueprint is written for many houses, so some of its parts are idle in each.
        if self._loaded.blueprint and not all(found):
            return []
        return [flaw for flaws in found for flaw in flaws]

    def of_conditions(self) -> list[_Flaw]:
        judged = self._conditions
        if self._loaded.blueprint:
            judged = [condition for condition in judged if not read_condition(condition)[2]]
        return self._of_leaves(judged) or self._contradictions(self._conditions, at_firing=True)

    def of_actions(self) -> list[_Flaw]:
        if self._loaded.blueprint:
            return []
        config = self._loaded.config
        found = [flaw for trigger in waits_of(config) for flaw in self._of_trigger(trigger)]
        for gate in gates_of(config):
            # A queued run starts later, when the house may have moved on.
            at_firing = gate.is_immediate and config.get("mode") != "queued"
            found += self._of_leaves(gate.conditions) or self._contradictions(
                gate.conditions, at_firing=at_firing
            )
        return found + list(self._of_choices())

    def _of_choices(self) -> Iterator[_Flaw]:
        steps = (step for step in steps_of(self._loaded.config) if step.enabled)
        for call in filter(None, map(call_of, steps)):
            option = call.data.get("option")
            if call.service in _CHOOSERS and isinstance(option, str) and "{" not in option:
                for entity in self._house.records(call.target.entities):
                    if reason := self._values.impossible_value(entity, call.data, "option"):
                        yield _Flaw(reason, call.data, is_choice=True)

    def _of_trigger(self, trigger: Config) -> Iterator[_Flaw]:
        kind, fields = read_trigger(trigger)
        to = literals(fields.get("to"))
        if kind == "state" and len(to) == 1 and to == literals(fields.get("from")):
            yield _Flaw(Message.of("automations_from_is_to", value=str(to[0])), trigger)
        else:
            yield from (_Flaw(why, trigger) for why in self._reasons(kind, fields, "to", "from"))

    def _of_leaves(self, conditions: list[Any]) -> list[_Flaw]:
        return [
            _Flaw(reason, fields)
            for kind, fields in leaves(conditions)
            for reason in (
                self._unknown_ids(fields)
                if kind == "trigger"
                else self._reasons(kind, fields, "state")
            )
        ]

    def _unknown_ids(self, fields: Config) -> Iterator[Message]:
        # A script may be handed the trigger of whichever automation calls it.
        if self._loaded.is_automation and self._ids:
            known = tuple(dict.fromkeys(self._ids))
            for name in map(str, as_list(fields.get("id"))):
                if name not in known:
                    yield Message.of("automations_unknown_id", id=name, known=known)

    def _reasons(self, kind: str, fields: Config, *keys: str) -> Iterator[Message]:
        above, below = number(fields.get("above")), number(fields.get("below"))
        is_range = kind in ("numeric_state", "device") and above is not None and below is not None
        if is_range and (above or 0) >= (below or 0):
            yield Message.of("automations_empty_range", above=f"{above:g}", below=f"{below:g}")
            return
        if kind != "state" and (kind != "numeric_state" or "value_template" in fields):
            return
        values = self._values
        for entity in self._house.watched(fields):
            found = []
            if "attribute" in fields:
                found.append(values.missing_attribute(entity, str(fields["attribute"])))
            if kind == "state":
                found += [values.impossible_value(entity, fields, key) for key in keys]
            else:
                found.append(values.impossible_number(entity, fields))
            yield from filter(None, found)

    def _contradictions(self, conditions: list[Any], *, at_firing: bool) -> list[_Flaw]:
        if not conditions:
            return []
        first = read_condition(conditions[0])[1]
        if not can_hold(self._meaning.of_conditions(conditions)):
            about = self._topics(conditions, [()])
            return [_Flaw(Message.of("automations_contradiction", about=about), first)]
        firings = self._possible_firings if at_firing and self._triggers else []
        if firings and not self._can_pass(conditions, firings):
            about = self._topics(conditions, firings)
            return [_Flaw(Message.of("automations_against_trigger", about=about), first)]
        return []

    def _can_pass(self, conditions: list[Any], firings: list[Any]) -> bool:
        formula: Formula = self._meaning.of_conditions(conditions)
        return any(can_hold(*firing, formula) for firing in firings)

    def _topics(self, conditions: list[Any], firings: list[Any]) -> tuple[Message | str, ...]:
        """Name what the conditions that are needed for a contradiction are about."""
        needed = list(conditions)
        for index in reversed(range(len(needed))):
            if not self._can_pass(fewer := needed[:index] + needed[index + 1 :], firings):
                needed = fewer
        claims = claims_in(self._meaning.of_conditions(needed))
        names = dict.fromkeys(claim.variable.partition(" ")[0] for claim in claims)
        return tuple({repr(topic := _TOPICS.get(n, n)): topic for n in names}.values())


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    values = Values(house)
    for loaded in house.configs.values():
        if loaded.is_automation and loaded.state == "off":
            continue
        inspection = _Inspection(house, values, loaded)
        sections = {
            "triggers": inspection.of_triggers(),
            "conditions": inspection.of_conditions(),
            "actions" if loaded.is_automation else "sequence": inspection.of_actions(),
        }
        if not (flaws := [flaw for found in sections.values() for flaw in found]):
            continue
        only_choices = all(flaw.is_choice for flaw in flaws)
        key = "automations_no_option_title" if only_choices else "automations_cannot_fire_title"
        title = Message.of(key, name=loaded.name)
        hit = house.hit(loaded, title=title, detail=_detail(loaded, flaws))
        if loaded.state == "unavailable":
            section = next(name for name, found in sections.items() if found)
            issue = f"{loaded.entity_id}_validation_failed_{section}"
            hit = replace(hit, core_issue=(domain_of(loaded.entity_id), issue))
        yield hit


def _detail(loaded: Loaded, flaws: list[_Flaw]) -> Message:
    distinct = list({repr(flaw.reason): flaw for flaw in reversed(flaws)}.values())
    distinct.sort(key=flaws.index)
    sentences = [
        Message.of("automations_flaw", reason=flaw.reason, place=place(loaded, flaw.part))
        for flaw in distinct[:MAX_FLAWS_SHOWN]
    ]
    if more := len(distinct[MAX_FLAWS_SHOWN:]):
        sentences.append(Message.of("automations_more_flaws", count=more))
    return reduce(lambda a, b: Message.of("automations_sentences", first=a, second=b), sentences)


CHECK: Final = Check(
    id="automations.cannot_fire",
    label=Message("automations_cannot_fire_label"),
    summary=Message("automations_cannot_fire_summary"),
    run=_run,
    needs=(CONFIGS, ATTRIBUTE_SEARCHES),
    waits_for_start=True,
)
