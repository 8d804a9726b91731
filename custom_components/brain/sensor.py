"""Counts for dashboards and automations. Everyone can read a state, so they name nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import override

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.dt import utc_from_timestamp

from .base.severity import Severity
from .entity import BrainEntity
from .features.routines.questions import Questions
from .features.sentences.workflow import OneOffs
from .runtime import BrainEntry, Runtime

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class BrainSensorDescription(SensorEntityDescription):
    """A sensor, and how to read it."""

    value: Callable[[Runtime], int | datetime | None]
    attributes: Callable[[Runtime], dict[str, int]] = lambda _: {}


def _by_status(brain: Runtime) -> dict[str, int]:
    statuses = [proposal.status for proposal in brain.proposals.suggested()]
    counts = {status: statuses.count(status) for status in ("proposed", "trialling")}
    return counts | {"questions": len(brain[Questions].waiting())}


def _by_severity(brain: Runtime) -> dict[str, int]:
    severities = [finding.severity for finding in brain.findings.listed()]
    return {severity.value: severities.count(severity) for severity in Severity}


def _last_pass(brain: Runtime) -> datetime | None:
    return None if brain.status.last_pass is None else utc_from_timestamp(brain.status.last_pass)


SENSORS = (
    BrainSensorDescription(
        key="proposals",
        value=lambda brain: sum(_by_status(brain).values()),
        attributes=_by_status,
    ),
    BrainSensorDescription(
        key="findings", value=lambda brain: len(brain.findings.listed()), attributes=_by_severity
    ),
    BrainSensorDescription(
        key="one_offs",
        value=lambda brain: brain[OneOffs].counts()["armed"],
        attributes=lambda brain: brain[OneOffs].counts(),
    ),
    BrainSensorDescription(
        key="tokens_today",
        entity_category=EntityCategory.DIAGNOSTIC,
        value=lambda brain: brain.models.tokens_today(),
        attributes=lambda brain: {"daily_limit": brain.options.daily_token_limit},
    ),
    BrainSensorDescription(
        key="last_check",
        device_class=SensorDeviceClass.TIMESTAMP,
        entity_category=EntityCategory.DIAGNOSTIC,
        value=_last_pass,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    async_add_entities(BrainSensor(entry, Platform.SENSOR, sensor) for sensor in SENSORS)


class BrainSensor(BrainEntity, SensorEntity):
    """One of brAIn's sensors."""

    entity_description: BrainSensorDescription

    @property
    @override
    def native_value(self) -> int | datetime | None:
        """Return the reading."""
        return self.entity_description.value(self.brain)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, int]:
        """Return the counts behind the reading."""
        return self.entity_description.attributes(self.brain)
