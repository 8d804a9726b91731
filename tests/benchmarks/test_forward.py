"""The forward benchmark's logs, looks, figures and command."""

from datetime import UTC, date, datetime
import gzip

import pytest

from benchmarks.forward.command import main
from benchmarks.forward.entities import area_of, device_class_of
from benchmarks.forward.figures import Figures
from benchmarks.forward.learners import LEARNERS
from benchmarks.forward.log import Log
from benchmarks.forward.looks import Offer, Taken, look_times, take_offers
from benchmarks.forward.motion_light import MotionLight
from benchmarks.forward.person import Tally
from benchmarks.forward.simple_learner import SimpleLearner
from benchmarks.forward.twins import one_of_each
from custom_components.brain.const import DAY, HOUR
from tests.support.logs import LAMP, MOTION, PLACE, START, ZONE, log_of

PHONE, LUX, TWIN = "binary_sensor.phone_charging", "sensor.hall_illuminance", "light.hall_desk"


def evenings(days):
    """Yield a lamp that is lit at about eight, and put out as the phone goes on charge."""
    for day in days:
        eight = day * DAY + 20 * HOUR + day * 97 % 400
        bed = eight + 2 * HOUR + day * 1931 % 6000
        for lamp in (LAMP, TWIN):
            yield from ((eight, lamp, "on"), (bed + 20, lamp, "off"))
        yield from ((bed, PHONE, "on"), (eight + 11 * HOUR, PHONE, "off"))
        yield from ((eight + HOUR, PHONE, "on"), (eight + HOUR + 60, PHONE, "off"))


def written(tmp_path, *rows):
    path = tmp_path / "log.csv"
    path.write_text("\n".join(("time,entity_id,state", *rows)))
    return path


@pytest.mark.parametrize("zipped", [False, True])
def test_reading_drops_what_changes_nothing_and_excluded_entities(tmp_path, zipped):
    path = written(
        tmp_path,
        "2023-06-01T10:02:00Z,light.a,off",
        "2023-06-01T12:00:00,light.a,on",
        "2023-06-01T12:00:00,light.b,off",
        "2023-06-01T12:00:30,light.a,unavailable",
        "2023-06-01T12:01:00,light.a,on",
        "2023-06-01T12:01:00,switch.wifi,on",
    )
    if zipped:
        content, path = path.read_bytes(), tmp_path / "log.csv.gz"
        path.write_bytes(gzip.compress(content))
    noon = datetime(2023, 6, 1, 10, tzinfo=UTC).timestamp()
    log = Log.read(path, ZONE, PLACE, ["wifi"])
    assert log.rows == [(noon, "light.a", "on"), (noon + 120, "light.a", "off")]
    assert log.lamps == ["light.a", "light.b"]


def test_a_part_of_a_log_opens_with_the_states_that_earlier_days_left():
    log = log_of((5, LAMP, "on"), (DAY, LUX, "7"), (2 * DAY, LAMP, "off"), days=3)
    part = log.days(date(2023, 6, 6), date(2023, 6, 6))
    assert (part.opening[LAMP], part.opening[LUX]) == ("on", "unknown")
    assert (part.start, part.rows, part.end) == (
        START + DAY,
        [(START + DAY, LUX, "7")],
        START + 2 * DAY,
    )


@pytest.mark.parametrize(
    ("entity_id", "area", "device_class"),
    [
        ("binary_sensor.living_room_move_motion", "living", "motion"),
        (PHONE, "phone", "battery_charging"),
        (LUX, "hall", "illuminance"),
        (LAMP, "hall", None),
        ("person.resident", None, None),
    ],
)
def test_an_id_gives_the_room_and_the_device_class(entity_id, area, device_class):
    assert (area_of(entity_id), device_class_of(entity_id)) == (area, device_class)


def test_one_of_each_set_of_twins_is_graded():
    alone = [(100, "light.den_floor", "on"), (900, "light.den_floor", "off")]
    log = log_of(*evenings(range(5)), *alone, days=5)
    assert one_of_each(log) == ["light.den_floor", LAMP]


def test_looks_are_weekly_from_two_weeks_after_the_first_lamp_change():
    log = log_of((5, MOTION, "on"), (2 * DAY + 23 * HOUR, LAMP, "on"), days=31)
    assert look_times(log) == [START + day * DAY + 4 * HOUR for day in (16, 23, 30)]
    assert look_times(log_of((5, MOTION, "on"), days=31)) == []


