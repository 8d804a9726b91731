"""An automation, script, scene or group that names something which is not there."""

from collections.abc import Iterator
from typing import Final

from ...automations.named import NameKind, Naming, Reference
from ...base.message import Message
from ...base.severity import Severity
from ...house.inventory import ENTITIES, INTEGRATIONS, PLACES, SERVICES, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Group, Hit
from .directory import Directory
from .section import NAMED_IDS, REFERENCES

# A row spells out this many faults, and counts the rest.
FAULTS_SHOWN: Final = 10


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    directory = Directory(snapshot)
    for entity_id, naming in snapshot[REFERENCES].namings.items():
        thing = snapshot[ENTITIES].get(entity_id)
        if thing and not (thing.domain == "automation" and thing.state == "off"):
            yield from _hits(thing, naming, directory)


def _hits(thing: EntityRecord, naming: Naming, directory: Directory) -> Iterator[Hit]:
    faults: dict[str, tuple[Reference, Message, Message]] = {}
    for ref in naming.references:
        key = f"{ref.sort} {ref.name}"
        if key not in faults and (fault := directory.fault(ref)):
            faults[key] = (ref, fault, _detail(ref, fault, directory.advice(ref)))
    if not faults:
        return
    group = Group(
        key=thing.subject,
        title=Message.of("reference_group_title", name=thing.name),
        detail=_joined([detail for _, _, detail in faults.values()]),
        link=naming.link,
    )
    for key, (ref, fault, detail) in faults.items():
        yield Hit(
            subject=f"{thing.subject} {key}",
            name=thing.name,
            title=Message.of("reference_title", name=thing.name, fault=fault),
            detail=detail,
            entity_ids=(thing.entity_id,),
            link=naming.link,
            group=group,
            core_issue=_core_issue(thing, ref),
        )


def _detail(ref: Reference, fault: Message, advice: Message) -> Message:
    if ref.file and ref.line:
        # As text, because a number would be written with a thousands separator.
        line = str(ref.line)
        return Message.of(
            "reference_detail_at", file=ref.file, line=line, fault=fault, advice=advice
        )
    return Message.of("reference_detail", fault=fault, advice=advice)


def _joined(details: list[Message]) -> Message:
    shown, more = details[:FAULTS_SHOWN], len(details) - FAULTS_SHOWN
    if more > 0:
        shown.append(Message.of("reference_more", count=more))
    joined = shown.pop()
    for detail in reversed(shown):
        joined = Message.of("reference_joined", first=detail, rest=joined)
    return joined


def _core_issue(thing: EntityRecord, ref: Reference) -> tuple[str, str] | None:
    if thing.state == "unavailable" and ref.validated_in:
        part = "sequence" if thing.domain == "script" else ref.validated_in
        return thing.domain, f"{thing.entity_id}_validation_failed_{part}"
    if thing.domain == "automation" and ref.sort is NameKind.SERVICE:
        return "automation", f"{thing.entity_id}_service_not_found_{ref.name}"
    return None


CHECK: Final = Check(
    id="automations.missing_reference",
    label=Message("reference_check_label"),
    summary=Message("reference_summary"),
    run=_run,
    needs=(REFERENCES, SERVICES, PLACES, INTEGRATIONS),
    wants=(NAMED_IDS,),
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
