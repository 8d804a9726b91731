"""The automation that moves a lit room through its four scenes."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from ...base.days import DAY_TURNS_AT, MINUTES_PER_DAY, Days, clock_text, is_after_midnight
from ...base.message import Message
from ...base.wording import when
from ...checks.bedtime.rhythm import Rhythm
from ...proposals.key import Key
from ...proposals.proposal import Candidate, Replacement
from .design import DAYTIME, EVENING, MOODS, MORNING, NIGHT, Lamp, Mood
from .kind import SCHEDULE

# Minutes since the day turned, so that a bedtime after midnight sorts last.
_DEFAULTS: Final = {
    MORNING.name: 7 * 60 - DAY_TURNS_AT,
    DAYTIME.name: 11 * 60 - DAY_TURNS_AT,
    EVENING.name: 18 * 60 + 30 - DAY_TURNS_AT,
    NIGHT.name: 22 * 60 + 30 - DAY_TURNS_AT,
}
# A measured time outside these would put the moods out of order.
_IN_ORDER: Final = {
    MORNING.name: range(_DEFAULTS[DAYTIME.name]),
    NIGHT.name: range(_DEFAULTS[EVENING.name] + 1, MINUTES_PER_DAY),
}
_MEASURED: Final = {MORNING.name: "schedule_from_waking", NIGHT.name: "schedule_from_bedtime"}


class _Start(NamedTuple):
    """When a mood begins, and where that time comes from."""

    days: Days
    minute: int
    source: Message


def key_of(scenes_id: str) -> Key:
    """Return the key of the schedule for the scenes that one proposal wrote."""
    return Key(f"scene_schedule:{scenes_id}")


def schedule(
    key: Key, area: str, scenes: Sequence[str], lit: Mapping[str, Any], rhythm: Rhythm | Message
) -> Candidate:
    """Return the schedule for scenes in mood order. A message says why no rhythm could be read."""
    starts = [_starts(mood, rhythm if isinstance(rhythm, Rhythm) else Rhythm()) for mood in MOODS]
    phrases = {mood.name: tuple(map(_phrase, its)) for mood, its in zip(MOODS, starts, strict=True)}
    evidence = Message("schedule_evidence", phrases)
    if isinstance(rhythm, Message):
        evidence = Message.of("schedule_rhythm_unread", evidence=evidence, reason=rhythm)
    return Candidate(
        kind=SCHEDULE,
        payload=None,
        key=key,
        title=Message.of("schedule_title", area=area),
        evidence=evidence,
        body={
            "triggers": [
                _trigger(mood, start)
                for mood, its in zip(MOODS, starts, strict=True)
                for start in its
            ],
            "conditions": [lit],
            "actions": [{"choose": [_choice(*pair) for pair in zip(MOODS, scenes, strict=True)]}],
            "mode": "single",
        },
        entity_ids=tuple(scenes),
    )


def update(
    accepted_id: str, misread: Sequence[Lamp], written: Mapping[str, Any], replaces: Replacement
) -> Candidate:
    """Offer to stop an accepted schedule from taking a dark room for lit."""
    lights = "+".join(sorted(lamp.entity_id for lamp in misread))
    names = tuple(lamp.name for lamp in misread)
    return Candidate(
        kind=SCHEDULE,
        payload=None,
        key=Key(f"scene_schedule:{accepted_id}:update:{lights}"),
        title=Message.of("schedule_update_title", name=replaces.name),
        evidence=Message.of("schedule_update_evidence", lights=names),
        body=written,
        written=written,
        entity_ids=(replaces.entity_id,),
        replaces=replaces,
    )


def _starts(mood: Mood, rhythm: Rhythm) -> list[_Start]:
    if mood is MORNING:
        measured = rhythm.weekday_waking, rhythm.weekend_waking
    elif mood is NIGHT:
        measured = rhythm.weekday_bedtime, rhythm.weekend_bedtime
    else:
        return [_Start(Days.DAILY, _DEFAULTS[mood.name], Message("schedule_fixed"))]
    weekdays, weekends = (_time(mood, after_midnight) for after_midnight in measured)
    if weekdays == weekends:
        return [_Start(Days.DAILY, *weekdays)]
    return [_Start(Days.WEEKDAYS, *weekdays), _Start(Days.WEEKENDS, *weekends)]


def _time(mood: Mood, after_midnight: int | None) -> tuple[int, Message]:
    if after_midnight is None:
        return _DEFAULTS[mood.name], Message("schedule_unmeasured")
    minute = (after_midnight - DAY_TURNS_AT) % MINUTES_PER_DAY
    if minute not in _IN_ORDER[mood.name]:
        return _DEFAULTS[mood.name], Message.of("schedule_out_of_order", time=clock_text(minute))
    return minute, Message(_MEASURED[mood.name])


def _phrase(start: _Start) -> Message:
    time = clock_text(start.minute)
    if start.days is Days.DAILY:
        return Message.of("schedule_at", time=time, source=start.source)
    days = when(start.days, start.minute)
    return Message.of("schedule_at_on", time=time, days=days, source=start.source)


def _trigger(mood: Mood, start: _Start) -> dict[str, Any]:
    trigger: dict[str, Any] = {"trigger": "time", "at": f"{clock_text(start.minute)}:00"}
    if start.days is not Days.DAILY:
        trigger["weekday"] = start.days.names(after_midnight=is_after_midnight(start.minute))
    return {**trigger, "id": mood.name}


def _choice(mood: Mood, scene: str) -> dict[str, Any]:
    return {
        "conditions": [{"condition": "trigger", "id": mood.name}],
        "sequence": [{"action": "scene.turn_on", "target": {"entity_id": scene}}],
    }
