"""Reads the places where a finding is told: Repairs, the to-do list and notifications."""

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.components import persistent_notification
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.const import DOMAIN


def report(house, *names, state="wet", **attributes):
    """Put sensors in the state that a `leak_check` looks for, or in another."""
    for name in names:
        house.hass.states.async_set(f"sensor.{name}", state, attributes)


async def run_pass(house):
    await house.run_checks()
    await house.settle()


async def pass_time(house, day, clock):
    """Move the clock, and fire the timers that are due."""
    house.go(day, clock)
    async_fire_time_changed(house.hass)
    await house.settle()


async def add_guest(house):
    return await house.hass.auth.async_create_user("Guest", group_ids=[GROUP_ID_USER])


def issues(house):
    entries = ir.async_get(house.hass).issues.values()
    return {issue.issue_id: issue for issue in entries if issue.domain == DOMAIN}


def posts(house):
    """Return Core's persistent notifications."""
    return list(persistent_notification._async_get_or_create_notifications(house.hass).values())


async def todo_items(house):
    response = await house.hass.services.async_call(
        "todo", "get_items", {"entity_id": "todo.brain"}, blocking=True, return_response=True
    )
    return response["todo.brain"]["items"]


def endings(house):
    return [(item.ending, item.note) for item in house.brain.findings._store.data.settled]
