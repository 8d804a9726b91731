"""Arranges a check's hits as the rows that people see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Final

from ..base.message import Message
from ..checks.check import Check
from ..checks.hit import Group, Hit
from ..checks.trail import Trail
from .finding import Finding

SUMMARY_KEY: Final = "*"
NAMES_SHOWN: Final = 6


def arrange(
    check: Check,
    hits: Iterable[Hit],
    before: Sequence[Finding],
    now: float,
    trails: Mapping[str, Trail] | None = None,
) -> list[Finding]:
    """Return a check's rows. `before` gives them their age, and `trails` their snooze."""
    buckets: dict[str, list[Hit]] = {}
    for hit in hits:
        buckets.setdefault(hit.group.key if hit.group else hit.subject, []).append(hit)
    rows = [_row(check, _heading(key, members), members, now) for key, members in buckets.items()]
    if len(rows) > check.max_rows:
        members = [hit for row in rows for hit in row.members]
        rows = [_row(check, _summary(check, members), members, now)]
    ages = {hit.subject: row.first_seen for row in before for hit in row.members}
    earlier = {row.key: row for row in before}
    return [snoozed(_aged(_shrunk(row, earlier.get(row.key)), ages), trails or {}) for row in rows]


def snoozed(row: Finding, trails: Mapping[str, Trail]) -> Finding:
    """Return a row that is snoozed for as long as all its members are."""
    until = min(trails.get(hit.subject, Trail()).snoozed_until for hit in row.members)
    return replace(row, snoozed_until=until or None)


def news(rows: Iterable[Finding], before: Sequence[Finding]) -> tuple[list[Finding], list[Finding]]:
    """Return the new rows, and those that stood already and gained a member worth telling of.

    Old hits in a new arrangement are neither.
    """
    keys = {row.key for row in before}
    known = {hit.subject for row in before for hit in row.members}
    gained = [row for row in rows if any(hit.subject not in known for hit in row.members)]
    # One more entity of a dead device is the same fault. One more fault under a summary is not.
    grown = [row for row in gained if row.key in keys and (row.urgent or row.key == SUMMARY_KEY)]
    return [row for row in gained if row.key not in keys], grown


def _heading(key: str, members: Sequence[Hit]) -> Group:
    first = members[0]
    if first.group and len(members) > 1:
        return first.group
    return Group(key=key, title=first.title, detail=first.detail, link=first.link)


def _summary(check: Check, members: Sequence[Hit]) -> Group:
    names = tuple(dict.fromkeys(hit.name for hit in members))
    shown, more = names[:NAMES_SHOWN], len(names) - NAMES_SHOWN
    detail = Message.of("rows_names_and_more" if more > 0 else "rows_names", names=shown, more=more)
    return Group(key=SUMMARY_KEY, title=check.summary, detail=detail)


def _row(check: Check, heading: Group, members: Sequence[Hit], now: float) -> Finding:
    return Finding(
        check=check.id,
        key=heading.key,
        severity=check.severity,
        urgent=check.urgent,
        title=heading.title,
        detail=heading.detail,
        link=heading.link,
        members=tuple(members),
        first_seen=now,
    )


def _shrunk(row: Finding, old: Finding | None) -> Finding:
    if old is None or {hit.subject for hit in row.members} - {hit.subject for hit in old.members}:
        return row
    last = () if old.revision == row.revision else (old.revision,)
    return replace(row, shrunk_from=(*old.shrunk_from, *last))


def _aged(row: Finding, ages: Mapping[str, float]) -> Finding:
    known = (ages[hit.subject] for hit in row.members if hit.subject in ages)
    return replace(row, first_seen=min(known, default=row.first_seen))
