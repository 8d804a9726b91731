"""A routine is measured at the moments at which Core really runs its automation."""

from collections import defaultdict
from datetime import datetime
from random import Random

from homeassistant.core import callback
import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.base.translation import render
from custom_components.brain.const import DAY, HOUR, MINUTE
from custom_components.brain.features.routines import configs, trials
from custom_components.brain.features.routines.conditions import CONDITIONS
from custom_components.brain.features.routines.firings import firings
from custom_components.brain.features.routines.reader import async_past
from custom_components.brain.features.routines.routine import Effect, Routine, Step, Term
from custom_components.brain.features.routines.titles import title
from custom_components.brain.features.routines.triggers import TRIGGERS
from custom_components.brain.proposals.trial import Trial
from custom_components.brain.replay.result import MAX_LISTED
from tests.support.living import Life

LAMP, HALL, BLIND = "light.lamp", "light.hall", "cover.blind"
LOCK, PLAYER, LUX = "lock.front", "media_player.tv", "sensor.lux"
DOOR, ROOM = "binary_sensor.door", ("binary_sensor.desk", "binary_sensor.sofa")
PEOPLE = ("person.first", "person.second")
FLAKY = ("on", "off") * 4 + ("unavailable",)
# Each entity's states, its attributes, and the longest that it keeps a state.
HOUSE = {
    **dict.fromkeys(ROOM, (FLAKY, {"device_class": "motion"}, 20 * MINUTE)),
    DOOR: (FLAKY, {"device_class": "door"}, HOUR),
    HALL: (FLAKY, {}, HOUR),
    LUX: ((0, 12, 49.5, 50, 51, 400, "unavailable"), {"device_class": "illuminance"}, HOUR),
    **dict.fromkeys(PEOPLE, (("home", "home", "not_home", "Work", "unavailable"), {}, 1.5 * HOUR)),
    PLAYER: (("off", "off", "standby", "idle", "playing", "paused", "unavailable"), {}, HOUR),
    BLIND: (("open", "opening", "closed", "closing", "unavailable"), {}, HOUR),
    LOCK: (("locked", "locking", "unlocked", "unlocking", "unavailable"), {}, HOUR),
}
WAIT = 5 * MINUTE
MOVES = Term("binary_sensor", ROOM, "on")
STILL = Term("still_room", ROOM, "off", (WAIT,))
DARK = Term("dark_by_sensor", (LUX,), numbers=(50,))
SET_OFF_BY = [
    Term("clock", numbers=(14 * 60 + 36,)),
    # 02:30, which the clocks skip in spring and show twice in autumn.
    Term("clock", numbers=(22 * 60 + 30,)),
    Term("sun", state="sunset", numbers=(-20 * MINUTE,)),
    Term("sun", state="sunrise", numbers=(0,)),
    *(Term("binary_sensor", (DOOR,), state) for state in ("on", "off")),
    MOVES,
    STILL,
    Term("still_room", ROOM[:1], "off", (WAIT,)),
    Term("first_stir", ROOM[:1], "on", (WAIT,)),
    *(Term("light_level", (LUX,), side, (50,)) for side in ("below", "above")),
    *(Term("person", PEOPLE[:1], state) for state in ("home", "not_home")),
    Term("everyone_left", PEOPLE, "not_home"),
    *(Term("player", (PLAYER,), state) for state in ("on", "off")),
    *(Term("other_lamp", (HALL,), state) for state in ("on", "off")),
    *(Term("other_lamp", (BLIND,), state) for state in ("open", "closed")),
    *(Term("other_lamp", (LOCK,), state) for state in ("locked", "unlocked")),
    Term("since_on", (HALL,), "on", (WAIT,)),
]
PROVIDED = [
    Term("hours", numbers=(13 * 60, 22 * 60)),
    Term("hours", numbers=(23 * 60, 29 * 60)),
    Term("days", numbers=(0, 1, 2, 3, 4)),
    Term("days", numbers=(5, 6)),
    DARK,
    *(Term("dark_by_sun", numbers=(margin,)) for margin in (-30, 0, 90)),
    Term("someone_home", PEOPLE),
]
ON, OFF = (Effect(LAMP, "on"),), (Effect(LAMP, "off"),)
STEPS = [
    *(Step(trigger, (), ON) for trigger in SET_OFF_BY),
    *(Step(MOVES, (condition,), ON) for condition in PROVIDED),
    Step(STILL, (PROVIDED[0], PROVIDED[-1]), OFF),
]
ROOM_CARD = (Step(MOVES, (DARK,), ON), Step(STILL, (), OFF))


