"""Turns a run into a capture: only what the tools may show, redacted, and small. Blocking."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any, Final

from ...base import codec
from ...base.redaction import Redactor
from ...base.span import Span
from ...house.inventory import ENTITIES, PLACES, EntityRecord, Places
from ...house.snapshot import Snapshot
from ...language import analyst, disclosure
from ...language.briefing import Briefing, KnownFinding
from ...language.run import Past, Window
from .capture import Capture, SentPrompt

MAX_STATES: Final = 500
_BLANK: Final = codec.encode(EntityRecord(entity_id="", name=""))
# These hold no secret, and without them a capture can be neither joined nor replayed.
_UNREDACTED: Final = frozenset({"id", "finding_id", "run_id", "time_zone"})


def redacted[T](value: T, redactor: Redactor) -> T:
    """Redact what a value holds, and leave its shape, so that it decodes whatever the secrets."""
    clean: T = _redacted(value, redactor)
    return clean


def _redacted(value: Any, redactor: Redactor, name: str = "") -> Any:
    if isinstance(value, Enum | Span):
        return value
    if isinstance(value, str):
        return redactor.text(value)
    if isinstance(value, tuple):
        return tuple(_redacted(item, redactor) for item in value)
    if isinstance(value, Mapping):
        if any(map(is_dataclass, value.values())):
            return {redactor.text(key): _redacted(item, redactor) for key, item in value.items()}
        # The redactor is stricter under some names, such as `attributes`.
        (clean,) = redactor.value({name: codec.encode(value)}).values()
        return clean
    if is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in fields(value) if field.name not in _UNREDACTED]
        return replace(value, **{n: _redacted(getattr(value, n), redactor, n) for n in names})
    return value


def frozen(
    run: Capture, snapshot: Snapshot, redactor: Redactor, excluded: frozenset[str]
) -> Capture:
    """Return a run as it may be written, with its prompt and its house filled in.

    Of what the recorder excludes, the house holds only what the run has spoken of.
    """
    spare = (
        excluded - _texts(codec.encode((run.answer, run.lookups, run.briefing))) - {*run.history}
    )
    shown = {
        key: e
        for key, e in snapshot[ENTITIES].items()
        if disclosure.is_shown(e) and key not in spare
    }
    history = {key: _window(window, shown[key]) for key, window in run.history.items()}
    run = redacted(replace(run, briefing=_briefing(run.briefing, shown), history=history), redactor)
    entities = redacted({key: _entity(e, snapshot[PLACES]) for key, e in shown.items()}, redactor)
    data = {
        ENTITIES.name: {key: _sparse(entity) for key, entity in entities.items()},
        PLACES.name: redacted(_places(snapshot[PLACES]), redactor),
    }
    # Built again after the redaction, since in the prompt a secret may be escaped.
    request = analyst.request(run.briefing)
    return replace(
        run,
        sent=SentPrompt(system=request.system, prompt=request.prompt),
        snapshot=Snapshot(now=snapshot.now, time_zone=snapshot.time_zone, data=data).encode(),
    )


def smaller(capture: Capture) -> Capture | None:
    """Cut what a replay misses least, and count it. None when there is nothing left to cut."""
    data = capture.snapshot["data"]
    entities = data[ENTITIES.name]
    used = _texts(codec.encode((capture.answer, capture.lookups, capture.briefing)))
    if spare := [key for key in entities if key not in used]:
        spare.sort(key=lambda key: not entities[key].get("hidden"))
        cut = set(spare[: len(entities) // 4 + 1])
        data = data | {ENTITIES.name: {key: e for key, e in entities.items() if key not in cut}}
        capture = replace(capture, snapshot={**capture.snapshot, "data": data})
        return _without(capture, "entities", len(cut))
    if capture.history:
        return _without(
            replace(capture, history=dict(list(capture.history.items())[1:])), "history"
        )
    if capture.lookups:
        return _without(replace(capture, lookups=capture.lookups[:-1]), "lookups")
    return None


def _without(capture: Capture, what: str, count: int = 1) -> Capture:
    return replace(capture, omitted={**capture.omitted, what: capture.omitted.get(what, 0) + count})


def _texts(data: Any) -> set[str]:
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return set().union(*map(_texts, data))
    return {data} if isinstance(data, str) else set()


def _entity(entity: EntityRecord, places: Places) -> EntityRecord:
    told = disclosure.summary(entity, places)
    unit = {"unit_of_measurement": told["unit"]} if "unit" in told else {}
    return EntityRecord(
        entity_id=entity.entity_id,
        name=told["name"],
        aliases=tuple(told.get("aliases", ())),
        state=told["state"],
        attributes=disclosure.attributes(entity) | unit,
        last_changed=entity.last_changed,
        area_id=entity.area_id,
        device_class=told.get("device_class"),
        # Either puts it last in a search.
        hidden=entity.hidden or bool(entity.category),
    )


def _sparse(entity: EntityRecord) -> dict[str, Any]:
    """Leave out the fields that have their default."""
    whole = codec.encode(entity)
    return {name: item for name, item in whole.items() if item != _BLANK[name] or name == "name"}


def _places(places: Places) -> Places:
    return Places(
        areas={key: disclosure.shown_text(name) for key, name in places.areas.items()},
        aliases={
            key: tuple(map(disclosure.shown_text, names)) for key, names in places.aliases.items()
        },
    )


def _window(window: Window, entity: EntityRecord) -> Window:
    secret, latest = disclosure.is_secret(entity), window.past.states[-MAX_STATES:]
    start = latest[0][0] if len(latest) < len(window.past.states) else window.start
    past = Past(
        spans=tuple(Span(max(s.start, start), s.end) for s in window.past.spans if s.end > start),
        states=tuple((at, disclosure.shown_state(state, secret=secret)) for at, state in latest),
    )
    return Window(start=start, past=past)


def _briefing(briefing: Briefing, shown: Mapping[str, EntityRecord]) -> Briefing:
    """Put entity ids for the registry's ids, which no model is told."""
    names = {entity.subject: key for key, entity in shown.items()}

    def by_name(row: KnownFinding) -> KnownFinding:
        return replace(row, subjects=tuple(names[s] for s in row.subjects if s in names))

    return replace(
        briefing,
        open=tuple(map(by_name, briefing.open)),
        settled=tuple(map(by_name, briefing.settled)),
    )
