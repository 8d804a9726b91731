"""An accept is bound to the ticks that were sent before it."""

import pytest

from tests.support.household import CommandError

LIGHTS = [f"light.lamp_{number}" for number in range(5)]


@pytest.fixture
async def playbook(house):
    await house.load("automation")
    house.hass.states.async_set("binary_sensor.smoke", "off", {"device_class": "smoke"})
    for light in LIGHTS:
        await house.device(light)
    await house.add_brain()
    (card,) = await house.proposals()
    assert all(light in card["yaml"] for light in LIGHTS)
    return card


async def test_an_accept_comes_after_the_ticks_sent_ahead_of_it(house, playbook):
    client, card = await house.connect(), {"proposal_id": playbook["id"]}
    for light in LIGHTS[:4]:
        tick = {"type": "brain/proposals/tick", "entity_id": light, "ticked": False}
        await client.send_json_auto_id(tick | card)
    await client.send_json_auto_id({"type": "brain/proposals/accept"} | card)
    assert [(await client.receive_json())["success"] for _ in range(5)] == [True] * 5
    written = house.automations.read_text()
    assert [light for light in LIGHTS if light in written] == LIGHTS[4:]


async def test_the_revision_follows_the_ticks_there_and_back(house, playbook):
    card = {"proposal_id": playbook["id"]}
    fewer = await house.ws("proposals/tick", **card, entity_id=LIGHTS[0], ticked=False)
    again = await house.ws("proposals/tick", **card, entity_id=LIGHTS[0], ticked=True)
    assert fewer["revision"] != again["revision"] == playbook["revision"]
    with pytest.raises(CommandError, match="changed since you read it"):
        await house.ws("proposals/accept", **card, revision=fewer["revision"])
    assert await house.proposals() == [again]
