"""A sentence beyond the grammar ends as a card on either kind of model, and the SDK is at hand."""

import json
from unittest.mock import patch

from homeassistant import loader, requirements
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.house.secrets import async_redactor
from tests.support import drafts
from tests.support.messages_api import TIMEOUT, answer, cut_off, error, look, raw

GATE, PORCH = "binary_sensor.gate", "light.porch"
OPENS = {"trigger": "state", "entity_id": GATE, "to": "on"}
LIGHT = {"action": "light.turn_on", "target": {"entity_id": PORCH}}
BEYOND = "Brighten things up a bit should anybody come through the gate"
HALF_AN_EMOJI = "Open \ud83d"


@pytest.fixture
async def porch(house):
    light = await house.device(PORCH)
    house.hass.states.async_set(GATE, "off")
    house.hass.states.async_set("lock.front", "locked")
    await house.load("automation")
    return light


async def ask(house):
    await house.recorded()
    await house.service("intent", sentence=BEYOND)
    await house.settle()
    return await house.service("list_proposals")


async def reason(house):
    listed = await ask(house)
    (card,) = listed["one_offs"]
    assert (card["status"], listed["proposals"]) == ("refused", [])
    await house.ws("one_offs/dismiss", one_off_id=card["id"])
    return card["reason"]


async def test_an_ai_task_entity_drafts_a_one_off_that_fires(house, porch, local_model):
    await house.add_brain(ai_task_entity=local_model.entity_id)
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.front"}}
    for step, words in (
        (drafts.answer([OPENS], [unlock]), "lock.front"),
        (drafts.answer([], outcome="not_found", looked_for=HALF_AN_EMOJI), "Open"),
        (drafts.answer([OPENS]) | {"actions": "[{"}, "not an automation"),
        (drafts.answer([OPENS]) | {HALF_AN_EMOJI: 1}, "not in the form"),
        ("Of course!", "not with an answer"),
        (HomeAssistantError(HALF_AN_EMOJI), "failed: Open"),
    ):
        local_model.script(step)
        assert words in await reason(house)

    draft = drafts.answer([OPENS], [LIGHT], tell=True, message=HALF_AN_EMOJI)
    local_model.script(f"<think>{{Hm}}</think>```json\n{json.dumps(draft)}\n```")
    (card,) = (await ask(house))["proposals"]
    assert all(part in local_model.instructions[-1] for part in (BEYOND, GATE, PORCH))
    await house.restart_brain()
    assert len(house.brain.models.runs) == 7
    await house.ws("proposals/accept", proposal_id=card["id"])
    house.hass.states.async_set(GATE, "on")
    await house.settle()
    assert house.hass.states.get(PORCH).state == "on"
    assert (await house.service("list_proposals"))["one_offs"][0]["status"] == "fired"


async def test_a_draft_can_name_an_entity_whose_id_holds_a_secret(house, porch, local_model):
    (house.folder / "secrets.yaml").write_text("ssid: Blue Heron 5\n")
    house.hass.states.async_set(real := "binary_sensor.blue_heron_5_gate", "off")
    await house.add_brain(ai_task_entity=local_model.entity_id)
    alias = (await async_redactor(house.hass)).text(real)
    local_model.script(drafts.answer([OPENS | {"entity_id": alias}], [LIGHT]))
    (card,) = (await ask(house))["proposals"]
    assert alias in local_model.instructions[-1]
    assert "heron" not in local_model.instructions[-1].lower()
    assert real in str(card["config"]["triggers"])


async def test_each_failure_of_claude_ends_as_a_card(house, porch, claude):
    await house.add_brain(api_key=claude.key, daily_token_limit=3000)
    for step, words in (
        (error(401), "did not accept the API key"),
        (error(429), "rate limit"),
        (error(529), "overloaded"),
        (error(400, HALF_AN_EMOJI), "400: Open"),
        (TIMEOUT, "did not answer"),
        (raw("{"), "could not be read"),
        (cut_off(), "cut off"),
        (look("list_areas"), "3,000 of 3,000"),
    ):
        claude.script(step)
        assert words in await reason(house)
    claude.requests.clear()
    claude.script(answer(drafts.answer([OPENS], [LIGHT])))
    await house.restart_brain()
    assert "daily token limit" in await reason(house)
    assert (claude.requests, len(house.brain.models.runs)) == ([], 9)


@pytest.mark.parametrize("installs", [True, False])
async def test_cores_own_sdk_is_installed_at_the_first_use(house, porch, claude, installs):
    hass = house.hass
    hass.config.skip_pip = False
    requirements._async_get_manager(hass).integrations_with_reqs.clear()
    claude.script(cut_off())
    with (
        patch("homeassistant.util.package.is_installed", lambda pin: "anthropic" not in pin),
        patch("homeassistant.util.package.install_package", return_value=installs) as install,
    ):
        await house.add_brain(api_key=claude.key)
        await house.run_checks()
        install.assert_not_called()
        assert ("cut off" if installs else "could not install") in await reason(house)
    pins = (await loader.async_get_integration(hass, "anthropic")).requirements
    assert {call.args[0] for call in install.call_args_list} == set(pins)
    assert "anthropic" not in hass.config.components
