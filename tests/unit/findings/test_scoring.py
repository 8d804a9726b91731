"""A trial's tally and its silences, and the scorecard."""

import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.message import Message
from custom_components.brain.features.routines.kind import ROUTINE
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key
from custom_components.brain.proposals.scorecard import score
from custom_components.brain.proposals.trial import (
    TRIAL_SECONDS,
    Tally,
    Trial,
    Verdict,
    reported,
    tally_of,
)


def test_a_firing_with_no_verdict_yet_is_pending():
    verdicts = [Verdict.AGREED, None, Verdict.OPPOSITE, Verdict.AGREED, Verdict.NOTHING]
    assert tally_of(verdicts) == Tally(agreed=2, nothing=1, opposite=1, pending=1)


@pytest.mark.parametrize(
    ("tally", "after", "reason", "finished"),
    [
        (Tally(), 899, "trial_not_fired_yet", False),
        (Tally(), 900, "trial_never_fired", True),
        (Tally(agreed=1), 900, None, True),
    ],
)
def test_a_trial_is_over_once_no_press_can_answer_it(tally, after, reason, finished):
    report = reported(Trial.begin(0), tally, TRIAL_SECONDS + after)
    assert (report.reason and report.reason.key, report.finished) == (reason, finished)
    assert codec.decode(Trial, codec.encode(report)) == report


@pytest.mark.parametrize(
    ("accepted", "declined", "forgiven", "paused"),
    [(0, 9, 0, False), (1, 9, 0, True), (2, 9, 0, False), (1, 10, 10, False), (0, 20, 10, True)],
)
def test_ten_answers_with_nine_in_ten_declined_pause(accepted, declined, forgiven, paused):
    answers = [
        Answer(
            proposal_id="p",
            kind=ROUTINE,
            payload=None,
            key=Key("k"),
            title=Message("t"),
            at=0,
            outcome=outcome,
        )
        for outcome in [Outcome.ACCEPTED] * accepted + [Outcome.DECLINED] * declined
    ]
    assert score("routine", answers, forgiven).paused is paused
