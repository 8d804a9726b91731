"""Lists and answers findings and guesses."""

from contextlib import suppress
from typing import Final

from homeassistant.core import HomeAssistant, SupportsResponse
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ..base.errors import RefusedError
from ..base.message import Message
from ..base.translation import render
from ..commands import Action, Fields, command, subscription
from ..const import HOUR
from ..coordinator import Coordinator
from ..features.routines.questions import Questions
from ..findings.finding import Ending
from ..runtime import Runtime
from ..views.findings import finding_view, list_view

MAX_SNOOZE_HOURS: Final = 365 * 24
_FINDING: Final[VolDictType] = {
    vol.Required("finding_id"): str,
    vol.Optional("revision"): vol.Any(str, None),
}


async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return list_view(hass, brain)


@command(
    "brain/findings/end",
    {
        **_FINDING,
        vol.Required("ending"): vol.Coerce(Ending),
        vol.Optional("note"): vol.Any(str, None),
    },
)
async def _end(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    ended = await brain.findings.async_end(
        msg["finding_id"], msg["ending"], msg.get("note"), msg.get("revision")
    )
    key = "ended_fixed" if ended.ending is Ending.FIXED else "ended_wrong"
    return {
        "ending_id": ended.id,
        "summary": render(hass, Message.of(key, title=ended.finding.title)),
    }


@command("brain/findings/undo", {vol.Required("ending_id"): str})
async def _undo(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return finding_view(hass, await brain.findings.async_undo(msg["ending_id"]))


@command(
    "brain/findings/snooze",
    {
        **_FINDING,
        vol.Optional("hours", default=24): vol.All(
            vol.Coerce(float), vol.Range(0, MAX_SNOOZE_HOURS)
        ),
    },
)
async def _snooze(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    finding = await brain.findings.async_snooze(
        msg["finding_id"], msg["hours"] * HOUR, msg.get("revision")
    )
    return finding_view(hass, finding)


@command("brain/findings/unsettle", {vol.Required("check"): str, vol.Required("subject"): str})
async def _unsettle(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.findings.async_unsettle(msg["check"], msg["subject"])
    await brain.checks.async_run({msg["check"]})


@command("brain/guesses/answer", {vol.Required("guess_id"): str, vol.Required("answer"): bool})
async def _answer(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    guess = await brain.guesses.async_answer(msg["guess_id"], msg["answer"])
    if brain[Questions].take_answer(guess):
        # While Core starts or brAIn reloads, a pass is about to run anyway.
        with suppress(RefusedError):
            await brain[Coordinator].async_run_now()


COMMANDS: Final = (
    command("brain/findings/list")(_list),
    subscription("brain/findings/subscribe", list_view),
    _end,
    _undo,
    _snooze,
    _unsettle,
    _answer,
)
ACTIONS: Final = {"list_findings": Action(_list, response=SupportsResponse.ONLY)}
