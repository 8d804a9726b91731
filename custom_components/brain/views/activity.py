"""The Activity tab's public shape."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_translate_state

from ..base.message import Message
from ..base.states import domain_of
from ..base.status import Phase
from ..base.times import iso, spans
from ..base.translation import render
from ..history.activity import Day, kind_of
from ..history.change import BRIDGE, Cause, Change
from ..history.ledger import PressFilter
from ..house.entities import name_of
from ..runtime import Runtime
from .diagnostics import CAUSE_LABELS

# A change that only followed another stands apart, so that one press of a group counts once.
ECHO: Final = "echo"
LABELS: Final = {cause.value: key for cause, key in CAUSE_LABELS.items()} | {
    ECHO: "activity_echoes"
}
NAMES_IN_A_NOTE: Final = 3

_RUNS: Final = {
    Cause.AUTOMATION: "activity_by_automation",
    Cause.BRAIN: "activity_by_brain",
    Cause.SCRIPT: "activity_by_script",
    Cause.SCENE: "activity_by_scene",
}
_SEARCHED: Final = ("name", "entity_id", "state_label", "who")


class Selection(NamedTuple):
    """Which of a day's rows are wanted."""

    cause: str | None
    search: str
    offset: int
    limit: int


async def async_activity_view(
    hass: HomeAssistant, brain: Runtime, day: Day, selection: Selection
) -> dict[str, Any]:
    """Format a page of a day. The counts are of the rows that the search finds."""
    users = {user.id: user.name or user.id for user in await hass.auth.async_get_users()}
    reading, words = PressFilter(brain.options), selection.search.casefold().split()
    counts: Counter[str] = Counter()
    chosen: dict[Change, dict[str, Any]] = {}
    for kind, count in day.kinds.items():
        row = _row(hass, kind, reading.cause(kind), users)
        text = " ".join(row[field] for field in _SEARCHED).casefold()
        if all(word in text for word in words):
            counts[row["cause"]] += count
            if selection.cause in (None, row["cause"]):
                chosen[kind] = row
    page = await hass.async_add_executor_job(day.page, chosen, selection.offset, selection.limit)
    return {
        "date": day.date.isoformat(),
        "first_date": day.first.isoformat(),
        "last_date": day.last.isoformat(),
        "start": iso(day.window.start),
        "end": iso(day.window.end),
        "seen": day.gaps != (day.window,),
        "gaps": spans(day.gaps),
        "notes": [render(hass, note) for note in _notes(hass, brain, day)],
        "causes": [
            {"cause": cause, "label": render(hass, Message(label)), "count": counts[cause]}
            for cause, label in LABELS.items()
        ],
        "total": sum(day.kinds[kind] for kind in chosen),
        "offset": selection.offset,
        "rows": [{"at": iso(change.ts), **chosen[kind_of(change)]} for change in page],
    }


def _row(
    hass: HomeAssistant, change: Change, cause: Cause, users: Mapping[str, str]
) -> dict[str, Any]:
    who = Message("activity_echo") if change.echo else _who(hass, cause, change.by, users)
    return {
        "entity_id": change.entity_id,
        "name": name_of(hass, change.entity_id),
        "state": change.state,
        "state_label": _state_label(hass, change),
        "cause": ECHO if change.echo else cause.value,
        "by": change.by or None,
        "who": render(hass, who),
    }


def _who(hass: HomeAssistant, cause: Cause, by: str, users: Mapping[str, str]) -> Message:
    match cause:
        case _ if by == BRIDGE:
            return Message("activity_by_bridge")
        case Cause.UNATTRIBUTED:
            return Message("activity_by_nothing")
        case Cause.VOICE:
            return Message.of("activity_by_voice", name=by)
        case Cause.PERSON if by in users:
            return Message.of("activity_by_user", name=users[by])
        case Cause.PERSON if domain_of(by) == "automation":
            return Message.of("activity_by_button", name=name_of(hass, by))
        case Cause.PERSON:
            return Message("activity_by_removed_user" if by else "activity_by_hand")
        case Cause.PROGRAM if by in users:
            return Message.of("activity_by_program", name=users[by])
        case Cause.PROGRAM:
            return Message("activity_by_unnamed_program")
        case Cause.SCENE if not by:
            return Message("activity_by_unnamed_scene")
        case _:
            return Message.of(_RUNS[cause], name=name_of(hass, by))


def _state_label(hass: HomeAssistant, change: Change) -> str:
    domain = domain_of(change.entity_id)
    label = async_translate_state(hass, change.state, domain, None, None, None)
    if label == change.state:
        label = label.replace("_", " ").capitalize()
    if change.brightness is None or change.state != "on":
        return label
    percent = max(1, round(change.brightness / 2.55))
    return render(hass, Message.of("activity_state_brightness", state=label, percent=percent))


def _notes(hass: HomeAssistant, brain: Runtime, day: Day) -> list[Message]:
    notes = []
    if day.gaps and brain.status.phase is not Phase.READY:
        notes.append(Message("activity_still_reading"))
    if late := day.partly_seen:
        names = tuple(name_of(hass, entity_id) for entity_id in late[:NAMES_IN_A_NOTE])
        notes.append(Message.of("activity_partly_seen", count=len(late), names=names))
    return notes
