"""A config is parsed once, and again when it is edited."""

from unittest.mock import patch

from custom_components.brain.checks.automations.reading import sections as automations
from custom_components.brain.checks.automations.section import ATTRIBUTE_SEARCHES, ON_OFF_PERIODS
from custom_components.brain.checks.references.section import REFERENCES
from tests.support.rules import load_rules


def watching(entity_id):
    return {"triggers": [{"trigger": "state", "entity_id": entity_id, "attribute": "level"}]}


async def test_only_an_edit_has_a_config_parsed_again(house):
    for name in ("pump.one", "pump.two"):
        house.hass.states.async_set(name, "on", {"level": 1})
    await load_rules(house, {"edited": watching("pump.one"), "same": {}})
    await house.add_brain()
    sections = (ON_OFF_PERIODS, ATTRIBUTE_SEARCHES, REFERENCES)
    before = await house.brain.snapshots.async_take(sections)
    with patch.object(automations, "fingerprint", wraps=automations.fingerprint) as parse:
        await house.brain.snapshots.async_take(sections)
        assert parse.call_count == 0
        await load_rules(house, {"edited": watching("pump.two"), "same": {}})
        after = await house.brain.snapshots.async_take(sections)
        assert parse.call_count == 1
    assert (set(before[ATTRIBUTE_SEARCHES]), set(after[ATTRIBUTE_SEARCHES])) == (
        {"pump.one"},
        {"pump.two"},
    )
    assert sorted(bool(period.edited) for period in after[ON_OFF_PERIODS].values()) == [False, True]
    assert "pump.two" in repr(after[REFERENCES].namings["automation.edited"])
