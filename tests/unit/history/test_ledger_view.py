"""The ledger's view counts changes by their cause, and knows when each entity could be seen."""

from custom_components.brain.base.options import Options
from custom_components.brain.base.span import Span
from custom_components.brain.history.change import Cause, Change
from custom_components.brain.history.ledger import LedgerView

CHANGES = [
    Change(1, "light.a", "on", Cause.PERSON, brightness=9),
    Change(2, "light.b", "on", Cause.AUTOMATION, "automation.x"),
    Change(3, "light.c", "on", Cause.VOICE),
    Change(4, "light.a", "off", Cause.PERSON),
    Change(5, "light.d", "off", Cause.PERSON, echo=True),
]


def test_an_echo_is_no_change_and_only_automations_are_movers():
    view = LedgerView.of(CHANGES, [], {}, Options())
    assert (view.by_hand, view.changes) == (3, 4)
    assert view.movers == {("light.b", "on"): {"automation.x"}}


def test_a_restart_hides_nothing_and_an_unrecorded_entity_is_seen_from_when_it_was_heard():
    view = LedgerView.of([], [Span(0, 100), Span(160, 900)], {"light.b": 500}, Options())
    assert view.seen_for("light.a") == (Span(0, 900),)
    assert view.seen_for("light.b") == (Span(500, 900),)
