"""The system checks. Only the Supervisor, a cloud location and the disk's size are faked."""

import asyncio
from dataclasses import fields
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock, patch

from aiohasupervisor.models import (
    AddonBoot,
    AddonStartup,
    AddonState,
    HostInfo,
    InstalledAddon,
    InstalledAddonComplete,
)
from homeassistant.components import backup
from homeassistant.components.hassio.const import DATA_ADDONS_INFO, DATA_ADDONS_LIST, DATA_HOST_INFO
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.translation import render
from custom_components.brain.checks.check import Status
from custom_components.brain.checks.system import (
    addon_stopped,
    backup_stale,
    disk_low,
    integration_failed,
    reading,
    recorder_growth,
)
from custom_components.brain.checks.system.section import GIGABYTE
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY
from tests.support.checks import hits_of, result_of
from tests.support.registries import Integration


def model(kind, **values):
    """Build one of the Supervisor client's own models, empty but for some values."""

    def blank(field):
        return field.type() if getattr(field.type, "__origin__", None) in (list, dict) else ""

    built = kind(**{field.name: blank(field) for field in fields(kind)} | values)
    # Serializing would need a valid member of every enum; Core only reads the result.
    return SimpleNamespace(
        **{f.name: getattr(built, f.name) for f in fields(kind)},
        to_dict=lambda: {f.name: getattr(built, f.name) for f in fields(kind)},
    )


def supervise(hass, *addons, free=20.0):
    hass.config.components.add("hassio")
    hass.data[DATA_HOST_INFO] = model(HostInfo, disk_free=free, disk_total=32.0)
    hass.data[DATA_ADDONS_LIST] = [
        model(InstalledAddon, slug=slug, name=slug.title(), state=state)
        for slug, state, *_ in addons
    ]
    hass.data[DATA_ADDONS_INFO] = {
        slug: boot and model(InstalledAddonComplete, state=state, boot=boot, startup=startup)
        for slug, state, boot, startup in addons
    }


async def test_a_stopped_add_on_is_found_among_its_look_alikes(house):
    auto, service = AddonBoot.AUTO, AddonStartup.SERVICES
    assert (await result_of(house, addon_stopped.CHECK)).reason.key == "system_no_supervisor"
    blind = (await house.service("list_findings"))["status"]["blind"]
    assert addon_stopped.CHECK.id not in [row["check"] for row in blind]
    house.hass.config.components.add("hassio")
    assert (await result_of(house, addon_stopped.CHECK)).reason.key == "system_supervisor_not_ready"
    supervise(
        house.hass,
        ("broker", AddonState.STOPPED, auto, service),
        ("crashed", AddonState.ERROR, auto, service),
        ("running", AddonState.STARTED, auto, service),
        ("starting", AddonState.STARTUP, auto, service),
        ("editor", AddonState.STOPPED, AddonBoot.MANUAL, service),
        ("certificates", AddonState.STOPPED, auto, AddonStartup.ONCE),
        ("undescribed", AddonState.STARTED, None, None),
    )
    ir.async_create_issue(
        house.hass,
        "hassio",
        "1f2e",
        is_fixable=True,
        severity=ir.IssueSeverity.WARNING,
        translation_key="issue_addon_boot_fail",
        translation_placeholders={"reference": "crashed"},
    )
    hits = await hits_of(house, addon_stopped.CHECK)
    assert {h.subject: h.core_issue for h in hits} == {
        "broker": None,
        "crashed": ("hassio", "1f2e"),
    }
    supervise(house.hass, ("broker", AddonState.STOPPED, None, None))
    assert (await result_of(house, addon_stopped.CHECK)).status is Status.SKIPPED


async def test_a_failure_is_found_at_once_and_a_retry_after_a_day(house):
    def entry(title, state, **details):
        added = MockConfigEntry(domain=title, title=title, state=state, **details)
        added.add_to_hass(house.hass)
        return added

    async def found():
        return {hit.name for hit in await hits_of(house, integration_failed.CHECK)}

    entry("failed", ConfigEntryState.SETUP_ERROR)
    entry("ignored", ConfigEntryState.SETUP_ERROR, source="ignore")
    entry("disabled", ConfigEntryState.SETUP_ERROR, disabled_by=ConfigEntryDisabler.USER)
    entry("retrying", ConfigEntryState.SETUP_RETRY)
    overnight = entry("overnight", ConfigEntryState.SETUP_RETRY)
    assert await found() == {"failed"}
    house.go(0, "23:59")
    overnight.mock_state(house.hass, ConfigEntryState.NOT_LOADED)
    await house.restart_brain()
    assert await found() == {"failed"}
    house.go(1, "00:00")
    overnight.mock_state(house.hass, ConfigEntryState.SETUP_RETRY)
    assert await found() == {"failed", "retrying"}


