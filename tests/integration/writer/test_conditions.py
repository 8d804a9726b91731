"""Adding a condition to someone's automation and removing an entry, against a real Core."""

import json

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.writer.edit import Operation
from tests.support.writing import EVENINGS, MINE, PORCH, PORCH_LINES, rule

ENTITY = "automation.porch"
EDITED = PORCH.replace(b"  action:", PORCH_LINES + b"  action:")


def state(desk):
    return desk.hass.states.get(ENTITY).state


async def fires(desk):
    """Trigger the porch rule, and tell whether it ran."""
    before = desk.hass.states.get(ENTITY).attributes["last_triggered"]
    desk.hass.bus.async_fire("porch")
    await desk.hass.async_block_till_done()
    return desk.hass.states.get(ENTITY).attributes["last_triggered"] != before


async def test_a_preview_shows_the_entry_alone_and_writes_nothing(desk):
    await desk.start(MINE + PORCH)
    preview = await desk.writer.async_preview_condition("porch", EVENINGS)

    assert preview.before["action"][0]["service"] == "input_boolean.turn_on"
    assert preview.after == {**preview.before, "condition": [EVENINGS]}
    header, *lines = preview.diff.splitlines(keepends=True)
    assert header.startswith("@@ -1,")
    assert "".join(line[1:] for line in lines if line[0] != "+") == PORCH.decode()
    assert "".join(line[1:] for line in lines if line[0] == "+") == PORCH_LINES.decode()
    assert (desk.file.read_bytes(), desk.journal.exists()) == (MINE + PORCH, False)


async def test_a_condition_stops_weekday_evenings_alone_until_it_is_undone(desk, freezer):
    await desk.hass.config.async_set_time_zone("UTC")
    await desk.start(PORCH + MINE)
    registry = er.async_get(desk.hass)
    registered = registry.async_update_entity(ENTITY, icon="mdi:lamp")
    edit = await desk.add_condition()

    assert desk.file.read_bytes() == EDITED + MINE
    assert (edit.operation, edit.entity_ids, edit.failed) == (Operation.CHANGE, (ENTITY,), False)
    for moment, runs in [("08 12:00", True), ("08 21:30", False), ("09 21:30", True)]:
        freezer.move_to(f"2027-01-{moment}")
        assert await fires(desk) == runs

    await desk.restart()
    assert desk.writer.edits == (edit,)
    assert (await desk.writer.async_undo(edit.id)).undone
    assert desk.file.read_bytes() == PORCH + MINE
    freezer.move_to("2027-01-11 21:30")
    assert await fires(desk)
    assert (registry.async_get(ENTITY).id, registry.async_get(ENTITY).icon) == (
        registered.id,
        "mdi:lamp",
    )


@pytest.mark.parametrize("more", [b"", b"  initial_state: true\n", b"  initial_state: false\n"])
@pytest.mark.parametrize(("first", "then"), [("off", "on"), ("on", "off")])
async def test_the_switch_stays_where_its_user_put_it(desk, more, first, then):
    await desk.start(PORCH + more)
    await desk.switch(ENTITY, first)
    edit = await desk.add_condition()
    assert state(desk) == first
    await desk.switch(ENTITY, then)
    await desk.writer.async_undo(edit.id)
    assert state(desk) == then


async def test_secrets_stay_names_everywhere(desk):
    (desk.home.folder / "secrets.yaml").write_text("code: hunter2\n")
    (desk.home.folder / "vars.yaml").write_text("pin: !secret code\nday: 2027-01-01\n")
    content = PORCH + b"  description: !secret code\n  variables: !include vars.yaml\n"
    await desk.start(content)
    preview = await desk.writer.async_preview_condition("porch", EVENINGS)
    assert preview.before["variables"] == {"pin": "!secret code", "day": "2027-01-01"}

    await desk.add_condition(json.loads(json.dumps(preview.before)))
    edit = await desk.remove(preview.after)
    desk.file.write_bytes(MINE)
    await desk.writer.async_undo(edit.id)

    assert desk.file.read_bytes() == MINE + content.replace(PORCH, EDITED)
    stored = "".join(path.read_text() for path in desk.journal.iterdir())
    assert "hunter2" not in stored + repr(preview)


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (MINE, "writer_no_entry"),
        (PORCH + PORCH, "writer_id_twice"),
        (PORCH + b"  mode: sideways\n", "writer_not_running"),
        (b"- {id: porch, use_blueprint: {path: a.yaml}}\n", "writer_blueprint"),
        (PORCH + b"  condition: !include shared.yaml\n", "writer_shared"),
        (PORCH + b"  condition: &c ['{{ 1 }}']\n" + MINE + b"  conditions: *c\n", "writer_shared"),
        (MINE + b"  conditions: &c ['{{ 1 }}']\n" + PORCH + b"  condition: *c\n", "writer_shared"),
    ],
)
async def test_what_cannot_take_a_condition(desk, content, key):
    (desk.home.folder / "shared.yaml").write_text("- '{{ 1 }}'\n")
    await desk.start(content)
    await desk.refused(key, desk.writer.async_preview_condition("porch", EVENINGS))


