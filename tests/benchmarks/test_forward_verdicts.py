"""The stand-in person's verdicts, on logs small enough to count by hand."""

import pytest

from benchmarks.forward.engine.world import EndlessError
from benchmarks.forward.looks import Offer, Taken
from benchmarks.forward.person import Tally
from benchmarks.forward.second_run import SecondRun
from tests.support.logs import LAMP, MOTION, START, log_of, turn, when

CUE, OTHER = "sensor.remote_action", "light.hall_desk"


def live(presses, calls, motion=None):
    """Return saved, unwanted and the lamp's changes. Each argument maps seconds to a state."""
    rows = [(ts, LAMP, state) for ts, state in presses.items()]
    rows += [(ts, MOTION, state) for ts, state in (motion or {}).items()]
    for ts, state in calls.items():
        rows += [(ts, CUE, state), (ts, CUE, "idle")]
    run, changes = SecondRun(log_of(*rows), [LAMP]), []
    run.world.listen(LAMP, lambda _, __, new: changes.append((new.since - START, new.value)))
    tallies = run.live([Taken(START, Offer(when(CUE, s, turn(s)))) for s in ("on", "off")])
    return sum(t.saved for t in tallies), sum(t.unwanted for t in tallies), changes


@pytest.mark.parametrize("ts", [1100, 1999, 2000, 2029])
def test_an_on_shortly_before_a_press_or_within_patience_saves_it(ts):
    assert live({2000: "on"}, {ts: "on"}) == (1, 0, [(ts, "on")])


@pytest.mark.parametrize("ts", [4100, 5000, 6199])
def test_an_off_shortly_before_a_press_or_within_patience_saves_it(ts):
    assert live({100: "on", 5000: "off"}, {ts: "off"}) == (1, 0, [(130, "on"), (ts, "off")])


def test_the_person_presses_when_patience_runs_out():
    changes = [(130, "on"), (6200, "off")]
    assert live({100: "on", 5000: "off"}, {131: "on", 6201: "off"}) == (0, 0, changes)


def test_the_person_presses_when_the_next_press_comes_first():
    changes = [(130, "on"), (5100, "off"), (5130, "on")]
    assert live({100: "on", 5000: "off", 5100: "on"}, {9000: "on"}) == (0, 0, changes)


def test_a_call_that_changes_nothing_counts_neither_way():
    assert live({2000: "on"}, {1900: "off", 3000: "on"}) == (0, 0, [(2030, "on")])


def test_a_press_is_saved_once():
    assert live({2000: "on"}, {1500: "on", 1900: "on", 2010: "on"}) == (1, 0, [(1500, "on")])


def test_a_change_that_is_undone_before_the_press_saves_nothing():
    changes = [(1500, "on"), (1600, "off"), (2030, "on")]
    assert live({2000: "on"}, {1500: "on", 1600: "off"}) == (0, 0, changes)


def test_an_on_that_the_log_does_not_follow_is_put_back():
    changes = [(1099, "on"), (1099, "off"), (2030, "on")]
    assert live({2000: "on"}, {1099: "on"}) == (0, 1, changes)


@pytest.mark.parametrize(
    "motion",
    [None, {0: "off", 2600: "on"}, {1000: "on"}],
    ids=["no sensor", "stirs soon", "stirring now"],
)
def test_an_off_in_a_room_that_may_be_in_use_is_put_back(motion):
    changes = [(130, "on"), (2000, "off"), (2000, "on")]
    assert live({100: "on"}, {2000: "off"}, motion) == (0, 1, changes)


def test_putting_back_counts_once_in_a_quarter_of_an_hour():
    saved, unwanted, changes = live({}, dict.fromkeys((1000, 1500, 1899, 1900, 2700), "on"))
    assert (saved, unwanted) == (0, 2)
    assert [state for _, state in changes] == ["on", "off"] * 5


def test_an_off_in_a_still_room_is_saved_if_the_logs_off_comes_before_a_stir():
    outcome = live({100: "on", 9000: "off"}, {2000: "off"}, {0: "off", 9001: "on"})
    assert outcome == (1, 0, [(130, "on"), (2000, "off")])


@pytest.mark.parametrize("relit", [{}, {2632: "on"}], ids=["never", "too late"])
def test_an_off_in_a_still_room_is_unwanted_if_it_stirs_first(relit):
    outcome = live({100: "on"}, {2000: "off"} | relit, {0: "off", 2601: "on"})
    assert outcome == (0, 1, [(130, "on"), (2000, "off"), (2631, "on")])


@pytest.mark.parametrize("ts", [3000, 3029])
def test_an_off_in_a_still_room_is_forgiven_if_the_stir_lights_it_again(ts):
    outcome = live({100: "on"}, {2000: "off", ts: "on"}, {0: "off", 3000: "on"})
    assert outcome == (0, 0, [(130, "on"), (2000, "off"), (ts, "on")])


@pytest.mark.parametrize(("driven", "saved"), [([], 0), ([OTHER], 1)], ids=["twin", "driven"])
def test_a_twin_stays_off_and_a_driven_lamp_follows_the_log(driven, saved):
    log = log_of((100, OTHER, "on"), (101, LAMP, "on"))
    taken = [Taken(START, Offer(when(OTHER, "on", turn("on"))))]
    assert SecondRun(log, [LAMP], driven).live(taken) == [Tally(saved, 0)]


def test_a_trigger_on_a_graded_lamp_sees_it_as_the_second_run_has_it():
    log = log_of((100, LAMP, "on"), (1620, LAMP, "off"))
    taken = [Taken(START, Offer(when(LAMP, "on", turn("off"), **{"for": 600})))]
    # From the person's press at 130 it is 890 s early. From the log's it would be 920.
    assert SecondRun(log, [LAMP]).live(taken) == [Tally(1, 0)]


def test_an_offer_runs_from_its_look_until_one_with_its_id_replaces_it():
    rows = [(ts + lag, CUE, s) for ts in range(0, 6000, 1000) for lag, s in ((1, "a"), (2, "b"))]
    offer = Offer(when(CUE, "a", turn("on")) | {"id": "same"})
    taken = [Taken(START + 500, offer), Taken(START + 2500, offer._replace(title="later"))]
    assert SecondRun(log_of(*rows), [LAMP]).live(taken) == [Tally(0, 2), Tally(0, 3)]


def test_an_automation_that_fights_the_person_for_ever_is_an_error():
    taken = [Taken(START, Offer(when(LAMP, "on", turn("off"))))]
    with pytest.raises(EndlessError):
        SecondRun(log_of((100, LAMP, "on")), [LAMP]).live(taken)
