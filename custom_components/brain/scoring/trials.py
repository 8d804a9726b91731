"""Grades a rule's firings by what people did around them."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter
from typing import Final

from ..const import MINUTE
from ..model.change import Press
from ..model.habit import Effect
from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.replay import Replay
from ..model.span import covers
from ..model.states import OPPOSITE
from ..model.trial import AGREEMENT_MINUTES, Tally, Trial, Verdict

_WINDOW: Final = AGREEMENT_MINUTES * MINUTE
# The recorder and the ledger may round one moment differently.
_ROUNDING: Final = 1e-4


def verdict(
    firing: float,
    presses: Sequence[Press],
    state: str,
    now: float,
    window: tuple[float, float] = (_WINDOW, _WINDOW),
) -> Verdict | None:
    """Grade a firing by the nearest press, or return None while one could still come.

    `window` is the seconds before and after the firing in which a press counts.
    """
    before, after = window
    low = bisect_left(presses, firing - before - _ROUNDING, key=attrgetter("ts"))
    high = bisect_right(presses, firing + after, key=attrgetter("ts"))
    # Of two presses equally near, the later is how the person left it.
    nearest = min(
        presses[low:high], key=lambda p: (abs(p.ts - firing), -p.ts, p.state), default=None
    )
    if nearest is None:
        return Verdict.NOTHING if now >= firing + after else None
    if nearest.state == state:
        return Verdict.AGREED
    return Verdict.OPPOSITE if nearest.state == OPPOSITE.get(state) else Verdict.NOTHING


def tally_of(verdicts: Iterable[Verdict | None]) -> Tally:
    """Count verdicts. None is a firing that a press could still answer."""
    counts = Counter(verdicts)
    return Tally(
        agreed=counts[Verdict.AGREED],
        nothing=counts[Verdict.NOTHING],
        opposite=counts[Verdict.OPPOSITE],
        pending=counts[None],
    )


def graded(
    trial: Trial,
    replay: Replay,
    effects: Sequence[Effect],
    ledger: LedgerView,
    now: float,
    window: tuple[float, float] = (_WINDOW, _WINDOW),
) -> Trial:
    """Report on a trial so far. There are no `effects` when no press can be compared with it."""
    unscored = replace(trial, tally=None, entities={})
    if replay.reason:
        reason = Message.of("trial_cannot_replay", reason=replay.reason)
        # The recorder may answer next time, so a report without a score is never final.
        return replace(unscored, reason=reason, finished=False)
    if not effects:
        return replace(unscored, reason=Message("trial_not_single"), finished=_is_over(trial, now))
    verdicts: dict[str, list[Verdict | None]] = {}
    for entity_id, state, _ in effects:
        presses, seen = ledger.presses.get(entity_id, []), ledger.seen_for(entity_id)
        verdicts[entity_id] = [
            verdict(firing, presses, state, now, window)
            for firing in replay.firings
            if covers(seen, firing, firing)
        ]
    each = {name: tally_of(own) for name, own in verdicts.items()} if len(effects) > 1 else {}
    return reported(replace(trial, entities=each), tally_of(chain(*verdicts.values())), now)


def reported(trial: Trial, tally: Tally, now: float) -> Trial:
    """Give a trial its tally, and the reason if there was nothing to grade."""
    finished = _is_over(trial, now)
    silence = Message("trial_never_fired" if finished else "trial_not_fired_yet")
    return replace(trial, tally=tally, reason=None if tally.firings else silence, finished=finished)


def _is_over(trial: Trial, now: float) -> bool:
    return now >= trial.ends + _WINDOW
