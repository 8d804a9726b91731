"""Each error reaches its surface with its own key and placeholders, and as a whole sentence."""

from unittest.mock import patch

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_get_exception_message
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.coordinator import Coordinator

ODD = "<b>{least}</b> {0} {"


async def sent(house, **command):
    client = await house.connect()
    await client.send_json_auto_id(command)
    return (await client.receive_json())["error"]


def as_core_words_it(error):
    names = ("translation_domain", "translation_key", "translation_placeholders")
    return async_get_exception_message(*(error[name] for name in names))


async def test_an_action_and_a_command_name_the_same_error(house):
    room = ar.async_get(house.hass).async_create(ODD)
    lamp = await house.device("light.lamp")
    await house.add_brain()
    for key, has in (("scenes_too_few", "0 lights"), ("scenes_too_few_one", "only one light")):
        with pytest.raises(ServiceValidationError) as raised:
            await house.service("design_scenes", area_id=room.id)
        error = await sent(house, type="brain/scenes/design", area_id=room.id)
        assert (error["code"], error["translation_key"]) == ("refused", key)
        assert error["translation_placeholders"]["area"] == ODD
        assert error["message"].startswith(f"{ODD} has {has} ")
        assert error["message"] == str(raised.value) == as_core_words_it(error) + "."
        assert as_core_words_it(vars(raised.value)) == as_core_words_it(error)
        er.async_get(house.hass).async_update_entity(lamp.entity_id, area_id=room.id)


async def test_numbers_and_other_sentences_are_placeholders_in_words(house):
    await house.add_brain()
    error = await sent(house, type="brain/insights/analyse", question="?" * 1001)
    assert "1,001" in error["translation_placeholders"].values()
    error = await sent(house, type="brain/replay", yaml="triggers:\n- trigger: time\n  at: never")
    assert error["translation_key"] == "pasted_at_line"
    assert error["translation_placeholders"]["reason"].startswith("Home Assistant does not accept")
    assert as_core_words_it(error) == error["message"]


async def test_an_entity_names_its_error_in_a_house_with_another_language(house):
    await house.add_brain()
    await house.hass.config.async_update(language="de")
    with (
        patch.object(Coordinator, "async_run_now", side_effect=RefusedError("pass_before_start")),
        pytest.raises(ServiceValidationError, match="still starting") as raised,
    ):
        await house.press("button.press", "button.brain_run_checks")
    assert raised.value.translation_key == "pass_before_start"


async def test_a_misplaced_key_is_still_a_sentence_and_is_noticed(house, untranslatable_errors):
    await house.add_brain()
    with patch.object(Coordinator, "async_run_now", side_effect=RefusedError("activity_by_hand")):
        with pytest.raises(ServiceValidationError, match=r"^By hand, at the device$"):
            await house.service("run_checks")
        assert (await sent(house, type="brain/run_checks"))["message"] == "By hand, at the device"
    assert untranslatable_errors == ["activity_by_hand"] * 2
    untranslatable_errors.clear()
