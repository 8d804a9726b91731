"""What the running recorder knows of itself, and what it leaves out."""

from contextlib import suppress
from datetime import UTC, datetime

from homeassistant.components.recorder import Recorder
from homeassistant.core import State
from sqlalchemy import Engine

from .probe import CHANGED, reading


def open_engine(recorder: Recorder) -> Engine | None:
    """Return the connection to the database, unless it is closed or about to be."""
    with reading("recorder"):
        # The flag is not there until the recorder has begun to write.
        return None if getattr(recorder, "stop_requested", False) else recorder.engine


def present_run_from(recorder: Recorder) -> float:
    """Return the time since which this run's states are all there."""
    with reading("recorder"):
        started = recorder.recorder_runs_manager.recording_start.timestamp()
        return max(started, recorder.states_manager.oldest_ts or started)


def first_run_and_oldest_state(recorder: Recorder) -> tuple[float, float | None] | None:
    """Return the times of both, if they can be found."""
    with suppress(*CHANGED):
        began = timestamp_of(recorder.recorder_runs_manager.first.start)
        return began, recorder.states_manager.oldest_ts
    return None


def timestamp_of(moment: datetime) -> float:
    """Read the start or the end of a run, which some databases give without its zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def unrecorded_attributes(state: State) -> frozenset[str]:
    """Return the attributes that an entity keeps out of the recorder."""
    with reading("state_info"):
        return state.state_info["unrecorded_attributes"] if state.state_info else frozenset()
