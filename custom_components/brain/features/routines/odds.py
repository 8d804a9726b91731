"""What to expect of a step in the weeks ahead, which is less than it did on the days behind it."""

from typing import Final

from .conditions import CONDITIONS
from .grading import Score
from .routine import Step
from .triggers import TRIGGERS

# For each thing that was chosen to fit the past, later mistakes outnumber past ones by this share.
MORE_MISTAKES: Final = 0.4
# And this many more are to come from luck, in a step that picks a few presses out of many.
LUCK: Final = 2
# No record is taken for flawless.
ANYWAY: Final = 0.75


def mistakes(step: Step, score: Score, later: Score, presses: int, choices: int) -> float:
    """Return how many mistakes to expect for as many saved presses again.

    `later` is how its like did on days that it was not fitted on. `choices` counts those
    that the search made, beside the step's own.
    """
    trigger = TRIGGERS[step.trigger.kind]
    chosen = sum(CONDITIONS[term.kind].freedom for term in step.conditions)
    if trigger.minute:
        # The time itself was chosen, together with its days.
        chosen += 0.5 - (step.condition("days") is not None)
    elif trigger.has_gone:
        # A room that is empty stays so, whatever the hour was chosen for.
        chosen /= 2
    chosen += choices / (2 if trigger.minute else 1)
    both = score.plus(later)
    past = score.saved * both.unwanted / max(1, both.saved)
    passed_over = max(0, 1 - score.saved / max(1, presses))
    return past * (1 + MORE_MISTAKES * chosen) + LUCK * chosen * passed_over + ANYWAY
