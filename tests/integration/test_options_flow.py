"""What the options form keeps, refuses and questions, and what a rename does to it."""

from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.base.options import PATTERN_OPTIONS, Options
from tests.support.options import open_options, submit


def register(house, *names):
    for name in names:
        er.async_get(house.hass).async_get_or_create(
            "light", "acme", name, suggested_object_id=name
        )


async def rename(house, *pairs):
    for old, new in pairs:
        er.async_get(house.hass).async_update_entity(f"light.{old}", new_entity_id=f"light.{new}")
    await house.settle()


async def test_it_opens_on_protection_and_saves_only_what_was_changed(house):
    await house.add_brain()
    form = await open_options(house)
    assert (next(iter(form["data_schema"].schema)), form["errors"]) == ("protected_entities", {})
    house.hass.config_entries.async_update_entry(house.entry, options={"model": "claude-opus-5"})
    await submit(house, form, daily_token_limit=5)
    assert house.entry.options == {"model": "claude-opus-5", "daily_token_limit": 5}


@pytest.mark.parametrize("option", PATTERN_OPTIONS)
async def test_a_rename_while_the_form_is_open_is_followed(house, option):
    register(house, "kept", "added", "dropped")
    await house.add_brain(**{option: ["light.kept", "light.dropped"]})
    form = await open_options(house)
    await rename(house, ("kept", "one"), ("added", "two"), ("dropped", "three"))
    await submit(house, form, **{option: ["light.kept", "light.added"]})
    assert house.entry.options[option] == ["light.one", "light.two"]


@pytest.mark.parametrize("option", PATTERN_OPTIONS)
async def test_a_rename_that_brain_never_heard_is_followed(house, option):
    register(house, "a", "b", "free")
    options = {option: ["light.a", "light.b", "light.tank_*"]}
    await house.add_brain(**options)
    register(house, "tank_one")
    await house.settle()
    await house.stop_brain()
    # As when Core was started with brAIn disabled, and so loaded none of it.
    house.hass.bus._listeners[er.EVENT_ENTITY_REGISTRY_UPDATED].clear()
    await rename(house, ("b", "c"), ("a", "b"), ("free", "a"), ("tank_one", "fish"))
    assert house.entry.options == options
    await house.start_brain()
    assert set(house.entry.options[option]) == {"light.b", "light.c", "light.tank_*", "light.fish"}


async def test_every_option_has_bounds(house):
    await house.add_brain()
    form = await open_options(house)
    with pytest.raises(InvalidData):
        await submit(house, form, daily_token_limit=int("9" * 20))
    for name, value in (
        ("daily_token_limit", "nan"),
        ("checks_interval_hours", "nan"),
        ("checks_interval_hours", 0.0001),
        ("model", "m" * 256),
        ("model", "half an emoji \ud83d"),
        ("ignored_users", [str(number) for number in range(5001)]),
        ("protected_entities", [f"light.{'a' * 256}"]),
    ):
        refused = await submit(house, await open_options(house), **{name: value})
        assert list(refused["errors"]) == [name]
    assert house.entry.options == {}


async def test_what_the_release_stored_out_of_bounds_is_mended(house):
    await house.add_brain(
        daily_token_limit=10**18, checks_interval_hours=1e-9, analyst_interval_hours=None
    )
    assert house.entry.options == {"daily_token_limit": 10**9, "checks_interval_hours": 0.1}
    assert house.brain.options == Options.of(house.entry.options)
    assert (await submit(house, await open_options(house)))["type"] == "create_entry"


async def test_a_protected_id_that_matches_nothing_is_questioned_and_can_be_kept(house):
    register(house, "tank")
    await house.add_brain()
    chosen = ["light.tank", "light.tnak", "lihgt.*", "valve.later_*"]
    form = await submit(house, await open_options(house), protected_entities=chosen)
    assert form["errors"] == {"protected_entities": "matches_nothing"}
    assert form["description_placeholders"]["patterns"] == "light.tnak, lihgt.*"
    await submit(house, form)
    assert house.entry.options == {"protected_entities": chosen}
    assert (await open_options(house))["errors"] == {"protected_entities": "matches_nothing"}
