"""The ledger's view answers from columns, and holds no object for each press."""

import gc

import pytest

from custom_components.brain.model.change import Cause, Change, Press
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options

CHANGES = [
    Change(1, "light.a", "on", Cause.PERSON, brightness=9),
    Change(2, "light.b", "on", Cause.AUTOMATION, "automation.x"),
    Change(3, "light.c", "on", Cause.VOICE),
    Change(4, "light.a", "off", Cause.PERSON),
    Change(5, "light.d", "off", Cause.PERSON, echo=True),
]


def test_presses_are_left_out_by_time_or_by_entity():
    view = LedgerView.of(CHANGES, [], {}, Options())
    a, c = [Press(1, "on", 9), Press(4, "off")], [Press(3, "on")]
    assert (dict(view.presses), view.by_hand, view.changes) == ({"light.a": a, "light.c": c}, 3, 4)
    fewer = view.without({("light.a", 4), ("light.b", 2), ("light.c", None)})
    assert dict(fewer.presses) == {"light.a": a[:1], "light.c": c}
    assert dict(fewer.only(["light.a"]).presses) == {"light.a": a[:1]}
    with pytest.raises(KeyError):
        fewer.only(["light.a"]).presses["light.c"]


def test_twenty_thousand_presses_are_few_objects():
    def held():
        return sum(type(thing) is Press for thing in gc.get_objects())

    before = held()
    changes = (Change(ts, f"light.l{ts % 100}", "on", Cause.PERSON) for ts in range(20_000))
    view = LedgerView.of(changes, [], {}, Options())
    assert sum(map(len, view.presses.values())) == 20_000
    assert held() - before <= 200
