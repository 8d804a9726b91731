"""When the household gets up and goes to bed."""

from dataclasses import dataclass
from typing import Final

from ...house.snapshot import Section


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm:
    """Minutes after local midnight, under 1440, or None where the presses give no answer.

    A bedtime belongs to the evening that it ends: 00:10 on Saturday is Friday's, a weekday's.
    """

    weekday_waking: int | None = None
    weekend_waking: int | None = None
    weekday_bedtime: int | None = None
    weekend_bedtime: int | None = None
    # How many days of each kind had a press.
    weekdays: int = 0
    weekend_days: int = 0
    measured: float = 0


RHYTHM: Final = Section[Rhythm]("rhythm", Rhythm)