@pytest.mark.parametrize("name", LEARNERS)
def test_no_learner_reads_past_its_look(name):
    log = log_of(*evenings(range(10, 40)), (1, MOTION, "off"), days=40)
    make, first = LEARNERS[name].make, look_times(log)[0]
    offers = make(log, [LAMP]).look(first)
    assert offers
    assert offers == make(log.between(log.start, first), [LAMP]).look(first)


def test_the_simple_learner_finds_a_cue_and_the_hours_in_which_it_holds():
    figures = Figures.of(SimpleLearner, log_of(*evenings(range(28)), days=28), [LAMP])
    ((taken, _),) = figures.offers
    assert taken.offer.title.startswith(f"{LAMP} off when {PHONE} turns on, from ")
    assert (figures.saved, figures.unwanted, figures.presses) == (14, 0, 28)


def test_the_simple_learner_takes_nothing_from_a_few_days():
    log = log_of(*evenings(range(4)), days=28)
    assert take_offers(log, SimpleLearner(log, [LAMP])) == []


def test_the_motion_light_lights_by_night_and_puts_out_at_any_hour():
    visits = [(15 * DAY + hour * HOUR, hour != 23) for hour in (2, 12, 23)]
    rows = [(0, LAMP, "on"), (1, LAMP, "off")]
    for ts, lit in visits:
        rows += [(ts, MOTION, "on"), (ts + 60, MOTION, "off")]
        rows += [(ts + 5, LAMP, "on"), (ts + 50, LAMP, "off")] if lit else []
    figures = Figures.of(MotionLight, log_of(*rows, days=17), [LAMP])
    assert (figures.saved, figures.unwanted, figures.presses) == (3, 1, 4)


def test_the_stated_odds_are_weighted_by_actions():
    outcomes = ((0.9, Tally(24, 6)), (0.5, Tally(6, 4)), (0.1, Tally()))
    figures = Figures(200, [(Taken(0, Offer({}, "", odds)), tally) for odds, tally in outcomes])
    shares = (figures.net, figures.wanted, figures.stated, figures.gap)
    assert shares == pytest.approx((0.1, 0.75, 0.8, 0.05))
    nothing = Figures(0, [])
    assert (nothing.net, nothing.wanted, nothing.stated, nothing.gap) == (None,) * 4


@pytest.mark.parametrize(
    ("options", "heading", "counts"),
    [
        ([], "2023-06-05 to 2023-07-10: 4 looks, 1 lamps graded", "1 42 21 0"),
        (["--graded", LAMP, TWIN], "4 looks, 2 lamps graded", "2 84 42 0"),
        (["--since", "2023-06-12", "--until", "2023-07-02"], "1 looks, 1 lamps graded", "1 14 7 0"),
        (["--without", "phone"], "3 looks, 1 lamps graded", "0 42 0 0"),
    ],
)
def test_the_command_lives_what_is_asked_for(tmp_path, capsys, options, heading, counts):
    rows = [
        f"{datetime.fromtimestamp(START + ts, ZONE):%FT%T},{entity_id},{state}"
        for ts, entity_id, state in evenings(range(35))
    ]
    main([str(written(tmp_path, *rows)), "--only", "simple", "--offers", *options])
    first, _, line, *offers = capsys.readouterr().out.strip().splitlines()
    assert first.endswith(heading)
    assert line.split()[:6] == ["simple", "learner", *counts.split()]
    assert [PHONE in offer for offer in offers] == [True] * int(counts[0])


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([], [], "has no rows"),
        (["noon,light.a,on"], [], "line 2: 'noon' is not a time"),
        (["2023-06-01T12:00:00,light.a"], [], "line 2: no state"),
        (["2023-06-01T12:00:00,light.a,on"], [], "too few days"),
        (["2023-06-01T12:00:00,light.a,on"], ["--graded", "light.b"], "has no lamp light.b"),
        ([], ["--zone", "Europe/Atlantis"], "Europe/Atlantis is not a time zone"),
        ([], ["--place", "152", "4"], "a latitude within 90 degrees"),
    ],
)
def test_bad_input_is_named(tmp_path, capsys, rows, options, cause):
    with pytest.raises(SystemExit):
        main([str(written(tmp_path, *rows)), *options])
    assert cause in capsys.readouterr().err


def test_an_option_of_one_home_needs_its_log(capsys):
    with pytest.raises(SystemExit):
        main(["--since", "2023-06-01"])
    assert "--since needs a LOG" in capsys.readouterr().err
