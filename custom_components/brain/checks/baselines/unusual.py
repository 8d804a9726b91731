"""A reading that has stayed far from what is usual for the time of day."""

from collections.abc import Iterator, Sequence
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import HOUR
from ...house.kinds.influences import is_steamy
from ...house.snapshot import Snapshot
from ..chart import Chart, Line, Role
from ..check import Check
from ..hit import Hit, device_group, entity_hit, reading
from . import bands
from .bands import SPREADS, WINDOW_HOURS, Excursion, clock_hours, excursion_of, shift_of
from .drifts import ongoing_drifts
from .section import BASELINES, DEPARTURES, DRIFTS, Gauge
from .suspects import SECTIONS, Suspect, as_shown, in_words, suspects
from .trends import moved_together

# A bathroom can stay warm and damp for hours after a shower.
STEAM_HOURS: Final = 8
# A reading that is back within this many spreads has recovered, whatever the last hours say.
RECOVERED_SPREADS: Final = SPREADS / 2
_CHART_HOURS: Final = 72
# The factor and the offset between units that a sensor's history may mix.
_TEMPERATURE_MIX: Final = ((1.8, 32), (1 / 1.8, -32 / 1.8))
_PREFIX_MIX: Final = ((1000, 0), (0.001, 0))
_MIXES: Final = {
    **dict.fromkeys((Gauge.ROOM, Gauge.COLD_STORE, Gauge.PLANT), _TEMPERATURE_MIX),
    **dict.fromkeys((Gauge.PRESSURE, Gauge.TYRE), (*_PREFIX_MIX, (14.504, 0), (1 / 14.504, 0))),
    **dict.fromkeys((Gauge.POWER, Gauge.CURRENT, Gauge.VOLTAGE), _PREFIX_MIX),
}
_MIX_SPREADS: Final = 2


def _is_other_unit(suspect: Suspect, excursion: Excursion, hour: int) -> bool:
    """Tell whether the reading is the usual one, in a unit that its history was not kept in."""
    scores = (
        excursion.band.score(suspect.value * factor + offset, hour)
        for factor, offset in _MIXES.get(suspect.gauge, ())
    )
    # A freezer at 0 °C has thawed, although its usual -18 °C happens to be 0 °F.
    has_thawed = suspect.gauge is Gauge.COLD_STORE and excursion.side > 0
    return not has_thawed and any(s is not None and abs(s) <= _MIX_SPREADS for s in scores)


def _is_steam(suspect: Suspect, excursion: Excursion) -> bool:
    return (
        suspect.gauge in (Gauge.HUMIDITY, Gauge.ROOM)
        and excursion.side > 0
        and excursion.hours < STEAM_HOURS
        and is_steamy(suspect.entity, suspect.equipment)
    )


def _is_shared(suspect: Suspect, shift: float, snapshot: Snapshot) -> bool:
    sensors = snapshot[BASELINES].sensors
    others = [
        other
        for name, other in snapshot[DEPARTURES].shifts.items()
        if name != suspect.entity.entity_id and sensors[name].gauge is suspect.gauge
    ]
    return moved_together(shift, others)


def _chart(suspect: Suspect, excursion: Excursion, clock: Sequence[int], until: float) -> Chart:
    origin = until - len(suspect.hours) * HOUR
    points, band = [], []
    for index in range(len(suspect.hours))[-_CHART_HOURS:]:
        time, value = origin + (index + 0.5) * HOUR, suspect.hours[index]
        points.append((time, None if value is None else as_shown(value, suspect.entity)))
        middle, spread = excursion.band.medians[clock[index]], excursion.band.spreads[clock[index]]
        if middle is not None and spread is not None:
            reach = RECOVERED_SPREADS * spread
            band.append(
                (
                    time,
                    as_shown(middle - reach, suspect.entity),
                    as_shown(middle + reach, suspect.entity),
                )
            )
    began = origin + excursion.first * HOUR
    is_in_view = began >= until - _CHART_HOURS * HOUR
    return Chart(
        description=Message.of("baselines_unusual_chart", name=suspect.entity.name),
        unit=suspect.entity.unit or "",
        lines=(
            Line(role=Role.READING, label=Message("baselines_hourly_mean"), points=tuple(points)),
        ),
        band=tuple(band),
        band_label=Message("baselines_usual_band"),
        moment=began if is_in_view else None,
        moment_label=Message("baselines_began") if is_in_view else None,
    )


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    bands.progress_of(snapshot[BASELINES]).require_collected()
    until = snapshot[DEPARTURES].until
    *clock, hour = clock_hours(until + HOUR, snapshot.zone, WINDOW_HOURS + 1)
    drifting = ongoing_drifts(snapshot, snapshot.get(DRIFTS) or {})
    for suspect in suspects(snapshot):
        entity, excursion = suspect.entity, excursion_of(suspect.hours, clock, suspect.gauge)
        if excursion is None or entity.entity_id in drifting:
            continue
        usual, score = excursion.band.medians[hour], excursion.band.score(suspect.value, hour)
        shift = shift_of(suspect.hours, clock, excursion.band)
        if (
            usual is None
            or not shift
            or excursion.side * (score or 0) < RECOVERED_SPREADS
            or _is_steam(suspect, excursion)
            or _is_other_unit(suspect, excursion, hour)
            or _is_shared(suspect, shift, snapshot)
        ):
            continue
        title = "baselines_high_title" if excursion.side > 0 else "baselines_low_title"
        detail = Message.of(
            "baselines_unusual_detail",
            reading=reading(entity),
            usual=in_words(usual, entity),
            hours=excursion.hours,
        )
        group = device_group(
            suspect.equipment.device_of(entity),
            "baselines_device_title",
            Message("baselines_device_detail"),
        )
        chart = _chart(suspect, excursion, clock, until)
        yield entity_hit(entity, Message.of(title, name=entity.name), detail, group, chart=chart)


CHECK: Final = Check(
    id="baselines.unusual",
    label=Message("baselines_unusual_label"),
    summary=Message("baselines_unusual_summary"),
    run=_run,
    needs=SECTIONS,
    wants=(DRIFTS,),
    severity=Severity.INFO,
    reads_values=True,
)
