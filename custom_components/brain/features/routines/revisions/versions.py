"""Offers a change to an accepted routine that keeps being undone, or whose time has drifted."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from math import inf
from typing import Any, Final, NamedTuple

from ..const import DAY, MINUTE
from ..measures.aftermath import Aftermath, Occasion
from ..measures.firings import window
from ..measures.misfit import HALVES, Misfit, is_near, misfit, shifted
from ..measures.overrides import OVERRIDE_SECONDS
from ..model.answer import Answer
from ..model.change import LEDGER_DAYS, Change
from ..model.clock import MINUTES_PER_DAY, WEEKDAY_NAMES, Days, is_after_midnight, moment_of
from ..model.entity import EntityInfo
from ..model.habit import Habit, Shape
from ..model.ledger import LedgerView, Reading
from ..model.message import Message
from ..model.proposal import Candidate, Key, Producer, Replacement
from ..model.revision import Manner, Remedy, Revision
from ..model.span import Span
from ..model.surroundings import Surroundings
from ..model.trial import Tally
from .routines import cards, configs
from .wording import listed, when

_DAY_NAMES: Final = (
    "revision_mondays",
    "revision_tuesdays",
    "revision_wednesdays",
    "revision_thursdays",
    "revision_fridays",
    "revision_saturdays",
    "revision_sundays",
)
_HALVES: Final = dict(zip(HALVES, (Days.WEEKDAYS, Days.WEEKENDS), strict=True))
# The title, then the evidence.
_MOVED: Final = {
    Remedy.EARLIER: ("revision_title_earlier", "revision_evidence_earlier"),
    Remedy.LATER: ("revision_title_later", "revision_evidence_later"),
}
_RESIZED: Final = {
    Remedy.EARLIER: ("revision_title_shorter", "revision_evidence_earlier"),
    Remedy.LATER: ("revision_title_longer", "revision_evidence_longer"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    """A routine as one accept left it, until the next."""

    first: Answer
    answer: Answer
    habit: Habit
    written: Mapping[str, Any]
    skipped: tuple[int, ...] = ()
    until: float = inf
    # When a change to it was last declined. What came before has had its answer.
    declined: float = -inf

    @property
    def entry_id(self) -> str:
        """Return its automation's id."""
        return self.answer.entry_ids[0]

    @property
    def own_alias(self) -> str | None:
        """Return the name that it was written with, unless its owner had chosen that."""
        change = self.answer.revision
        return self.written.get("alias") if change is None or change.renames else None

    def is_written_as(self, config: Mapping[str, Any]) -> bool:
        """Tell whether an entry still does what was accepted. Its owner may rename it freely."""
        keys = {*config, *self.written} - {"alias", "description"}
        return all(config.get(key) == self.written.get(key) for key in keys)


class Measured(NamedTuple):
    """A version, its occasions by entity, and what is wrong with it."""

    version: Version
    manner: Manner
    occasions: Mapping[str, Sequence[Occasion]]
    fault: Misfit | None


def versions(answers: Iterable[Answer]) -> list[Version]:
    """Return every form that each accepted routine has had. The standing ones have no end."""
    past: list[Version] = []
    standing: dict[str, Version] = {}
    for answer in answers:
        change = answer.revision
        if change and not answer.edit_id:
            for entry_id, version in standing.items():
                if answer.key.subject == _subject(version, change.remedy):
                    standing[entry_id] = replace(version, declined=answer.at)
        elif answer.written and (habit := change.habit if change else answer.habit):
            if old := standing.pop(answer.entry_ids[0], None):
                past.append(replace(old, until=answer.at))
            if not (change and change.removes):
                standing[answer.entry_ids[0]] = Version(
                    first=old.first if old else answer,
                    answer=answer,
                    habit=habit,
                    written=answer.written,
                    skipped=change.skipped if change else (),
                )
    return [*past, *standing.values()]


def measure(
    versions: Sequence[Version],
    ledger: LedgerView,
    surroundings: Surroundings,
    changes: Iterable[Change],
    reading: Reading,
    *,
    zone: tzinfo,
    now: float,
) -> list[Measured]:
    """Read the ledger's rows against each version, over the time in which it was in force."""
    rows: dict[str, list[Change]] = {e.entity_id: [] for v in versions for e in v.habit.effects}
    for change in changes:
        if change.entity_id in rows:
            rows[change.entity_id].append(change)

    def aftermath(habit: Habit) -> Aftermath:
        seen = ledger.seen_for(habit.entity_id)
        own = rows[habit.entity_id]
        return Aftermath(habit, own, reading, seen=seen, surroundings=surroundings, zone=zone)

    horizon, measured = now - LEDGER_DAYS * DAY, []
    for version in versions:
        first, habit = version.first, version.habit
        by_hand = Span(max(horizon, moment_of(habit.first_day, 0, zone)), first.at)
        manner = first.manner or aftermath(first.habit or habit).manner(by_hand)
        span = Span(max(horizon, version.answer.at), min(now, version.until))
        occasions = {}
        for entity_id, state, _ in habit.effects:
            own = aftermath(habit._replace(entity_id=entity_id, state=state, cue=habit.trigger))
            found = own.occasions(span, manner)
            occasions[entity_id] = [o for o in found if o.weekday not in version.skipped]
        fault = _fault(version, occasions, manner, now) if version.until == inf else None
        measured.append(Measured(version, manner, occasions, fault))
    return measured


