"""What the routines must save in real homes."""

import pytest

from benchmarks.forward.brain import Brain
from benchmarks.forward.figures import Figures
from benchmarks.forward.homes import FLAT, FOLDER, HOUSE_IN_AUTUMN, RULED_ROOM
from benchmarks.forward.learners import LEARNERS
from benchmarks.forward.looks import take_offers

pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="../shared/data/homes is absent")
graded_homes = pytest.mark.parametrize("home", [FLAT, HOUSE_IN_AUTUMN], ids=lambda home: home.name)


def figures(name, home):
    return Figures.of(LEARNERS[name].make, home.read(), home.graded, home.driven)


@pytest.mark.slow
@graded_homes
def test_the_motion_light_is_graded_on_the_published_presses_and_does_harm(home):
    ours, published = figures("motion", home), LEARNERS["motion"].published[home]
    assert ours.presses == published.presses
    assert ours.unwanted == pytest.approx(published.unwanted, rel=0.05)
    assert ours.net < 0


@pytest.mark.slow
@graded_homes
def test_brain_beats_the_simple_learner_and_states_honest_odds(home):
    ours, published = figures("brain", home), LEARNERS["simple"].published[home]
    assert ours.saved - ours.unwanted > published.saved - published.unwanted
    assert ours.net > figures("simple", home).net
    assert ours.wanted >= 0.8
    assert abs(ours.gap) <= 0.1


@pytest.mark.slow
def test_a_rule_is_not_taken_for_a_hand():
    log = RULED_ROOM.read()
    assert take_offers(log, Brain(log, ())) == []
