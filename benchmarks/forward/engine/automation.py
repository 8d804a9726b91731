"""One running automation."""

from functools import partial

from . import values
from .actions import Switch, sequence
from .conditions import all_of
from .triggers import Firing, attach
from .values import Config
from .world import World


class Automation:
    """Runs from the moment that it is made. No run takes time, so its `mode` does not matter."""

    def __init__(self, config: Config, world: World, switch: Switch) -> None:
        values.only(
            config, "id", "description", "mode", "max_exceeded", "triggers", "conditions", "actions"
        )
        self._world, self._running = world, True
        self._check = all_of(config.get("conditions"), world)
        self._act = sequence(values.required(config, "actions"), world, switch)
        for place, trigger in enumerate(values.listed(values.required(config, "triggers"))):
            attach(trigger, place, world, self._triggered)

    def stop(self) -> None:
        """Start no more runs."""
        self._running = False

    def _triggered(self, firing: Firing) -> None:
        if self._running:
            self._world.soon(partial(self._run, firing))

    def _run(self, firing: Firing) -> None:
        if self._check(firing):
            self._act(firing)
