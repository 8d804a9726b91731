"""Fits each room's model, dT/dt = gain - loss * (T - T_out), to its hourly means."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile
from math import exp
from statistics import median
from typing import Final

from ...base.message import Message
from ...const import HOUR
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ..progress import Progress, Readiness
from .section import Hours, PackedHours, RoomModel, Thermal

WINDOW_HOURS: Final = 28 * 24
MIN_HOURS: Final = 3 * 24
MIN_NIGHTS: Final = 5
# The sun is down, and the day's cooking and heating are over or about to be.
NIGHT_FROM: Final = 21
NIGHT_UNTIL: Final = 7
# With less between inside and out, people and appliances outweigh the walls.
MIN_LEAD: Final = 5
MIN_COOLING_HOURS: Final = 2
# A very leaky room is through `MIN_LEAD` sooner than that, and is followed down to this.
_LAST_LEAD: Final = 2
# A smaller change from one hourly mean to the next may be noise.
_NOISE: Final = 0.12
_MIN_NIGHT_FALL: Final = 0.3
# Below this, one step of a coarse sensor distorts an hour, so two are taken together.
_SLOW_GAIN: Final = 0.8
_MAX_HEATED_SHARE: Final = 0.1


@lru_cache(maxsize=2 * WINDOW_HOURS)
def local(hour: int, zone: tzinfo) -> datetime:
    """Return the wall clock at the start of an hour."""
    return datetime.fromtimestamp(hour * HOUR, zone)


def by_day(hours: Iterable[int], zone: tzinfo, turns_at: int = 0) -> list[list[int]]:
    """Group hours by local day, oldest first."""
    days: dict[int, list[int]] = {}
    for hour in sorted(hours):
        clock = local(hour, zone)
        days.setdefault(clock.toordinal() - (clock.hour < turns_at), []).append(hour)
    return list(days.values())


def cooled(start: float, outdoor: float, loss: float, hours: float) -> float:
    """Return where the model puts an unheated room after some hours."""
    return outdoor + (start - outdoor) * exp(-loss * hours)


def fit(room: Hours, outdoor: Hours, heating: Hours, zone: tzinfo) -> RoomModel | None:
    """Return a room's model, without constants if it has not been seen to cool at night."""
    if len(room) < MIN_HOURS:
        return None
    leads = {hour: value - outdoor[hour] for hour, value in room.items() if hour in outdoor}
    dark = (h for h in leads if not NIGHT_UNTIL <= local(h, zone).hour < NIGHT_FROM)
    every_night = by_day(dark, zone, turns_at=12)
    runs = (_ahead(_cooling(night, room, heating), leads) for night in every_night)
    nights = sorted(
        (
            (room[run[0]] - room[run[-1]]) / sum(leads[a] + leads[b] for a, b in pairwise(run)) * 2,
            run,
        )
        for run in runs
        if len(run) > MIN_COOLING_HOURS
    )
    loss = median(rate for rate, _ in nights) if len(nights) >= MIN_NIGHTS else 0
    typical = nights[len(nights) // 2][1] if loss > 0 else []
    days, columns = by_day(room, zone), _by_clock(room, zone)
    lows = sorted(min(room[hour] for hour in day) for day in days)
    return RoomModel(
        usual=tuple(round(median(column), 2) for column in columns),
        floor=tuple(round(column[len(column) // 20], 2) for column in columns),
        low=round(lows[len(lows) // 5], 2),
        lead=round(median(leads.values()), 2) if leads else None,
        loss=round(loss, 5) if typical else None,
        gain=_gain(days, room, leads, loss) if typical else None,
        least_loss=0 if typical else _least_loss(every_night, room, leads),
        nights=len(nights),
        night=PackedHours.of({hour: room[hour] for hour in typical}),
        night_outdoors=PackedHours.of({hour: outdoor[hour] for hour in typical}),
    )


def _cooling(night: Sequence[int], room: Hours, heating: Hours) -> list[int]:
    """Return the hours of a night's deepest unheated fall."""
    runs: list[list[int]] = []
    for hour in night:
        if heating.get(hour, 0) > _MAX_HEATED_SHARE:
            continue
        if runs and runs[-1][-1] == hour - 1 and room[hour] <= room[hour - 1] + _NOISE:
            runs[-1].append(hour)
        else:
            runs.append([hour])
    run = max(runs, key=lambda run: room[run[0]] - room[run[-1]], default=[])
    if not run or (fall := room[run[0]] - room[run[-1]]) < _MIN_NIGHT_FALL:
        return []
    if run[0] in heating and heating.get(run[0] - 1) is not None:
        return run
    # Level hours at either end are a thermostat holding, and the next ones are partly heated.
    level = max(_NOISE, fall / 20)
    first = max(h for h in run if room[h] >= room[run[0]] - level)
    last = min(h for h in run if room[h] <= room[run[-1]] + level)
    return list(range(first + 1, last))


def _ahead(run: Sequence[int], leads: Hours) -> list[int]:
    """Return the part of a fall in which the room is well above the outdoor air."""
    rest = list(dropwhile(lambda hour: leads[hour] < MIN_LEAD, run))
    well = list(takewhile(lambda hour: leads[hour] >= MIN_LEAD, rest))
    least = list(takewhile(lambda hour: leads[hour] >= _LAST_LEAD, rest[: MIN_COOLING_HOURS + 1]))
    return max(well, least, key=len)


def _least_loss(nights: Iterable[Sequence[int]], room: Hours, leads: Hours) -> float:
    """Return the rate in a typical night's steepest hour, which heating can only have slowed."""
    rates = (
        [
            (room[a] - room[b]) / (leads[a] + leads[b]) * 2
            for a, b in pairwise(night)
            if b == a + 1 and min(leads[a], leads[b]) >= MIN_LEAD
        ]
        for night in nights
    )
    steepest = [max(night) for night in rates if night]
    return round(median(steepest), 5) if len(steepest) >= MIN_NIGHTS else 0


def _gain(days: Iterable[Sequence[int]], room: Hours, leads: Hours, loss: float) -> float:
    """Return the heat that comes in during the strongest hour of a typical day."""
    gains = (
        [gain_in(h, room, leads, loss) for h in d if h in leads and h + 1 in leads] for d in days
    )
    daily = [day for day in gains if len(day) > 1]
    gain = median(map(max, daily))
    if gain < _SLOW_GAIN:
        gain = median(max(a + b for a, b in pairwise(day)) / 2 for day in daily)
    return round(gain, 3)


def gain_in(hour: int, room: Hours, leads: Hours, loss: float) -> float:
    """Return the heat that it took to get from one hour's mean to the next."""
    return room[hour + 1] - room[hour] + loss * (leads[hour] + leads[hour + 1]) / 2


def _by_clock(room: Hours, zone: tzinfo) -> list[list[float]]:
    values: dict[int, list[float]] = {}
    for hour, value in room.items():
        values.setdefault(local(hour, zone).hour, []).append(value)
    return [sorted(values.get(clock) or room.values()) for clock in range(24)]


def loss_rates(thermal: Thermal) -> Mapping[str, float]:
    """Return the loss rate of each room that has one."""
    return {name: model.loss for name, model in thermal.models.items() if model.loss}


def progress(thermal: Thermal, snapshot: Snapshot) -> Progress:
    """Say how many rooms have a model, and against which outdoor reference."""
    survey = thermal.survey
    if not survey.rooms:
        return Progress(Readiness.UNAVAILABLE, Message("climate_no_rooms"))
    if survey.outdoor is None:
        return Progress(Readiness.UNAVAILABLE, Message("climate_no_outdoor"))
    if survey.outdoor not in snapshot[ENTITIES]:
        gone = Message.of("climate_outdoor_away", outdoor=survey.outdoor)
        return Progress(Readiness.UNAVAILABLE, gone)
    if fitted := len(loss_rates(thermal)):
        detail = Message.of(
            "climate_ready", fitted=fitted, rooms=len(survey.rooms), outdoor=survey.outdoor
        )
        return Progress(Readiness.READY, detail)
    nights = max((model.nights for model in thermal.models.values()), default=0)
    detail = Message.of("climate_collecting", needed=MIN_NIGHTS, outdoor=survey.outdoor)
    since = thermal.until if thermal.since is None else thermal.since
    # Past its first days it waits for cold nights, for which there is no date.
    young = thermal.until - since < MIN_NIGHTS * 24
    ready_at = since + MIN_NIGHTS * 24 if young else thermal.until + (MIN_NIGHTS - nights) * 24
    return Progress(Readiness.COLLECTING, detail, ready_at * HOUR if young or nights else None)
