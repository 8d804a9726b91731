"""The options for checks and notifications."""

from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.model.options import Options
from tests.support.checks import catalogue_of, leak_check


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
