from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

import pytest

from custom_components.brain.base import codec
from custom_components.brain.checks.check import Status, run
from custom_components.brain.checks.chores import appliances, names, profile, waiting
from custom_components.brain.checks.chores.power import by_minute
from custom_components.brain.checks.chores.section import Appliance, Load, Run
from custom_components.brain.checks.chores.section import ApplianceKind as Kind
from custom_components.brain.const import DAY, HOUR, MINUTE
from custom_components.brain.house.inventory import EntityRecord, Places
from custom_components.brain.house.snapshot import Snapshot
from tests.support.power_logs import WASH, marked_cycles, programme, read_log, twice_a_week
from tests.support.shared_data import shared_files

TODAY = 10 * DAY
START = TODAY + HOUR
END = START + HOUR
KINDS = {"dishwasher": Kind.DISHWASHER, "washingmachine": Kind.WASHER, "laundrydryer": Kind.DRYER}
LOGS = shared_files("power", "*.csv")
NEGATIVES = [log for log in LOGS if not any(word in (log.id or "") for word in KINDS)]


def looks(log, kind, until, step=MINUTE):
    """Yield the time and the machine at each look after the first ten days."""
    machine = Appliance(entity_id="sensor.plug", kind=kind)
    changed = [next(same)[0] for _, same in groupby(log, itemgetter(1))]
    for now in range(int(TODAY), int(until), int(step)):
        start = appliances.read_from(machine, now)
        first = max(0, bisect_left(log, start, key=itemgetter(0)) - 1)
        samples = log[first : bisect_right(log, now, key=itemgetter(0))]
        if appliances.has_news(machine, changed[bisect_right(changed, now) - 1]):
            machine = appliances.advance(machine, by_minute(samples, start, now), now)
        machine = appliances.aged(machine, now)
        yield now, machine


def chores(log, kind=Kind.WASHER, until=TODAY + 18 * HOUR, step=MINUTE):
    """Return when each load that ended after the first ten days was first and last listed."""
    listed = {}
    for now, machine in looks(log, kind, until, step):
        if machine.waiting and machine.waiting.end > TODAY:
            listed.setdefault(machine.waiting.end, [now, now])[1] = now
    return [(first, last + step) for first, last in listed.values()]


@pytest.mark.parametrize("idle", [0, 4, 12, 25])
def test_a_load_waits_from_20_minutes_to_14_hours_whatever_the_idle_draw(idle):
    log = twice_a_week(idle=idle) + programme(START, idle=idle)
    assert chores(log) == [(END + 20 * MINUTE, END + 14 * HOUR)]


def test_a_lit_display_and_a_drain_are_not_another_start():
    later = programme(END + HOUR, [(2, 40), (200, 9)], 0)
    log = twice_a_week(idle=0) + programme(START, idle=11) + later
    assert chores(log) == [(END + 20 * MINUTE, END + 14 * HOUR)]


def test_running_again_clears_it_and_gives_the_next():
    log = twice_a_week() + programme(START) + programme(END + HOUR, WASH[1:])
    first, second = chores(log)
    assert first == (END + 20 * MINUTE, END + HOUR)
    assert second[0] == END + (60 + 55 + 20) * MINUTE


def test_a_learned_lull_is_waited_out():
    steps = [(20, 2000), (30, 4), (20, 2000)]
    log = twice_a_week(steps) + programme(START, steps)
    assert [first for first, _ in chores(log, Kind.DISHWASHER)] == [START + (70 + 33) * MINUTE]


def test_the_pause_between_two_loads_is_no_lull():
    double = programme(8 * DAY) + programme(8 * DAY + 100 * MINUTE)
    assert chores(twice_a_week() + double + programme(START))[0][0] == END + 20 * MINUTE


@pytest.mark.parametrize(("turn", "rest", "delay"), [(1, 9, 20), (0.5, 4.5, 20), (0.2, 0.8, 55)])
def test_hours_of_tumbling_neither_hide_nor_repeat_a_load(turn, rest, delay):
    steps = [(55, 2400), (5, 200), *[(rest, 2), (turn, 180)] * int(180 / (turn + rest))]
    log = twice_a_week(steps, 2) + programme(START, steps, 2)
    ((first, last),) = chores(log, Kind.DRYER)
    assert first == END + delay * MINUTE
    assert last >= END + 14 * HOUR


@pytest.mark.parametrize(
    "today",
    [
        pytest.param([(START, 2000), (START + 1800, None)], id="away in a cycle"),
        pytest.param([(START, 2000), (START + 1800, None), (END + HOUR, 4)], id="end unseen"),
        pytest.param([(START, None), (END, 4)], id="away while idle"),
        pytest.param([(START, 65535), (END, 4)], id="glitch"),
        pytest.param(programme(START, [(8, 400)]), id="a spin"),
    ],
)
def test_what_is_no_finished_cycle(today):
    assert chores(twice_a_week() + today) == []


def test_a_gap_inside_a_cycle_gives_one_chore_after_it():
    today = [(START, 2000), (START + 1200, None), (END, 300), (END + 1800, 4)]
    assert [first for first, _ in chores(twice_a_week() + today)] == [END + 50 * MINUTE]


