"""What lights a room, by what integrations report."""

import pytest

from custom_components.brain.house.kinds.facts import Answer, Facts
from custom_components.brain.house.kinds.lights import is_device_lamp, room_light


def thing(domain, name, *siblings, **facts):
    siblings = frozenset((sibling, None) for sibling in siblings)
    return Facts(entity_id=f"{domain}.it", name=name, siblings=siblings, **facts)


def light(*args, **facts):
    return thing("light", *args, **facts)


def switch(*args, **facts):
    return thing("switch", *args, **facts)


ROOM_LIGHTS = [
    light("Ceiling"),
    light("Kitchen LED strip"),
    light("Display cabinet"),
    light("Screen porch"),
    light("Pool table"),
    light("Luce camera da letto"),
    light("Printer room ceiling", area_name="Printer room"),
    light("Bedroom fan", "fan"),
    light("Night Vision A19", platform="lifx"),
    switch("Island lights", platform="tplink", model="HS200"),
    switch("Child's bedroom light"),
    switch("Floor lamp Socket 1", device_name="Floor lamp", translation_key="indexed_socket"),
    switch("Deckenlampe"),
    switch("Světlo kuchyň"),
]
IN_DOUBT = [
    light("Drive Floodlight", "camera", platform="reolink", device_name="Drive"),
    light("Hood Functional light", platform="home_connect", translation_key="cooking_lighting"),
    light("TV backlight"),
    light("Aquarium"),
    light("Bathroom fan"),
    light("Towel radiator"),
    light("Over the fridge", device_name="Over the fridge", platform="hue"),
    light("Node LED", device_name="Node", platform="esphome"),
    switch("Over the stairs", model="HS210"),
    switch("Front porch"),
    switch("Christmas tree"),
    switch("Bedroom fan light"),
    switch("Grow light"),
]
DEVICE_LAMPS = [
    light("Yard Přísvit IR", "camera"),
    light("Gate IR Light 0", platform="axis"),
    light("Drive camera infrared"),
    light("Plate backlight", platform="openhasp"),
    light("Hall panel Display Backlight", platform="esphome"),
    light("Tablet screen"),
    light("On-air sign"),
    light("Node Status LED"),
    light("Motion sensor LED"),
    light("Ring", entity_category="config"),
    light("P1S Kammerlicht", platform="bambu_lab"),
    light("Voron chamber light"),
    light("Oven Light", device_name="Oven", platform="miele"),
    light("Interior", platform="teslemetry"),
    light("Mist Light", "humidifier"),
    light("Stove", platform="bond", translation_key="fireplace"),
    switch("Gate IR lamp", "camera", platform="onvif", translation_key="ir_lamp"),
    switch("Mailbox Onboard LED"),
    switch("Split Display light", translation_key="display_light", entity_category="config"),
]
NO_LAMPS = [
    switch("Fridge"),
    switch("Kitchen fan", model="HS200"),
    switch("Relay 3"),
    switch("Infrared heater"),
    switch("Porch light motion detection"),
    switch("Light sensor", platform="smartthings"),
    switch("Kitchen lights", platform="adaptive_lighting"),
    switch("Desk lamp Music", "light", device_name="Desk lamp"),
    switch("Desk lamp Reverse", device_name="Desk lamp", translation_key="reverse"),
    thing("sensor", "Light"),
]


@pytest.mark.parametrize(
    ("facts", "answer", "own_lamp"),
    [
        pytest.param(facts, answer, own_lamp, id=facts.name)
        for kind, answer, own_lamp in (
            (ROOM_LIGHTS, Answer.YES, False),
            (IN_DOUBT, Answer.DOUBT, False),
            (DEVICE_LAMPS, Answer.NO, True),
            (NO_LAMPS, Answer.NO, False),
        )
        for facts in kind
    ],
)
def test_what_it_is(facts, answer, own_lamp):
    verdict = room_light(facts)
    assert (verdict.answer, is_device_lamp(facts)) == (answer, own_lamp)
    if answer is Answer.DOUBT or (own_lamp and facts.domain == "light"):
        assert verdict.reason


def test_a_nameless_switch_beside_a_light_is_no_lamp():
    assert room_light(switch("Front porch", "light")).answer is Answer.NO
