"""One thing that a check saw."""

from dataclasses import dataclass

from ..base.message import Message
from .chart import Chart


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """What several hits have in common, such as a dead device. They share one row."""

    key: str
    title: Message
    detail: Message
    link: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """One thing that a check saw. A number that changes belongs in the detail, not the title."""

    # Its identity within the check: a registry id where there is one, and never wording.
    subject: str
    # What it is called in a list of several.
    name: str
    title: Message
    detail: Message
    entity_ids: tuple[str, ...] = ()
    device_id: str | None = None
    # The page of Home Assistant on which to fix it.
    link: str | None = None
    group: Group | None = None
    # The domain and id of a repair in which Core would report the same thing.
    core_issue: tuple[str, str] | None = None
    chart: Chart | None = None
    # For a hit that rests on past events and not on the present state: when the latest was.
    happened: float | None = None
    # Grows as the fault gets worse. A rise of one is more than noise.
    depth: float | None = None
