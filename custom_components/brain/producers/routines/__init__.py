"""Offers an automation for each thing that a person keeps doing by hand."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import Final

from ...const import DAY
from ...measures.calendar import Calendar
from ...measures.frames import frames
from ...measures.habits import LAST_SEEN_DAYS, MIN_DAYS, MIN_SHARE, Fit, Shortfall
from ...model.change import Cause
from ...model.entity import EntityInfo
from ...model.habit import Effect, Habit, Shape
from ...model.ledger import LedgerView
from ...model.message import Message
from ...model.proposal import Candidate, NearMiss
from ...model.states import domain_of, service_for
from ...model.surroundings import Surroundings
from . import cards, cued, timed, together
from .choice import choose
from .found import Found
from .timed import restate

__all__ = [
    "DOMAINS",
    "MAX_NEAR_MISSES",
    "WAYS_IN",
    "Mined",
    "explain_silence",
    "mine",
    "near_miss",
    "restate",
]

DOMAINS: Final = frozenset(
    {"cover", "fan", "group", "humidifier", "input_boolean", "light", "media_player", "switch"}
)
WAYS_IN: Final = frozenset({"door", "garage", "gate"})
MAX_NEAR_MISSES: Final = 12
# The supported_features bit that an action needs, in the domains where it is optional.
_FEATURES: Final = {
    "cover.open_cover": 1,
    "cover.close_cover": 2,
    "fan.turn_off": 16,
    "fan.turn_on": 32,
    "media_player.turn_on": 128,
    "media_player.turn_off": 256,
}

_NOTHING_AROUND: Final = Surroundings()
_SHORTFALLS: Final = {
    Shortfall.TIMER: "miss_timer",
    Shortfall.DAYS: "miss_days",
    Shortfall.LAPSED: "miss_lapsed",
    Shortfall.SHARE: "miss_share",
    Shortfall.LOOSE: "miss_loose",
    Shortfall.CHANCE: "miss_chance",
    Shortfall.ODDS: "miss_odds",
}

# An entity, a state, and the presses that put it there.
type _Subject = tuple[str, str, list[float]]


@dataclass(frozen=True, slots=True)
class Mined:
    """The habits, and the nearest misses, each strongest first."""

    candidates: tuple[Candidate, ...]
    near_misses: tuple[NearMiss, ...]


def mine(
    ledger: LedgerView,
    entities: Mapping[str, EntityInfo],
    automated: Mapping[tuple[str, str], Collection[str]],
    zone: tzinfo,
    now: float,
    surroundings: Surroundings = _NOTHING_AROUND,
    *,
    apart: Callable[[Habit], bool] = lambda _: False,
    explain: bool = True,
) -> Mined:
    """Look for habits. `automated` names the automations that already set an entity's state.

    Unless it is to `explain`, it passes over what could only be a near miss.
    """
    subjects = list(_subjects(ledger, entities))
    rivals = max(1, sum(len(times) >= MIN_DAYS for *_, times in subjects))
    obstacles = {
        Effect(entity_id, state): _obstacle(entity_id, state, entities[entity_id], automated)
        for entity_id, state, _ in subjects
    }
    passed_over = _not_worth_a_search(subjects, obstacles, MAX_NEAR_MISSES if explain else 0)
    # A cue's own habits decide how what follows it is offered, so no cue is passed over.
    while True:
        searched = [subject for subject in subjects if subject[:2] not in passed_over]
        following, doubted = cued.find(searched, rivals, ledger, entities, zone, now, surroundings)
        cues = {one.habit.trigger.entity_id for one in following if one.habit.shape is Shape.AFTER}
        if not (needed := {key for key in passed_over if key[0] in cues}):
            break
        passed_over -= needed
    shared = frames(Calendar(ledger.seen, zone, now), surroundings)
    found: list[Found] = []
    misses: dict[Effect, Fit] = {}
    for entity_id, state, _ in searched:
        effect, own = Effect(entity_id, state), shared
        if entity_id in ledger.heard_since:
            own = frames(Calendar(ledger.seen_for(entity_id), zone, now), surroundings)
        name, presses = entities[entity_id].name, ledger.presses[entity_id]
        habits, nearest = timed.find(effect, name, presses, own, rivals)
        found += habits
        if explain and not obstacles[effect] and (miss := nearest()):
            misses[effect] = miss
    free: list[Found] = []
    missed: list[tuple[float, NearMiss]] = []
    for one in choose(found, following, ledger, surroundings):
        effect = Effect(one.habit.entity_id, one.habit.state)
        misses.pop(effect, None)
        doubted.pop(effect, None)
        if obstacle := obstacles[effect]:
            missed.append((one.chance, near_miss(cards.candidate(one, entities), obstacle)))
        else:
            free.append(one)
    for effect, weak in doubted.items():
        if not obstacles[effect]:
            misses.pop(effect, None)
            title = cards.title(weak.habit, entities)
            reason = Message.of("miss_cued_odds", hits=weak.hits, cases=len(weak.cases))
            missed.append(
                (weak.chance, NearMiss(entity_id=effect.entity_id, title=title, reason=reason))
            )
    for effect, fit in misses.items():
        title, reason = cards.title(timed.habit_of(effect, fit), entities), _shortfall(fit)
        missed.append(
            (fit.chance, NearMiss(entity_id=effect.entity_id, title=title, reason=reason))
        )
    return Mined(
        tuple(cards.candidate(f, entities) for f in together.enrich(free, ledger, entities, apart)),
        tuple(miss for _, miss in sorted(missed, key=lambda item: item[0])),
    )


def near_miss(candidate: Candidate, reason: Message) -> NearMiss:
    """Say why a candidate is not on offer."""
    return NearMiss(entity_id=candidate.entity_ids[0], title=candidate.title, reason=reason)


def explain_silence(ledger: LedgerView) -> list[Message]:
    """Say what was seen, and what would help, when no routine is on offer."""
    days = round(ledger.seconds_seen / DAY)
    span = Message.of("empty_days", count=days) if days else Message("empty_under_a_day")
    if not ledger.changes:
        return [Message.of("empty_no_changes", span=span)]
    lines = [Message.of("empty_seen", count=ledger.changes, by_hand=ledger.by_hand, span=span)]
    unattributed = ledger.causes.get(Cause.UNATTRIBUTED, 0)
    if unattributed > ledger.by_hand:
        lines.append(Message.of("empty_unattributed", count=unattributed))
    lines.append(Message.of("empty_floors", needed=MIN_DAYS))
    return lines


def _subjects(ledger: LedgerView, entities: Mapping[str, EntityInfo]) -> Iterator[_Subject]:
    for entity_id in sorted(ledger.presses):
        info, domain = entities.get(entity_id), domain_of(entity_id)
        if info is None or not all(
            kind in DOMAINS and (kind != "cover" or device_class not in WAYS_IN)
            for kind, device_class in ((domain, info.device_class), *info.members)
        ):
            continue
        presses = ledger.presses[entity_id]
        for state in ("open", "closed") if domain == "cover" else ("on", "off"):
            if times := [press.ts for press in presses if press.state == state]:
                yield entity_id, state, times


def _not_worth_a_search(
    subjects: Sequence[_Subject], obstacles: Mapping[Effect, Message | None], explained: int
) -> set[tuple[str, str]]:
    """Return what could only be a near miss, but for so many of the most pressed."""
    barred = [subject for subject in subjects if obstacles[Effect(*subject[:2])]]
    barred.sort(key=lambda subject: -len(subject[2]))
    return {subject[:2] for subject in barred[explained:]}


def _obstacle(
    entity_id: str,
    state: str,
    info: EntityInfo,
    automated: Mapping[tuple[str, str], Collection[str]],
) -> Message | None:
    if names := automated.get((entity_id, state)):
        return Message.of("miss_automated", names=tuple(sorted(names)), count=len(names))
    action = service_for(domain_of(entity_id), state)
    if info.features is not None and action in _FEATURES and not info.features & _FEATURES[action]:
        return Message.of("miss_unsupported", action=action)
    return None


def _shortfall(fit: Fit) -> Message:
    assert fit.shortfall is not None
    return Message.of(
        _SHORTFALLS[fit.shortfall],
        hits=fit.hits,
        eligible=fit.eligible,
        days=Message(timed.DAYS[fit.days]),
        needed=MIN_DAYS,
        percent=round(MIN_SHARE * 100),
        lapse=LAST_SEEN_DAYS,
    )
