"""The three verdicts, the three silences, and the scorecard."""

import pytest

from custom_components.brain.automations.effect import single_effect
from custom_components.brain.model.answer import Answer, Outcome
from custom_components.brain.model.change import Press
from custom_components.brain.model.habit import Effect
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.message import Message
from custom_components.brain.model.proposal import Key, Producer
from custom_components.brain.model.replay import Replay
from custom_components.brain.model.span import Span
from custom_components.brain.model.trial import TRIAL_SECONDS, Tally, Trial, Verdict
from custom_components.brain.scoring import graded, score, verdict

LATER = 2 * TRIAL_SECONDS
LAMP, FAN = Effect("light.a", "on"), Effect("fan.a", "off")
SEEN = LedgerView(seen=(Span(0, LATER),))


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        ([(900, "on")], Verdict.AGREED),
        ([(-900, "on")], Verdict.AGREED),
        ([(901, "on")], Verdict.NOTHING),
        ([(60, "off")], Verdict.OPPOSITE),
        ([(-30, "on"), (60, "off")], Verdict.AGREED),
        ([(-90, "on"), (60, "off")], Verdict.OPPOSITE),
        ([(-60, "off"), (60, "on")], Verdict.AGREED),
        ([(10, "heat"), (60, "off")], Verdict.NOTHING),
    ],
)
def test_the_nearest_press_decides(presses, expected):
    assert verdict(0, [Press(*press) for press in presses], "on", LATER) is expected


def test_a_firing_is_pending_while_a_press_could_still_come():
    assert verdict(0, [], "on", 899) is None
    assert verdict(0, [], "on", 900) is Verdict.NOTHING


def test_the_three_silences_differ():
    trial, quiet = Trial.begin(0), Replay(reason=None, start=0, end=1)
    never = graded(trial, quiet, [LAMP], SEEN, LATER)
    assert (never.tally, never.reason.key) == (Tally(), "trial_never_fired")
    limit = Message("recorder_absent")
    blind = graded(trial, Replay(reason=limit, start=0, end=1), [LAMP], SEEN, LATER)
    assert (blind.tally, blind.reason.params["reason"]) == (None, limit)
    several = graded(trial, quiet, [], SEEN, LATER)
    assert (several.tally, several.reason.key) == (None, "trial_not_single")
    for report in (never, blind, several):
        assert Trial.decode(report.encode()) == report


def test_several_things_are_graded_each_in_the_window_and_only_where_seen():
    presses = {
        "light.a": [Press(1010, "on"), Press(1990, "on"), Press(3010, "on")],
        "fan.a": [Press(2010, "on")],
    }
    ledger = LedgerView(presses=presses, seen=(Span(0, 2500),), heard_since={"fan.a": 1500})
    replay = Replay(reason=None, start=0, end=4000, firings=(1000, 2000, 3000))
    report = graded(Trial.begin(0), replay, [LAMP, FAN], ledger, LATER, (0, 300))
    assert report.entities == {"light.a": Tally(agreed=1, nothing=1), "fan.a": Tally(opposite=1)}
    assert report.tally == Tally(agreed=1, nothing=1, opposite=1)
    assert Trial.decode(report.encode()) == report


def call(action, **target):
    return {"action": action, "target": target}


@pytest.mark.parametrize(
    ("actions", "effect"),
    [
        ([call("light.turn_on", entity_id="light.a")], ("light.a", "on")),
        ([call("cover.close_cover", entity_id=["cover.a"])], ("cover.a", "closed")),
        ([call("light.turn_on", entity_id=["light.a", "light.b"])], None),
        ([call("light.turn_on", entity_id="light.a")] * 3, None),
        ([call("light.toggle", entity_id="light.a")], None),
        ([call("light.turn_on", area_id="hall")], None),
        ([call("scene.turn_on", entity_id="scene.a")], None),
        ([call("script.turn_on", entity_id="script.a")], None),
        ([{"delay": 5}], None),
    ],
)
def test_only_one_entity_going_to_one_state_can_be_graded(actions, effect):
    assert single_effect({"actions": actions}) == effect


@pytest.mark.parametrize(
    ("accepted", "declined", "forgiven", "paused"),
    [(0, 9, 0, False), (1, 9, 0, True), (2, 9, 0, False), (1, 10, 10, False), (0, 20, 10, True)],
)
def test_ten_answers_with_nine_in_ten_declined_pause(accepted, declined, forgiven, paused):
    answers = [
        Answer(
            proposal_id="p",
            producer=Producer.ROUTINE,
            key=Key("k"),
            title=Message("t"),
            at=0,
            outcome=outcome,
        )
        for outcome in [Outcome.ACCEPTED] * accepted + [Outcome.DECLINED] * declined
    ]
    assert score(Producer.ROUTINE, answers, forgiven).paused is paused
