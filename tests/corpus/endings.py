"""Scores an answer of the analyst against the endings that a person gave."""

from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.findings.finding import Ending
from custom_components.brain.findings.scoring import marks
from custom_components.brain.language.conclusions import Why, conclude
from tests.corpus.report import Result


def score(capture: Capture, answer) -> Result:
    """Match by entity, as a model never says the same thing in the same words."""
    known = (*capture.briefing.open, *capture.briefing.settled)
    said = conclude(answer, capture.house(), known, capture.run_id)
    # The later of two endings stands.
    endings = {label.entity_ids[0]: label.ending for label in capture.labels}
    subjects = {_subject(row.members[0].entity_ids, capture) for row in said.findings}
    # brAIn would have held these back, but the prompt had told the model not to say them.
    forbidden = {row.entity_ids[0] for row in said.left_out if row.why is Why.WRONG}
    repeats = forbidden | {name for name in subjects if endings.get(name) is Ending.WRONG}
    unanswered = subjects & {row.entity_ids[0] for row in capture.findings} - endings.keys()
    fixed = [name for name, ending in endings.items() if ending is Ending.FIXED]
    scored = marks(fixed, (subjects | forbidden) - unanswered)
    return Result(
        capture.title,
        marks=scored,
        faults=(
            *(f"missed {name}" for name in sorted(scored.misses)),
            *(f'repeated a "wrong" on {name}' for name in sorted(repeats)),
        ),
        remarks=(
            *(f"no ending speaks for {name}" for name in sorted(scored.false_alarms - repeats)),
            *(f"not counted, as the owner never answered it: {n}" for n in sorted(unanswered)),
        ),
        details={"repeated_wrong": sorted(repeats), "left_out": said.left_out, "answer": answer},
    )


def _subject(entity_ids, capture):
    """Return the subject of the captured finding that this one is, or else its own."""
    main, theirs = entity_ids[0], [row.entity_ids for row in capture.findings]
    candidates = (
        *(ids for ids in theirs if ids[0] == main),
        *(ids for ids in theirs if ids[0] in entity_ids or main in ids),
        entity_ids,
    )
    return candidates[0][0]
