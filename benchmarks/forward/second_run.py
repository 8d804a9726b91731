"""The second run: the log again, with the automations running and a stand-in at the switches."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Final

from .engine.automation import Automation
from .engine.world import World
from .entities import domain_of
from .log import Log
from .looks import Offer, Taken
from .person import Person, Tally

HOME_ZONE: Final = "zone.home"


class SecondRun:
    """Sensors and driven lamps follow the log. Any other lamp that is not graded stays off."""

    def __init__(self, log: Log, graded: Collection[str], driven: Collection[str] = ()) -> None:
        self._log = log
        self._dark = {lamp for lamp in log.lamps if lamp not in graded and lamp not in driven}
        self._residents = [one for one in log.opening if domain_of(one) == "person"]
        states = {HOME_ZONE: "0", **log.opening, **dict.fromkeys(self._dark, "off")}
        self.world = World(states, log.start, log.zone, log.place)
        self._people = {lamp: Person(lamp, log, self.world) for lamp in graded}
        self._running: dict[str, Automation] = {}
        self._count_residents()
        for resident in self._residents:
            self.world.listen(resident, lambda *_: self._count_residents())

    def live(self, taken: Sequence[Taken]) -> list[Tally]:
        """Live the whole log, and return what each offer did."""
        world, tallies = self.world, [Tally() for _ in taken]
        for (ts, offer), tally in zip(taken, tallies, strict=True):
            world.at(ts, partial(self._start, offer, tally))
        for ts, entity_id, state in self._log.rows:
            world.run_until(ts)
            if person := self._people.get(entity_id):
                person.wants(state)
            elif entity_id not in self._dark:
                world.set(entity_id, state)
            world.settle()
        world.run_until(self._log.end)
        return tallies

    def _start(self, offer: Offer, tally: Tally) -> None:
        def switch(lamp: str, state: str) -> None:
            if person := self._people.get(lamp):
                person.sees(state, tally)

        automation = Automation(offer.config, self.world, switch)
        if (name := offer.config.get("id")) is not None:
            if name in self._running:
                self._running[name].stop()
            self._running[name] = automation

    def _count_residents(self) -> None:
        at_home = sum(self.world.states[one].value == "home" for one in self._residents)
        self.world.set(HOME_ZONE, str(at_home))
