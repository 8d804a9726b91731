"""An add-on that is set to start at boot and is not running."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit
from .section import ADDONS

# The Supervisor says `unknown` of an add-on that has no container, as after a failed start.
NOT_RUNNING: Final = frozenset({"stopped", "error", "unknown"})


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    for addon in snapshot[ADDONS]:
        if addon.starts_at_boot and not addon.runs_once and addon.state in NOT_RUNNING:
            yield Hit(
                subject=addon.slug,
                name=addon.name,
                title=Message.of("system_addon_title", name=addon.name),
                detail=Message.of("system_addon_detail", state=addon.state),
                link=f"/config/app/{addon.slug}/info",
                core_issue=addon.core_issue,
            )


CHECK: Final = Check(
    id="system.addon_stopped",
    label=Message("system_addon_label"),
    summary=Message("system_addon_summary"),
    run=_run,
    may_flap=True,
    needs=(ADDONS,),
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
