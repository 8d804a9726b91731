"""brAIn's services, all for admins only."""

from functools import partial
from typing import Final

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
import voluptuous as vol

from . import runtime
from .base.errors import RefusedError
from .base.translation import as_service_errors
from .commands import Action, Fields
from .const import DOMAIN, MAX_REPLAY_DAYS
from .coordinator import Coordinator
from .features import FEATURES
from .replay.views import replay_view
from .runtime import Runtime
from .views import findings
from .views.checks import checks_view
from .views.passes import pass_view
from .views.proposals import list_view
from .views.report import async_report_view
from .writer.views import edit_view


async def _run_checks(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    await brain[Coordinator].async_run_now()
    return pass_view(hass, brain)


async def _replay(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    if ("automation" in data) == ("entity_id" in data):
        raise RefusedError("service_replay_one_source")
    if "automation" in data:
        replay = await brain.replays.async_replay(data["automation"], days=data["days"])
    else:
        replay = await brain.replays.async_replay_entity(data["entity_id"], days=data["days"])
    return replay_view(hass, replay)


async def _list_proposals(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return list_view(hass, brain)


async def _list_edits(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"edits": [edit_view(hass, edit) for edit in brain.proposals.edits]}


async def _undo(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return edit_view(hass, await brain.proposals.async_undo(data.get("edit_id")))


async def _list_findings(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return findings.list_view(hass, brain)


async def _list_checks(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"checks": checks_view(hass, brain)}


async def _remember(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"line": await brain.memory.async_remember(data["text"])}


async def _report(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return await async_report_view(hass, brain, hide_names=data["hide_names"])


SERVICES: Final = {
    "run_checks": Action(_run_checks, SupportsResponse.OPTIONAL),
    "replay": Action(
        _replay,
        SupportsResponse.ONLY,
        vol.Schema(
            {
                vol.Optional("automation"): dict,
                vol.Optional("entity_id"): cv.entity_domain("automation"),
                vol.Optional("days", default=MAX_REPLAY_DAYS): vol.All(
                    vol.Coerce(int), vol.Range(1, MAX_REPLAY_DAYS)
                ),
            }
        ),
    ),
    "list_proposals": Action(_list_proposals, SupportsResponse.ONLY),
    "list_findings": Action(_list_findings, SupportsResponse.ONLY),
    "list_checks": Action(_list_checks, SupportsResponse.ONLY),
    "remember": Action(
        _remember, SupportsResponse.OPTIONAL, vol.Schema({vol.Required("text"): cv.string})
    ),
    "report": Action(
        _report,
        SupportsResponse.ONLY,
        vol.Schema({vol.Optional("hide_names", default=False): cv.boolean}),
    ),
    "list_edits": Action(_list_edits, SupportsResponse.ONLY),
    "undo": Action(
        _undo, SupportsResponse.OPTIONAL, vol.Schema({vol.Optional("edit_id"): cv.string})
    ),
    **{name: action for feature in FEATURES for name, action in feature.actions.items()},
}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the services."""
    # Each validates inside its call, so that bad input is a translated error like any other.
    anything = vol.Schema({}, extra=vol.ALLOW_EXTRA)
    for name, service in SERVICES.items():
        handler = partial(_async_call, service)
        async_register_admin_service(hass, DOMAIN, name, handler, anything, service.response)


async def _async_call(service: Action, call: ServiceCall) -> Fields | None:
    with as_service_errors(call.hass):
        try:
            data = service.schema(dict(call.data))
        except vol.Invalid as error:
            raise RefusedError("service_bad_input", error=str(error)) from error
        response = await service.handle(call.hass, runtime.loaded(call.hass), data)
    return response if call.return_response else None
