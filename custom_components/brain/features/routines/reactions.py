"""Follows a rule from the change that sets it off, as far as its first wait."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any, Final, NamedTuple

from homeassistant.core import HomeAssistant, callback

from ...automations.actions import Kind, Step, is_enabled, walk
from ...automations.config import Config, actions_of, as_list, conditions_of, triggers_of
from ...automations.targets import SCRIPT_SERVICES, call_of
from ...base.states import OPPOSITE, domain_of, settled_state
from ...house.effects import Effects
from ...house.members import config_of
from ...house.rule import Rule
from .clashes import EVENT, Change, Reaction
from .cues import cues_of, is_a_wait, tested_states, watched

_ASKS_THE_TRIGGER: Final = re.compile(
    r"""\{\{\s*trigger\.(id|to_state\.state)\s*(==|!=)\s*['"]([^'"]*)['"]\s*\}\}"""
)
_TESTED: Final = {"is_on": "on", "is_off": "off", "is_open": "open", "is_closed": "closed"}

# The states in which a run may have left each thing.
type _States = dict[str, frozenset[str]]


class _Path(NamedTuple):
    """Where some steps leave things, and whether the steps after them follow at once."""

    left: _States
    goes_on: bool = True


@callback
def reactions(
    hass: HomeAssistant, effects: Effects, rule: Rule, seen: frozenset[Change]
) -> Iterator[Reaction]:
    """Yield what a rule does at once. `seen` is what it was seen to do, for its templates."""
    cues: dict[frozenset[Change], set[Change]] = {}
    for place, trigger in enumerate(triggers_of(rule.config)):
        if not (isinstance(trigger, Mapping) and is_enabled(trigger)):
            continue
        run, made = None, frozenset[Change]()
        for cue in cues_of(hass, trigger):
            if run is None or run.asked_for_cue:
                run = _Run(hass, effects, seen, str(trigger.get("id", place)), cue)
                made = run.of(rule.config)
            cues.setdefault(made, set()).add(cue)
    return (Reaction(rule.name, frozenset(own), made) for made, own in cues.items() if made)


@dataclass
class _Run:
    """One run of a rule. A condition that its cue does not decide may go either way."""

    hass: HomeAssistant
    effects: Effects
    seen: frozenset[Change]
    trigger_id: str
    cue: Change
    asked_for_cue: bool = False
    # A template has chosen by the trigger, so that only one of two opposite states is meant.
    is_in_doubt: bool = False
    inside: tuple[str, ...] = ()

    def of(self, config: Config) -> frozenset[Change]:
        if self._all(conditions_of(config)) is False:
            return frozenset()
        left = self._sequence(actions_of(config), {}).left
        return frozenset(
            (name, state)
            for name, states in left.items()
            for state in states
            if not (self.is_in_doubt and OPPOSITE.get(state) in states)
        )

    def _sequence(self, actions: Any, left: _States) -> _Path:
        for action in as_list(actions):
            if isinstance(action, list):
                way = self._sequence(action, left)
            elif (step := next(walk(action), None)) is None or not step.enabled:
                continue
            elif step.kind is Kind.CONDITION and self._holds(step.config) is False:
                break
            else:
                way = self._step(step, left)
            if not way.goes_on:
                return way
            left = way.left
        return _Path(left)

    def _step(self, step: Step, left: _States) -> _Path:
        config = step.config
        match step.kind:
            case Kind.DELAY | Kind.STOP | Kind.WAIT_FOR_TRIGGER | Kind.WAIT_TEMPLATE:
                return _Path(left, step.kind is Kind.DELAY and not is_a_wait(config["delay"]))
            case Kind.IF | Kind.CHOOSE:
                return self._choice(step, left)
            case Kind.PARALLEL:
                ways = [self._sequence([branch], {}) for branch in as_list(config["parallel"])]
                return _Path(left | _either(ways).left, all(way.goes_on for way in ways))
            case Kind.REPEAT | Kind.SEQUENCE:
                return self._sequence(config.get("repeat", config).get("sequence"), left)
            case Kind.EVENT:
                fired = left.get(EVENT, frozenset()) | {str(config["event"])}
                return _Path(left | {EVENT: fired})
        return self._call(step, left)

    def _choice(self, step: Step, left: _States) -> _Path:
        config, ways = step.config, []
        if step.kind is Kind.IF:
            options, default = [(config["if"], config.get("then"))], config.get("else")
        else:
            chosen, default = filter(is_enabled, as_list(config["choose"])), config.get("default")
            options = [(option.get("conditions"), option.get("sequence")) for option in chosen]
        for conditions, sequence in options:
            if (holds := self._all(conditions)) is not False:
                ways.append(self._sequence(sequence, left))
            if holds:
                return _either(ways)
        return _either([*ways, self._sequence(default, left)])

    def _call(self, step: Step, left: _States) -> _Path:
        if (call := call_of(step)) is None:
            return _Path(left)
        _, own = next(self.effects.follow("automation", {"actions": [step.config]}))
        touched = dict(own.touched)
        if own.templated and not any(touched.values()):
            self.is_in_doubt = True
            for name, state in self.seen:
                touched[name] = {*touched.get(name, ()), state}
        for scene in (name for name in own.runs if domain_of(name) == "scene"):
            for _, effect in self.effects.follow("automation", {"actions": [{"scene": scene}]}):
                touched |= effect.touched
        left = left | {name: frozenset(states) for name, states in touched.items() if states}
        # Only a script that is called by its own name holds its caller up.
        is_awaited = (call.service or "").partition(".")[2] not in SCRIPT_SERVICES
        for name in own.runs:
            if name not in self.inside and (config := config_of(self.hass, name)):
                self.inside = outer = (*self.inside, name)
                left, goes_on = self._sequence(config.get("sequence") or actions_of(config), left)
                self.inside = outer[:-1]
                if is_awaited and not goes_on:
                    return _Path(left, goes_on=False)
        return _Path(left)

    def _all(self, conditions: Any) -> bool | None:
        each = set(map(self._holds, as_list(conditions)))
        return False if False in each else None if None in each else True

    def _holds(self, condition: Any) -> bool | None:
        """Tell whether a condition holds just after the cue, or None if the cue does not say."""
        if not isinstance(condition, Mapping):
            return self._template(str(condition))
        if not is_enabled(condition):
            return True
        logic = next((key for key in ("and", "or", "not") if key in condition), None)
        kind = logic or condition.get("condition")
        parts = condition.get(logic or "conditions")
        if kind == "and" or isinstance(kind, list):
            return self._all(parts or kind)
        if kind in ("or", "not"):
            each = set(map(self._holds, as_list(parts)))
            return kind == "or" if True in each else None if None in each else kind == "not"
        return self._leaf(str(kind), condition)

    def _leaf(self, kind: str, condition: Config) -> bool | None:
        if kind == "trigger":
            return self.trigger_id in map(str, as_list(condition.get("id")))
        if kind == "template" or "{" in kind:
            return self._template(str(condition.get("value_template", kind)))
        named = _TESTED.get(str(condition.get("type") or kind.partition(".")[2]))
        states = as_list(condition.get("state") if kind == "state" else named)
        if not states or "attribute" in condition:
            return None
        return self._is_in(watched(self.hass, condition), states)

    def _template(self, text: str) -> bool | None:
        self.asked_for_cue = True
        if asked := _ASKS_THE_TRIGGER.fullmatch(text.strip()):
            part, test, value = asked.groups()
            return (value == (self.trigger_id if part == "id" else self.cue[1])) == (test == "==")
        tests = tested_states(text)
        if len(tests) == 1 and not re.search(r"\b(and|or|if)\b", text):
            return self._is_in({tests[0][0]}, [tests[0][1]])
        self.is_in_doubt |= "trigger" in text or self.cue[0] in text
        return None

    def _is_in(self, entity_ids: set[str], states: list[Any]) -> bool | None:
        self.asked_for_cue = True
        entity_id, state = self.cue
        if entity_ids != {entity_id}:
            return None
        return state in {settled_state(domain_of(entity_id), str(own)) for own in states}


def _either(ways: list[_Path]) -> _Path:
    left: _States = {}
    for way in ways:
        for name, states in way.left.items():
            left[name] = left.get(name, frozenset()) | states
    return _Path(left, any(way.goes_on for way in ways))