async def test_an_entry_that_changed_is_refused_loaded_or_not(desk):
    await desk.start(PORCH)
    before = (await desk.writer.async_preview_condition("porch", EVENINGS)).before
    desk.file.write_bytes(PORCH + b"  mode: queued\n")
    await desk.refused("writer_not_running", desk.add_condition())
    await desk.reload()
    await desk.refused("writer_entry_changed", desk.add_condition(before))
    await desk.refused("writer_entry_changed", desk.remove(before))


async def test_a_condition_is_validated_and_guarded(desk):
    await desk.start(PORCH)
    before = (await desk.writer.async_preview_condition("porch", EVENINGS)).before
    await desk.refused("writer_invalid", desk.add_condition(before, {"condition": "time"}))
    await desk.restart(lambda domain, config: "action" in config and Message("protection_opaque"))
    await desk.refused("protection_opaque", desk.add_condition(before))


async def test_a_reload_that_fails_changes_nothing_in_either_direction(desk):
    await desk.start(PORCH)
    configuration = desk.home.folder / "configuration.yaml"
    working = configuration.read_text()
    configuration.write_text(working + "sensor: !include gone.yaml\n")
    await desk.refused("writer_reload_failed", desk.add_condition())
    configuration.write_text(working)
    edit = await desk.add_condition()
    configuration.write_text(working + "sensor: !include gone.yaml\n")
    await desk.refused("writer_reload_failed", desk.writer.async_undo(edit.id))
    await desk.restart()
    assert (desk.writer.edits, state(desk)) == ((edit,), "on")


@pytest.mark.parametrize(
    ("since", "undone"),
    [
        (EDITED + MINE, PORCH + MINE),
        (EDITED + b"  mode: queued # mine\n", PORCH + b"  mode: queued # mine\n"),
        (
            EDITED.replace(b"  action:", b"    - '{{ 1 }}'\n  action:"),
            PORCH.replace(b"  action:", b"  condition:\n    - '{{ 1 }}'\n  action:"),
        ),
        (PORCH + MINE, PORCH + MINE),
        (MINE, MINE),
    ],
)
async def test_undo_after_other_changes_takes_the_condition_alone(desk, since, undone):
    await desk.start(PORCH)
    edit = await desk.add_condition()
    desk.file.write_bytes(since)
    assert (await desk.writer.async_undo(edit.id)).undone
    assert desk.file.read_bytes() == undone


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        (b"21:00", b"20:00", "writer_condition_edited"),
        (b": not", b": not # keep", "writer_condition_edited"),
        (b"id: porch", b"id: other", "writer_entry_renamed"),
    ],
)
async def test_a_condition_that_was_edited_is_not_undone(desk, old, new, key):
    await desk.start(PORCH)
    edit = await desk.add_condition()
    desk.file.write_bytes(EDITED.replace(old, new))
    await desk.refused(key, desk.writer.async_undo(edit.id))


@pytest.mark.parametrize("was", ["on", "off"])
@pytest.mark.parametrize("since", [b"", b"# later\n"])
async def test_a_removal_and_its_undo(desk, was, since):
    await desk.start(PORCH + MINE)
    await desk.switch(ENTITY, was)
    edit = await desk.remove()

    assert desk.file.read_bytes() == MINE
    assert (edit.operation, edit.entity_ids) == (Operation.REMOVE, (ENTITY,))
    assert desk.hass.states.get(ENTITY) is None
    assert er.async_get(desk.hass).async_get(ENTITY) is None

    desk.file.write_bytes(MINE + since)
    await desk.restart()
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == (MINE + since + PORCH if since else PORCH + MINE)
    assert state(desk) == was


async def test_what_brain_added_is_removed_by_its_config(desk):
    await desk.start(b"[]\n")
    await desk.add()
    await desk.remove(rule())
    assert (desk.file.read_bytes(), desk.traces()) == (b"[]\n", [])


async def test_a_removal_is_refused_while_a_copy_would_run(desk):
    await desk.start(PORCH)
    desk.include(PORCH)
    await desk.refused("writer_entry_copied", desk.remove())
    assert state(desk) == "on"


async def test_a_removal_is_not_undone_over_another_entry_or_without_its_copy(desk):
    await desk.start(PORCH)
    edit = await desk.remove()
    desk.file.write_bytes(PORCH + b"  mode: queued\n")
    await desk.refused("writer_duplicate_id", desk.writer.async_undo(edit.id))
    desk.file.write_bytes(MINE)
    (desk.journal / f"{edit.id}.before").unlink()
    await desk.refused("writer_copy_lost", desk.writer.async_undo(edit.id))
    desk.include(PORCH)
    await desk.refused("writer_duplicate_id", desk.writer.async_undo(edit.id))