@pytest.mark.parametrize(
    ("size", "first_found"),
    [
        (lambda day: 2 * 1.02**day, 17),
        (lambda day: 0.5 * 1.02**day, None),
        (lambda day: 3 * 1.005**day, None),
        (lambda day: 0.5 * min(day + 1, 10), None),
        (lambda day: 3 if day < 14 else 5, None),
    ],
    ids=["growing", "small", "statistics", "filling", "one step"],
)
async def test_a_database_that_grows_after_its_window_has_filled(house, size, first_found):
    house.hass.states.async_set("sensor.any", "1")
    real, found = tables.size_and_oldest, []
    for day in range(22):
        house.go(day, "12:00")

        def sized(hass, day=day):
            measured, oldest = real(hass)
            assert measured > 0
            return size(day) * GIGABYTE, oldest

        with patch.object(tables, "size_and_oldest", sized):
            found += [day] * len(await hits_of(house, recorder_growth.CHECK))
    assert found[:1] == [first_found] * bool(first_found)


def location(house, *backups, error=None):
    agent = Mock(spec=backup.BackupAgent, domain="cloud")
    agent.async_list_backups = AsyncMock(return_value=list(backups), side_effect=error)
    backup.async_get_manager(house.hass).backup_agents["cloud.cloud"] = agent


def made_now(*, whole=True):
    return backup.AgentBackup(
        addons=[],
        backup_id=f"b{whole}",
        date=dt_util.utcnow().isoformat(),
        database_included=whole,
        extra_metadata={},
        folders=[],
        homeassistant_included=whole,
        homeassistant_version=None,
        name="Backup",
        protected=True,
        size=1,
    )


async def test_backups_count_in_any_location_for_a_fortnight(house):
    async def details():
        return [hit.detail.key for hit in await hits_of(house, backup_stale.CHECK)]

    assert (await result_of(house, backup_stale.CHECK)).status is Status.SKIPPED
    assert await async_setup_component(house.hass, "backup", {})
    assert await details() == []
    house.go(14, "00:00")
    assert await details() == ["system_backup_never"]
    whole = made_now()
    house.go(27, "23:59")
    location(house, whole, made_now(whole=False))
    assert await details() == []
    house.go(28, "00:00")
    assert await details() == ["system_backup_detail"]
    location(house, error=backup.BackupAgentError("offline"))
    assert (await result_of(house, backup_stale.CHECK)).reason.params["names"] == ("cloud.cloud",)


async def test_the_disk_is_low_under_two_gigabytes(house):
    for free, count in ((2 * GIGABYTE, 0), (2 * GIGABYTE - 1, 1)):
        with patch("shutil.disk_usage", return_value=SimpleNamespace(free=free, total=9e9)):
            assert len(await hits_of(house, disk_low.CHECK)) == count
    supervise(house.hass, free=1.4)
    (hit,) = await hits_of(house, disk_low.CHECK)
    assert hit.detail.params == {"free": 1.4, "total": 32.0}


async def test_a_retry_older_than_brain_is_told_by_its_entities(house):
    old, recent = (Integration(house.hass, d, ConfigEntryState.SETUP_RETRY) for d in ("old", "new"))
    old.entity("light.old", "unavailable")
    recent.entity("light.long_gone", "unavailable")
    house.wait(1)
    recent.entity("light.recent", "unavailable")
    house.wait(DAY - 1)
    (hit,) = await hits_of(house, integration_failed.CHECK)
    assert hit.name == "Old"
    assert "unavailable for 24 hours" in render(house.hass, hit.detail)


async def test_what_cannot_be_measured_is_not_taken_for_healthy(house):
    async def reason(module):
        return (await result_of(house, module.CHECK)).reason.key

    await house.add_brain()
    with patch.object(tables, "size_and_oldest", lambda hass: (None, None)):
        assert await reason(recorder_growth) == "system_database_size_unknown"
    with patch("shutil.disk_usage", side_effect=PermissionError):
        assert await reason(disk_low) == "system_disk_unreadable"
    assert await async_setup_component(house.hass, "backup", {})
    await house.settle()
    location(house, error=asyncio.Event().wait)
    with patch.object(reading, "BACKUP_WAIT_SECONDS", 0):
        assert await reason(backup_stale) == "system_backups_slow"
