"""Asks whether a person is behind changes that have no recorded cause, and acts on a yes."""

from collections.abc import Callable
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from homeassistant.core import HomeAssistant

from ...base.errors import UnreadableError
from ...base.message import Message
from ...base.options import Options
from ...base.patterns import matches
from ...base.wording import listed
from ...findings.guess import MAX_OPEN, Guess
from ...history.change import BRIDGE, Cause, Change
from ...history.ledger import PressFilter
from ...house import entities
from ...house.inventory import ENTITIES
from ...proposals.proposal import Candidate
from ...runtime import Runtime
from . import cards
from .evidence import evidence, record
from .house_rules import HouseRules
from .kind import ROUTINE, Habit
from .learner import Found
from .mining import Miner
from .offering import choose
from .outcome import measure
from .past import Past
from .picture import Picture, draw
from .switched import Switched
from .targets import DOMAINS, Target
from .wall_switches import is_worth_asking, suppose
from .words import name_of
from .workflow import Routines

KEY: Final = "wall_switch:"
OPTION: Final = "hand_operated_entities"
# Each whole question, and its first sentence.
_ASKS: Final = {"wall_question_with_routine": "wall_ask", "bridge_question": "bridge_ask"}


class Preview(NamedTuple):
    """The card that a yes would bring."""

    candidate: Candidate[Habit]
    picture: Picture
    question: Message


class Questions:
    """The wall-switch questions' part of a pass."""

    def __init__(self, brain: Runtime, routines: Routines) -> None:
        self._hass, self._entry, self._store = brain.hass, brain.entry, brain.offers.store
        self._guesses, self._presses = brain.guesses, brain.presses
        self._routines, self._snapshots, self.miner = routines, brain.snapshots, Miner(0.5)
        # By the question's key. Each start works them out again.
        self.previews: dict[str, Preview] = {}
        self._worth_asking = WeakKeyDictionary[Found, bool]()

    def waiting(self) -> list[Guess]:
        """Return the open questions, oldest first."""
        return [guess for guess in self._guesses.waiting() if guess.key.startswith(KEY)]

    async def async_ask(self, past: Past, rules: HouseRules) -> None:
        """Keep a question open for each routine that only lacks a yes, and withdraw the others."""
        is_paused = self._store.score(ROUTINE.name).paused
        may_ask = past.ledger.causes.get(Cause.UNATTRIBUTED) and not is_paused
        self.previews = previews = await self._async_previews(past, rules) if may_ask else {}
        await self._guesses.async_keep_asking(
            KEY, {key: (own.question, own.candidate.entity_ids) for key, own in previews.items()}
        )

    async def async_drop(self, is_barred: Callable[[str], object]) -> None:
        """Withdraw the questions about some entities at once, whatever the recorder is doing."""
        waiting = self.waiting()
        left = [guess for guess in waiting if not any(map(is_barred, guess.entity_ids))]
        if left != waiting:
            questions = {guess.key: (guess.question, guess.entity_ids) for guess in left}
            await self._guesses.async_keep_asking(KEY, questions)

    async def _async_previews(self, past: Past, rules: HouseRules) -> dict[str, Preview]:
        run, reading = self._hass.async_add_executor_job, PressFilter(self._presses.options)

        def has_no_cause(kind: Change) -> bool:
            return not kind.echo and reading.cause(kind) is Cause.UNATTRIBUTED

        pressed = await run(suppose, past, has_no_cause, await self._async_askable())
        standing = self._routines.standing()
        mined = await run(self.miner.mine, past, rules.automated, standing, pressed)
        # A question that is open keeps its place, as a card does.
        asked = {name for guess in self.waiting() for name in guess.entity_ids}
        previews: dict[str, Preview] = {}
        for target, best in sorted(mined.found, key=lambda pair: pair[0].entity_id not in asked):
            key = self._key(target)
            if len(previews) == MAX_OPEN or key in previews:
                continue
            free = (one for one in (best, *best.halves) if not self._routines.is_held(one, past))
            if (found := next(free, None)) is None:
                continue
            if found not in self._worth_asking:
                self._worth_asking[found] = await run(is_worth_asking, found, past, has_no_cause)
            if self._worth_asking[found]:
                barred = self._routines.barred([target], past, rules)
                chosen = await run(choose, [(target, found)], past, barred, (), rules.reactions)
                for whole in chosen.found:
                    previews[key] = await run(_preview, whole, past, pressed)
        return previews

    def _key(self, target: Target) -> str:
        """Return the key of the open question about a target, or a new one."""
        own = {target.entity_id, *target.twins}
        open_keys = (guess.key for guess in self.waiting() if own.intersection(guess.entity_ids))
        return next(open_keys, KEY + target.entity_id)

    def pointers(self) -> list[Message]:
        """Return what an empty list of proposals says about the open questions."""
        names = tuple(entities.name_of(self._hass, guess.entity_ids[0]) for guess in self.waiting())
        return [Message.of("empty_wall_question", names=names, count=len(names))] if names else []

    async def _async_askable(self) -> set[str]:
        snapshot = await self._snapshots.async_take((ENTITIES,))
        if reason := snapshot.obstacle((ENTITIES,)):
            raise UnreadableError(reason)
        protected = self._presses.options.protected_entities
        answered = {name for guess in self._guesses.answered(KEY) for name in guess.entity_ids}
        return {
            entity_id
            for entity_id, entity in snapshot[ENTITIES].items()
            # A device's settings and indicators are on no wall.
            if entity.domain in DOMAINS
            and not (entity.ignored or entity.category or matches(entity_id, protected))
            and entity_id not in answered
        }

    def take_answer(self, guess: Guess) -> bool:
        """Put a yes into the options, and tell whether the next pass now has a card to bring.

        A reload would close the panel on whoever gave it.
        """
        if not (guess.answer and guess.key.startswith(KEY)):
            return False
        entry, known = self._entry, Options.of(self._entry.options).hand_operated_entities
        if added := [entity_id for entity_id in guess.entity_ids if not matches(entity_id, known)]:
            options = {**entry.options, OPTION: [*known, *added]}
            self._hass.config_entries.async_update_entry(entry, options=options)
        self._presses.options = Options.of(entry.options)
        self._routines.promised.update(guess.entity_ids)
        return True


def ask(hass: HomeAssistant, guess: Guess) -> Message:
    """Return the bare question, for a place that shows the routine beside it."""
    names = listed([entities.name_of(hass, entity_id) for entity_id in guess.entity_ids])
    return Message.of(_ASKS.get(guess.question.key, "wall_ask"), names=names)


def _preview(found: Found, past: Past, pressed: dict[str, Switched]) -> Preview:
    outcome = measure(found.routine, past, pressed=pressed)
    candidate = cards.candidate(found, evidence(found.routine, outcome, found.odds, past), past)
    kinds = [kind for kind in outcome.switched[found.routine.entity_ids[0]].kinds if kind]
    bridged = sum(kind.by == BRIDGE for kind in kinds)
    is_bridged = bridged > sum(kind.cause is Cause.UNATTRIBUTED for kind in kinds) / 2
    key = "bridge_question" if is_bridged else "wall_question_with_routine"
    names = listed([name_of(entity_id, past.entities) for entity_id in candidate.entity_ids])
    question = Message.of(
        key,
        ask=Message.of(_ASKS[key], names=names),
        title=candidate.title,
        record=record(found.routine, outcome, past),
    )
    return Preview(candidate, draw(found.routine, outcome, past), question)
