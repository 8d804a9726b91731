"""Follows a check's hits from one run to the next, and says which of them flap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from ..base.message import Message
from ..checks.check import Check
from ..checks.hit import Group, Hit
from ..checks.trail import Trail
from ..const import HOUR
from .finding import Finding

FLAPPING_KEY: Final = "flapping"
# What recurs in ordinary life is a new occasion after this long, and no longer snoozed.
OCCASION_SECONDS: Final = HOUR


def followed(
    check: Check,
    trails: Mapping[str, Trail],
    before: Sequence[Finding],
    seen: Mapping[str, Hit],
    now: float,
    *,
    certain: float,
) -> dict[str, Trail]:
    """Return the trails, by subject, that are worth keeping. A snooze stays until `certain`."""
    known = dict(trails)
    for row in before:
        for hit in row.members:
            trail = known.get(hit.subject, Trail())
            until = max(trail.snoozed_until, row.snoozed_until or 0)
            known[hit.subject] = replace(trail, entity_ids=hit.entity_ids, snoozed_until=until)
    kept = {}
    for subject, trail in known.items():
        if check.recurs and trail.cleared and now - trail.cleared >= OCCASION_SECONDS:
            continue
        moved = trail.seen(now) if subject in seen else trail.missed(now)
        if certain < moved.snoozed_until or (check.may_flap and moved.is_recent(now)):
            kept[subject] = moved if check.may_flap else replace(moved, returns=())
    return kept


def steadied(
    check: Check,
    trails: Mapping[str, Trail],
    before: Sequence[Finding],
    seen: Mapping[str, Hit],
    now: float,
) -> list[Hit]:
    """Return the hits to list. Those that flap share a row, and stay in it between their turns."""
    hits = {hit.subject: hit for row in before for hit in row.members} | dict(seen)
    flapping = {name for name in hits if name in trails and now < trails[name].steadies}
    return [
        *(hit for name, hit in seen.items() if name not in flapping),
        *(_as_flapping(check, hits[name]) for name in sorted(flapping)),
    ]


def _as_flapping(check: Check, hit: Hit) -> Hit:
    if hit.group and hit.group.key == FLAPPING_KEY:
        return hit
    return replace(
        hit,
        title=Message.of("flapping_title", title=hit.title),
        detail=Message.of("flapping_detail", detail=hit.detail),
        group=Group(
            key=FLAPPING_KEY,
            title=Message.of("flapping_title", title=check.summary),
            detail=Message("flapping_several_detail"),
        ),
    )
