"""The forward benchmark's own arithmetic, on logs small enough to count by hand."""

from datetime import UTC, datetime

from astral import Observer
import pytest

from benchmarks.forward.command import main
from benchmarks.forward.figures import Figures, breakdown
from benchmarks.forward.grading import fortnights, live
from benchmarks.forward.log import Log
from benchmarks.forward.miners import Offer, Product
from benchmarks.forward.noordwijk import PLACE
from benchmarks.forward.plain import plain
from custom_components.brain.const import DAY, HOUR, MINUTE
from custom_components.brain.model.clock import Days, clock_text, day_and_minute
from custom_components.brain.model.habit import Effect, Habit, Shape
from custom_components.brain.model.span import Span
from tests.support.ledgers import LAMP, ZONE, at, habit, press

FAN, DOOR = "fan.hall", "switch.door"
EVENING = Habit(LAMP, "on", Days.DAILY, round(day_and_minute(at(0, "18:40"), ZONE)[1]), 15, 0)


def log_of(changes, days=28):
    return Log(sorted(changes), Span(at(0), at(days)), ZONE, PLACE)


def figures(changes, *offers, days=28):
    log = log_of(changes, days)
    return breakdown(list(live(log, lambda _: offers)), len(fortnights(log)))


def written(tmp_path, *rows):
    path = tmp_path / "log.csv"
    path.write_text("\n".join(("time,entity_id,state", *rows)))
    return path


def test_shares_are_taken_over_firings_and_over_offers():
    changes = [
        *habit(range(21)),
        press(at(21, "18:56")),
        press(at(22, "18:41"), state="off"),
        press(at(22, "18:45")),
        *habit((19, 20, 26, 27), entity_id=FAN),
    ]
    lamp = Offer(EVENING, 0.8)
    fan = Offer(EVENING._replace(entity_id=FAN, days=Days.WEEKENDS), 0.6)
    never = Offer(EVENING._replace(shape=Shape.AFTER, cue=Effect(DOOR, "on")), 0.9)
    assert figures(changes, lamp, fan, never)["all"] == Figures(
        offers=3,
        per_fortnight=3,
        unfired=1,
        firings=14 + 4,
        agreement=pytest.approx((7 + 4) / 18),
        opposite=pytest.approx(1 / 18),
        mean_agreement=pytest.approx((0.5 + 1) / 2),
        stated=pytest.approx((0.8 * 14 + 0.6 * 4) / 18),
        gap=pytest.approx((0.8 * 14 + 0.6 * 4 - 11) / 18),
        mean_gap=pytest.approx((0.3 - 0.4) / 2),
        absolute_gap=pytest.approx((0.3 + 0.4) / 2),
    )


def test_a_fortnight_with_nothing_on_offer_still_counts():
    log = log_of(habit(range(42)), 42)
    graded = list(live(log, lambda past: [Offer(EVENING, 1)] if past.span.end == at(14) else []))
    assert Figures.of(graded, len(fortnights(log))).per_fortnight == 0.5
    assert Figures.of([], 2) == Figures(offers=0, per_fortnight=0, unfired=0, firings=0)


def test_a_card_of_several_things_is_graded_per_entity():
    changes = [*habit(range(28)), *habit(range(21), entity_id=FAN, state="off")]
    total = figures(changes, Offer(EVENING._replace(companions=(Effect(FAN, "off"),)), 1))["all"]
    assert (total.offers, total.firings, total.agreement) == (1, 28, 0.75)


def test_a_cued_shape_is_graded_in_its_own_window_and_in_the_plain_one():
    changes = [press(at(day, "12:00"), DOOR) for day in range(14, 18)]
    changes += [press(at(14, "12:01")), press(at(15, "12:14")), press(at(16, "11:58"))]
    after = EVENING._replace(shape=Shape.AFTER, cue=Effect(DOOR, "on"), reach=12 * 60)
    lines = figures(changes, Offer(after, 0.5), Offer(EVENING, 0.5))
    assert {name: (line.firings, line.agreement) for name, line in lines.items()} == {
        "all": (18, 1 / 18),
        "all, 15 min": (18, 3 / 18),
        "timed": (14, 0),
        "clock": (14, 0),
        "after": (4, 1 / 4),
        "after, 15 min": (4, 3 / 4),
    }


@pytest.mark.parametrize(("phase", "looks"), [(0, range(14, 99, 14)), (5, range(19, 90, 14))])
def test_a_miner_sees_sixty_days_and_nothing_of_the_future(phase, looks):
    seen = []
    list(live(log_of(habit(range(112)), 112), lambda past: seen.append(past) or [], phase))
    assert [past.span.end for past in seen] == [at(day) for day in looks]
    for past in seen:
        now = past.span.end
        assert past.span.start == max(at(0), now - 60 * DAY)
        cues = past.surroundings().cues[LAMP, "on"]
        assert cues == [one.ts for one in past.ledger().presses[LAMP]]
        assert past.span.start <= cues[0] < cues[-1] < now < cues[-1] + DAY


