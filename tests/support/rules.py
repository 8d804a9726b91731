"""Loads automations and scripts from real files, each under a name."""

import yaml

NOTHING = [{"event": "nothing"}]


def on_event(name):
    return [{"trigger": "event", "event_type": name}]


async def load_rules(house, rules, scripts=None):
    """Write some automations, by name, with a trigger and an action where they have none."""
    entries = [
        {"id": name, "alias": name, "triggers": on_event(name), "actions": NOTHING} | parts
        for name, parts in rules.items()
    ]
    house.automations.write_text(yaml.safe_dump(entries, sort_keys=False))
    if scripts:
        (house.folder / "scripts.yaml").write_text(yaml.safe_dump(scripts))
        with (house.folder / "configuration.yaml").open("a") as file:
            file.write("script: !include scripts.yaml\n")
        await house.load("script")
    if "automation" in house.hass.config.components:
        await house.call("automation.reload")
    else:
        await house.load("automation")


async def fire(house, *events, after=1):
    """Fire events in turn, each some seconds after the last."""
    for event in events:
        house.wait(after)
        house.hass.bus.async_fire(event)
        await house.hass.async_block_till_done()


def named(hits):
    """Return hits by the object ids of what they are about."""
    return {" ".join(e.partition(".")[2] for e in hit.entity_ids): hit for hit in hits}
