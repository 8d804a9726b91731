"""Names shared across brAIn."""

from typing import Final

DOMAIN: Final = "brain"
NAME: Final = "brAIn"

# Every entry that brAIn adds to a user's file has an id that starts like this.
ID_PREFIX: Final = "brain_"

EVENT_PROPOSAL: Final = "brain_proposal"
EVENT_FINDING: Final = "brain_finding"

INTENT_ONE_OFF: Final = "BrainQueueOneOff"
INTENT_PROPOSALS: Final = "BrainListProposals"
INTENT_FINDINGS: Final = "BrainListFindings"

FINDINGS_PATH: Final = f"/{DOMAIN}/findings"

# The companion apps otherwise let a sleeping phone hold a message back.
WAKE_PHONE: Final = {"ttl": 0, "priority": "high", "push": {"interruption-level": "time-sensitive"}}
# A muted phone rings for this: a critical alert on iOS, and the alarm's volume on Android.
RING_PHONE: Final = WAKE_PHONE | {
    "channel": "alarm_stream",
    "push": {
        "interruption-level": "critical",
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
    },
}

DAY: Final = 86_400
HOUR: Final = 3_600
MINUTE: Final = 60

MAX_REPLAY_DAYS: Final = 30
# The snooze of a surface that has room for only one.
SNOOZE_SECONDS: Final = DAY

LEDGER_DAYS: Final = 60

MAX_NOTE_LENGTH: Final = 500