def test_the_sun_is_the_places_own():
    midsummer = datetime(2023, 6, 21, 20, 8, tzinfo=UTC)
    span = Span(midsummer.timestamp() - HOUR, midsummer.timestamp())
    sunsets = Log([], span, ZONE, PLACE).surroundings().sun[Shape.SUNSET]
    assert sunsets[midsummer.toordinal()] == pytest.approx(span.end, abs=3 * MINUTE)
    assert not Log([], span, ZONE, Observer(78, 15)).surroundings().sun[Shape.SUNSET]


def test_reading_drops_repeated_states_and_excluded_entities(tmp_path):
    path = written(
        tmp_path,
        "2023-06-01T12:02:00,light.a,off",
        "2023-06-01T12:00:00,light.a,on",
        "2023-06-01T12:01:00,light.a,on",
        "2023-06-01T10:03:00Z,switch.wifi,on",
    )
    noon = datetime(2023, 6, 1, 10, tzinfo=UTC).timestamp()
    log = Log.read(path, ZONE, PLACE, ["wifi"])
    assert [(one.ts - noon, one.state) for one in log.changes] == [(0, "on"), (120, "off")]
    assert log.span == (noon, noon + 180)


@pytest.mark.parametrize(
    ("changes", "offers"),
    [
        (habit(range(28)), [(Days.DAILY, 1)]),
        (habit(day for day in range(28) if day % 7 < 4), [(Days.WEEKDAYS, 0.8)]),
        (habit(day for day in range(28) if day % 7 < 2), []),
        (habit(range(17)), []),
        (habit(range(23, 28)), []),
    ],
    ids=["daily", "weekdays", "rare", "lapsed", "few days"],
)
def test_the_plain_miners_floors(changes, offers):
    assert [(one.habit.days, one.stated) for one in plain(log_of(changes))] == offers


def test_the_plain_miner_averages_round_the_clock():
    changes = [press(at(day, "23:50" if day % 2 else "24:10")) for day in range(28)]
    assert [clock_text(one.habit.minute) for one in plain(log_of(changes))] == ["00:00"]


@pytest.mark.parametrize("miner", [Product(), plain], ids=["product", "plain"])
def test_three_offers_at_most(miner):
    clocks = ("07:10", "11:25", "15:05", "18:40", "22:20")
    changes = [one for n, c in enumerate(clocks) for one in habit(range(28), c, f"light.l{n}")]
    graded = list(live(log_of(changes), miner))
    assert [(one.firings, one.agreed) for one in graded] == [(10, 10)] * 3


@pytest.mark.parametrize(
    ("options", "heading"),
    [
        ([], "2023-01-02 to 2023-03-12: 140 presses, 3 fortnights"),
        (["--phase", "0", "7"], "140 presses, 6 fortnights"),
        (["--half", "first"], "2023-01-02 to 2023-02-06: 70 presses, 1 fortnights"),
        (["--half", "second"], "2023-02-06 to 2023-03-12: 70 presses, 1 fortnights"),
        (["--since", "2023-02-01", "--until", "2023-02-28"], "56 presses, 1 fortnights"),
        (["--without", "light."], " 0 presses, 3 fortnights"),
    ],
)
def test_the_command_lives_the_days_asked_for(tmp_path, capsys, options, heading):
    first = datetime.fromisoformat("2023-01-02")
    changes = habit(range(70), first=first) + habit(range(70), "22:10", state="off", first=first)
    rows = (f"{datetime.fromtimestamp(c.ts, ZONE).isoformat()},{LAMP},{c.state}" for c in changes)
    main([str(written(tmp_path, *rows)), *options])
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].endswith(heading)
    assert lines[2].startswith("brAIn, all")
    assert lines[-1].startswith("plain miner")


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([], [], "has no rows"),
        (["noon,light.a,on"], [], "line 2: 'noon' is not a time"),
        (["2023-06-01T12:00:00,light.a"], [], "line 2: no state"),
        (["2023-06-01T12:00:00,light.a,on"], [], "too few days"),
        ([], ["--zone", "Europe/Atlantis"], "Europe/Atlantis is not a time zone"),
        ([], ["--place", "152", "4"], "a latitude within 90 degrees"),
    ],
)
def test_bad_input_is_named(tmp_path, capsys, rows, options, cause):
    with pytest.raises(SystemExit):
        main([str(written(tmp_path, *rows)), *options])
    assert cause in capsys.readouterr().err
