"""A track answers only for what was recorded, and a house's tracks keep to their size."""

from itertools import cycle, islice
from operator import gt, lt
from random import Random

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.const import DAY
from custom_components.brain.history.tracks import budget
from custom_components.brain.history.tracks.budget import MAX_HOUSE_ROWS, Priority, bounded
from custom_components.brain.history.tracks.packed_states import PackedStates
from custom_components.brain.history.tracks.track import (
    LUX_STEPS,
    UNKNOWN,
    Track,
    lux_state,
    packed_times,
)
from tests.support.tracks import moves, spent

WINDOW = Span(0, 60 * DAY)


def rows(track):
    return list(zip(track.times, track.states, strict=True))


def test_a_light_class_compares_with_every_step_as_its_readings_do():
    readings = [-1, 0, 1e6, *(step + off for step in LUX_STEPS for off in (-0.01, 0, 0.01))]
    for lux in readings:
        for compare in (lt, gt):
            kept = float(lux_state(lux))
            assert [compare(kept, s) for s in LUX_STEPS] == [compare(lux, s) for s in LUX_STEPS]
    assert len(set(map(lux_state, readings))) == 2 * len(LUX_STEPS) + 1


def test_any_sequences_make_a_track():
    track = Track([Span(5, 25), Span(35, 60)], [0, 10, 20, 22, 40], ["on", "off", "on", "on", ""])
    assert moves(track)[:2] == [(10, "off"), (20, "on")]
    assert rows(track.extended([(70, "off")], [Span(60, 80)]).within(30, 80)) == [
        (22, "on"),
        (40, UNKNOWN),
        (70, "off"),
    ]


def test_a_track_cannot_be_changed_and_its_times_are_never_late():
    track = Track().extended([(0, "off"), (10.999, "on")], [Span(0, 20)])
    assert 10.95 < track.times[1] <= 10.999
    for column, value in ((track.times, 1.0), (track.states, "on")):
        with pytest.raises(TypeError):
            column[0] = value


@pytest.mark.parametrize("cut", [500, 1000, 1305, 1500])
@pytest.mark.parametrize(
    ("stop", "wait", "after", "is_whole"),
    [
        (300, 20, "on", True),
        (300, 20, "off", False),
        (301, 20, "on", False),
        (60, 400, "on", False),
    ],
)
def test_a_short_restart_that_changes_nothing_leaves_no_mark(cut, stop, wait, after, is_whole):
    """It is the same wherever a pass falls, even before the entity is back."""
    back = 1000 + stop
    past = [(0, "on"), (back + 1, UNKNOWN), (back + wait, after)]
    recorded = [Span(0, 1000), Span(back, 3000)]
    track = Track()
    for start, end in ((0, cut), (cut, 3000)):
        spans = Track(recorded).within(start, end).seen
        track = track.extended([row for row in past if start <= row[0] < end], spans)
    if is_whole:
        assert (rows(track), spent(track, "on")) == ([(0, "on")], (Span(0, 3000),))
    else:
        assert rows(track) == [(0, "on"), (1000, UNKNOWN), (back + wait, after)]
        assert (list(track.seen), moves(track)) == (recorded, [])


def test_an_entity_that_drops_out_in_a_running_house_is_unknown_however_briefly():
    past = [(0, "on"), (900, "off"), (1100, UNKNOWN), (1110, "off")]
    track = Track().extended(past, [Span(0, 100), Span(800, 2000)])
    assert rows(track)[-3:] == past[1:]


def chatter(a_day):
    dice, count = Random(a_day), 60 * a_day
    times = sorted(dice.uniform(*WINDOW) for _ in range(count))
    states = PackedStates().plus(islice(cycle(("on", "off")), count))
    return Track((WINDOW,), packed_times(times), states)


def days_kept(house):
    """Return the fewest days that each kind of sensor is left with."""
    tracks, priorities = {}, {}
    for kind, (count, a_day, priority) in house.items():
        names = [f"{kind}.{number}" for number in range(count)]
        tracks |= dict.fromkeys(names, chatter(a_day))
        priorities |= dict.fromkeys(names, priority)
    kept = bounded(tracks, priorities, WINDOW)
    assert 0.99 * MAX_HOUSE_ROWS < sum(len(t.times) for t in kept.values()) <= MAX_HOUSE_ROWS
    assert all(
        track.times[0] <= track.seen[0].start or track.seen == (WINDOW,) for track in kept.values()
    )
    return {kind: 60 - kept[f"{kind}.0"].seen[0].start / DAY for kind in house}


def test_a_hundred_busy_rooms_keep_four_weeks_whatever_else_chatters():
    days = days_kept(
        {
            "motion": (100, 600, Priority.HIGH),
            "light": (100, 100, Priority.HIGH),
            "ping": (300, 500, Priority.LOW),
            "sound": (50, 500, Priority.FAIR),
        }
    )
    assert min(days["motion"], days["light"]) >= 28
    assert days["ping"] < days["sound"] < 7


def test_the_chattiest_of_the_least_useful_give_way_first():
    days = days_kept(
        {
            "motion": (40, 600, Priority.HIGH),
            "ping": (25, 500, Priority.LOW),
            "plug": (25, 9, Priority.LOW),
        }
    )
    assert (days["motion"], days["plug"]) == (60, 60)
    assert 28 < days["ping"] < 60


def test_what_matters_most_gives_way_too_if_nothing_else_is_left(monkeypatch):
    monkeypatch.setattr(budget, "MAX_HOUSE_ROWS", 4)
    times = [WINDOW.end - 10 + n for n in range(10)]
    tracks = {"a": Track([WINDOW], times, ["on", "off"] * 5)}
    assert list(bounded(tracks, {"a": Priority.HIGH}, WINDOW)["a"].times) == times[-4:]
