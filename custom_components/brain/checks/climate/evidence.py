"""What the climate checks share: figures and charts in the user's unit, and hits about rooms."""

from collections.abc import Iterable
from datetime import datetime

from ...base.message import Message
from ...const import HOUR
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ...house.units import from_standard
from ..chart import Chart, Line, Role
from ..hit import Hit, entity_hit
from .section import Hours, Room


def degrees(celsius: float, room: Room) -> str:
    """Return a temperature as the user sees it."""
    return f"{from_standard(celsius, room.unit):.1f} {room.unit}"


def clock(moment: float, snapshot: Snapshot) -> str:
    """Return a moment on the house's wall clock."""
    return f"{datetime.fromtimestamp(moment, snapshot.zone):%H:%M}"


def line(role: Role, label: str, points: Iterable[tuple[float, float | None]], room: Room) -> Line:
    """Return a line of temperatures in the user's unit. `label` is a sentence's key."""
    shown = (
        (round(moment), None if value is None else round(from_standard(value, room.unit), 1))
        for moment, value in points
    )
    return Line(role=role, label=Message(label), points=tuple(shown))


def hourly_line(role: Role, label: str, hours: Hours, span: range, room: Room) -> Line:
    """Return a line of hourly means, each at the middle of its hour."""
    return line(role, label, (((h + 0.5) * HOUR, hours.get(h)) for h in span), room)


def room_chart(room: Room, description: str, lines: Iterable[Line]) -> Chart:
    """Return a chart of a room. `description` is a key that takes its name."""
    return Chart(
        description=Message.of(description, name=room.name), unit=room.unit, lines=tuple(lines)
    )


def room_hit(snapshot: Snapshot, room: Room, title: str, detail: Message, chart: Chart) -> Hit:
    """Return a hit about a room. `title` is a key that takes its name."""
    sensor = snapshot[ENTITIES][room.entity_id]
    return entity_hit(
        sensor, Message.of(title, name=room.name), detail, name=room.name, chart=chart
    )
