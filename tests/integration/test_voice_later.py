"""Nothing that is said to Assist for later is done now, and what is said for now still is."""

from pathlib import Path

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from custom_components.brain.features.sentences.routing import RouteKind, route
from custom_components.brain.features.sentences.workflow import OneOffs
from tests.support import said, shared_data

TABLES = Path(__file__).parents[1] / "unit" / "features" / "sentences"
MORE_THINGS = (
    said.thing("switch.water", "Water main"),
    said.thing("switch.charger", "Car charger"),
    said.thing("light.away", "Lamp when away"),
    said.thing("light.hallway", "Hallway light"),
    said.thing("light.sunday", "Sunday room lamp"),
    said.thing("scene.dinner", "After dinner"),
    said.thing("scene.movie", "Movie"),
    said.thing("sensor.tomorrow", "Tomorrow"),
    said.thing("fan.other", "Bathroom fan", "bathroom"),
    said.thing("cover.blinds", "Blinds", "living_room", "blind", state="open"),
    said.thing("media_player.speaker", "Kitchen speaker", "kitchen"),
    said.thing("media_player.screen", "TV"),
    said.thing("vacuum.robot", "Vacuum"),
    said.thing("todo.jobs", "Jobs"),
)
ACTS = [
    "HassTurnOn",
    "HassTurnOff",
    "HassToggle",
    "HassSetPosition",
    "HassLightSet",
    "HassClimateSetTemperature",
    "HassMediaPause",
    "HassMediaUnpause",
    "HassMediaSearchAndPlay",
    "HassBroadcast",
    "HassVacuumStart",
    "HassSetVolume",
    "HassFanSetSpeed",
    "HassListAddItem",
    "HassStartTimer",
]
LATER = (
    "Turn off the water main if the sink leaks",
    "Turn on the coffee machine at 7am",
    "When the gate opens, close the blinds",
    "If the sink leaks turn off the water main",
    "At seven turn on the heater",
    "Open the blinds at 7",
    "Turn on the floor lamp at 7",
    "Turn on the heater tomorrow",
    "Turn on the heater on Friday",
    "Turn on the heater in the morning",
    "Turn on the heater later",
    "Turn off the heater in a bit",
    "Turn on the heater for an hour",
    "Turn on the heater until six",
    "Turn off the heater unless Sam is home",
    "Turn on the heater before I get up",
    "Turn off the water main in case of a leak",
    "Close the blinds while the TV is on",
    "Close the blinds at dusk",
    "Close the blinds the moment the TV comes on",
    "Hall light off at 23:45",
    "I want the porch light on when the gate opens",
    "Turn off the lamp when away if the gate opens",
    "Turn off the heater if it is warm in 5 minutes",
    "Remind me to call the vet in 5 minutes",
    "Play jazz when I get home",
    "Play Thriller at 7am",
    "Play some music tonight",
    "Play When Doves Cry when the gate opens",
    "Announce dinner is ready when Sam gets home",
    "Announce bedtime at 8pm",
    "Turn on the heater" + ", and be quick about it" * 15 + " if the gate opens",
)
UNCLEAR = (
    "Should the sink leak, turn off the water main",
    "Should I turn off the heater when Sam leaves?",
    "Would it be possible to turn on the heater at 7am",
    "When did I turn on the porch light?",
    "The minute Sam leaves, turn off the heater",
    "Turn off the heater ten minutes from now",
    "Turn off the heater in an hour and a half",
    "Turn off the heater in a couple of hours' time",
    "Turn on the heater by seven",
    "Turn on the heater by 7",
    "Turn on the heater from 6 to 8",
    "Turn on the heater at a quarter to six",
    "Turn on the heater at ten past six",
    "Turn on the heater at twenty to seven",
    "Turn on the heater at 0700",
    "Turn on the heater first thing",
    "Turn on the heater this morning",
    "Turn on the heater on the 5th",
    "Turn on the heater in December",
    "Turn on the heater in winter",
    "Turn on the heater for the night",
    "Turn on the heater for when Sam is back",
    "Turn on the heater below 18 degrees",
    "Turn on the porch light as the gate opens",
    "Turn on the porch light as it gets dark",
    "Turn on the porch light on my return",
    "Turn on the porch light in the dark",
    "Turn on the porch light at closing time",
    "Turn off the heater at the end of the day",
    "Turn off the water main in the event of a leak",
    "Turn off the water main on a leak",
    "Schedule the heater to turn on for seven",
    "Wait five minutes and then turn off the heater",
    "Turn on the porch light on sunset",
    "Turn on the porch light on movement",
    "Open the blinds at sun rise",
    "Open the blinds with the sunrise",
    "Open the blinds on sunrise",
    "Close the blinds in the rain",
    "Turn on the heater at eighteen",
    "Turn on the heater prior to 7",
    "Turn on the heater for dinner",
    "Turn the heater on at wake up",
    "Turn off the heater in ten",
    "Turn off the heater in 5",
    "Turn off the heater following the wash",
)
NOW = {
    "Turn on the porch light": "HassTurnOn",
    "Turn on the porch light only": "HassTurnOn",
    "Turn the porch light back on for me": "HassTurnOn",
    "Turn on the lamp when away": "HassTurnOn",
    "Turn on the Sunday room lamp": "HassTurnOn",
    "Turn off the always on socket": "HassTurnOff",
    "Activate after dinner": "HassTurnOn",
    "Set the floor lamp to 50%": "HassLightSet",
    "Turn off the heater in 20 minutes": "HassStartTimer",
    "In 10 minutes turn off the lamp when away": "HassStartTimer",
    "In ten minutes turn off the bathroom fan": "HassStartTimer",
    "Set a timer for 5 minutes": "HassStartTimer",
    "Play When Doves Cry": "HassMediaSearchAndPlay",
    "play if i were a boy": "HassMediaSearchAndPlay",
    "play wake me up when september ends": "HassMediaSearchAndPlay",
    "play wonderful tonight": "HassMediaSearchAndPlay",
    "play time after time": "HassMediaSearchAndPlay",
    "Play Love Me Tomorrow": "HassMediaSearchAndPlay",
    "Announce come down when you are ready": "HassBroadcast",
    "Announce that dinner is at 7pm": "HassBroadcast",
    "Add call mum when I get home to my jobs list": "HassListAddItem",
}
LEFT_ALONE = (
    "Turn off the lights in 5 minutes",
    "Turn on the porch light once more",
    "Turn on the heater as soon as possible",
    "Turn off the heater if you can",
    "Turn off every light in the kitchen",
    "Turn on the floor lamp at 50%",
    "Flip on the lamp when away",
    "Go and turn off the fan in the bathroom",
    "Flip on the lights in the kitchen for me",
    "When is sunset",
    "Tell me if the garage door is open",
    "What is the weather tomorrow",
    "Once upon a time there was a house",
)


