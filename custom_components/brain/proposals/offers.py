"""Turns a producer's candidates into the cards on the list."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..base import clock
from ..base.errors import BrainError
from ..base.message import Message
from ..base.options import Options
from ..base.translation import render
from ..const import DAY, EVENT_PROPOSAL, ID_PREFIX
from ..house.reach import protection_refusal
from ..house.sun import sun_minutes
from ..replay.result import Replay
from ..replay.workflow import Replays
from .admission import MAX_WAITING, Admission, Settled, admit, queued
from .key import Key
from .kind import ProposalKind
from .proposal import Candidate, NearMiss, Proposal
from .store import ProposalStore
from .trial import Trial

# A motion sensor's thousands of triggers cost more to replay than the rest of a pass.
DEAR_REPLAY: Final = 500
KEPT_REPLAY_SECONDS: Final = 3 * DAY


class Offers:
    """Admits candidates, attaches their replays, and withdraws cards that have lapsed."""

    def __init__(
        self, hass: HomeAssistant, store: ProposalStore, replays: Replays, options: Options
    ) -> None:
        self._hass, self.store, self._replays, self._options = hass, store, replays, options
        # By kind: what its producer noticed in the latest pass and does not offer.
        self.near_misses: dict[ProposalKind, tuple[NearMiss, ...]] = {}

    async def async_offer[P](
        self,
        kind: ProposalKind[P],
        candidates: Sequence[Candidate[P]],
        *,
        asked: bool = False,
        completed: Callable[[Candidate[P]], Awaitable[Candidate[P]]] | None = None,
    ) -> tuple[NearMiss, ...]:
        """Make a producer's waiting cards match its candidates, and return those held back.

        What someone `asked` for joins the other cards, whatever was declined before. A candidate
        that gets a place is first `completed`.
        """
        replays: dict[int, tuple[Replay | None, int | None]] = {}
        whole: dict[int, Candidate] = {}
        # Someone may answer during a replay, so the last admission is followed by no await.
        while True:
            admission = self._admit(kind, candidates, asked)
            unproved = (pair for pair in admission.admitted if id(pair[0]) not in replays)
            due, old = next(unproved, (None, None))
            if due is None or not kind.is_replayed:
                break
            whole[id(due)] = await completed(due) if completed else due
            if (
                old
                and not asked
                and old.id in self.store.open
                and self._keeps_replay(old, due.body)
            ):
                replays[id(due)] = old.replay, None
            else:
                replays[id(due)] = await self.async_replay(due.body, due.baseline)
        store = self.store
        cards = [
            self._card(whole.get(id(new), new), old, *replays.get(id(new), (None, None)))
            for new, old in admission.admitted
        ]
        fresh = [card for card in cards if card.id not in store.open]
        placed = {card.id for card in cards}
        replaced = {old.id for _, old in admission.admitted if old}
        for proposal in store.of(kind):
            lapsed = proposal.id in replaced or not (asked or proposal.trial)
            if lapsed and proposal.id not in placed:
                del store.open[proposal.id]
        store.open.update((card.id, card) for card in cards)
        await store.async_save()
        for card in fresh:
            data = {"id": card.id, "producer": kind.public_name, "title": self._words(card.title)}
            self._hass.bus.async_fire(EVENT_PROPOSAL, data)
        return admission.held

    async def async_grade[P](
        self, kind: ProposalKind[P], grade: Callable[[Proposal[P], Trial], Awaitable[Trial]]
    ) -> None:
        """Update each trial's report. A finished one keeps its own, which outlasts the history."""
        store, now = self.store, dt_util.utcnow().timestamp()
        for card in store.of(kind):
            if (trial := card.trial) is None:
                continue
            report = await grade(card, trial) if trial.is_due(now) else trial
            # The user's own entry is replayed as Core has loaded it, which its producer sees to.
            replay = await self._async_evidence(card.config) if kind.owns_entry else card.replay
            if (current := store.open.get(card.id)) and current.trial == trial:
                store.open[card.id] = replace(current, trial=report, replay=replay)
                await store.async_save()

    def make_room(self, returned: Proposal) -> None:
        """Put back in line whichever card took the place of one that waits again."""
        store, kind = self.store, returned.kind
        if kind.is_capped:
            waiting = [card for card in store.of(kind) if not card.trial]
            waiting.sort(key=lambda card: card.id != returned.id)
            line = (queued(store.open.pop(card.id)) for card in waiting[MAX_WAITING:])
            self.near_misses[kind] = (*line, *self.near_misses.get(kind, ()))

    async def async_withdraw(self, proposal_id: str, reason: Message) -> None:
        """Take a card off the list, which says why for a week. One that has gone is left alone."""
        if proposal_id in self.store.open:
            self.store.withdraw(proposal_id, reason, clock.now())
            await self.store.async_save()

    def _keeps_replay(self, card: Proposal, body: Mapping[str, Any]) -> bool:
        """Tell whether a card's replay is too dear to repeat yet."""
        replay, now = card.replay, clock.now()
        if card.replaces or not replay or any(card.config.get(k) != v for k, v in body.items()):
            return False
        # Cards that came together fall due on different passes.
        age = KEPT_REPLAY_SECONDS * (1 + list(self.store.open).index(card.id) / MAX_WAITING)
        triggers = (replay.count or 0) + (replay.stopped_count or 0)
        return triggers > DEAR_REPLAY and 0 <= now - replay.end < age

    def is_protected(self, config: Mapping[str, Any]) -> bool:
        """Tell whether an automation would be refused for what it reaches."""
        patterns = self._options.protected_entities
        return protection_refusal(self._hass, "automation", config, patterns) is not None

    def is_settled(self, key: Key) -> bool:
        """Tell whether a change has had its answer."""
        now = clock.now()
        settled = Settled(self.store.answers, partial(sun_minutes, self._hass), now)
        return settled.answer_to(key) is not None

    def _admit(self, kind: ProposalKind, candidates: Sequence[Candidate], asked: bool) -> Admission:
        store = self.store
        return admit(
            candidates,
            store.of(kind),
            [] if asked else store.answers,
            self._protection,
            paused=not asked and store.score(kind.public_name).paused,
            sun_at=partial(sun_minutes, self._hass),
            now=clock.now(),
        )

    def _protection(self, candidate: Candidate) -> Message | None:
        patterns = self._options.protected_entities
        domain, entries = candidate.kind.domain, candidate.entries or [candidate.body]
        refusals = (protection_refusal(self._hass, domain, entry, patterns) for entry in entries)
        return next(filter(None, refusals), None)

    async def async_replay(
        self, body: Mapping[str, Any], baseline: Mapping[str, Any] | None
    ) -> tuple[Replay, int | None]:
        """Replay a config and, for an edit, count the unedited rule over the same window."""
        replay = await self._async_evidence(body)
        if baseline is None:
            return replay, None
        # A loaded config has its secrets filled in, and a part's label may quote one.
        replay = replace(replay, triggers=(), conditions=(), fired_by=(), stopped=())
        if not replay.replayable:
            return replay, None
        before = await self._replays.async_replay_window(baseline, replay.start, replay.end)
        return replay, before.count if before.start == replay.start else None

    def _card(
        self,
        candidate: Candidate,
        old: Proposal | None,
        replay: Replay | None,
        runs_before: int | None,
    ) -> Proposal:
        proposal_id = old.id if old else token_hex(6)
        created = old.created if old else clock.now()
        if candidate.request:
            # The same words may now be read another way, so an answer to the old card must miss.
            proposal_id, created = candidate.request
        return Proposal(
            id=proposal_id,
            created=created,
            kind=candidate.kind,
            payload=candidate.payload,
            key=candidate.key,
            title=candidate.title,
            evidence=candidate.evidence,
            configs=self._configs(proposal_id, created, candidate),
            entity_ids=candidate.entity_ids,
            expected_agreement=candidate.expected_agreement,
            replaces=candidate.replaces,
            replay=replay,
            runs_before=runs_before,
        )

    def _configs(
        self, proposal_id: str, created: float, candidate: Candidate
    ) -> tuple[Mapping[str, Any], ...]:
        if candidate.entries:
            numbered = enumerate(candidate.entries, start=1)
            return tuple({"id": f"{ID_PREFIX}{proposal_id}_{n}", **entry} for n, entry in numbered)
        return (candidate.written or self._config(proposal_id, created, candidate),)

    def _config(self, proposal_id: str, created: float, candidate: Candidate) -> dict[str, Any]:
        day = dt_util.as_local(dt_util.utc_from_timestamp(created)).date().isoformat()
        origin = Message.of("proposal_description", date=day, why=candidate.evidence)
        return {
            "id": ID_PREFIX + proposal_id,
            "alias": self._words(candidate.title),
            "description": self._words(origin),
            **candidate.body,
        }

    def _words(self, message: Message) -> str:
        return render(self._hass, message)

    async def _async_evidence(self, config: Mapping[str, Any]) -> Replay:
        """Replay a card's config. Whatever stops the replay is shown on the card as its reason."""
        try:
            return await self._replays.async_replay(config)
        except BrainError as error:
            now = clock.now()
            return Replay(reason=error.message, start=now, end=now)
