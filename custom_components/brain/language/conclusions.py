"""Turns the analyst's answer into rows, leaving out what the owner should not be shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
import re
from typing import Any, Final

from ..base.message import Message
from ..base.severity import Severity
from ..checks.check import MAX_ROWS
from ..checks.hit import Hit
from ..findings.finding import ANALYST, Ending, Finding
from ..house.inventory import ENTITIES, EntityRecord
from ..house.snapshot import Snapshot
from .analyst import MAX_ENTITIES, MAX_FINDINGS, MAX_GUESSES, MAX_LINE, MAX_TITLE, clipped, storable
from .briefing import KnownFinding

MAX_DETAIL: Final = 1_000
MAX_SUMMARY: Final = 4_000
# A row about a name or an area says nothing of whether the entity works.
_TIDYING: Final = "registry."


class Why(StrEnum):
    """Why a row was left out. Each value is the key of its sentence."""

    UNKNOWN = "analyst_out_unknown"
    IGNORED = "analyst_out_ignored"
    BLANK = "analyst_out_blank"
    WRONG = "analyst_out_wrong"
    FIXED = "analyst_out_fixed"
    LISTED = "analyst_out_listed"
    TOO_MANY = "analyst_out_too_many"


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A finding or a guess of the answer that is not to be filed."""

    why: Why
    words: str
    entity_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NewGuess:
    """A guess that has not been asked yet."""

    key: str
    question: Message
    entity_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Conclusions:
    """An answer, ready to be filed or scored."""

    summary: Message
    findings: tuple[Finding, ...]
    guesses: tuple[NewGuess, ...]
    left_out: tuple[LeftOut, ...]


def conclude(
    answer: Mapping[str, Any], snapshot: Snapshot, known: Sequence[KnownFinding], run_id: str
) -> Conclusions:
    """Read an answer that fits the schema. `known` holds the open and the settled findings."""
    findings: dict[str, Finding] = {}
    guesses: dict[str, NewGuess] = {}
    left_out: list[LeftOut] = []
    still_open = sum(row.check == ANALYST and row.ending is None for row in known)
    room = min(MAX_FINDINGS, MAX_ROWS - still_open)
    for item in answer["findings"]:
        title, ids = clipped(item["title"], MAX_TITLE), tuple(dict.fromkeys(item["entity_ids"]))
        why = _unfit(title, ids, snapshot) or _said_before(_records(ids, snapshot), known)
        if why is None:
            row = _finding(item, title, _records(ids, snapshot), snapshot.now, run_id)
            if (why := _crowded(row.key, findings, room)) is None:
                findings[row.key] = row
                continue
        left_out.append(LeftOut(why, title, ids))
    for item in answer["guesses"]:
        words, ids = clipped(item["question"], MAX_LINE), tuple(dict.fromkeys(item["entity_ids"]))
        if (why := _unfit(words, ids, snapshot)) is None:
            guess = _guess(words, _records(ids, snapshot))
            if (why := _crowded(guess.key, guesses, MAX_GUESSES)) is None:
                guesses[guess.key] = guess
                continue
        left_out.append(LeftOut(why, words, ids))
    return Conclusions(
        summary=_summary(answer["summary"], filed=bool(findings or guesses)),
        findings=tuple(findings.values()),
        guesses=tuple(guesses.values()),
        left_out=tuple(left_out),
    )


def _records(entity_ids: Sequence[str], snapshot: Snapshot) -> list[EntityRecord]:
    return [snapshot[ENTITIES][entity_id] for entity_id in entity_ids[:MAX_ENTITIES]]


def _unfit(words: str, entity_ids: Iterable[str], snapshot: Snapshot) -> Why | None:
    records = [snapshot[ENTITIES].get(entity_id) for entity_id in entity_ids]
    if not words:
        return Why.BLANK
    if not all(records):
        return Why.UNKNOWN
    return Why.IGNORED if any(record and record.ignored for record in records) else None


def _said_before(entities: Sequence[EntityRecord], known: Iterable[KnownFinding]) -> Why | None:
    """Match by entity, as a model never says the same thing in the same words."""
    if not entities:
        return Why.UNKNOWN
    main = {entities[0].entity_id, entities[0].subject}
    named = {name for entity in entities for name in (entity.entity_id, entity.subject)}
    endings = {
        row.ending
        for row in known
        if not row.check.startswith(_TIDYING)
        and (
            not main.isdisjoint((*row.entity_ids, *row.subjects))
            # What was wrong does not come back behind another entity either.
            or (row.ending is Ending.WRONG and not named.isdisjoint(row.subjects))
        )
    }
    reasons = {Ending.WRONG: Why.WRONG, None: Why.LISTED, Ending.FIXED: Why.FIXED}
    return next((why for ending, why in reasons.items() if ending in endings), None)


def _crowded(key: str, taken: Mapping[str, object], room: int) -> Why | None:
    if key in taken:
        return Why.LISTED
    return Why.TOO_MANY if len(taken) >= room else None


def _finding(
    item: Mapping[str, Any], title: str, entities: Sequence[EntityRecord], now: float, run_id: str
) -> Finding:
    entity_ids = tuple(entity.entity_id for entity in entities)
    hit = Hit(
        subject=entities[0].subject,
        name=entities[0].name,
        title=_words(title),
        detail=Message.of("analyst_detail", text=clipped(item["detail"], MAX_DETAIL)),
        entity_ids=entity_ids,
        link=f"/history?entity_id={','.join(entity_ids)}",
    )
    return Finding(
        check=ANALYST,
        key=hit.subject,
        severity=Severity(item["severity"]),
        title=hit.title,
        detail=hit.detail,
        link=hit.link,
        members=(hit,),
        first_seen=now,
        run_id=run_id,
    )


def _guess(question: str, entities: Sequence[EntityRecord]) -> NewGuess:
    about = sorted(e.subject for e in entities) or re.findall(r"\w+", question.casefold())
    return NewGuess(
        " ".join((ANALYST, *about)), _words(question), tuple(e.entity_id for e in entities)
    )


def _summary(text: str, *, filed: bool) -> Message:
    if not (text := storable(text)):
        return Message("analyst_no_summary" if filed else "analyst_nothing")
    return _words(text if len(text) <= MAX_SUMMARY else clipped(text, MAX_SUMMARY))


def _words(text: str) -> Message:
    return Message.of("analyst_words", text=text)
