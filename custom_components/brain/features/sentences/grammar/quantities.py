"""Reads numbers, lengths of time and times of day."""

from datetime import time
import re
from typing import Final

from ....const import DAY, HOUR, MINUTE

_SMALL: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS: Final = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED: Final = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{
        f"{tens} {unit}".removesuffix(" zero"): 10 * high + low
        for high, tens in enumerate(_TENS.split(), 2)
        for low, unit in enumerate(_SMALL.split()[:10])
    },
    "a hundred": 100,
    "one hundred": 100,
}
# "1,500" and "1,5" are read differently from country to country, so neither is a number here.
_DIGITS: Final = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,6})?")

DEGREES: Final = ("°C", "°F")
# What is said, and the units of the sensors that it can be said of.
_UNITS: Final = {
    said: units
    for spellings, units in {
        "degrees,degree,°": DEGREES,
        "° c,c,celsius,degrees c,degrees celsius": ("°C",),
        "° f,f,fahrenheit,degrees f,degrees fahrenheit": ("°F",),
        "%,percent,per cent": ("%",),
        "w,watt,watts": ("W",),
        "kw,kilowatt,kilowatts": ("kW",),
        "kwh": ("kWh",),
        "v,volts": ("V",),
        "lx,lux": ("lx",),
        "ppm": ("ppm",),
        "hpa": ("hPa",),
        "bar": ("bar",),
    }.items()
    for said in spellings.split(",")
}
_SECONDS: Final = {"second": 1, "sec": 1, "minute": MINUTE, "min": MINUTE, "hour": HOUR, "day": DAY}
_IDIOMS: Final = {
    "half an hour": "30 minutes",
    "a quarter of an hour": "15 minutes",
    "an hour and a half": "90 minutes",
}
_LONGEST: Final = 14 * DAY
_HOURS_AND_MINUTES: Final = re.compile(r"(\w+ hours?) (?:and )?([\w ]+ min(?:ute)?s?)")
_PAST: Final = re.compile(r"(half|(?:a )?quarter) past (\w+)")
_SPOKEN_MINUTES: Final = re.compile(r"(?<=\w) (fifteen|thirty|forty five)\b")
_CLOCK: Final = re.compile(
    r"(?P<hour>[0-9]{1,2}|[a-z]+)(?:[:.](?P<minute>[0-5][0-9]))?(?: oclock)?"
    r"(?: (?P<half>am|pm|in morning|in afternoon|in evening|at night))?"
)
_NAMED_TIMES: Final = {
    **dict.fromkeys(("noon", "12 noon", "midday"), time(12)),
    **dict.fromkeys(("midnight", "12 midnight"), time(0)),
}


def amount(said: str) -> tuple[float, tuple[str, ...]] | None:
    """Read a number, and the units that it may be in. Without any, it is in the sensor's own."""
    if (value := _number(said)) is not None:
        return value, ()
    for unit, units in _UNITS.items():
        if said.endswith(f" {unit}") and (value := _number(said[: -len(unit) - 1])) is not None:
            return value, units
    return None


def length(said: str) -> int | None:
    """Read a length of time, in seconds."""
    if both := _HOURS_AND_MINUTES.fullmatch(said):
        hours, minutes = length(both[1]), length(both[2])
        return hours + minutes if hours and minutes else None
    count, _, unit = _IDIOMS.get(said, said).rpartition(" ")
    value = 1 if count in ("a", "an") else _number(count)
    seconds = round((value or 0) * _SECONDS.get(unit.removesuffix("s"), 0))
    return seconds if 0 < seconds <= _LONGEST else None


def clock(said: str) -> tuple[time, ...] | None:
    """Read a time of day. One that does not say which half of the day it is in gives both."""
    if said in _NAMED_TIMES:
        return (_NAMED_TIMES[said],)
    said = _PAST.sub(lambda past: f"{past[2]}:{30 if past[1] == 'half' else 15}", said)
    said = _SPOKEN_MINUTES.sub(lambda spoken: f":{_SPELLED[spoken[1]]}", said)
    match = _CLOCK.fullmatch(said)
    value = _number(match["hour"]) if match else None
    if match is None or value is None or value > 23:
        return None
    hour, minute, half = int(value), int(match["minute"] or 0), match["half"]
    morning, evening = time(hour % 12, minute), time(hour % 12 + 12, minute)
    if half is None:
        is_plain = hour > 12 or hour == 0 or match["hour"].startswith("0")
        return (time(hour, minute),) if is_plain else (morning, evening)
    if not 0 < hour <= 12 or (hour == 12 and half.startswith("in")):
        return None
    if half == "at night" and not 6 <= hour < 12:
        return None
    return (morning if half in ("am", "in morning") else evening,)


def _number(said: str) -> float | None:
    size = said.removeprefix("minus ")
    value: float | None = _SPELLED.get(size)
    if _DIGITS.fullmatch(size):
        value = float(size) if "." in size else int(size)
    return -value if value is not None and size != said else value
