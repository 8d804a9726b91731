"""Findings on `todo.brain`."""

from homeassistant.components.homeassistant import exposed_entities
from homeassistant.core import Context, callback
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest

from tests.support.checks import catalogue_of, leak_check
from tests.support.notifying import add_guest, endings, report, todo_items

LIST = "todo.brain"
SINK = "sink is wet"


@pytest.fixture(autouse=True)
def leaks():
    with catalogue_of(leak_check()):
        yield


async def test_a_tick_is_fixed_and_a_deletion_is_wrong(house):
    report(house, "sink", "bath", "tap")
    await house.add_brain()
    items = await todo_items(house)
    assert [set(item) for item in items] == [{"uid", "summary", "status"}] * 3
    assert house.hass.states.get(LIST).state == "3"
    await house.press("todo.update_item", LIST, item=SINK, rename=SINK, status="completed")
    await house.press("todo.remove_completed_items", LIST)
    assert (endings(house), house.hass.states.get(LIST).state) == ([("fixed", None)], "2")
    await house.call("todo.remove_item", entity_id=LIST, item=["bath is wet", "tap is wet"] * 2)
    assert [ending for ending, _ in endings(house)] == ["fixed", "wrong", "wrong"]
    assert await todo_items(house) == []


async def test_other_edits_and_a_non_admins_are_refused(house):
    report(house, "sink")
    await house.add_brain()
    guest = Context(user_id=(await add_guest(house)).id)
    with pytest.raises(Unauthorized):
        await house.call("todo.update_item", guest, entity_id=LIST, item=SINK, status="completed")
    with pytest.raises(Unauthorized):
        await house.call("todo.remove_item", guest, entity_id=LIST, item=SINK)
    with pytest.raises(ServiceValidationError, match="renamed"):
        await house.press("todo.update_item", LIST, item=SINK, rename="Later")
    with pytest.raises(ServiceValidationError, match="support"):
        await house.press("todo.add_item", LIST, item="Milk")
    await house.press("todo.update_item", LIST, item=SINK, status="needs_action")
    assert [item["summary"] for item in await todo_items(house)] == [SINK]


async def test_an_intent_cannot_borrow_an_admins_earlier_call(house):
    report(house, "sink")
    await house.add_brain()
    assert await async_setup_component(house.hass, "intent", {})
    await house.press("todo.update_item", LIST, item=SINK, status="needs_action")
    slots = {"item": {"value": SINK}, "name": {"value": "brAIn"}}
    with pytest.raises(intent.IntentError) as error:
        await intent.async_handle(house.hass, "test", "HassListRemoveItem", slots)
    assert isinstance(error.value.__cause__, Unauthorized)
    assert endings(house) == []


async def test_it_is_never_exposed_until_the_owner_says_so(house):
    hass, seen = house.hass, []

    @callback
    def look(event):
        if event.data["entity_id"] == LIST:
            seen.append(exposed_entities.async_should_expose(hass, "conversation", LIST))

    hass.bus.async_listen("entity_registry_updated", look)
    await house.add_brain()
    assert set(seen) == {False}
    exposed_entities.async_expose_entity(hass, "conversation", LIST, True)
    await house.restart_brain()
    assert exposed_entities.async_should_expose(hass, "conversation", LIST)
