"""The API key, and the options for checks, notifications and models."""

from homeassistant.data_entry_flow import InvalidData
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.options import Options
from tests.support.checks import catalogue_of, leak_check
from tests.support.messages_api import MODELS, TIMEOUT, UNREACHABLE, error


async def test_each_option_is_offered_kept_and_cleared(house):
    hass, flows = house.hass, house.hass.config_entries.options
    for name in ("mobile_app_phone", "send_message"):
        async_mock_service(hass, "notify", name)
    hass.states.async_set("notify.kitchen", "unknown")
    chosen = {
        "disabled_checks": ["devices.retired", "devices.leak"],
        "outdoor_temperature_entity": "sensor.garden",
        "notify_service": "notify.mobile_app_phone",
        "notify_min_severity": "warning",
        "quiet_hours_start": "23:00:00",
        "quiet_hours_end": "06:30:00",
        "model": "claude-sonnet-5",
        "ai_task_entity": "ai_task.local",
    }
    with catalogue_of(leak_check(), leak_check("devices.new"), shadow=["devices.new"]):
        await house.add_brain(disabled_checks=["devices.retired"])
        form = await flows.async_init(house.entry.entry_id)
        offered = {
            key: field.config.get("options") for key, field in form["data_schema"].schema.items()
        }
        assert offered["notify_service"] == ["notify.kitchen", "notify.mobile_app_phone"]
        assert [option["value"] for option in offered["disabled_checks"]] == chosen[
            "disabled_checks"
        ]
        for bad in ("light.hall", "my phone", "notify.send_message"):
            form = await flows.async_configure(form["flow_id"], {"notify_service": bad})
            assert form["errors"] == {"notify_service": "bad_notifier"}
        await flows.async_configure(
            form["flow_id"], chosen | {"notify_service": " Mobile_app_phone"}
        )
        await house.settle()
        assert house.brain.options == Options.of(chosen)
        form = await flows.async_init(house.entry.entry_id)
        suggested = {
            k: k.description["suggested_value"] for k in form["data_schema"].schema if k.description
        }
        assert suggested == {k: v for k, v in chosen.items() if k != "disabled_checks"}
        await flows.async_configure(form["flow_id"], {"disabled_checks": []})
        await house.settle()
        assert house.brain.options == Options()


async def submit_key(house, form, **answer):
    result = await house.hass.config_entries.flow.async_configure(form["flow_id"], answer)
    await house.settle()
    return result


def models_in(form):
    return {o["value"]: o["label"] for o in form["data_schema"].schema["model"].config["options"]}


async def test_a_key_is_checked_added_changed_and_removed(house, claude):
    await house.add_brain(model="claude-opus-5")
    entry = house.entry
    form = await entry.start_reconfigure_flow(house.hass)
    for bad in ("sk-ant-other", "sk-ant-…", "sk\nant"):
        assert (await submit_key(house, form, api_key=bad))["errors"] == {"base": "invalid_auth"}
    for failure, words in ((UNREACHABLE, "reached"), (TIMEOUT, "seconds"), (error(403), "403")):
        claude.models_failure = failure
        form = await submit_key(house, form, api_key=claude.key)
        assert form["errors"] == {"base": "cannot_connect"}
        assert words in form["description_placeholders"]["reason"]
    assert (entry.data, house.brain.models.name) == ({}, None)

    claude.models_failure = None
    for claude.key in ("sk-ant-first", "sk-ant-second"):
        done = await submit_key(house, form, api_key=f" {claude.key}\n")
        assert done["reason"] == "reconfigure_successful"
        assert (entry.data, house.brain.models.name) == ({"api_key": claude.key}, "claude-opus-5")
        form = await entry.start_reconfigure_flow(house.hass)
        assert [key.description for key in form["data_schema"].schema] == [None]
    assert (await submit_key(house, form))["reason"] == "no_key"
    assert (entry.data, house.brain.models.name) == ({}, None)
    assert claude.requests == []


@pytest.mark.parametrize("new_key", ["sk-ant-new", ""])
async def test_a_revoked_key_is_asked_for_again(house, claude, new_key):
    await house.add_brain(api_key=claude.key)
    claude.key, flows = "sk-ant-new", house.hass.config_entries.flow
    await house.hass.config_entries.options.async_init(house.entry.entry_id)
    await house.settle()
    (form,) = flows.async_progress_by_handler("brain")
    assert form["step_id"] == "reauth_confirm"
    assert (await submit_key(house, form, api_key="old"))["errors"] == {"base": "invalid_auth"}
    done = await submit_key(house, form, api_key=new_key)
    assert done["reason"] == ("reauth_successful" if new_key else "no_key")
    assert house.entry.data.get("api_key", "") == new_key
    assert flows.async_progress_by_handler("brain") == []


async def test_the_picker_lists_the_apis_models_or_says_why_not(house, claude):
    await house.add_brain(api_key=claude.key)
    flows = house.hass.config_entries.options
    form = await flows.async_init(house.entry.entry_id)
    assert (models_in(form), form["errors"]) == (MODELS, {})
    for bad in ({"daily_token_limit": -1}, {"ai_task_entity": "light.hall"}):
        with pytest.raises(InvalidData):
            await flows.async_configure(form["flow_id"], bad)
    form = await flows.async_configure(form["flow_id"], {"analyst_interval_hours": 0.1})
    assert (models_in(form), form["errors"]) == (MODELS, {"analyst_interval_hours": "too_often"})
    chosen = {"model": "claude-opus-5", "daily_token_limit": 5000, "analyst_interval_hours": 24}
    await flows.async_configure(form["flow_id"], chosen)
    await house.settle()
    assert house.brain.options == Options.of(chosen)

    claude.models_failure = error(529)
    form = await flows.async_init(house.entry.entry_id)
    assert (models_in(form), form["errors"]) == ({}, {"base": "models_unlisted"})
    assert "overloaded" in form["description_placeholders"]["reason"]
    await flows.async_configure(form["flow_id"], {"model": "claude-opus-5", "ignored_users": ["x"]})
    await house.settle()
    assert house.brain.options == Options.of(chosen | {"ignored_users": ["x"]})
