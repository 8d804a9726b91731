"""What every habit must show, whatever sets it off."""

from typing import Final

from ...const import LEDGER_DAYS

MIN_DAYS: Final = 6
LAST_SEEN_DAYS: Final = 10
# Longest first, so that a new habit need not outweigh the weeks before it began. Today
# comes on top, so the last is a fortnight.
LOOK_BACK_DAYS: Final = (LEDGER_DAYS, 28, 13)
# The share of its changes that a routine must make in a person's place.
MIN_WANTED: Final = 0.75
# One that keeps to a time acts once a day at most, so its mistakes are few and foreseeable.
MIN_WANTED_WHEN_TIMED: Final = 0.6
# A step that keeps to no time must save this share of the presses. Among a busy lamp's, some few
# fit a rule by luck.
MIN_SHARE: Final = 0.06
# The share of its later changes that is expected to be wanted.
MIN_ODDS: Final = 0.77
# A cue or a time that has this share of the presses is the main way in which a thing is used,
# and not the luckiest of many. Lower odds will do for it.
MAIN_SHARE: Final = 0.3
MIN_ODDS_WHEN_MAIN: Final = 0.67
MIN_ODDS_WHEN_TIMED: Final = 0.5
# For that, half of a time's presses lie within these minutes of the usual one, or it has no gap.
TIGHT_MINUTES: Final = 9
