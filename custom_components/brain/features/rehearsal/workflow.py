"""Plants known defects, and scores the checks and the analyst on them. Nothing is filed."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
import logging
from typing import Final

from homeassistant.components.automation import EVENT_AUTOMATION_RELOADED
from homeassistant.core import CoreState, Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...base.errors import BrainError, FailedError, RefusedError
from ...base.message import Message
from ...base.translation import render
from ...checks import catalogue
from ...checks.check import Check, run
from ...checks.configs import CONFIGS
from ...findings.scoring import Marks, marks
from ...house.snapshot import Snapshot
from ...language import analyst
from ...language.conclusions import conclude
from ...language.run import Run
from ...runtime import Runtime
from ...writer import Planter
from .plan import DISGUISED, IDS, PLAN, question, with_disguised

_LOGGER = logging.getLogger(__name__)

# The checks that judge an automation.
_FAMILY: Final = "automations."


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """How a rehearsal went. Only what was said of the plants is marked."""

    # Pairs of a check and a plant's id.
    checks: Marks[tuple[str, str]]
    # By check, why.
    could_not_look: Mapping[str, Message]
    # Plants' ids. Without marks, `unscored` says why.
    analyst: Marks[str] | None = None
    unscored: Message | None = None
    run: Run | None = None


class Rehearsal:
    """Runs one rehearsal at a time, and clears up after any that was cut short."""

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._entry, self._snapshots = brain.hass, brain.entry, brain.snapshots
        self._briefings, self._models = brain.briefings, brain.models
        self._planter = Planter(brain.hass, brain.writer.guard, [plant.config for plant in PLAN])
        self._task: asyncio.Task[Outcome] | None = None

    @callback
    def start(self) -> None:
        """Clear up once Core has started, and again when a file that was in the way is reloaded."""
        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(async_at_started(hass, self._async_clear))
        on_unload(hass.bus.async_listen(EVENT_AUTOMATION_RELOADED, self._on_reloaded))
        on_unload(self._planter.async_wait)

    async def async_erase(self) -> None:
        """Try once more to clear up, and delete the record with its copy of the file."""
        if self._hass.state is CoreState.running:
            await self._async_clear(self._hass)
        await self._planter.async_remove_journal()

    async def async_run(self) -> Outcome:
        """Rehearse, and return when the house is as it was."""
        if self._hass.state is not CoreState.running:
            raise RefusedError("rehearsal_starting")
        if self._task and not self._task.done():
            raise RefusedError("rehearsal_busy")
        task = self._task = self._entry.async_create_background_task(
            self._hass, self._async_rehearse(), "brain rehearsal"
        )
        await asyncio.wait([task])
        if task.cancelled():
            await self._planter.async_wait()
            raise FailedError("rehearsal_interrupted")
        return task.result()

    async def _async_rehearse(self) -> Outcome:
        checks = [
            check
            for check in catalogue.CATALOGUE
            if check.id.startswith(_FAMILY) and check.id not in catalogue.SHADOW
        ]
        sections = [CONFIGS, *(section for check in checks for section in check.sections)]
        try:
            planted = await self._planter.async_while_planted(
                lambda: self._snapshots.async_take(sections, with_plants=True)
            )
            outcome = await self._hass.async_add_executor_job(_mark_checks, checks, planted)
            return await self._async_mark_analyst(outcome)
        except BrainError:
            raise
        except Exception as error:
            _LOGGER.exception("The rehearsal failed")
            raise FailedError("rehearsal_failed", error=repr(error)) from error

    async def _async_mark_analyst(self, outcome: Outcome) -> Outcome:
        """Ask when the plants are out again, since a model may take minutes."""
        if self._models.name is None:
            return replace(outcome, unscored=Message("rehearsal_no_model"))
        try:
            briefing, house = await self._briefings.async_take(question())
        except BrainError as error:
            return replace(outcome, unscored=error.message)
        snapshot = with_disguised(house)
        reply = await self._models.async_ask(analyst.request(briefing), snapshot)
        if reply.answer is None:
            return replace(outcome, unscored=reply.run.failure, run=reply.run)
        said = conclude(reply.answer, snapshot, (), reply.run.id)
        named = {name for row in said.findings for hit in row.members for name in hit.entity_ids}
        shown = DISGUISED.items()
        scored = marks(
            (plant.id for _, plant in shown if plant.check),
            (plant.id for entity_id, plant in shown if entity_id in named),
        )
        return replace(outcome, analyst=scored, run=reply.run)

    @callback
    def _on_reloaded(self, _: Event) -> None:
        if self._planter.is_stuck:
            self._entry.async_create_task(self._hass, self._async_clear(self._hass))

    async def _async_clear(self, hass: HomeAssistant) -> None:
        try:
            await self._planter.async_reconcile()
        except RefusedError as error:
            _LOGGER.warning("%s", render(hass, error.message))


def _mark_checks(checks: list[Check], snapshot: Snapshot) -> Outcome:
    # What the plants name will not turn up later, so no check need wait for a start to settle.
    results = {check.id: run(check, replace(snapshot, started=None)) for check in checks}
    configs = (snapshot.get(CONFIGS) or {}).values()
    ids = {c.entity_id: str(c.entry_id) for c in configs if c.is_automation and c.entry_id in IDS}
    reported = (
        (check_id, ids[entity_id])
        for check_id, result in results.items()
        for hit in result.hits
        for entity_id in hit.entity_ids
        if entity_id in ids
    )
    return Outcome(
        checks=marks(((plant.check, plant.id) for plant in PLAN if plant.check), reported),
        could_not_look={name: result.reason for name, result in results.items() if result.reason},
    )
