"""Turns a draft into the candidate that runs once, or says why not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from ....automations.config import Config, as_list
from ....base.message import Message
from ....base.options import Options
from ....base.states import domain_of
from ....house.inventory import ENTITIES, SERVICES
from ....house.snapshot import Snapshot
from ....proposals.proposal import Candidate
from ....replay.result import Replay
from ..draft import MAX_SENTENCE, Draft, Refusal
from ..kind import ONE_OFF, Asked, key_of
from . import wording
from .calls import DOMAINS, call, is_way_in
from .conditions import condition
from .dropouts import bridged, guards
from .fields import Fields, Part, UnfitError
from .notification import notifications
from .triggers import trigger

SECTIONS: Final = (ENTITIES, SERVICES)
# Of triggers, of conditions and of calls.
MAX_PARTS: Final = 10

# Whatever the options say.
_ALWAYS_PROTECTED: Final = ("lock.*", "alarm_control_panel.*")
# The replay's reasons that speak of the history or of the recorder, and not of the automation.
_COULD_NOT_LOOK: Final = frozenset(
    {
        "replay_entity_excluded",
        "replay_entity_unknown",
        "replay_entity_unrecorded",
        "replay_event_excluded",
        "replay_event_filtered",
        "replay_events_unread",
        "replay_no_history",
        "replay_too_long",
        "replay_too_many_triggers",
        "replay_too_much",
    }
)


@dataclass(frozen=True, slots=True, kw_only=True)
class House:
    """All that the vetting depends on."""

    snapshot: Snapshot
    options: Options
    words: Callable[[Message], str]
    # The entities that a config's calls act on, with the members of its groups and scenes.
    reached: Callable[[Config], Iterable[str]]
    # Why a config may not be written, given what must not be reached by any route.
    protection: Callable[[Config, Sequence[str]], Message | None]


def vet(sentence: str, draft: Draft, house: House) -> Candidate | Refusal:
    """Build the automation that a draft describes, from nothing but what is allowed."""
    understood: Message | None = None
    try:
        triggers = _parts("triggers", draft.triggers, house, trigger)
        conditions = _parts("conditions", draft.conditions, house, condition)
        moment = _moment(triggers, conditions)
        understood = Message.of("vetting_understood_moment", moment=moment)
        steps = _steps(sentence, draft, house)
        actions = wording.each(step.words for step in steps)
        understood = Message.of("vetting_understood", moment=moment, deeds=actions)
        _require_harmless({"actions": [step.config for step in steps]}, house)
    except UnfitError as error:
        return Refusal(Message("vetting_standing") if draft.standing else error.message, understood)
    if draft.standing:
        return Refusal(Message("vetting_standing"), understood)
    watched = [bridged(t.config, house.words(t.words), house.snapshot[ENTITIES]) for t in triggers]
    body = {
        "triggers": watched,
        "conditions": [*guards(watched), *(part.config for part in conditions)],
        "actions": [*_switch_off(), *(step.config for step in steps)],
        "mode": "single",
    }
    named = [*(step.config for step in steps), *watched]
    return Candidate(
        kind=ONE_OFF,
        payload=Asked(sentence),
        key=key_of(sentence),
        title=Message.of("vetting_text", text=wording.line(sentence)),
        evidence=understood,
        body=body,
        entity_ids=tuple(dict.fromkeys(e for part in named for e in _entity_ids(part))),
    )


def replay_refusal(replay: Replay) -> Message | None:
    """Refuse what can never be replayed. A house with no history of it yet is no reason to."""
    reason = replay.reason
    if reason is None or reason.key in _COULD_NOT_LOOK or reason.key.startswith("recorder_"):
        return None
    return Message.of("vetting_unreplayable", reason=reason)


def _switch_off() -> list[dict[str, Any]]:
    """Return the first steps, so that no later failure leaves it armed. The run goes on."""
    return [
        {
            "action": "automation.turn_off",
            "target": {"entity_id": "{{ this.entity_id }}"},
            "data": {"stop_actions": False},
        },
        # Core would save that within a quarter of an hour, and a power cut may come sooner.
        {"action": "homeassistant.save_persistent_states", "continue_on_error": True},
    ]


def _parts(
    field: str, given: Sequence[Any], house: House, rebuild: Callable[[Fields], Part]
) -> list[Part]:
    if len(given) > MAX_PARTS:
        raise UnfitError(Message.of("vetting_too_many", most=MAX_PARTS))
    draft = Fields({}, house.snapshot[ENTITIES])
    return [rebuild(draft.of(field, item)) for item in given]


def _moment(triggers: Sequence[Part], conditions: Sequence[Part]) -> Message:
    if not triggers:
        raise UnfitError(Message("vetting_no_moment"))
    moment = Message.of("vetting_text", text=wording.either(part.words for part in triggers))
    if not conditions:
        return moment
    tests = wording.each(part.words for part in conditions)
    return Message.of("vetting_provided", moment=moment, conditions=tests)


def _steps(sentence: str, draft: Draft, house: House) -> list[Part]:
    services, protected = house.snapshot[SERVICES], house.options.protected_entities
    steps = _parts("actions", draft.actions, house, lambda step: call(step, services, protected))
    if draft.tell is not None:
        if len(draft.tell) > MAX_SENTENCE:
            raise UnfitError(Message.of("vetting_long_message", limit=MAX_SENTENCE))
        own = Message.of("vetting_happened", sentence=wording.line(sentence))
        text = wording.line(draft.tell).strip() or house.words(own)
        # Before the calls, since one that fails ends the run.
        steps[:0] = notifications(text, house.snapshot, house.options.notify_service)
    if not steps:
        raise UnfitError(Message("vetting_nothing_to_do"))
    return steps


def _require_harmless(config: Config, house: House) -> None:
    """Refuse calls that lead, by any route, to more than a call may name."""
    if reason := house.protection(config, house.options.protected_entities):
        raise UnfitError(reason)
    if reason := house.protection(config, _ALWAYS_PROTECTED):
        entities = reason.params.get("entities")
        raise UnfitError(Message.of("vetting_reaches", entities=entities) if entities else reason)
    calls = [step for step in config["actions"] if domain_of(step["action"]) != "notify"]
    if beyond := tuple(e for e in house.reached({"actions": calls}) if domain_of(e) not in DOMAINS):
        raise UnfitError(Message.of("vetting_reaches", entities=beyond))
    known = house.snapshot[ENTITIES]
    opening = [step for step in calls if step["action"] != "cover.close_cover"]
    named = (e for step in opening for e in _entity_ids(step))
    touched = dict.fromkeys((*named, *house.reached({"actions": opening})))
    if ways_in := tuple(e for e in touched if e in known and is_way_in(known[e])):
        raise UnfitError(Message.of("vetting_way_in", entities=ways_in))


def _entity_ids(part: Any) -> list[str]:
    return as_list(part.get("target", part).get("entity_id"))
