"""What a remedy makes of a routine, and of its automation."""

from dataclasses import replace
from typing import Any

from .. import configs
from ..kind import Remedy, Revision
from ..past import Past
from ..triggers import is_timed
from . import timing
from .faults import Fault
from .records import Record
from .versions import Version


def revision(record: Record, fault: Fault, past: Past) -> Revision:
    """Return the routine as a remedy would leave it."""
    routine, step = record.version.routine, fault.step
    lead, mended = record.version.hand_timing(step).lead, [step]
    if fault.remedy is Remedy.REMOVE_HALF:
        mended = []
    elif fault.weekdays:
        mended = [timing.only_on(step, timing.days_of(step, past) - fault.weekdays, past)]
    elif fault.shift and (moved := timing.moved(step, fault.shift, past)):
        lead, mended = fault.usual - fault.shift if is_timed(step) else 0, [moved]
    steps = tuple(new for old in routine.steps for new in (mended if old == step else [old]))
    return Revision(remedy=fault.remedy, routine=replace(routine, steps=steps), lead=lead)


def body(version: Version, change: Revision) -> dict[str, Any]:
    """Return the entry without its id and its words. What does not change keeps its spelling."""
    written = {k: v for k, v in version.written.items() if k not in ("id", "alias", "description")}
    before, after = configs.body(version.routine), configs.body(change.routine)
    changed = {key: part for key, part in after.items() if part != before[key]}
    if "conditions" in changed:
        # An entry of an earlier release gains no guard that only today's have.
        guards = [c for c in before["conditions"] if c["condition"] != "time"]
        changed["conditions"] = [
            c for c in after["conditions"] if c not in guards or c in written["conditions"]
        ]
    return written | changed


def removal_diff(text: str) -> str:
    """Return the diff that takes an entry's text away."""
    lines = text.splitlines()
    return f"@@ -1,{len(lines)} +0,0 @@\n" + "".join(f"-{line}\n" for line in lines)