class Days(Life):
    """Changes each entity at random, and notes the room card's calls."""

    def __init__(self, house, freezer):
        super().__init__(house.hass, freezer)
        self.house, self.dice = house, Random(1)
        self.called, self.stops = defaultdict(list), []
        self.hass.bus.async_listen("call_service", self._note_call)

    @callback
    def _note_call(self, event):
        if event.data["domain"] == "light":
            self.called[event.data["service"]].append(self.now)

    async def change(self, entity_id):
        states, attributes, _ = HOUSE[entity_id]
        await self.set(entity_id, self.dice.choice(states), attributes)

    async def live(self, seconds):
        end, due = self.now + seconds, dict.fromkeys(HOUSE, self.now + 1)
        while due[entity_id := min(due, key=due.get)] < end:
            await self.until(due[entity_id])
            await self.change(entity_id)
            due[entity_id] += self.dice.uniform(1, HOUSE[entity_id][2])
        await self.until(end)
        await self.house.recorded()

    async def restart(self, seconds):
        await self.wait(seconds=1)
        stopped = self.now
        await self.stop()
        await self.wait(seconds=seconds)
        await self.boot()
        await self.wait(seconds=1)
        for entity_id in HOUSE:
            await self.change(entity_id)
        await self.wait(seconds=5)
        await self.started()
        self.stops.append(Span(stopped, self.now))

    def running(self, step, moments):
        """Leave out the stops. Core forgets a wait then, which the recorder does not tell."""
        wait = WAIT * (step.trigger.kind in ("still_room", "first_stir", "since_on"))
        return [ts for ts in moments if not any(a <= ts <= b + wait for a, b in self.stops)]


def test_every_kind_is_tried():
    assert {term.kind for term in SET_OFF_BY} == TRIGGERS.keys()
    assert {term.kind for term in PROVIDED} == CONDITIONS.keys()


@pytest.mark.freeze_time("2026-06-01 07:00")
@pytest.mark.parametrize("saturday", ["2026-10-24T12:00+02:00", "2027-03-27T12:00+01:00"])
async def test_core_the_measure_and_the_replay_agree(house, freezer, saturday):
    hass = house.hass
    await hass.config.async_update(time_zone="Europe/Amsterdam", latitude=52.37, longitude=4.89)
    lamp = await house.device(LAMP)
    freezer.move_to(datetime.fromisoformat(saturday))
    days = Days(house, freezer)
    for entity_id in HOUSE:
        await days.change(entity_id)
    await days.wait(hours=1)
    routines = {str(step): Routine((step,), 0) for step in STEPS}
    bodies = {name: configs.body(routine) for name, routine in routines.items()}
    routines["room"] = Routine(ROOM_CARD, 0)
    await days.automate(
        {name: body | {"actions": []} for name, body in bodies.items()}
        | {"room": configs.body(routines["room"])}
    )
    began = days.now + WAIT
    for lived, stopped in ((DAY, 2 * MINUTE), (9 * HOUR, 2 * HOUR)):
        await days.live(lived)
        await days.restart(stopped)
        lamp.report(False)
    await days.live(8 * HOUR)
    await house.add_brain()
    brain, span = house.brain, Span(began, days.now)
    past = await async_past(brain, await brain.presses.async_view())

    def measured(step):
        moments = firings(step, past, span)
        if step.trigger.kind == "since_on":
            # The others are presses that its owner would no longer make.
            return [ts for ts in moments if was_on_throughout(ts - WAIT, ts)]
        return moments

    def was_on_throughout(start, end):
        return not any(start + 0.1 < ts < end for ts in hall_changes)

    hall_changes = (
        await brain.replays.async_replay_window(
            {"triggers": {"trigger": "state", "entity_id": HALL}, "actions": []}, *span
        )
    ).firings
    ran = [(step, days.fired[str(step)]) for step in STEPS]
    ran += [(step, days.called[f"turn_{step.effects[0].state}"]) for step in ROOM_CARD]
    differ = {}
    for step, moments in ran:
        core = days.running(step, [ts for ts in moments if ts >= began])
        ours = days.running(step, measured(step))
        assert core, step
        # Core's clock triggers come up to a second late.
        if core != pytest.approx(ours, abs=1, rel=0):
            differ[str(step)] = sorted({round(ts) for ts in core} ^ {round(ts) for ts in ours})
    assert not differ, "\n".join(map(str, differ.items()))

    for name, routine in routines.items():
        replay = await house.service("replay", automation=configs.body(routine), days=3)
        assert replay["reason"] is None, name
        replayed = [datetime.fromisoformat(moment).timestamp() for moment in replay["firings"]]
        ours, core = ([ts for ts in own if ts >= began] for own in (replayed, days.fired[name]))
        assert ours == pytest.approx(core[-MAX_LISTED:], abs=1, rel=0), name
        assert "{" not in render(hass, title(routine, past.entities))
        trial = trials.report(Trial.begin(days.stops[-1].end), routine, past)
        assert trial.tally is not None, name
    await days.stop()
    await days.wait(hours=1)
