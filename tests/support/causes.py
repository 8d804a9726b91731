"""Reads the ledger of a house, as heard live and as read back from the recorder."""

from homeassistant.setup import async_setup_component
import pytest

ADMIN = ["system-admin"]
LAMP = "light.lamp"
TURN_ON = {"action": "light.turn_on", "target": {"entity_id": LAMP}}


@pytest.fixture(params=["live", "backfill"])
async def ledger(request, house):
    """Return a function that reads the ledger, with brAIn added before or after the events."""
    house.lamp = await house.device(LAMP)
    if request.param == "live":
        await house.add_brain()
    house.wait(600)

    async def read():
        house.wait(600)
        if house.entry is None:
            await house.add_brain()
        await house.brain.presses.async_flush()
        return list(house.brain.presses._store.changes())

    return read


def causes(changes):
    return [(c.entity_id, c.state, c.cause.value) for c in changes]


def pressed(changes):
    return [
        (c.entity_id, c.state) for c in changes if c.cause in ("person", "voice") and not c.echo
    ]


async def set_up(house, domain, config):
    assert await async_setup_component(house.hass, domain, {domain: config})
    await house.hass.async_block_till_done()


async def rule(house, action, rule_id="rule", trigger=None):
    trigger = trigger or {"trigger": "event", "event_type": "go"}
    await set_up(
        house,
        "automation",
        {"id": rule_id, "alias": "Rule", "triggers": trigger, "actions": action},
    )


async def fire(house, event_type="go", context=None, **data):
    house.hass.bus.async_fire(event_type, data, context=context)
    await house.hass.async_block_till_done()
