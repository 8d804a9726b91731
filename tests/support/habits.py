"""Habits that are kept in a real Core: a lamp at a time, a lamp after another, and a room's."""

from random import Random

from homeassistant.helpers import entity_registry as er

from tests.support.household import JITTER, weekdays
from tests.support.lighting import place
from tests.support.routine_cards import let_timers_run

HALL, STAIRS = "light.hall", "light.stairs"


async def at_the_wall(house, *lamps, days=None, switch_on=None):
    """Have lamps come on at about 18:40, and go off at no steady time, with no cause."""
    for day in days or weekdays(0, 11):
        house.go(day, "18:40", JITTER[day % len(JITTER)])
        if switch_on:
            await switch_on()
        else:
            _report(house, lamps, active=True)
        house.wait(1800 + day * 7919 % 21600)
        _report(house, lamps, active=False)
    house.wait(600)


def _report(house, lamps, active):
    for lamp in lamps:
        lamp.report(active)
        house.wait(0.3 * (lamp is not lamps[-1]))


async def stairs_after_hall(house, hall, stairs, days=range(14)):
    """Light the hall at no set time, and the stairs some seconds later."""
    for day in days:
        dice = Random(day)
        house.go(day, "08:00", dice.randrange(13 * 3600))
        await house.press("light.turn_on", hall.entity_id)
        house.wait(dice.randrange(8, 100))
        await house.press("light.turn_on", stairs.entity_id)
        for lamp in dice.sample([hall, stairs], 2):
            house.wait(dice.randrange(1200, 5000))
            lamp.report(False)
    house.wait(3600)


class Study:
    """A room with a motion sensor, whose lamp is on while somebody is there."""

    def __init__(self, house):
        self.house, self.sensor, self.lamp = house, "binary_sensor.study_motion", None

    async def furnish(self):
        hass = self.house.hass
        self.lamp = await self.house.device("light.study")
        er.async_get(hass).async_get_or_create(
            "binary_sensor", "acme", "motion", suggested_object_id="study_motion"
        )
        for entity_id in (self.sensor, self.lamp.entity_id):
            place(hass, entity_id, "Study")
        await self.sense("off")
        return self

    async def sense(self, state):
        attributes = {"device_class": "motion", "friendly_name": "Study motion"}
        self.house.hass.states.async_set(self.sensor, state, attributes)
        await self.house.hass.async_block_till_done()

    async def live(self, days, *, by="app"):
        """Visit it three times a day. The lamp is switched by `app`, at the `wall`, or not."""
        for day in days:
            dice = Random(day)
            for clock in ("06:00", "12:00", "18:00"):
                self.house.go(day, clock, dice.randrange(4 * 3600))
                await self.visit(dice, by)
        self.house.wait(3600)

    async def visit(self, dice, by):
        house = self.house
        await self.sense("on")
        house.wait(dice.uniform(2, 25))
        await self._switch(True, by)
        for _ in range(dice.randrange(1, 4)):
            house.wait(dice.randrange(60, 900))
            await self.sense("off")
            house.wait(dice.randrange(10, 90))
            await self.sense("on")
        house.wait(dice.randrange(60, 300))
        await self._switch(False, by)
        house.wait(dice.randrange(20, 100))
        await self.sense("off")
        if by is None:
            house.wait(3700)
            await let_timers_run(house)

    async def _switch(self, active, by):
        if by == "wall":
            self.lamp.report(active)
        elif by == "app":
            await self.house.press(f"light.turn_{'on' if active else 'off'}", self.lamp.entity_id)
