"""When a one-off that waits for a time of day, or for the sun, is due."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util

from ...automations.config import Config, as_list
from ...automations.label_keys import DAYS
from ...base.message import Message


def first(hass: HomeAssistant, config: Config, asked_at: float) -> datetime | None:
    """Return its first moment after it was asked for, or None if the clock alone cannot say."""
    asked = dt_util.as_local(dt_util.utc_from_timestamp(asked_at))
    conditions = config.get("conditions", [])
    each = [list(_moments(hass, trigger, asked)) for trigger in config["triggers"]]
    if not all(each):
        return None
    days = [as_list(part["weekday"]) for part in conditions if "weekday" in part]
    moments = (at for moments in each for at in moments if at.timestamp() > asked_at)
    at = min((at for at in moments if all(_weekday(at) in d for d in days)), default=None)
    # A model may have given it a date of its own.
    templates = [part for part in conditions if "now()" in part.get("value_template", "")]
    return at if at and all(part == only_on(at) for part in templates) else None


def passed(hass: HomeAssistant, config: Config, asked_at: float) -> Message | None:
    """Return why it is too late to arm it, if it is."""
    at = first(hass, config, asked_at)
    if at is None or at > dt_util.utcnow():
        return None
    return Message.of("one_off_passed", time=f"{at:%H:%M}", date=date(at))


def only_on(at: datetime) -> dict[str, str]:
    """Return the condition that keeps a moment that was missed from being met a day late."""
    template = f"{{{{ now().strftime('%Y-%m-%d') == '{at:%Y-%m-%d}' }}}}"
    return {"condition": "template", "value_template": template}


def is_missed(hass: HomeAssistant, config: Config, asked_at: float) -> bool:
    """Tell whether it is tied to a day that is over."""
    at = first(hass, config, asked_at)
    is_dated = at is not None and only_on(at) in config.get("conditions", [])
    return at is not None and is_dated and at.date() < dt_util.now().date()


def date(at: datetime) -> Message:
    """Name a day."""
    return Message.of("one_off_date", day=Message(DAYS[_weekday(at)]), date=f"{at:%Y-%m-%d}")


def _weekday(at: datetime) -> str:
    return WEEKDAYS[at.weekday()]


def _moments(hass: HomeAssistant, trigger: Config, since: datetime) -> Iterator[datetime]:
    """Return a trigger's moments over a week, or none if it waits for anything else."""
    days = [since + timedelta(days=ahead) for ahead in range(len(WEEKDAYS) + 1)]
    if trigger["trigger"] == "sun":
        offset = cv.time_period(trigger.get("offset", 0))
        for day in days:
            yield dt_util.as_local(get_astral_event_next(hass, trigger["event"], day, offset))
    elif trigger["trigger"] == "time" and all(at[0].isdigit() for at in as_list(trigger["at"])):
        for day in days:
            if _weekday(day) in as_list(trigger.get("weekday", WEEKDAYS)):
                for at in as_list(trigger["at"]):
                    yield datetime.combine(day, time.fromisoformat(at), day.tzinfo)
