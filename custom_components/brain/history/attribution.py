"""The one classifier that gives each change its cause, for history and live events alike."""

from itertools import takewhile
from math import inf
from typing import Final

from ..base.states import OPPOSITE, PARTLY_OPEN, domain_of
from ..const import DAY
from . import late_reports
from .change import BRIDGE, Cause
from .columns import Columns, Kind
from .signals import Actors, Batch, Call, Command, ContextId, Origin, Reach, Transition

# An entity keeps a call's context this long, whatever changes it meanwhile.
CONTEXT_REUSE_SECONDS: Final = 5
# A run may wait for hours between its start and its call.
CONTEXT_MEMORY_SECONDS: Final = DAY
# A relay may wait its turn behind slow devices. Any later, and it has waited on purpose.
RELAY_SECONDS: Final = 5

_AUTOMATIONS: Final = (Cause.AUTOMATION, Cause.BRAIN)
_PRESSES: Final = (Cause.PERSON, Cause.VOICE)
_RANK: Final = {Cause.AUTOMATION: 0, Cause.SCRIPT: 1, Cause.SCENE: 2, Cause.VOICE: 3}
# The places of `cause` and `echo` in a kind.
_CAUSE: Final = 2
_ECHO: Final = 4

# A call's time, context and user, the call, and the one before it in that context.
type _TimedCall = tuple[float, ContextId, str | None, Call, _TimedCall | None]
# A change's time, state and cause, and the call that it answered.
type _LastChange = tuple[float, str, Cause, _TimedCall | None]
# When an entity left a state unasked, how it had stood, and whether that was only asked of it.
type _Departure = tuple[float, _LastChange, bool]
# Until when a call may be answered beyond its targets, the call, by what, and if that is an echo.
type _IndirectCall = tuple[float, _TimedCall, Reach, bool]


