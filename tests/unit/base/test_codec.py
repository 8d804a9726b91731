"""Values survive the trip through JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
import json
from typing import Any

import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.message import Message
from custom_components.brain.base.redaction import Redactor
from custom_components.brain.base.severity import Severity
from custom_components.brain.base.span import Span
from custom_components.brain.base.store.unreadable import MISSHAPEN
from custom_components.brain.checks.configs import OVERRIDES
from custom_components.brain.checks.hit import Group, Hit
from custom_components.brain.features.captures.freezing import redacted
from custom_components.brain.findings.finding import Ending, Finding
from custom_components.brain.findings.store import FindingsData
from custom_components.brain.history.change import Move
from custom_components.brain.house.inventory import ENTITIES, SERVICES, EntityRecord
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.language.briefing import Briefing

WORDS = Message.of("key", names=("a", Message("inner")), count=2)

type Tree = int | tuple[Tree, ...]


@dataclass(frozen=True)
class Parcel[P]:
    payload: P
    notes: Any = None
    inner: Parcel[P] | None = None


def through_json(data):
    return json.loads(json.dumps(data))


def test_a_store_comes_back_equal():
    group = Group(key="g", title=WORDS, detail=WORDS)
    hit = Hit(subject="s", name="n", title=WORDS, detail=WORDS, group=group, core_issue=("a", "b"))
    row = Finding(
        check="c",
        key="k",
        severity=Severity.INFO,
        title=WORDS,
        detail=WORDS,
        members=(hit,),
        first_seen=1.5,
    )
    data = FindingsData(rows={row.id: row}, endings={"c": {Ending.WRONG: 2}})
    assert codec.decode(FindingsData, through_json(codec.encode(data))) == data


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_passed_over():
    assert codec.decode(FindingsData, {"later": 1}) == FindingsData()


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (Mapping[int, frozenset[str]], {7: frozenset("ab")}),
        (Sequence[Span], (Span(1, 2.5),)),
        (tuple[str, Severity | None, int | None], ("a", Severity.INFO, None)),
        (Tree, (1, (2, ()))),
        (Message | None, WORDS),
        (Parcel, Parcel({"a": [1]}, [None], Parcel(None))),
        (list[Parcel[Span]], [Parcel("whatever it was")]),
    ],
)
def test_each_kind_of_hint_comes_back_equal(hint, value):
    assert codec.decode(hint, through_json(codec.encode(value))) == value


def test_the_stored_forms():
    inner = {"key": "inner", "params": {}}
    assert codec.encode(Parcel(Span(1, 2), WORDS)) == {
        "payload": [1, 2],
        "notes": {"key": "key", "params": {"names": ["a", inner], "count": 2}},
        "inner": None,
    }
    assert codec.decode(Move, [1, "a.a", "b.b", None]) == Move(1, "a.a", "b.b", None, lag=0)


def test_a_message_knows_that_it_was_stored_all_the_way_down():
    message = codec.decode(Message, codec.encode(WORDS))
    assert (WORDS.stored, message.stored, message.params["names"][1].stored) == (False, True, True)


@pytest.mark.parametrize(
    ("hint", "data"),
    [
        *((hint, None) for hint in (str, float, Severity, Span, Message, Parcel, list[str], Tree)),
        (str, 5),
        (int, "5"),
        (bool, 1),
        (int | None, "5"),
        (Severity, "dire"),
        (tuple[str, ...], "abc"),
        (frozenset[str], {"a": 1}),
        (tuple[int, int], [1, 2, 3]),
        (dict[str, int], []),
        (dict[int, int], {"one": 1}),
        (dict[Ending, int], {"none": 1}),
        (Span, [1]),
        (Span, [1, "2"]),
        (Tree, [1, [2, ["3"]]]),
        (Parcel, {}),
        (Parcel, {"payload": 1, "inner": [1]}),
        (Message, {"key": 5, "params": {}}),
        (Message, {"key": "a", "params": {"b": [{"key": "c", "params": {"d": None}}]}}),
    ],
)
def test_data_of_another_type_is_damage(hint, data):
    with pytest.raises(MISSHAPEN):
        codec.decode(hint, data)


def test_a_redacted_briefing_still_decodes():
    briefing = redacted(Briefing(now=1, time_zone="UTC", domains={"pin": 2}), Redactor())
    assert codec.decode(Briefing, codec.encode(briefing)) == briefing


def test_a_snapshot_tells_empty_from_unread_and_from_absent():
    entity = EntityRecord(entity_id="a.b", name="B", labels=frozenset("xy"), attributes={"k": [1]})
    data = {"entities": {"a.b": entity}, "overrides": (Move(1.0, "automation.a", "a.b", None),)}
    snapshot = Snapshot(now=5, time_zone="UTC", data=data, unread={"services": WORDS})
    stored = through_json(snapshot.encode())
    reopened = Snapshot.decode(stored, (ENTITIES, OVERRIDES, SERVICES))
    assert reopened == snapshot
    assert (reopened.obstacle([ENTITIES]), reopened.obstacle([SERVICES])) == (None, WORDS)
    with pytest.raises(ValueError, match="newer"):
        Snapshot.decode(stored | {"version": 99}, ())


def test_a_date_from_yaml_is_stored_as_its_text():
    assert codec.encode({"on": date(2026, 6, 1)}) == {"on": "2026-06-01"}
