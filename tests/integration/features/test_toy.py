"""A producer that only its own folder knows goes through the whole lifecycle."""

from homeassistant.setup import async_setup_component


async def test_it_is_offered_tried_stored_accepted_and_undone(house):
    assert await async_setup_component(house.hass, "fan", {})
    house.hass.states.async_set("fan.attic", "on")
    await house.load("automation")
    await house.add_brain()
    (card,) = await house.proposals()
    assert (card["producer"], card["fan"]) == ("toy", "fan.attic")
    tried = await house.ws("proposals/trial", proposal_id=card["id"])
    await house.restart_brain()
    assert (await house.proposals())[0]["trial"]["started"] == tried["trial"]["started"]
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert "homeassistant.turn_off" in house.automations.read_text()
    assert (await house.ws("diagnostics"))["scorecard"][-1]["accepted"] == 1
    await house.service("undo")
    assert [c["fan"] for c in await house.proposals()] == ["fan.attic"]