class Classifier:
    """Takes batches in time order, and remembers contexts from one batch to the next."""

    def __init__(self) -> None:
        self._actors = Actors()
        # Per context: what started it, when, and its latest call.
        self._origins: dict[ContextId, Origin] = {}
        self._began: dict[ContextId, float] = {}
        self._calls: dict[ContextId, _TimedCall] = {}
        # Per entity: the latest call that no change has answered, and the latest report.
        self._awaiting: dict[str, _TimedCall] = {}
        self._latest: dict[str, tuple[float, ContextId]] = {}
        # Per entity: the unanswered call before that one.
        self._overtaken: dict[str, _TimedCall] = {}
        # Per relay: when an action last began a run of it.
        self._started: dict[str, float] = {}
        # Per entity: the latest change that stands, and the latest that may yet prove false.
        self._last_change: dict[str, _LastChange] = {}
        self._departures: dict[str, _Departure] = {}
        self._indirect: list[_IndirectCall] = []
        self._false: list[tuple[float, str]] = []

    def classify(self, batch: Batch, actors: Actors) -> tuple[Columns, list[tuple[float, str]]]:
        """Return a batch's changes, and the time and entity of any so far that have proved false.

        Signals of the same moment keep their order.
        """
        self._actors = actors
        times, contexts, user_ids, meanings = batch
        order = sorted(range(len(times)), key=times.__getitem__)
        calls, awaiting, latest, reaches = self._calls, self._awaiting, self._latest, actors.reaches
        moments, kinds = [], []
        for row in self._note_origins(batch, order):
            ts, context, what = times[row], contexts[row], meanings[row]
            if type(what) is Call:
                made = calls[context] = ts, context, user_ids[row], what, calls.get(context)
                for target in what.targets:
                    if target in awaiting:
                        self._overtaken[target] = awaiting[target]
                    awaiting[target] = made
                    if target in reaches:
                        self._add_indirect(made, reaches[target], echo=True)
            elif type(what) is Transition:
                if kind := self._change(ts, context, user_ids[row], what):
                    moments.append(ts)
                    kinds.append(kind)
                latest[what.entity_id] = ts, context
            elif type(what) is Command:
                self._command((ts, context, user_ids[row], what.call, None), what)
        if order:
            self._forget(times[order[-1]])
        false, self._false = self._false, []
        return Columns(moments, range(len(kinds)), kinds), false

    def _note_origins(self, batch: Batch, order: list[int]) -> list[int]:
        """Take the origins first, and return the other rows: Alexa's event follows its call."""
        times, contexts, _, meanings = batch
        origins, began, others = self._origins, self._began, []
        for row in order:
            if type(origin := meanings[row]) is not Origin:
                others.append(row)
            elif (context := contexts[row]) not in origins or self._outranks(origin, context):
                origins[context], began[context] = origin, times[row]
        return others

    def _outranks(self, origin: Origin, context: ContextId) -> bool:
        return _RANK[origin.cause] < _RANK[self._origins[context].cause]

    def _command(self, made: _TimedCall, command: Command) -> None:
        (ts, context, _, call, _), origin = made, command.origin
        if origin and (context not in self._origins or self._outranks(origin, context)):
            self._origins[context], self._began[context] = origin, ts
        for target in call.targets:
            if reach := self._actors.reaches.get(target):
                self._add_indirect(made, reach, echo=False)
            elif target in self._actors.relays:
                self._started[target] = ts
        if (own := self._actors.reaches.get(command.integration)) and (
            named := call.targets & own.entity_ids
        ):
            self._add_indirect(made, Reach(named, late_reports.HUB_SECONDS), echo=False)

    def _add_indirect(self, made: _TimedCall, reach: Reach, *, echo: bool) -> None:
        ts, _, _, call, _ = made
        self._indirect.append((ts + call.fade + late_reports.LONG_POLL_SECONDS, made, reach, echo))

    def _change(
        self, ts: float, context: ContextId, user_id: str | None, moved: Transition
    ) -> Kind | None:
        entity_id, state = moved.entity_id, moved.state
        if moved.at_rest:
            return self._came_to_rest(ts, moved)
        made = self._awaiting.pop(entity_id, None)
        if made and made[1] == context:
            asked = made[3].asked
            obeyed = asked == state or asked is None or OPPOSITE.get(asked) != state
            kind = self._called(ts, moved, made) if obeyed else None
        elif made and not user_id and self._is_late_report(ts, context, moved, made):
            kind = self._called(ts, moved, made)
        else:
            kind = self._uncalled(ts, context, user_id, moved)
        if kind is None:
            kind = self._unasked(ts, moved, made)
        # An old-style group only mirrors its members, unless it was the thing pressed.
        return None if kind and kind[_ECHO] and domain_of(entity_id) == "group" else kind

    def _is_late_report(
        self, ts: float, context: ContextId, moved: Transition, made: _TimedCall
    ) -> bool:
        """Tell whether a change in a context of its own is a device doing what a call asked."""
        is_known = context in self._calls or context in self._origins
        return not is_known and self._is_answer(ts, moved, made)

    def _is_answer(self, ts: float, moved: Transition, made: _TimedCall) -> bool:
        """Tell whether a change is what a call asked for, and in time."""
        (called_at, _, _, call, _), (entity_id, state, _) = made, moved
        patience = late_reports.patience(call, entity_id, polled=entity_id in self._actors.polled)
        return ts - called_at <= patience and late_reports.answers(call, entity_id, state)

    def _called(
        self, ts: float, moved: Transition, made: _TimedCall, *, echo: bool = False
    ) -> Kind:
        called_at, context, user_id, call, _ = made
        entity_id, state = moved.entity_id, moved.state
        cause, by = self._cause(called_at, context, user_id) or (Cause.PROGRAM, "")
        if not echo and (self._actors.wrappers or self._actors.members):
            echo = self._was_relayed(entity_id, made)
        self._last_change[entity_id] = ts, state, cause, made
        if call.asked == PARTLY_OPEN:
            state = PARTLY_OPEN
        lag = int(ts - self._began[context]) if cause in _AUTOMATIONS else 0
        return entity_id, state, cause, by, echo, call.brightness, lag

    def _uncalled(
        self, ts: float, context: ContextId, user_id: str | None, moved: Transition
    ) -> Kind | None:
        """Attribute a change that no call was waiting for, by its context alone."""
        previous = self._latest.get(moved.entity_id)
        if previous and previous[1] == context and ts - previous[0] <= CONTEXT_REUSE_SECONDS:
            return None
        if (found := self._cause(ts, context, user_id)) is None:
            return None
        self._last_change[moved.entity_id] = ts, moved.state, found[0], None
        # With no call at all, the recorder leaves calls out and the context is all there is.
        return moved.entity_id, moved.state, *found, context in self._calls, None, 0

    def _unasked(self, ts: float, moved: Transition, made: _TimedCall | None) -> Kind | None:
        """Judge a change that neither its context nor a call on the entity explains."""
        entity_id, state = moved.entity_id, moved.state
        last, away = self._last_change.get(entity_id), self._leaving(entity_id)
        if made and (first := self._overtaken.pop(entity_id, None)):
            is_unanswered = last is None or last[0] <= first[0]
            if is_unanswered and self._is_answer(ts, moved, first):
                self._awaiting[entity_id] = made
                return self._called(ts, moved, first)
        if self._indirect and (kind := self._reached(ts, moved)):
            return kind
        if away and away[1][1] == state and self._is_bounce(ts, entity_id, away):
            return self._take_back(ts, moved, away)
        if (
            last
            and last[3]
            and last[3][3].flashes
            and ts - last[3][0] <= late_reports.FLASH_SECONDS
        ):
            return self._called(ts, moved, last[3], echo=True)
        if last and late_reports.is_motor(entity_id):
            if _is_same_move(ts, state, last):
                return None
            if last[_CAUSE] is Cause.UNATTRIBUTED and ts - last[0] <= late_reports.MOMENT_SECONDS:
                self._false.append((last[0], entity_id))
        is_owed = False
        if made and (asked := made[3].asked) and OPPOSITE.get(asked) == state:
            found = self._cause(made[0], made[1], made[2])
            last, is_owed = (made[0], asked, found[0] if found else Cause.PROGRAM, made), True
        cause = Cause.UNATTRIBUTED
        if last:
            self._departures[entity_id] = ts, last, is_owed
            if last[_CAUSE] is not cause and ts - last[0] < late_reports.REFLEX_SECONDS:
                # The device has not done as it was told, whatever its integration had assumed.
                cause = Cause.PROGRAM
        self._last_change[entity_id] = ts, state, Cause.UNATTRIBUTED, None
        echo = entity_id in self._actors.members and self._only_follows(ts, moved)
        return entity_id, state, cause, "", echo, None, 0

    def _only_follows(self, ts: float, moved: Transition) -> bool:
        """Tell whether a group's change is a member's. With none listed, only a call shows that."""
        group, state, _ = moved
        if self._actors.members[group]:
            return True
        for peer in self._actors.reaches[group].entity_ids:
            last, made = self._last_change.get(peer), self._awaiting.get(peer)
            if last and last[1] == state:
                if (
                    last[_CAUSE] is not Cause.UNATTRIBUTED
                    and ts - last[0] <= late_reports.HUB_SECONDS
                ):
                    return True
            elif (
                made
                and ts - made[0] <= late_reports.DEVICE_SECONDS
                and late_reports.answers(made[3], peer, state)
            ):
                return True
        return False

    def _came_to_rest(self, ts: float, moved: Transition) -> Kind | None:
        """Take back a motor's heading if it has ended up where a call sent it."""
        away = self._leaving(moved.entity_id)
        # One that is stopped on its way down is open too, and did head that way.
        if (
            away
            and away[1][1] == moved.state
            and (away[2] or moved.state == "closed")
            and self._is_bounce(ts, moved.entity_id, away)
        ):
            return self._take_back(ts, moved, away)
        return None

    def _leaving(self, entity_id: str) -> _Departure | None:
        """Return the entity's latest change, if nothing had asked for it."""
        away = self._departures.get(entity_id)
        if away is None:
            return None
        ts, _, cause, _ = self._last_change[entity_id]
        return away if ts == away[0] and cause is Cause.UNATTRIBUTED else None

    def _is_bounce(self, ts: float, entity_id: str, away: _Departure) -> bool:
        left, (since, _, cause, made), _ = away
        if ts - left <= late_reports.MOMENT_SECONDS and late_reports.is_motor(entity_id):
            return True
        fade, fade_ends = (made[3].fade, made[0] + made[3].fade) if made else (0, 0)
        is_press = cause in _PRESSES or (made is not None and made[2] in self._actors.bridges)
        start = late_reports.Start(
            since, cause is not Cause.UNATTRIBUTED, is_press, fade, fade_ends
        )
        return late_reports.is_bounce(start, left, ts, polled=entity_id in self._actors.polled)

    def _take_back(self, ts: float, moved: Transition, away: _Departure) -> Kind | None:
        """Remove a false report. Its correction is a change only if a motor owes a call one."""
        entity_id = moved.entity_id
        left, (since, state, cause, made), is_owed = away
        self._false.append((left, entity_id))
        del self._departures[entity_id]
        if (
            made
            and is_owed
            and late_reports.is_motor(entity_id)
            and left - since <= late_reports.POLL_SECONDS
        ):
            return self._called(ts, moved, made)
        # A contact that is still chattering may do so again.
        chatters = ts - left < late_reports.REFLEX_SECONDS
        self._last_change[entity_id] = ts if chatters else since, state, cause, made
        return None

    def _reached(self, ts: float, moved: Transition) -> Kind | None:
        """Attribute an entity's first change since a call on its group, its hub or its device."""
        entity_id = moved.entity_id
        last, polled = self._last_change.get(entity_id), entity_id in self._actors.polled
        self._indirect = [spread for spread in self._indirect if spread[0] >= ts]
        for _, made, reach, echo in reversed(self._indirect):
            called_at, _, _, call, _ = made
            if (
                entity_id in reach.entity_ids
                and not (last and (last[0] > called_at or last[3] is made))
                and late_reports.is_in_reach(call, reach, moved, ts - called_at, polled=polled)
            ):
                return self._called(ts, moved, made, echo=echo or entity_id in self._actors.members)
        return None

    def _cause(
        self, ts: float, context: ContextId, user_id: str | None
    ) -> tuple[Cause, str] | None:
        if origin := self._origins.get(context):
            by = origin.by
            if by in self._actors.own_automations:
                return Cause.BRAIN, by
            if by in self._actors.relays and self._was_pressed(ts, origin, self._began[context]):
                return Cause.PERSON, by
            return origin.cause, by
        if user_id is None:
            return None
        if user_id in self._actors.system_users:
            return Cause.PROGRAM, BRIDGE if user_id in self._actors.bridges else user_id
        return Cause.PERSON, user_id

    def _was_pressed(self, ts: float, run: Origin, began: float) -> bool:
        """Tell whether a button began a relay's run, and the run has not waited since."""
        # Some buttons leave a run without a source, as an action that starts it does.
        was_started = not run.source and abs(began - self._started.get(run.by, -inf)) <= 1
        is_prompt = ts - began <= RELAY_SECONDS
        return is_prompt and not was_started and self._actors.relays[run.by].was_pressed(run.source)

    def _was_relayed(self, entity_id: str, made: _TimedCall) -> bool:
        """Tell whether a group or a wrapper passed the call on to this entity."""
        called_at, context, _, _, _ = made
        other, first = self._calls.get(context), None
        while other and called_at - other[0] <= CONTEXT_REUSE_SECONDS:
            ts, _, _, call, other = other
            if ts <= called_at:
                first = call.targets
                if any(entity_id in self._actors.members.get(target, ()) for target in first):
                    return True
        return (
            first is not None
            and entity_id not in first
            and not first.isdisjoint(self._actors.wrappers)
        )

    def _forget(self, now: float) -> None:
        origins, began = self._origins, self._began
        horizon = now - CONTEXT_MEMORY_SECONDS
        for context in list(takewhile(lambda context: began[context] < horizon, began)):
            del origins[context], began[context]
        horizon = now - late_reports.LONG_POLL_SECONDS
        self._calls = {
            context: made
            for context, made in self._calls.items()
            if made[0] + made[3].fade >= horizon
        }
        self._indirect = [spread for spread in self._indirect if spread[0] >= now]


def _is_same_move(ts: float, state: str, last: _LastChange) -> bool:
    """Tell whether a motor only reports once more on the move that it is making."""
    since, heading, _, made = last
    if state == heading:
        return ts - since <= late_reports.TRAVEL_SECONDS
    to_a_position = made is not None and made[3].asked == PARTLY_OPEN
    return to_a_position and ts - since <= late_reports.MOMENT_SECONDS
