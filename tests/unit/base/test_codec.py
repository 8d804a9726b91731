"""Values survive the trip through JSON."""

import json

import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.message import Message
from custom_components.brain.base.severity import Severity
from custom_components.brain.checks.configs import OVERRIDES
from custom_components.brain.checks.hit import Group, Hit
from custom_components.brain.findings.finding import Ending, Finding
from custom_components.brain.findings.store import FindingsData
from custom_components.brain.history.change import Move
from custom_components.brain.house.inventory import ENTITIES, SERVICES, EntityRecord
from custom_components.brain.house.snapshot import Snapshot

WORDS = Message.of("key", names=("a", Message("inner")), count=2)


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
