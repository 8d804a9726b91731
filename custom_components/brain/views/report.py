"""The report to attach to a bug: faults first, and redacted."""

from collections.abc import Iterator
from dataclasses import dataclass
import platform
from typing import Any, Final

from homeassistant.const import __version__ as core_version
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.loader import async_get_loaded_integration
from homeassistant.util import dt as dt_util

from ..base.message import Message
from ..base.redaction.stand_ins import StandIns
from ..base.times import iso
from ..base.translation import render
from ..checks import catalogue
from ..checks.check import Status
from ..checks.progress import Readiness
from ..checks.readers import READERS
from ..const import DOMAIN
from ..features.captures.views import counts_view
from ..features.captures.workflow import Captures
from ..findings.finding import Ending
from ..house.names import async_stand_ins
from ..house.secrets import async_redactor
from ..runtime import Runtime
from .checks import checks_view, shadow_view
from .diagnostics import async_ledger_view, problems

# Of each list that grows with the house. The text says how many are left out.
ROWS_SHOWN: Final = 30
SUBJECTS_SHOWN: Final = 5
_HEADINGS: Final = {
    "faults": "report_faults",
    "skipped": "report_skipped",
    "versions": "report_versions",
    "status": "report_status",
    "shadow": "report_shadow",
    "wrong": "report_wrong",
    "findings": "report_findings",
    "held_back": "report_held_back",
    "measures": "report_measures",
    "checks": "report_checks",
}


@dataclass(frozen=True, slots=True)
class _Words:
    """Puts the house's names into words, or their stand-ins."""

    hass: HomeAssistant
    stand_ins: StandIns | None

    def say(self, message: Message) -> str:
        return render(self.hass, self.stand_ins.message(message) if self.stand_ins else message)

    def note(self, note: str) -> str:
        return self.stand_ins.words(note) if self.stand_ins else note

    def about(self, entity_ids: tuple[str, ...]) -> str:
        shown = entity_ids[:SUBJECTS_SHOWN]
        return ", ".join(map(self.stand_ins.entity_id, shown) if self.stand_ins else shown)


async def async_report_view(
    hass: HomeAssistant, brain: Runtime, *, hide_names: bool = False
) -> dict[str, Any]:
    """Return each part of the report as lines, and the whole as `text`."""
    redactor = await async_redactor(hass)
    words = _Words(hass, await async_stand_ins(hass, _public(brain)) if hide_names else None)
    ledger = await async_ledger_view(hass, brain)
    parts = {
        "faults": _faults(words, brain),
        "skipped": _checks_that(words, brain, Status.SKIPPED),
        "versions": _versions(hass),
        "status": _status(hass, brain, ledger),
        "shadow": (line["summary"] for line in shadow_view(hass, brain)),
        "wrong": _wrong(words, brain),
        "findings": _findings(words, brain),
        "held_back": _held_back(words, brain),
        "measures": _measures(words, brain),
        "checks": _scores(hass, brain),
    }
    whole = {name: list(lines) for name, lines in parts.items()}
    for name in ("wrong", "findings", "held_back"):
        if (more := len(whole[name]) - ROWS_SHOWN) > 0:
            whole[name][ROWS_SHOWN:] = [render(hass, Message.of("report_more", count=more))]
    clean = await hass.async_add_executor_job(redactor.value, whole)
    report = {name: [" ".join(line.split()) for line in lines] for name, lines in clean.items()}
    return report | {"hide_names": hide_names, "text": _text(hass, report, hide_names)}


def _text(hass: HomeAssistant, report: dict[str, list[str]], hide_names: bool) -> str:
    title = "report_title_hidden" if hide_names else "report_title"
    blocks = [render(hass, Message.of(title, at=iso(int(dt_util.utcnow().timestamp()))))]
    nothing = [render(hass, Message("report_nothing"))]
    for name, heading in _HEADINGS.items():
        lines = (f"- {line}" for line in report[name] or nothing)
        blocks.append("\n".join([render(hass, Message(heading)), *lines]))
    return "\n\n".join(blocks) + "\n"


