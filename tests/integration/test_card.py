"""The bundle is served to every page, and the panel comes and goes with the entry."""

from homeassistant.components import frontend
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceYAMLCollection
from PIL import Image
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from custom_components.brain import card
from custom_components.brain.const import DOMAIN


@pytest.fixture
async def entry(home):
    entry = MockConfigEntry(domain=DOMAIN)
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    await home.hass.async_block_till_done(wait_background_tasks=True)
    return entry


def bundle_url(hass):
    (url,) = hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
    return url


async def panels(client):
    await client.send_json_auto_id({"type": "get_panels"})
    return (await client.receive_json())["result"]


async def test_the_bundle_is_served_at_the_address_that_pages_are_given(entry, hass, hass_client):
    client = await hass_client()
    assert await (await client.get(bundle_url(hass))).read() == card.BUNDLE.read_bytes()


async def test_only_an_admin_has_the_panel(
    entry, hass, hass_ws_client, hass_read_only_access_token
):
    panel = (await panels(await hass_ws_client(hass)))[DOMAIN]
    assert panel["config"]["_panel_custom"]["module_url"] == bundle_url(hass)
    assert DOMAIN not in await panels(await hass_ws_client(hass, hass_read_only_access_token))


async def test_the_panel_leaves_with_the_entry_and_the_bundle_stays(entry, hass):
    url = bundle_url(hass)
    assert await hass.config_entries.async_unload(entry.entry_id)
    await hass.async_block_till_done()
    assert not frontend.async_panel_exists(hass, DOMAIN)
    assert bundle_url(hass) == url
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert frontend.async_panel_exists(hass, DOMAIN)


async def test_the_panel_stays_through_a_reload_and_not_when_brain_is_removed(entry, hass):
    updates = async_capture_events(hass, frontend.EVENT_PANELS_UPDATED)
    assert await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert (frontend.async_panel_exists(hass, DOMAIN), updates) == (True, [])
    await hass.config_entries.async_remove(entry.entry_id)
    await hass.async_block_till_done()
    assert not frontend.async_panel_exists(hass, DOMAIN)


async def test_one_resource_names_todays_bundle_until_brain_is_removed(entry, hass):
    resources = hass.data[LOVELACE_DATA].resources

    def listed():
        return sorted((item["url"], item["type"]) for item in resources.async_items())

    (ours,) = resources.async_items()
    await resources.async_update_item(ours["id"], {"url": f"{card.BUNDLE_PATH}?v=older"})
    await resources.async_create_item({"res_type": "js", "url": "/local/mine.js"})
    for _ in range(2):
        assert await hass.config_entries.async_reload(entry.entry_id)
        await hass.async_block_till_done(wait_background_tasks=True)
        assert listed() == [(bundle_url(hass), "module"), ("/local/mine.js", "js")]
    await hass.config_entries.async_remove(entry.entry_id)
    assert listed() == [("/local/mine.js", "js")]


async def test_resources_that_are_kept_in_yaml_are_left_alone(entry, hass, caplog):
    resources = hass.data[LOVELACE_DATA].resources = ResourceYAMLCollection([])
    assert await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert resources.async_items() == []
    assert "dashboard resources" not in caplog.text


@pytest.mark.parametrize(("name", "side"), [("icon.png", 256), ("icon@2x.png", 512)])
def test_the_brand_icons_have_the_sizes_that_core_expects(name, side):
    with Image.open(card.BUNDLE.parents[1] / "brand" / name) as icon:
        assert icon.size == (side, side)