@pytest.fixture
async def hear(house, monkeypatch):
    """Return a function that gives Core's acts, brAIn's queue and the reply to some words."""
    hass, acts, queued = house.hass, [], []
    await house.load("automation", "conversation")
    for room in said.ROOMS:
        ar.async_get(hass).async_create(room)
    for thing in (*said.THINGS, *MORE_THINGS):
        domain, _, name = thing.entity_id.partition(".")
        registry = er.async_get(hass)
        registry.async_get_or_create(
            domain, "test", name, suggested_object_id=name, original_name=thing.name
        )
        registry.async_update_entity(thing.entity_id, area_id=thing.area_id)
        attributes = {"friendly_name": thing.name, "device_class": thing.device_class}
        hass.states.async_set(thing.entity_id, thing.state or "off", attributes)
        async_expose_entity(hass, "conversation", thing.entity_id, True)
    owner = MockConfigEntry(domain="test")
    owner.add_to_hass(hass)
    devices = dr.async_get(hass)
    satellite = devices.async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("test", "satellite")}
    )
    devices.async_update_device(satellite.id, area_id="kitchen")
    await house.add_brain()

    class Hardware(intent.IntentHandler):
        async def async_handle(self, intent_obj):
            acts.append(self.intent_type)
            response = intent_obj.create_response()
            response.async_set_speech("Done")
            return response

    for name in ACTS:
        intent.async_remove(hass, name)
        intent.async_register(hass, type(name, (Hardware,), {"intent_type": name})())
    queue, calls = OneOffs.async_queue, async_capture_events(hass, EVENT_CALL_SERVICE)

    async def take(self, sentence):
        queued.append(sentence)
        await self.async_dismiss((await queue(self, sentence)).id)

    monkeypatch.setattr(OneOffs, "async_queue", take)
    monkeypatch.setattr(OneOffs, "_answer_soon", lambda *_: None)

    async def hear(text):
        del acts[:], queued[:], calls[:]
        result = await conversation.async_converse(
            hass, text, None, Context(), device_id=satellite.id
        )
        called = [call.data["service"] for call in calls]
        return [*acts, *called], bool(queued), result.response.speech["plain"]["speech"]

    return hear


def acted_on(heard):
    """Return the sentences that Core acted on, other than by starting a timer for a delay."""
    delays = ("minutes", "hour")
    return {
        text: acts
        for text, (acts, *_) in heard.items()
        if acts and not (acts == ["HassStartTimer"] and text.endswith(delays) and " in " in text)
    }


async def test_no_sentence_of_the_grammars_tables_is_done_before_its_time(hear):
    rows = [row for name in ("sentences.txt", "fresh.txt") for row in said.table(TABLES / name)]
    assert len(rows) > 400
    heard = {text: await hear(text) for text, _ in rows}
    assert acted_on(heard) == {"Turn on the porch light": ["HassTurnOn"]}
    known = [text for text, meant in rows if meant not in ("-", "beyond", "standing")]
    assert [text for text in known if not heard[text][1]] == []


@pytest.mark.parametrize("path", shared_data.shared_files(".", "wishes.txt"))
async def test_no_wish_is_done_before_its_time(hear, path):
    wishes = [line[2:] for line in path.read_text().splitlines()]
    assert len(wishes) > 50
    assert acted_on({text: await hear(text) for text in wishes}) == {}


async def test_a_moment_or_a_condition_goes_where_the_ask_bar_sends_it(hear):
    assert [text for text in LATER if (await hear(text))[:2] != ([], True)] == []
    assert {route(text, said.PLACES).kind for text in LATER} == {RouteKind.ONE_OFF}
    assert "may have 300" in (await hear(LATER[-1]))[2]
    assert acted_on({text: await hear(text) for text in UNCLEAR}) == {}


async def test_what_is_for_now_is_still_cores(hear, house):
    assert [text for text, act in NOW.items() if (await hear(text))[0] != [act]] == []
    with_brain = {text: await hear(text) for text in LEFT_ALONE}
    await house.stop_brain()
    assert with_brain == {text: await hear(text) for text in LEFT_ALONE}
    assert (await hear(LATER[0]))[0] == ["HassTurnOff"]


async def test_assist_may_be_set_up_after_brain(house):
    await house.add_brain()
    await house.restart_brain()
    await house.load("automation", "conversation")
    await house.settle()
    main = await house.device("switch.water_main")
    main.report(True)
    await conversation.async_converse(house.hass, LATER[0], None, Context())
    await house.settle()
    (row,) = (await house.service("list_proposals"))["one_offs"]
    assert (main.active, row["sentence"]) == (True, LATER[0])
