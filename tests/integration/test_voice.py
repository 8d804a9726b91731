"""brAIn through Assist's own conversation agent, and as a language model's tools."""

from datetime import timedelta
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import Context, CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent, llm
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.base.message import Message
from custom_components.brain.base.severity import Severity
from custom_components.brain.compat import assist
from custom_components.brain.findings.checking import Checks
from custom_components.brain.findings.finding import ANALYST, Finding
from custom_components.brain.llm import async_get_tools
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import weekdays

STORY = "Turn on the porch light when the garden gate opens"
WRONG = "Is anything wrong with the house?"
SUGGEST = "What do you suggest?"


@pytest.fixture
async def porch(house):
    """Return the porch light of a house with Assist, automations and a shut gate."""
    await house.load("automation", "conversation")
    await move_gate(house, "off")
    return await house.device("light.porch_light")


async def move_gate(house, *states):
    for state in states:
        house.wait(60)
        attributes = {"friendly_name": "Garden gate", "device_class": "opening"}
        house.hass.states.async_set("binary_sensor.garden_gate", state, attributes)
        await house.settle()


async def say(house, text, user=None):
    context = Context(user_id=user and user.id)
    result = await conversation.async_converse(house.hass, text, None, context)
    await house.hass.async_block_till_done()
    return result.response.speech["plain"]["speech"]


async def asked_for(house):
    """Return the sentence of every one-off, at whatever stage."""
    await house.settle()
    listed = await house.service("list_proposals")
    proposed = [p["title"] for p in listed["proposals"] if p["producer"] == "one_off"]
    return proposed + [row["sentence"] for row in listed["one_offs"]]


async def tools_of(house):
    context = llm.LLMContext(
        platform="test", context=Context(), language="en", assistant="conversation", device_id=None
    )
    api = await llm.async_get_api(house.hass, llm.LLM_API_ASSIST, context)
    return api, {tool.name for tool in api.tools if tool.integration == "brain"}


async def test_a_spoken_one_off_waits_for_a_press_fires_once_and_can_be_asked_again(house, porch):
    house.automations.write_text(
        "# Mine\n- id: mine\n  triggers: {trigger: event, event_type: x}  # kept\n  actions: []\n"
    )
    await house.call("automation.reload")
    before = house.automations.read_bytes()
    await house.add_brain()
    for _ in range(2):
        assert "nothing runs until you enable it" in await say(house, STORY)
        assert await asked_for(house) == [STORY]
        assert f"one suggestion. {STORY}." in await say(house, SUGGEST)
        for words in ("Yes", "Enable it", "Accept the proposal"):
            await say(house, words)
        await move_gate(house, "on", "off")
        assert (porch.active, house.automations.read_bytes()) == (False, before)

        (proposal,) = await house.proposals()
        await house.ws("proposals/accept", proposal_id=proposal["id"])
        await move_gate(house, "on")
        assert porch.active
        porch.report(False)
        await move_gate(house, "off", "on", "off")
        assert not porch.active
        (row,) = (await house.service("list_proposals"))["one_offs"]
        assert row["status"] == "fired"
        await house.ws("one_offs/remove", one_off_id=row["id"])
        assert house.automations.read_bytes() == before


async def test_cores_commands_and_the_users_triggers_come_first(house, porch):
    lookalike = await house.device("light.lamp_when_away")
    house.automations.write_text(
        "- triggers: {trigger: conversation, command: tell me when dinner is}\n"
        "  actions: [{set_conversation_response: At six}]\n"
    )
    await house.call("automation.reload")
    await house.add_brain()
    assert await say(house, "Tell me when dinner is") == "At six"
    for name in ("porch light", "lamp when away"):
        assert await say(house, f"Turn on the {name}") == "Turned on the light"
        assert "5 minutes" in await say(house, f"Turn off the {name} in 5 minutes")
    assert (porch.active, lookalike.active) == (True, True)
    house.wait(301)
    async_fire_time_changed(house.hass, dt_util.utcnow() + timedelta(seconds=1))
    assert await asked_for(house) == []
    assert (porch.active, lookalike.active) == (False, False)

    delayed = "When the garden gate opens, turn off the porch light after 5 minutes"
    await say(house, delayed)
    assert await asked_for(house) == [delayed]


async def test_all_is_well_is_said_only_when_every_check_ran(house, porch):
    hass = house.hass
    flood = leak_check("devices.flood", "flooded", severity=Severity.CRITICAL)
    hidden = leak_check("devices.new", "off")
    with catalogue_of(leak_check(), flood, hidden, shadow=["devices.new"]):
        hass.set_state(CoreState.starting)
        await house.add_brain()
        for question in (WRONG, SUGGEST):
            assert (await say(house, question)).startswith("brAIn has not finished looking")
        hass.set_state(CoreState.running)
        await house.restart_brain()
        assert await say(house, WRONG) == "brAIn ran 2 checks and found nothing wrong."
        house.wait(3 * 3600)
        assert (await say(house, WRONG)).endswith("It last looked 3 hours ago.")

        with patch.object(Checks, "async_run", side_effect=OSError):
            await house.run_checks()
        assert (await say(house, WRONG)).startswith("brAIn could not check the house")
        assert "not complete" in await say(house, SUGGEST)
        hass.states.async_set("sensor.pipe", "raise")
        await house.run_checks()
        assert (await say(house, WRONG)).startswith("None of brAIn's checks could run")

        hass.states.async_set("sensor.pipe", "flooded")
        for name in "abc":
            hass.states.async_set(f"sensor.{name}", "wet")
        await house.run_checks()
        speech = await say(house, WRONG)
        assert speech.startswith("brAIn has found 4 things. pipe is flooded. ")
        assert speech.endswith(" is wet. And one more.")
        for finding in house.brain.findings.listed():
            await house.brain.findings.async_snooze(finding.id, 3600)
        assert await say(house, WRONG) == "4 findings are snoozed."


