"""What every habit must show, whatever sets it off."""

from typing import Final

from ...model.change import LEDGER_DAYS

MIN_DAYS: Final = 6
LAST_SEEN_DAYS: Final = 10
# Longest first, so that a new habit need not outweigh the weeks before it began.
LOOK_BACK_DAYS: Final = (LEDGER_DAYS, 28, 14)
# The share of its changes that a routine must make in a person's place.
MIN_WANTED: Final = 0.75
# One that keeps to a time acts once a day at most, so its mistakes are few and foreseeable.
MIN_WANTED_WHEN_TIMED: Final = 0.6
# A step that keeps to no time must save this share of the presses. Among a busy lamp's, some few
# fit a rule by luck.
MIN_SHARE: Final = 0.1
# The same two shares, of the changes that it is expected to make later.
MIN_ODDS: Final = 0.77
MIN_ODDS_WHEN_TIMED: Final = 0.55
# A time that saves less than this share of the presses is the luckiest of many on a busy lamp, and
# is held to the higher odds.
BUSY: Final = 0.3