def _public(brain: Runtime) -> Iterator[str]:
    yield from (check.id for check in catalogue.CATALOGUE)
    yield from (reader.section.name for reader in READERS)
    yield from (file.key for file in brain.files)
    yield from ("configuration.yaml", "automations.yaml", "scripts.yaml", "scenes.yaml")


def _faults(words: _Words, brain: Runtime) -> Iterator[str]:
    yield from _checks_that(words, brain, Status.FAILED)
    yield from map(words.say, problems(words.hass, brain))
    for run in reversed(brain.models.runs):
        if run.failure:
            yield _line(iso(int(run.at)), run.purpose.value, words.say(run.failure))
    if brain.status.last_pass is None:
        yield render(words.hass, Message("report_no_pass"))


def _checks_that(words: _Words, brain: Runtime, status: Status) -> Iterator[str]:
    for check_id, result in brain.checks.results.items():
        if result.status is status and result.reason:
            yield _line(check_id, words.say(result.reason))


def _versions(hass: HomeAssistant) -> Iterator[str]:
    yield f"brAIn {async_get_loaded_integration(hass, DOMAIN).version}"
    yield f"Home Assistant {core_version}"
    yield f"Python {platform.python_version()} ({platform.system()} {platform.machine()})"
    if (recorder := hass.data.get(DATA_INSTANCE)) and (engine := recorder.database_engine):
        yield f"{engine.dialect} {engine.version}"


def _status(hass: HomeAssistant, brain: Runtime, ledger: dict[str, Any]) -> Iterator[str]:
    status, models, captures = brain.status, brain.models, counts_view(brain[Captures])
    lines = [
        Message.of(
            "report_house",
            entities=hass.states.async_entity_ids_count(),
            automations=hass.states.async_entity_ids_count("automation"),
            proposals=len(brain.proposals.listed()),
            edits=len(brain.proposals.edits),
        ),
        Message.of(
            "report_ledger",
            days=ledger["days_seen"],
            changes=ledger["changes"],
            presses=ledger["presses"],
            gaps=len(ledger["gaps"]),
        ),
        Message.of(
            "report_model",
            # An AI Task entity's id is one of the house's names.
            model="ai_task" if brain.options.ai_task_entity else models.name or "",
            runs=len(models.runs),
            tokens=models.tokens_today(),
        )
        if models.name
        else Message("report_no_model"),
        Message("report_capture_on" if captures["enabled"] else "report_capture_off", captures),
    ]
    if status.last_pass is not None:
        lines.insert(0, Message.of("report_pass", at=iso(int(status.last_pass))))
    return (render(hass, line) for line in lines)


def _wrong(words: _Words, brain: Runtime) -> Iterator[str]:
    for item in reversed(brain.findings.settled):
        if item.ending is Ending.WRONG:
            note = item.note and words.note(item.note)
            yield _line(item.check, words.say(item.title), words.about(item.entity_ids), note)


def _findings(words: _Words, brain: Runtime) -> Iterator[str]:
    for row in brain.findings.listed():
        about = words.about(tuple(name for hit in row.members for name in hit.entity_ids))
        yield _line(row.check, words.say(row.title), words.say(row.detail), about)


def _held_back(words: _Words, brain: Runtime) -> Iterator[str]:
    held = brain.proposals.near_misses
    for miss in (*held(of_own=False), *held(of_own=True)):
        yield _line(words.say(miss.title), words.say(miss.reason))


def _measures(words: _Words, brain: Runtime) -> Iterator[str]:
    for name, (_, progress) in brain.snapshots.measures.items():
        # What a measure has learnt, such as when the household sleeps, is as private as a name.
        private = words.stand_ins and progress.readiness is Readiness.READY
        yield _line(name, progress.readiness.value, None if private else words.say(progress.detail))


def _scores(hass: HomeAssistant, brain: Runtime) -> Iterator[str]:
    for check in checks_view(hass, brain):
        counts = {key: check[key] for key in ("open", "fixed", "wrong")}
        if any(counts.values()):
            yield _line(check["id"], render(hass, Message("report_score", counts)))


def _line(*parts: str | None) -> str:
    return " | ".join(filter(None, parts))
