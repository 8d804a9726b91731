"""A change that brAIn offers, from candidate to answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Final, NamedTuple, Self

from ..base import codec
from ..base.days import MINUTES_PER_DAY, minutes_apart
from ..base.message import Message
from ..features.playbooks.playbook import Playbook
from ..features.routines.revisions.revision import Revision
from ..features.routines.routine import Routine
from ..features.scenes.design import Design
from ..house.rule import RuleEdit
from ..replay.result import Replay
from .trial import Trial

# Two times this close are one time of day, so a declined habit that drifts stays declined.
SAME_TIME_MINUTES: Final = 60


class Producer(StrEnum):
    """Where a proposal came from."""

    ROUTINE = "routine"
    CONDITION = "condition"
    PLAYBOOK = "playbook"
    ONE_OFF = "one_off"
    SCENES = "scenes"
    SCENE_SCHEDULE = "scene_schedule"

    @property
    def has_a_past(self) -> bool:
        """Tell whether history can speak for its proposals, with a replay and a trial."""
        return self not in (Producer.PLAYBOOK, Producer.SCENES)


class Key(NamedTuple):
    """The change that a proposal describes, whatever its wording."""

    subject: str
    # Minutes since the day turned, for a change that belongs to a time of day.
    minute: int | None = None
    # Minutes either side, for a change that belongs to some hours.
    reach: int = 0
    # For a time that follows the sun: the event, and the minutes after it.
    sun: str | None = None
    offset: int = 0
    # The other subjects of a change to several things, with spaces between.
    also: str = ""
    # Its minute before the time zone changed: people who move house keep their hours.
    former: int | None = None
    # What sets off a routine that keeps to no time. Two such may share an entity and its hours.
    cue: str = ""

    def is_about(self, other: Key) -> bool:
        """Tell whether two keys share a subject, at whatever time."""
        return not {self.subject, *self.also.split()}.isdisjoint(
            (other.subject, *other.also.split())
        )

    def is_same(self, other: Key) -> bool:
        """Tell whether two keys describe one change."""
        if not self.is_about(other):
            return False
        if self.minute is None or other.minute is None:
            return True
        if self.sun and self.sun == other.sun:
            return abs(self.offset - other.offset) <= SAME_TIME_MINUTES
        near = max(SAME_TIME_MINUTES, self.reach + other.reach)
        return any(minutes_apart(a, b) <= near for a in self._minutes for b in other._minutes)

    def is_same_card(self, other: Key) -> bool:
        """Tell whether two keys describe one change that is set off by the same thing."""
        return self.cue == other.cue and self.is_same(other)

    @property
    def is_all_day(self) -> bool:
        """Tell whether its hours are all that there are."""
        return 2 * self.reach >= MINUTES_PER_DAY

    @property
    def _minutes(self) -> list[int]:
        return [minute for minute in (self.minute, self.former) if minute is not None]

    def moved(self, minutes: int) -> Key:
        """Return the key on a wall clock that has been put forward."""
        if self.minute is None or self.is_all_day:
            return self
        return self._replace(minute=(self.minute + minutes) % MINUTES_PER_DAY, former=self.minute)

    def under(self, sun: Mapping[str, float]) -> Key:
        """Return the key on a day whose sun rises and sets at the given minutes."""
        if self.sun is None or self.sun not in sun:
            return self
        return self._replace(minute=round(sun[self.sun]) + self.offset)


@dataclass(frozen=True, slots=True, kw_only=True)
class Replacement:
    """An automation that brAIn wrote earlier, and that a proposal would rewrite."""

    entity_id: str
    name: str
    entry_id: str
    before: Mapping[str, Any]
    diff: str
    revision: Revision | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Asked:
    """The sentence behind a one-off, whose id its proposal takes."""

    id: str
    sentence: str
    at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """What a producer would offer."""

    producer: Producer
    key: Key
    title: Message
    evidence: Message
    # What is replayed and checked. A new entry gains an id, an alias and a description.
    body: Mapping[str, Any]
    entity_ids: tuple[str, ...]
    routine: Routine | None = None
    # For an edit: the config that runs today, and the entry as it would stand in the file.
    # Only the latter is stored, since a loaded config has its secrets filled in.
    baseline: Mapping[str, Any] | None = None
    written: Mapping[str, Any] | None = None
    rule: RuleEdit | None = None
    replaces: Replacement | None = None
    playbook: Playbook | None = None
    # For scenes, `body` is empty and these are the entries, each without its id.
    scenes: tuple[Mapping[str, Any], ...] = ()
    design: Design | None = None
    asked: Asked | None = None
    expected_agreement: float | None = None
    # Its owner was told that a yes would bring it, so it takes a place even on a full list.
    promised: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class NearMiss:
    """Something that a producer noticed and does not offer, and why."""

    entity_id: str
    title: Message
    reason: Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """A candidate on the list. `configs` are exactly what an accept writes."""

    id: str
    created: float
    producer: Producer
    key: Key
    title: Message
    evidence: Message
    configs: tuple[Mapping[str, Any], ...]
    entity_ids: tuple[str, ...]
    routine: Routine | None = None
    expected_agreement: float | None = None
    rule: RuleEdit | None = None
    replaces: Replacement | None = None
    playbook: Playbook | None = None
    design: Design | None = None
    asked: Asked | None = None
    replay: Replay | None = None
    # For an edit: how often the automation fired as it is, over the replay's window.
    runs_before: int | None = None
    trial: Trial | None = None

    @property
    def config(self) -> Mapping[str, Any]:
        """Return the one entry of a proposal that is an automation."""
        return self.configs[0]

    @property
    def revision(self) -> Revision | None:
        """Return what it would change about an accepted routine, if that is what it is for."""
        return self.replaces.revision if self.replaces else None

    @property
    def domain(self) -> str:
        """Return the kind of entry that it writes."""
        return "scene" if self.producer is Producer.SCENES else "automation"

    @property
    def status(self) -> str:
        """Return `proposed` or `trialling`."""
        return "trialling" if self.trial else "proposed"

    def on_trial(self, now: float) -> Self:
        """Start a trial. Asking again never restarts the week."""
        trial = Trial.begin(now)
        if self.producer is Producer.SCENE_SCHEDULE:
            trial = replace(trial, tally=None, reason=Message("trial_not_single"))
        return self if self.trial else replace(self, trial=trial)

    def restored(self) -> Self:
        """Wait for an answer again, with no trial: that is a promise about the week ahead."""
        return replace(self, trial=None)

    def encode(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "id": self.id,
            "created": self.created,
            "producer": self.producer.value,
            "key": list(self.key),
            "title": self.title.encode(),
            "evidence": self.evidence.encode(),
            "configs": list(self.configs),
            "replaces": codec.encode(self.replaces),
            "playbook": codec.encode(self.playbook),
            "design": codec.encode(self.design),
            "asked": codec.encode(self.asked),
            "entity_ids": list(self.entity_ids),
            "routine": codec.encode(self.routine),
            "expected_agreement": self.expected_agreement,
            "rule": self.rule and self.rule.encode(),
            "runs_before": self.runs_before,
            "replay": self.replay and self.replay.encode(),
            "trial": self.trial and self.trial.encode(),
        }

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a proposal from its stored form."""
        return cls(
            id=data["id"],
            created=data["created"],
            producer=Producer(data["producer"]),
            key=Key(*data["key"]),
            title=Message.decode(data["title"]),
            evidence=Message.decode(data["evidence"]),
            configs=tuple(data["configs"]),
            replaces=codec.decode(Replacement, data["replaces"]),
            playbook=codec.decode(Playbook, data["playbook"]),
            design=codec.decode(Design, data["design"]),
            asked=codec.decode(Asked, data["asked"]),
            entity_ids=tuple(data["entity_ids"]),
            routine=codec.decode(Routine, data["routine"]),
            expected_agreement=data["expected_agreement"],
            rule=data["rule"] and RuleEdit.decode(data["rule"]),
            runs_before=data["runs_before"],
            replay=data["replay"] and Replay.decode(data["replay"]),
            trial=data["trial"] and Trial.decode(data["trial"]),
        )
