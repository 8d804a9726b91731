"""The command that lists a day's changes with their causes."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..commands import Fields, command
from ..history.activity import Activity
from ..runtime import Runtime
from ..views.activity import LABELS, Selection, async_activity_view

PAGE_ROWS: Final = 50
MAX_PAGE_ROWS: Final = 500
MAX_SEARCH_LENGTH: Final = 200


@command(
    "brain/activity/list",
    {
        vol.Optional("date"): cv.date,
        vol.Optional("until"): vol.All(cv.datetime, dt_util.as_utc),
        vol.Optional("cause"): vol.In(list(LABELS)),
        vol.Optional("search", default=""): vol.All(str, vol.Length(max=MAX_SEARCH_LENGTH)),
        vol.Optional("offset", default=0): vol.All(int, vol.Range(min=0)),
        vol.Optional("limit", default=PAGE_ROWS): vol.All(int, vol.Range(1, MAX_PAGE_ROWS)),
    },
)
async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    day = await brain[Activity].async_day(msg.get("date"), msg.get("until"))
    selection = Selection(msg.get("cause"), msg["search"], msg["offset"], msg["limit"])
    return await async_activity_view(hass, brain, day, selection)


COMMANDS: Final = (_list,)
