"""Whether a playbook is offered, as a new automation or as an edit to the accepted one."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any, Final

from ...base.message import Message
from ...house.kinds.detectors import Emergency
from ...proposals.answer import Answer
from ...proposals.key import Key
from ...proposals.proposal import Candidate, Replacement
from .kind import PLAYBOOK
from .playbook import Playbook, Role
from .selection import SOUNDERS

TITLES: Final = {
    Emergency.SMOKE: Message("playbook_title_smoke"),
    Emergency.GAS: Message("playbook_title_gas"),
    Emergency.LEAK: Message("playbook_title_leak"),
    Emergency.FREEZE: Message("playbook_title_freeze"),
}
_REWRITTEN: Final = {
    Emergency.SMOKE: Message("playbook_rewritten_ringing"),
    Emergency.GAS: Message("playbook_rewritten_ringing"),
    Emergency.LEAK: Message("playbook_rewritten_urgent"),
    Emergency.FREEZE: Message("playbook_rewritten_freeze"),
}


def is_news(playbook: Playbook, answers: Iterable[Answer[Playbook]]) -> bool:
    """Tell whether a playbook has a detector that none of the answers to it knew of."""
    known = {name for a in answers for name in a.payload.detectors}
    sure = {t.entity_id for t in playbook.targets if t.ticked or not t.doubt} & playbook.detectors
    # One in doubt earns a first card, on which its owner can tick it, and no second.
    is_new = not known or not sure <= known
    return is_new and not playbook.detectors.isdisjoint(playbook.choices)


def to_tick(playbook: Playbook, before: Playbook) -> frozenset[str]:
    """Return what is new since an accept and worth a card, though it starts unticked."""
    had = [t for t in before.targets if not t.skipped]
    roles = {Role.DETECT, Role.SIRENS, Role.VALVES, Role.STOPCOCKS}
    # Players come and go, so only the first are worth one.
    if not any(t.role in SOUNDERS for t in had):
        roles.add(Role.SPEAKERS)
    has = frozenset(t.entity_id for t in playbook.targets if t.role in roles and not t.skipped)
    return has.difference(t.entity_id for t in had)


def new(playbook: Playbook, body: Mapping[str, Any]) -> Candidate[Playbook]:
    """Offer a playbook that is not in the file."""
    detectors = tuple(target.entity_id for target in playbook.in_role(Role.DETECT))
    return Candidate(
        kind=PLAYBOOK,
        payload=playbook,
        key=Key(f"playbook:{playbook.emergency}:{_digest(playbook.detectors)}"),
        title=TITLES[playbook.emergency],
        evidence=Message.of("playbook_evidence", count=len(detectors))
        if detectors
        else Message("playbook_evidence_unticked"),
        body=body,
        entity_ids=detectors,
    )


def update(
    playbook: Playbook,
    accepted: Answer[Playbook],
    written: Mapping[str, Any],
    replaces: Replacement,
    *,
    outdated: bool,
) -> Candidate[Playbook]:
    """Offer to bring an accepted playbook up to date. `outdated`: in how it is written."""
    before = accepted.payload
    # Ticking a box must not make it another proposal, so the key names all that could be ticked.
    doubted = (
        f"{t.entity_id}?" for t in playbook.targets if t.doubt and t.entity_id in before.used
    )
    marks = ("outdated",) if outdated else ()
    change = _digest([*playbook.choices, *doubted, *marks, accepted.proposal_id])
    unticked = to_tick(playbook, before) - playbook.used
    sounders = unticked & {t.entity_id for t in playbook.targets if t.role in SOUNDERS}
    parts = (
        ("playbook_added", _names(playbook, playbook.used - before.used)),
        ("playbook_gone", _names(before, before.used - playbook.used)),
        ("playbook_to_tick", _names(playbook, sounders)),
        ("playbook_to_judge", _names(playbook, unticked - sounders)),
    )
    changes = tuple(Message.of(key, names=names) for key, names in parts if names)
    if not playbook.in_role(Role.DETECT):
        changes += (Message("playbook_idle"),)
    elif outdated:
        changes += (_REWRITTEN[playbook.emergency],)
    return Candidate(
        kind=PLAYBOOK,
        payload=playbook,
        key=Key(f"playbook:{playbook.emergency}:update:{change}"),
        title=Message.of("playbook_update_title", name=replaces.name),
        evidence=Message.of("playbook_update_evidence", changes=changes),
        body=written,
        written=written,
        entity_ids=(replaces.entity_id,),
        replaces=replaces,
    )


def _names(playbook: Playbook, entity_ids: frozenset[str]) -> tuple[str, ...]:
    return tuple(target.name for target in playbook.targets if target.entity_id in entity_ids)


def _digest(names: Iterable[str]) -> str:
    return sha256(" ".join(sorted(names)).encode()).hexdigest()[:12]