def _fault(
    version: Version, occasions: Mapping[str, Sequence[Occasion]], manner: Manner, now: float
) -> Misfit | None:
    """Return what is wrong with a routine: with its first entity, and with most of them all."""
    found = [
        misfit(version.habit, [o for o in own if o.due > version.declined], manner, now)
        for own in (occasions[effect.entity_id] for effect in version.habit.effects)
    ]
    if (first := found[0]) is None:
        return None
    alike = sum(f.remedy is first.remedy and f.weekdays == first.weekdays for f in found if f)
    return first if 2 * alike > len(found) else None


def revision(version: Version, found: Misfit) -> Revision:
    """Return the routine as the remedy would leave it."""
    habit, gone = version.habit, {*version.skipped, *found.weekdays}
    if found.shift:
        habit = shifted(habit, found.shift)
    for half, days in _HALVES.items():
        if habit.days is Days.DAILY and gone >= set(range(7)) - half:
            habit = habit._replace(days=days)
    skipped = tuple(day for day in sorted(gone) if habit.days.holds(day + 1))
    return Revision(remedy=found.remedy, habit=habit, skipped=skipped)


def body(version: Version, change: Revision) -> dict[str, Any]:
    """Return the entry without its id and its words, changed only in when it runs."""
    old = {k: v for k, v in version.written.items() if k not in ("id", "alias", "description")}
    if change.removes:
        return old
    habit = change.habit
    new = configs.body(habit._replace(at_home=False), {})
    conditions = new["conditions"]
    if change.skipped:
        days = (d for d in range(7) if habit.days.holds(d + 1) and d not in change.skipped)
        names = [WEEKDAY_NAMES[(day + is_after_midnight(habit.minute)) % 7] for day in days]
        conditions = [{"condition": "time", "weekday": names}]
    presence = old["conditions"][-1:] if habit.at_home else []
    return old | {"triggers": new["triggers"], "conditions": conditions + presence}


def alias(change: Revision, entities: Mapping[str, EntityInfo]) -> Message:
    """Name the changed routine, whose old name may state the old time."""
    title = cards.title(change.habit, entities)
    if not change.skipped:
        return title
    return Message.of("revision_except", title=title, days=_on_days(change.skipped, change.habit))


def candidate(
    version: Version, found: Misfit, replaces: Replacement, written: Mapping[str, Any]
) -> Candidate:
    """Return the offer. A declined change of time stays declined within an hour of it."""
    minutes = found.shift // MINUTE
    title, evidence = _words(version.habit, found, replaces.name)
    return Candidate(
        producer=Producer.ROUTINE,
        key=Key(_subject(version, found.remedy), minutes % MINUTES_PER_DAY if minutes else None),
        title=title,
        evidence=evidence,
        body=written,
        written=written,
        entity_ids=tuple(effect.entity_id for effect in version.habit.effects),
        replaces=replaces,
        expected_agreement=found.expected_agreement,
    )


def removal_diff(text: str) -> str:
    """Return the diff that takes an entry's text away."""
    lines = text.splitlines()
    return f"@@ -1,{len(lines)} +0,0 @@\n" + "".join(f"-{line}\n" for line in lines)


def tally(version: Version, change: Revision, occasions: Iterable[Occasion], now: float) -> Tally:
    """Grade a change on the occasions of the rule as it stands, which runs all through a trial."""
    old, new = version.habit, change.habit
    shift = (
        (new.minute - old.minute) * MINUTE if old.shape is Shape.CLOCK else new.offset - old.offset
    )
    leeway = window(new)[1]
    wait = OVERRIDE_SECONDS if change.holds_back else shift + leeway
    counts: Counter[str] = Counter()
    for occasion in occasions:
        stays = new.days.holds(occasion.day) and occasion.weekday not in change.skipped
        if change.holds_back and (not occasion.ran or (stays and not change.removes)):
            continue
        if occasion.undone if change.holds_back else is_near(occasion, shift, leeway):
            counts["agreed"] += 1
        else:
            counts["pending" if now < occasion.due + wait else "nothing"] += 1
    return Tally(agreed=counts["agreed"], nothing=counts["nothing"], pending=counts["pending"])


def _subject(version: Version, remedy: Remedy) -> str:
    return f"revision:{version.answer.proposal_id}:{remedy}"


def _words(habit: Habit, found: Misfit, name: str) -> tuple[Message, Message]:
    counts = {"misses": found.misses, "occasions": found.occasions}
    if found.remedy is Remedy.REMOVE:
        return Message.of("revision_title_remove", name=name), Message.of(
            "revision_evidence_remove", **counts
        )
    if found.remedy is Remedy.FEWER_DAYS:
        days = _on_days(found.weekdays, habit)
        return Message.of("revision_title_days", name=name, days=days), Message.of(
            "revision_evidence_days",
            days=days,
            other_misses=found.other_misses,
            other_occasions=found.other_occasions,
            **counts,
        )
    title, evidence = (_RESIZED if habit.shape is Shape.INTERVAL else _MOVED)[found.remedy]
    span = Message.of("card_minutes", count=abs(found.shift) // MINUTE)
    return Message.of(title, name=name, span=span), Message.of(
        evidence,
        span=span,
        near=found.near,
        leeway=Message.of(
            "card_minutes", count=round(window(shifted(habit, found.shift))[1] / MINUTE)
        ),
        **counts,
    )


def _on_days(weekdays: Collection[int], habit: Habit) -> Message:
    if half := _HALVES.get(frozenset(weekdays)):
        return when(half, habit.minute)
    days = listed([Message(_DAY_NAMES[day]) for day in sorted(weekdays)])
    late = is_after_midnight(habit.minute)
    return Message.of("revision_on_nights" if late else "revision_on_days", days=days)
