"""Turns a habit into a card: its title, its key and its config."""

from collections.abc import Mapping, Sequence
from typing import Final

from ...const import HOUR, MINUTE
from ...model.clock import MINUTES_PER_DAY, Days, clock_text
from ...model.entity import EntityInfo
from ...model.habit import Effect, Habit, Shape
from ...model.message import Message
from ...model.proposal import Candidate, Key, Producer
from ...model.states import domain_of
from ..wording import listed, when
from .configs import body
from .found import Found

_TITLES: Final = {
    "on": "routine_title_on",
    "off": "routine_title_off",
    "open": "routine_title_open",
    "closed": "routine_title_closed",
}
# As a title's first words, and later in it.
_DEEDS: Final = {
    "on": ("card_do_on", "card_also_on"),
    "off": ("card_do_off", "card_also_off"),
    "open": ("card_do_open", "card_also_open"),
    "closed": ("card_do_closed", "card_also_closed"),
}
# Before the event, at it, and after it.
_SUN: Final = {
    Shape.SUNSET: ("card_before_sunset", "card_at_sunset", "card_after_sunset"),
    Shape.SUNRISE: ("card_before_sunrise", "card_at_sunrise", "card_after_sunrise"),
}
_CUES: Final = {
    "on": "card_cue_on",
    "off": "card_cue_off",
    "open": "card_cue_open",
    "closed": "card_cue_closed",
    "home": "card_cue_home",
    "not_home": "card_cue_not_home",
    "locked": "card_cue_locked",
    "unlocked": "card_cue_unlocked",
}
_OPENINGS: Final = {"on": "open", "off": "closed"}


def candidate(found: Found, entities: Mapping[str, EntityInfo]) -> Candidate:
    """Return what would be offered for a habit."""
    habit = found.habit
    return Candidate(
        producer=Producer.ROUTINE,
        key=key(habit),
        title=title(habit, entities),
        evidence=found.evidence,
        body=body(habit, entities),
        entity_ids=tuple(effect.entity_id for effect in habit.effects),
        habit=habit,
        expected_agreement=round(found.expected_agreement, 2),
    )


def key(habit: Habit) -> Key:
    """Name the entities, their states and the time of day, which a change of shape leaves alone."""
    subject, *others = (f"routine:{e.entity_id}:{e.state}" for e in habit.effects)
    named = Key(subject, habit.minute, also=" ".join(others))
    if habit.shape in _SUN:
        return named._replace(sun=habit.shape.value, offset=round(habit.offset / MINUTE))
    return named._replace(reach=habit.reach) if habit.is_cued else named


def title(habit: Habit, entities: Mapping[str, EntityInfo]) -> Message:
    """Say what the automation would do, and when."""
    days = when(habit.days, habit.minute)
    if habit.shape is Shape.CLOCK and not (habit.at_home or habit.brightness or habit.companions):
        name, time = name_of(habit.entity_id, entities), clock_text(habit.minute)
        return Message.of(_TITLES[habit.state], name=name, time=time, when=days)
    deeds, cause = _deeds(habit.effects, entities), moment(habit, entities)
    if not habit.is_cued:
        words = Message.of("card_title_on_days", deeds=deeds, moment=cause, when=days)
    else:
        start, end = habit.hours
        if end - start < MINUTES_PER_DAY:
            cause = Message.of(
                "card_between", moment=cause, start=clock_text(start), end=clock_text(end)
            )
        form = "card_title" if habit.days is Days.DAILY else "card_title_on_days"
        words = Message.of(form, deeds=deeds, moment=cause, when=when(habit.days, start))
    return Message.of("card_if_home", title=words) if habit.at_home else words


def cue_words(cue: Effect, entities: Mapping[str, EntityInfo]) -> Message:
    """Say what happens, as in "Front door opens"."""
    state = _OPENINGS[cue.state] if domain_of(cue.entity_id) == "binary_sensor" else cue.state
    name = name_of(cue.entity_id, entities)
    return Message.of(_CUES.get(state, "card_cue_other"), name=name, state=state)


def name_of(entity_id: str, entities: Mapping[str, EntityInfo]) -> str:
    """Return an entity's name, or its id once it is gone."""
    return info.name if (info := entities.get(entity_id)) else entity_id


def percent(brightness: int) -> int:
    """Return a brightness as the dashboard shows it."""
    return max(1, round(brightness / 255 * 100))


def _deeds(effects: Sequence[Effect], entities: Mapping[str, EntityInfo]) -> Message | str:
    alike: dict[tuple[str, int | None], list[str]] = {}
    for entity_id, state, brightness in effects:
        level = brightness and percent(brightness)
        alike.setdefault((state, level), []).append(name_of(entity_id, entities))
    deeds: list[Message] = []
    for (state, level), names in alike.items():
        deed = Message.of(_DEEDS[state][bool(deeds)], names=listed(names))
        deeds.append(Message.of("card_at_level", deed=deed, percent=level) if level else deed)
    return listed(deeds)


def moment(habit: Habit, entities: Mapping[str, EntityInfo]) -> Message:
    """Say what sets a habit's moment, as in "at sunset"."""
    length = _length(abs(habit.offset))
    if habit.shape is Shape.CLOCK:
        return Message.of("card_at_time", time=clock_text(habit.minute))
    if habit.shape in _SUN:
        return Message.of(_SUN[habit.shape][(habit.offset >= 0) + (habit.offset > 0)], span=length)
    if habit.shape is Shape.INTERVAL and not habit.companions:
        return Message.of("card_again_after", span=length)
    cue = cue_words(habit.trigger, entities)
    return Message.of("card_after_cue" if habit.offset else "card_when", span=length, cue=cue)


def _length(seconds: int) -> Message:
    if seconds % MINUTE and seconds < 2 * MINUTE:
        return Message.of("card_seconds", count=seconds)
    if seconds % HOUR:
        return Message.of("card_minutes", count=round(seconds / MINUTE))
    return Message.of("card_hours", count=round(seconds / HOUR))