async def test_a_check_that_could_not_look_is_owned_up_to(house, porch):
    with catalogue_of(leak_check(), leak_check("devices.broken", run=lambda snapshot: 1 / 0)):
        await house.add_brain()
        speech = await say(house, WRONG)
    assert speech.startswith("One of brAIn's checks could not run")
    assert "nothing wrong" not in speech


async def test_a_title_that_a_model_wrote_is_not_read_out(house, porch):
    await house.add_brain()
    title = Message.of("vetting_text", text="The back door is open")
    row = Finding(
        check=ANALYST,
        key="door",
        severity=Severity.WARNING,
        title=title,
        detail=title,
        members=(),
        first_seen=0,
        run_id="run",
    )
    house.brain.findings._store.data.rows[row.id] = row
    speech = await say(house, WRONG)
    assert "The analyst raised one." in speech
    assert "back door" not in speech


async def test_suggestions_are_read_out_or_the_silence_is_explained(house, porch):
    await house.add_brain()
    assert "nothing to suggest at the moment. In " in await say(house, SUGGEST)
    await house.keep_habit(porch, days=weekdays(1, 11))
    await house.run_checks()
    assert "one suggestion. Turn Porch light on" in await say(house, SUGGEST, house.owner)


async def test_a_user_who_is_no_admin_is_told_so(house, porch):
    await house.add_brain()
    guest = await house.hass.auth.async_create_user("Guest")
    for text in (STORY, WRONG, SUGGEST):
        assert "only administrators" in await say(house, text, guest)
    assert await asked_for(house) == []


async def test_a_language_model_can_queue_and_read_and_all_ends_with_the_entry(house):
    await house.add_brain()
    await house.load("automation", "conversation")
    api, names = await tools_of(house)
    assert names == {
        "brain__BrainQueueOneOff",
        "brain__BrainListProposals",
        "brain__BrainListFindings",
    }

    async def call(name, **arguments):
        result = await api.async_call_tool(llm.ToolInput(f"brain__Brain{name}", arguments))
        return result.data["speech"]["plain"]["speech"]

    with pytest.raises(intent.InvalidSlotInfo):
        await call("QueueOneOff", sentence=" ")
    assert "enable it" in await call("QueueOneOff", sentence="Tell me when {{ 1 + 1 }} opens")
    assert await asked_for(house) == ["Tell me when {{ 1 + 1 }} opens"]
    assert await call("ListFindings") == await say(house, WRONG)
    assert await call("ListProposals") == await say(house, SUGGEST)

    await house.stop_brain()
    assert (await tools_of(house))[1] == set()
    assert conversation.get_agent_manager(house.hass).trigger_sentences == []
    assert "brAIn" not in await say(house, SUGGEST)
    await house.start_brain()
    assert "brAIn" in await say(house, SUGGEST)


async def test_a_change_in_assist_does_not_stop_the_set_up(house, caplog):
    with patch.object(conversation, "get_agent_manager", return_value=object()):
        await house.add_brain()
    assert "does not take brAIn's sentences" in caplog.text


async def test_an_old_look_is_dated_in_days_and_other_apis_get_no_tools(house, porch):
    with catalogue_of(leak_check()):
        await house.add_brain(checks_interval_hours=0)
        house.wait(3 * 86400)
        assert (await say(house, WRONG)).endswith("It last looked 3 days ago.")
    assert async_get_tools(house.hass, None, "another") is None


async def test_a_floor_with_a_time_in_its_name_is_no_later_moment(house, porch):
    floor = fr.async_get(house.hass).async_create("Sunset", aliases={"At night"})
    area = ar.async_get(house.hass).async_create("Deck", floor_id=floor.floor_id)
    er.async_get(house.hass).async_update_entity(porch.entity_id, area_id=area.id)
    await house.add_brain()
    await say(house, "Turn on the lights on the Sunset floor")
    assert (porch.is_on, await asked_for(house)) == (True, [])


async def test_a_sentence_is_held_if_assist_cannot_say_who_else_listens(house, porch):
    await house.add_brain()
    with patch.object(assist, "async_count_triggers", side_effect=UnreadableError("core_changed")):
        said = await say(house, "Turn on the porch light when the garden gate opens")
    assert "nothing was switched" in said
    assert (porch.is_on, await asked_for(house)) == (False, [])


async def test_the_users_trigger_and_custom_sentence_win_over_brains(house):
    sentences = house.folder / "custom_sentences" / "en"
    sentences.mkdir(parents=True)
    (sentences / "mine.yaml").write_text(
        "language: en\nintents: {HassTurnOn: {data: [{sentences: ['wake {name} at dawn']}]}}\n"
    )
    house.automations.write_text(
        "- triggers: {trigger: conversation, command: what do you suggest}\n"
        "  actions: [{set_conversation_response: Tea}]\n"
    )
    await house.load("automation", "conversation")
    lamp = await house.device("light.porch_light")
    await house.add_brain()
    assert await say(house, SUGGEST) == "Tea"
    await say(house, "Wake porch light at dawn")
    assert (lamp.is_on, await asked_for(house)) == (True, [])
