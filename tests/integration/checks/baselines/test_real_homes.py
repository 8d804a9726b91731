"""The checks that learn, on two real homes. Run with `-m slow -s` to print the figures."""

from collections import Counter

import pytest

from custom_components.brain.base.translation import render
from custom_components.brain.checks import catalogue
from custom_components.brain.checks.baselines import decline, unusual
from custom_components.brain.checks.check import Status, run
from custom_components.brain.const import DAY, HOUR
from tests.support.climate_data import HOMES, import_stretch, load

pytestmark = pytest.mark.slow

FAMILIES = ("baselines", "forecasts", "climate")


async def hits_now(house, checks):
    if house.entry is None:
        await house.add_brain()
    snapshot = await house.brain.snapshots.async_take(s for c in checks for s in c.sections)
    results = {check.id: run(check, snapshot) for check in checks}
    assert all(result.status is not Status.FAILED for result in results.values())
    return [(check, hit) for check, result in results.items() for hit in result.hits]


@pytest.mark.parametrize("name", HOMES)
async def test_a_real_home_gets_at_most_one_finding_a_month(house, name):
    data = load(name)
    checks = [check for check in catalogue.CATALOGUE if check.id.partition(".")[0] in FAMILIES]
    open_rows, months, start = set(), Counter(), data.start
    # Five hours over the week, so that the passes fall at all times of the day.
    for end in range(int(data.day(7)), int(data.end), 7 * DAY + 5 * HOUR):
        await import_stretch(house, data, start, end)
        hits = await hits_now(house, checks)
        rows = {(check, hit.group.key if hit.group else hit.subject): hit for check, hit in hits}
        day = int((end - data.start) // DAY)
        for row in rows.keys() - open_rows:
            months[day // 30] += 1
            words = [render(house.hass, part) for part in (rows[row].title, rows[row].detail)]
            print(f"\n{name}, day {day}: {row[0]}: {'. '.join(words)}")
        open_rows, start = set(rows), end
    print(f"\n{name}: {months.total()} findings in {day} days from {[c.id for c in checks]}")
    assert max(months.values(), default=0) <= 1


@pytest.mark.parametrize("name", HOMES)
async def test_planted_faults_are_found_through_the_recorder(house, name):
    data = load(name)
    drifting, jumping = data.rooms[:2]
    sensors, found = [*data.rooms, data.outdoor], {}
    drift_from, jump_from = data.day(10), data.day(32)

    def alter(sensor, ts, value):
        if sensor is drifting:
            return value + 0.3 * max(0, ts - drift_from) / DAY
        return value + 8 * (sensor is jumping and ts >= jump_from)

    start = data.start
    for end in [*map(data.day, range(14, 33)), *(jump_from + h * HOUR for h in range(1, 7))]:
        await import_stretch(house, data, start, end, alter=alter, sensors=sensors)
        for check, hit in await hits_now(house, [decline.CHECK, unusual.CHECK]):
            found.setdefault((check, hit.subject), end)
        start = end
    drift = "forecasts.decline", drifting.entity_id
    jump = "baselines.unusual", jumping.entity_id
    assert found.keys() == {drift, jump}
    days, hours = (found[drift] - drift_from) / DAY, (found[jump] - jump_from) / HOUR
    print(f"\n{name}: 0.3 °C a day found after {days:g} days, 8 °C after {hours:g} hours")
