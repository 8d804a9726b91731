"""Sentences that nothing composes, but that files written by version 0.3.0 hold."""

from typing import Final

FORMER_SENTENCES: Final = (
    # The titles, evidence and trials of routines, in the proposals, the journal and the outbox.
    "card_between",
    "card_evidence_level",
    "card_evidence_together",
    "card_if_home",
    "card_title_on_days",
    "cued_evidence_after",
    "cued_evidence_interval",
    "routine_title_closed",
    "routine_title_off",
    "routine_title_on",
    "routine_title_open",
    "trial_cannot_replay",
    # The questions about wall switches, in the findings.
    "wall_after_cue",
    "wall_after_interval",
    "wall_at_time",
    "wall_days",
    "wall_occasions",
    "wall_question",
    "wall_went_closed",
    "wall_went_off",
    "wall_went_on",
    "wall_went_open",
    "wall_with_sunrise",
    "wall_with_sunset",
)
