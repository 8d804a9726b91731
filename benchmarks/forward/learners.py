"""The learners that are compared."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from .brain import Brain
from .figures import MakeLearner
from .homes import FLAT, HOUSE_IN_AUTUMN, Home
from .motion_light import MotionLight
from .simple_learner import SimpleLearner


class Published(NamedTuple):
    """What the original of a yardstick did in a real Core, under another grader."""

    saved: int
    unwanted: int
    presses: int


class Entrant(NamedTuple):
    """A learner, and its name in the report."""

    name: str
    make: MakeLearner
    published: Mapping[Home, Published]


LEARNERS: Final = {
    "brain": Entrant("brAIn", Brain, {}),
    "motion": Entrant(
        "motion light",
        MotionLight,
        {FLAT: Published(107, 279, 768), HOUSE_IN_AUTUMN: Published(851, 2126, 2622)},
    ),
    "simple": Entrant(
        "simple learner",
        SimpleLearner,
        {FLAT: Published(25, 9, 768), HOUSE_IN_AUTUMN: Published(650, 44, 2622)},
    ),
}