@pytest.mark.parametrize("watts", [7, 60, 250])
def test_a_level_load_such_as_a_vent_fan_is_no_dryer(watts):
    steps = [(60, watts)]
    assert chores(twice_a_week(steps, 0) + programme(START, steps, 0), Kind.DRYER) == []


def test_without_a_name_it_takes_a_heater_and_a_motor():
    heater = [(60, 2000)]
    assert chores(twice_a_week(heater) + programme(START, heater), Kind.UNNAMED) == []
    assert len(chores(twice_a_week() + programme(START), Kind.UNNAMED)) == 1


def test_a_cycle_changes_what_is_stored_only_a_few_times():
    log = twice_a_week() + programme(START)
    stored = {machine for _, machine in looks(log, Kind.WASHER, END + HOUR)}
    assert len(stored) == 4
    assert {codec.decode(Appliance, codec.encode(machine)) for machine in stored} == stored


@pytest.mark.slow
def test_real_cycles_give_one_chore_each_and_none_early():
    paths = [param.values[0] for param in LOGS if param.values[0]]
    if not paths:
        pytest.skip("../shared/data/power is absent")
    total = once = early = stray = 0
    for path in paths:
        if kind := next((kind for word, kind in KINDS.items() if word in path.stem), None):
            log = read_log(path)
            raised = [first for first, _ in chores(log, kind, log[-1][0] + HOUR, 2 * MINUTE)]
            cycles = [cycle for cycle in marked_cycles(log) if cycle[1] > TODAY]
            limits = [start for start, _ in cycles[1:]] + [float("inf")]
            counts = [
                sum(end <= at < min(limit, end + HOUR) for at in raised)
                for (_, end), limit in zip(cycles, limits, strict=True)
            ]
            soon = sum(start <= at < end for at in raised for start, end in cycles)
            print(f"{path.stem}: {counts.count(1)} of {len(cycles)}, {soon} early")
            total, once, early = total + len(cycles), once + counts.count(1), early + soon
            stray += len(raised) - sum(counts) - soon
    print(f"{once} of {total} cycles gave exactly one chore; {early} early, {stray} stray")
    assert once >= 0.95 * total
    assert early == stray == 0


@pytest.mark.slow
@pytest.mark.parametrize("path", NEGATIVES)
def test_real_negatives_give_none_whatever_they_are_called(path):
    log = read_log(path)
    for kind in Kind:
        assert chores(log, kind, log[-1][0], 10 * MINUTE) == [], kind


def snapshot_of(*entities, **sections):
    data = {"entities": {e.entity_id: e for e in entities}, "devices": {}, "places": Places()}
    return Snapshot(now=TODAY, time_zone="UTC", data=data | sections)


def machine_with(kind, count, **run):
    hour = {"watt_hours": 900, "peak": 2000} | run
    runs = tuple(Run(n * DAY / 2, n * DAY / 2 + HOUR, **hour) for n in range(count))
    return Appliance(entity_id="sensor.plug", kind=kind, since=0, runs=runs)


@pytest.mark.parametrize(
    ("kind", "cut", "minutes"),
    [(Kind.DISHWASHER, True, 45), (Kind.DISHWASHER, False, 20), (Kind.WASHER, True, 20)],
)
def test_a_dishwasher_known_only_by_the_hour_is_given_time_to_dry(kind, cut, minutes):
    machine = machine_with(kind, 3, cut=cut)
    assert profile.learn(machine, machine.runs, TODAY).wait == minutes * MINUTE


@pytest.mark.parametrize(("count", "key"), [(14, "chores_too_few_cycles"), (15, "chores_unlike")])
def test_many_runs_that_are_no_cycles_are_another_things(count, key):
    machines = {"plug": machine_with(Kind.WASHER, count, peak=80)}
    result = run(waiting.CHECK, snapshot_of(appliances=machines))
    assert [each.key for each in result.reason.params["machines"]] == [key]


def test_a_machine_that_is_learned_is_judged_before_its_first_load():
    result = run(waiting.CHECK, snapshot_of(appliances={"plug": machine_with(Kind.WASHER, 3)}))
    assert (result.status, result.hits) == (Status.RAN, ())


@pytest.mark.parametrize(
    ("states", "opened"),
    [
        ([(0, "off"), (END - 120, "on")], True),
        ([(0, "off"), (END - 121, "on"), (END, "off")], False),
        ([(0, "on"), (END, "unavailable"), (END + 60, "on")], False),
    ],
)
def test_a_door_counts_when_it_opens_at_the_end_or_later(states, opened):
    assert appliances.was_opened(Load(start=START, end=END, points=()), states) is opened


def test_each_of_two_washers_has_the_door_in_its_own_area():
    power = EntityRecord(entity_id="", name="Washer", attributes={"unit_of_measurement": "W"})
    door = EntityRecord(entity_id="", name="Washer door", device_class="door")
    entities = [
        replace(entity, entity_id=f"{domain}.{area}", area_id=area)
        for domain, entity in (("sensor", power), ("binary_sensor", door))
        for area in ("attic", "cellar")
    ]
    assert {name: found.doors for name, found in names.find(snapshot_of(*entities)).items()} == {
        "sensor.attic": ("binary_sensor.attic",),
        "sensor.cellar": ("binary_sensor.cellar",),
    }
