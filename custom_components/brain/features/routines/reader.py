"""Gathers from the running house all that the learner may look at."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from homeassistant.util import dt as dt_util

from ...base.span import Span
from ...const import LEDGER_DAYS
from ...history.change import LEDGER_DOMAINS, Change
from ...history.ledger import LedgerView, PressFilter
from ...house import entities, sun
from ...house.facts import facts_in
from ...house.kinds.detectors import is_detector_part
from ...house.kinds.lights import is_device_lamp
from ...house.kinds.vehicles import is_vehicle
from ...proposals.producer import PassHistory
from ...runtime import Runtime
from .kind import accepted
from .past import Past
from .switched import Switches
from .targets import DOMAINS


class Reader:
    """Reads the past once in a pass, for routines and revisions both, and lets go of it after."""

    def __init__(self, brain: Runtime) -> None:
        self._brain, self._read = brain, WeakKeyDictionary[PassHistory, Past | None]()

    async def async_past(self, history: PassHistory) -> Past | None:
        """Return this pass's past. If it cannot be read, the list says so."""
        if history not in self._read:
            self._read[history] = None
            with self._brain.status.step("step_ledger"):
                self._read[history] = await async_past(self._brain, history.ledger)
        return self._read[history]


async def async_past(brain: Runtime, ledger: LedgerView) -> Past:
    """Return the past as it stands now."""
    hass, tracks = brain.hass, brain.cues.tracks
    today, now = dt_util.now().toordinal(), dt_util.utcnow().timestamp()
    known = entities.describe(hass, LEDGER_DOMAINS, also=tracks)
    for name, facts in facts_in(hass, DOMAINS & LEDGER_DOMAINS).items():
        if is_vehicle(facts) or is_detector_part(facts) or is_device_lamp(facts):
            known[name] = known[name]._replace(is_apart=True)
    steps = tuple(step for routine in accepted(brain.proposals.answers) for step in routine.steps)

    def gather(changes: Iterable[Change], reading: PressFilter) -> Past:
        return Past(
            zone=dt_util.get_default_time_zone(),
            now=now,
            ledger=ledger,
            switches=Switches(changes, reading.is_press),
            entities=known,
            tracks=tracks,
            accepted=steps,
            sun=sun.events(hass, range(today - LEDGER_DAYS - 2, today + 2)),
        )

    return await brain.presses.async_measure(gather, Span(float("-inf"), now))
