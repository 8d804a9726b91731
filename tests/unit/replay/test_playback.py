"""The replay's timers."""

from functools import partial
from threading import Event

import pytest

from custom_components.brain.base.errors import Interruption
from custom_components.brain.history.timeline import History
from custom_components.brain.replay.past import Past
from custom_components.brain.replay.playback import Playback


def test_cancelled_timers_do_not_pile_up_and_the_others_ring_in_order():
    playback, rung = Playback(Past(History(spans=(), since=0)), Event()), []
    for moment in range(5000, 0, -1):
        cancel = playback.at(moment, partial(rung.append, moment))
        if moment % 1000:
            cancel()
    assert len(playback._due) < 1100
    playback.play(5000)
    assert rung == [1000, 2000, 3000, 4000, 5000]


def test_a_replay_that_is_no_longer_wanted_ends_at_its_next_step():
    abandoned, rung = Event(), []
    playback = Playback(Past(History(spans=(), since=0)), abandoned)
    playback.at(1, abandoned.set)
    playback.at(2, partial(rung.append, 2))
    with pytest.raises(Interruption):
        playback.play(3)
    assert rung == []
