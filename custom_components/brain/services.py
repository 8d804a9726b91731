"""brAIn's services, all for admins only."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
import voluptuous as vol

from . import runtime
from .base.errors import RefusedError
from .base.translation import as_service_errors
from .const import DOMAIN, MAX_REPLAY_DAYS
from .features.analyst.views import insight_view
from .features.rehearsal.views import async_rehearsal_view
from .features.sentences.views import one_off_view
from .replay.views import replay_view
from .runtime import Runtime
from .views import findings
from .views.checks import checks_view
from .views.passes import pass_view
from .views.proposals import list_view, proposal_view
from .views.report import async_report_view
from .writer.views import edit_view

type _Data = Mapping[str, Any]
type _Response = dict[str, Any]


class _Service(NamedTuple):
    handle: Callable[[HomeAssistant, Runtime, _Data], Awaitable[_Response]]
    response: SupportsResponse
    schema: vol.Schema = vol.Schema({})


async def _run_checks(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    await brain.coordinator.async_run_now()
    return pass_view(hass, brain)


async def _replay(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    if ("automation" in data) == ("entity_id" in data):
        raise RefusedError("service_replay_one_source")
    if "automation" in data:
        replay = await brain.replays.async_replay(data["automation"], days=data["days"])
    else:
        replay = await brain.replays.async_replay_entity(data["entity_id"], days=data["days"])
    return replay_view(hass, replay)


async def _list_proposals(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return list_view(hass, brain)


async def _list_edits(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return {"edits": [edit_view(hass, edit) for edit in brain.writer.edits]}


async def _undo(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return edit_view(hass, await brain.proposals.async_undo(data.get("edit_id")))


async def _list_findings(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return findings.list_view(hass, brain)


async def _list_checks(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return {"checks": checks_view(hass, brain)}


async def _remember(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return {"line": await brain.memory.async_remember(data["text"])}


async def _design_scenes(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return proposal_view(hass, brain, await brain.scenes.async_design(data["area_id"]))


async def _intent(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return one_off_view(hass, await brain.one_offs.async_queue(data["sentence"]))


async def _analyse(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return insight_view(hass, brain, await brain.analysis.async_analyse(data.get("question")))


async def _rehearse(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return await async_rehearsal_view(hass, brain, confirm=data["confirm"])


async def _report(hass: HomeAssistant, brain: Runtime, data: _Data) -> _Response:
    return await async_report_view(hass, brain, hide_names=data["hide_names"])


SERVICES: Final = {
    "run_checks": _Service(_run_checks, SupportsResponse.OPTIONAL),
    "replay": _Service(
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
    "list_proposals": _Service(_list_proposals, SupportsResponse.ONLY),
    "list_findings": _Service(_list_findings, SupportsResponse.ONLY),
    "list_checks": _Service(_list_checks, SupportsResponse.ONLY),
    "remember": _Service(
        _remember, SupportsResponse.OPTIONAL, vol.Schema({vol.Required("text"): cv.string})
    ),
    "design_scenes": _Service(
        _design_scenes, SupportsResponse.OPTIONAL, vol.Schema({vol.Required("area_id"): cv.string})
    ),
    "intent": _Service(
        _intent, SupportsResponse.OPTIONAL, vol.Schema({vol.Required("sentence"): cv.string})
    ),
    "analyse": _Service(
        _analyse, SupportsResponse.OPTIONAL, vol.Schema({vol.Optional("question"): cv.string})
    ),
    "rehearse": _Service(
        _rehearse,
        SupportsResponse.OPTIONAL,
        vol.Schema({vol.Optional("confirm", default=False): cv.boolean}),
    ),
    "report": _Service(
        _report,
        SupportsResponse.ONLY,
        vol.Schema({vol.Optional("hide_names", default=False): cv.boolean}),
    ),
    "list_edits": _Service(_list_edits, SupportsResponse.ONLY),
    "undo": _Service(
        _undo, SupportsResponse.OPTIONAL, vol.Schema({vol.Optional("edit_id"): cv.string})
    ),
}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the services."""
    # Each validates inside its call, so that bad input is a translated error like any other.
    anything = vol.Schema({}, extra=vol.ALLOW_EXTRA)
    for name, service in SERVICES.items():
        handler = partial(_async_call, service)
        async_register_admin_service(hass, DOMAIN, name, handler, anything, service.response)


async def _async_call(service: _Service, call: ServiceCall) -> _Response | None:
    with as_service_errors(call.hass):
        try:
            data = service.schema(dict(call.data))
        except vol.Invalid as error:
            raise RefusedError("service_bad_input", error=str(error)) from error
        response = await service.handle(call.hass, runtime.loaded(call.hass), data)
    return response if call.return_response else None
