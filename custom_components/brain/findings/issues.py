"""Keeps Core's Repairs in step with the findings, and hears its Ignore."""

from contextlib import suppress
from typing import Final

from homeassistant.components.websocket_api.connection import current_connection
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..base.errors import NotFoundError, UnsavedError
from ..base.issues import delete_issues
from ..base.markup import inert_text
from ..base.severity import Severity
from ..base.status import SIGNAL_CHANGED
from ..base.translation import render
from ..const import DOMAIN, FINDINGS_PATH
from .finding import Ending, Finding
from .notifications.store import OutboxStore
from .public_titles import public_title
from .workflow import Findings

MAX_ISSUES: Final = 10
ISSUE_PREFIX: Final = "finding_"
ROLLUP_ID: Final = "more_findings"
_SEVERITIES: Final = {
    Severity.WARNING: ir.IssueSeverity.WARNING,
    Severity.SERIOUS: ir.IssueSeverity.ERROR,
    Severity.CRITICAL: ir.IssueSeverity.CRITICAL,
}


class Issues:
    """Raises an issue per row. Every user can list issues, so one holds a title and no more."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, findings: Findings, outbox: OutboxStore
    ) -> None:
        self._hass, self._entry, self._findings, self._outbox = hass, entry, findings, outbox

    @callback
    def start(self) -> None:
        """Raise the stored rows' issues, and follow them until the entry is unloaded."""
        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(self.take_down)
        on_unload(async_dispatcher_connect(hass, SIGNAL_CHANGED, self._follow))
        on_unload(hass.bus.async_listen(ir.EVENT_REPAIRS_ISSUE_REGISTRY_UPDATED, self._on_issue))
        self._follow()

    @callback
    def take_down(self, keep: frozenset[str] = frozenset()) -> None:
        """Delete the findings' issues, those left inactive by a restart included."""
        delete_issues(self._hass, ISSUE_PREFIX, ROLLUP_ID, keep=keep)

    @callback
    def _follow(self) -> None:
        rows = [row for row in self._findings.listed() if self._belongs(row)]
        shown = {ISSUE_PREFIX + row.id: row for row in rows[:MAX_ISSUES]}
        rest = rows[MAX_ISSUES:]
        self.take_down(keep=frozenset((*shown, ROLLUP_ID) if rest else shown))
        for issue_id, row in shown.items():
            title = inert_text(render(self._hass, public_title(row)))
            self._raise(issue_id, "finding", row, {"title": title})
        if rest:
            words = {"count": str(len(rest)), "link": FINDINGS_PATH}
            key = "more_findings" if len(rest) > 1 else "one_more_finding"
            self._raise(ROLLUP_ID, key, rest[0], words)
            if self._outbox.data.rollup_ignored:
                ir.async_ignore_issue(self._hass, DOMAIN, ROLLUP_ID, True)

    def _raise(self, issue_id: str, key: str, row: Finding, words: dict[str, str]) -> None:
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            is_fixable=issue_id != ROLLUP_ID,
            severity=_SEVERITIES[row.severity],
            translation_key=key,
            translation_placeholders=words,
        )

    def _belongs(self, row: Finding) -> bool:
        """Tell whether a row is grave enough, and says anything that Core has not."""
        issues = ir.async_get(self._hass).issues
        cores = (issues.get(hit.core_issue) if hit.core_issue else None for hit in row.members)
        return row.severity in _SEVERITIES and not all(issue and issue.active for issue in cores)

    @callback
    def _on_issue(self, event: Event[ir.EventIssueRegistryUpdatedData]) -> None:
        domain, issue_id = event.data["domain"], event.data["issue_id"]
        if domain != DOMAIN:
            members = (hit for row in self._findings.listed() for hit in row.members)
            if any(hit.core_issue == (domain, issue_id) for hit in members):
                self._follow()
            return
        issue = ir.async_get(self._hass).async_get_issue(DOMAIN, issue_id)
        if issue and event.data["action"] == "update":
            self._on_ignore(issue_id, ignored=issue.dismissed_version is not None)

    def _on_ignore(self, issue_id: str, *, ignored: bool) -> None:
        hass, data = self._hass, self._outbox.data
        if ignored == (issue_id == ROLLUP_ID and data.rollup_ignored):
            return
        # Core takes an Ignore from any user, and its event does not say whose it was.
        if (connection := current_connection.get()) and not connection.user.is_admin:
            ir.async_ignore_issue(hass, DOMAIN, issue_id, not ignored)
        elif issue_id == ROLLUP_ID:
            data.rollup_ignored = ignored
            self._entry.async_create_task(hass, self._outbox.async_save())
        elif issue_id.startswith(ISSUE_PREFIX):
            wrong = self._async_end_as_wrong(issue_id.removeprefix(ISSUE_PREFIX))
            self._entry.async_create_task(hass, wrong, eager_start=False)

    async def _async_end_as_wrong(self, finding_id: str) -> None:
        with suppress(NotFoundError, UnsavedError):
            await self._findings.async_end(finding_id, Ending.WRONG)
