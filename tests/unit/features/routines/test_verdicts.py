"""A trial's three verdicts on one firing."""

import pytest

from custom_components.brain.features.routines.grading import Grader
from custom_components.brain.features.routines.outcome import verdict
from custom_components.brain.features.routines.spans import Spans
from custom_components.brain.features.routines.switched import Switched
from custom_components.brain.proposals.trial import Verdict

FIRED = 10_000


def verdicts(presses, *, is_timed=True, waited=5000):
    """Grade an `on`. Each press is its seconds after the firing, and its state."""
    rows = [(0, "off"), *((FIRED + after, state) for after, state in presses)]
    times, states = map(list, zip(*rows, strict=True))
    switched = Switched(times, states, [True] * len(rows), [None] * len(rows))
    grader = Grader(switched, Spans([0], [FIRED + waited]), Spans([], []), FIRED + waited)
    return [verdict(one, switched, is_timed=is_timed) for one in grader.together([(FIRED, "on")])]


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        ([(900, "on")], [Verdict.AGREED]),
        ([(-30, "on"), (60, "off")], [Verdict.AGREED]),
        ([(-900, "on"), (-60, "off"), (60, "on")], [Verdict.AGREED]),
        ([(901, "on")], [Verdict.NOTHING]),
        ([(-5000, "on"), (-901, "off")], [Verdict.NOTHING]),
        ([(-5000, "on"), (-60, "off")], [Verdict.OPPOSITE]),
        ([(-900, "on")], []),
    ],
)
def test_the_presses_around_it_decide(presses, expected):
    assert verdicts(presses) == expected


def test_a_press_before_a_cue_is_no_answer_to_it():
    assert verdicts([(-5000, "on"), (-60, "off")], is_timed=False) == [Verdict.NOTHING]


def test_a_firing_is_pending_while_a_press_could_still_come():
    assert verdicts([], waited=899) == [None]
    assert verdicts([], waited=900) == [Verdict.NOTHING]
