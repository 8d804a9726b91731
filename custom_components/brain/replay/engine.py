"""Runs a validated automation over a history. It blocks, and touches nothing in the real house."""

from dataclasses import dataclass, replace
from threading import Event

from homeassistant.core import State
from homeassistant.exceptions import TemplateError

from ..automations.config import Config
from ..base.errors import Interruption, Unknowable
from ..base.message import Message
from ..base.span import Span, subtract
from ..compat import real_clock
from ..history.timeline import History, Needs
from .automation import Automation
from .labels import Labels
from .past import Past
from .playback import Playback
from .recipe import RECIPE
from .result import Replay
from .running_periods import RunningPeriod, running_periods
from .tally import Tally
from .templates import HouseSettings, StandIn
from .unknown import Unseen


@dataclass(frozen=True, slots=True)
class Job:
    """One replay. Setting `abandoned` ends it early."""

    config: Config
    window: Span
    settings: HouseSettings
    abandoned: Event
    labels: Labels
    notes: tuple[Message, ...] = ()
    # The automation's own state today, when it is one of the house's.
    live: State | None = None

    def refused(self, reason: Message) -> Replay:
        """Return a refusal for this window."""
        return Replay(start=self.window.start, end=self.window.end, reason=reason)


def run(job: Job, history: History) -> Replay | Needs:
    """Return the replay, or the history that must be read before the next try."""
    unseen: Unseen | None = None
    while True:
        try:
            return _attempt(job, history, unseen)
        except Unseen as later:
            if later.until >= job.window.end or (unseen and later.until <= unseen.until):
                reason = Message.of("replay_entity_unrecorded", entity_id=later.entity_id)
                return job.refused(reason)
            unseen = later


def _attempt(job: Job, history: History, unseen: Unseen | None) -> Replay | Needs:
    periods = running_periods(history, unseen.until if unseen else history.since)
    past = Past(history)
    playback = Playback(past, job.abandoned)
    stand_in = StandIn(playback, job.settings)
    try:
        with real_clock.forbidden():
            automation = Automation(job.config, stand_in, Tally(job.window.start), job.live)
            # With nothing to play, attaching still finds an entity that the recorder excludes.
            for period in periods or [RunningPeriod(job.window.end, job.window.end)]:
                playback.begin(period)
                automation.attach()
                playback.play(period.end)
    except Interruption as interruption:
        if past.incomplete or job.abandoned.is_set():
            return _needs(job, history, past)
        if isinstance(interruption, Unknowable):
            return job.refused(interruption.message)
        raise
    except Exception as error:
        # Core's code may stumble over a placeholder for what has not been read yet.
        if past.incomplete:
            return past.needs()
        if not isinstance(error, TemplateError):
            raise
        # Only those rendered while the automation is set up get this far.
        return job.refused(Message.of("replay_set_up_failed", error=str(error)))
    finally:
        stand_in.release()
    said = {note.key: note for note in job.notes} | playback.notes
    return _result(replace(job, notes=tuple(said.values())), history, periods, automation, unseen)


def _needs(job: Job, history: History, past: Past) -> Needs:
    """Return what to read. A condition's entity needs few rows, if all triggers fire at a row."""
    needs = past.needs()
    at_rows = all(
        trigger[RECIPE].kind in ("state", "numeric_state") and not trigger.get("for")
        for trigger in job.config["triggers"]
    )
    if history.timelines or not at_rows:
        return needs
    return replace(needs, sampled=needs.entities - needs.attributes_of - past.followed)


def _result(
    job: Job,
    history: History,
    periods: list[RunningPeriod],
    automation: Automation,
    unseen: Unseen | None,
) -> Replay:
    seen = [Span(s.start, s.end) for s in periods if s.end > job.window.start]
    members = {member for domain in history.domains.values() for member in domain}
    missing = tuple(sorted({e for e, t in history.timelines.items() if not t.states} - members))
    if missing and not automation.tally.triggered:
        return job.refused(Message.of("replay_entity_unknown", entity_id=missing[0]))
    if not seen:
        return job.refused(Message.of("replay_no_history"))

    # Downtime at the window's start is a gap only when something was recorded before it.
    start, end = max(job.window.start, periods[0].start), job.window.end
    notes = list(job.notes)
    if unseen and unseen.until > job.window.start:
        notes.append(Message.of("replay_note_late_start", entity_id=unseen.entity_id))
    if missing:
        notes.append(Message.of("replay_note_missing", count=len(missing), entity_ids=missing))
    if automation.runs.upper_bound:
        notes.append(Message.of("replay_note_upper_bound"))
    if failures := automation.tally.failures:
        notes.append(Message.of("replay_note_failed", count=failures))
    replay = Replay(
        start=start,
        end=end,
        gaps=subtract([Span(start, end)], seen),
        notes=tuple(notes),
        upper_bound=automation.runs.upper_bound,
    )
    return automation.tally.fill(replay, job.labels)
