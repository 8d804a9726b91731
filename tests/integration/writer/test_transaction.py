"""Adding and undoing, against a real Core."""

import json
import os
import stat

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_bytes
import pytest

from custom_components.brain.base.errors import NotFoundError, RefusedError
from custom_components.brain.writer import journal, preview
from custom_components.brain.writer.edit import Operation
from tests.support.writing import EVENINGS, MINE, rule

LAMP = "automation.evening_lamp"


async def test_an_add_runs_and_its_undo_leaves_nothing(desk):
    await desk.start()
    edit = await desk.add()

    assert desk.file.read_bytes() == MINE + preview([rule()]).encode()
    assert desk.hass.states.get(LAMP).state == "on"
    assert (edit.file, edit.operation, edit.title) == ("automations.yaml", Operation.ADD, "Lamp")
    assert (edit.entry_ids, edit.entity_ids) == (("brain_lamp",), (LAMP,))
    assert (edit.origin, edit.undone) == ({"proposal": "p1"}, False)

    await desk.restart()
    assert desk.writer.edits == (edit,)
    undone = await desk.writer.async_undo(edit.id)

    assert desk.file.read_bytes() == MINE
    assert undone.undone
    assert not desk.traces()
    await desk.restart()
    assert desk.writer.edits == (undone,)
    await desk.refused("writer_already_undone", desk.writer.async_undo(edit.id))
    with pytest.raises(NotFoundError):
        await desk.writer.async_undo("nothing")


async def test_every_byte_of_a_hundred_rules_survives(desk):
    content = b"".join(MINE.replace(b"ine", b"ine%d" % n) + b"\n" for n in range(100))
    await desk.start(content)
    edit = await desk.add()
    assert desk.file.read_bytes().startswith(content)
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == content


@pytest.mark.parametrize("content", [b"[]\n", b"", MINE.rstrip(), b"\xef\xbb\xbf[] # none\r\n"])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_undoing_in_any_order_gives_back_the_first_bytes(desk, content, order):
    await desk.start(content)
    edits = [await desk.add(rule("lamp")), await desk.add(rule("fan"))]
    for index in order:
        await desk.writer.async_undo(edits[index].id)
    assert desk.file.read_bytes() == content


async def test_a_missing_file_is_made_and_stays_loadable(desk):
    await desk.start()
    desk.file.unlink()
    edit = await desk.add()
    assert stat.S_IMODE(desk.file.stat().st_mode) == 0o644
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == b""


async def test_secrets_and_includes_stay_as_tags(desk):
    (desk.home.folder / "secrets.yaml").write_text("name: Hidden\n")
    (desk.home.folder / "one.yaml").write_text("id: one\ntriggers: []\nactions: []\n")
    content = MINE.replace(b"'Mine'", b"!secret name") + b"- !include one.yaml\n"
    await desk.start(content)
    edit = await desk.add()
    desk.file.write_bytes(desk.file.read_bytes() + b"# later\n")
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == content + b"# later\n"


async def test_the_link_mode_and_owner_are_kept(desk):
    await desk.start()
    real = desk.home.folder.parent / "kept.yaml"
    desk.file.rename(real)
    desk.file.symlink_to(real)
    real.chmod(0o660)
    if os.geteuid() == 0:
        os.chown(real, 1234, 4321)

    def identity():
        info = real.stat()
        return desk.file.readlink(), info.st_mode, info.st_uid, info.st_gid

    before = identity()
    edit = await desk.add()
    assert b"brain_lamp" in real.read_bytes()
    assert identity() == before
    await desk.writer.async_undo(edit.id)
    assert (identity(), real.read_bytes()) == (before, MINE)


async def test_the_users_unloaded_edits_stay_unloaded(desk):
    await desk.start()
    desk.file.write_bytes(MINE.replace(b"'Mine'", b"Draft"))
    await desk.add()
    assert desk.hass.states.get("automation.mine").name == "Mine"


@pytest.mark.parametrize(
    ("old", "new"), [(b"18:40", b"19:00"), (b"Evening lamp\n", b"Evening lamp # keep!\n")]
)
async def test_an_entry_that_was_edited_is_not_undone(desk, old, new):
    await desk.start()
    edit = await desk.add()
    desk.file.write_bytes(desk.file.read_bytes().replace(old, new))
    assert "brain_lamp" in await desk.refused(
        "writer_entry_edited", desk.writer.async_undo(edit.id)
    )
    assert desk.hass.states.get(LAMP).state == "on"


async def test_an_entry_that_was_deleted_by_hand_counts_as_undone(desk):
    await desk.start()
    edit = await desk.add()
    desk.file.write_bytes(MINE + b"# gone\n")
    assert (await desk.writer.async_undo(edit.id)).undone
    assert desk.file.read_bytes() == MINE + b"# gone\n"
    assert not desk.traces()


async def test_an_entry_that_was_moved_is_not_called_undone(desk):
    await desk.start()
    edit = await desk.add()
    desk.file.write_bytes(MINE)
    desk.include(preview([rule()]).encode())
    await desk.refused("writer_entry_moved", desk.writer.async_undo(edit.id))
    assert desk.hass.states.get(LAMP).state == "on"


async def test_an_entry_that_was_copied_is_not_called_undone(desk):
    await desk.start()
    edit = await desk.add()
    desk.include(preview([rule()]).encode())
    assert LAMP in await desk.refused("writer_entry_copied", desk.writer.async_undo(edit.id))
    await desk.restart()
    assert desk.writer.edits == (edit,)


@pytest.mark.parametrize("moved", [False, True])
async def test_an_entry_with_a_new_id_is_not_called_undone(desk, moved):
    await desk.start()
    edit = await desk.add()
    renamed = preview([rule(id="hall")]).encode()
    desk.file.write_bytes(MINE if moved else MINE + renamed)
    if moved:
        desk.include(renamed)
        await desk.reload()
    assert "hall" in await desk.refused("writer_entry_renamed", desk.writer.async_undo(edit.id))


@pytest.mark.parametrize("line", [b'  description: "hi \\ud83d\\ude00"\n', b"  variables: {a:}\n"])
async def test_what_only_cores_python_loader_reads(desk, line):
    await desk.start(MINE + line)
    with (desk.home.folder / "configuration.yaml").open("a") as file:
        file.write("input_text: {a:}\n")
    edit = await desk.add()
    changed = await desk.writer.async_preview_condition("mine", EVENINGS)
    await desk.add_condition(json.loads(json_bytes(changed.before)))
    desk.file.write_bytes(desk.file.read_bytes() + b"# later\n")
    await desk.writer.async_undo(edit.id)
    await desk.writer.async_undo(desk.writer.edits[0].id)
    assert desk.file.read_bytes() == MINE + line + b"# later\n"


@pytest.mark.parametrize("line", [b"- a: !!bool maybe\n", b'- a: "\\UFFFFFFFF"\n'])
async def test_a_loaders_stray_error_is_a_refusal(desk, line):
    await desk.start()
    edit = await desk.add()
    desk.file.write_bytes(desk.file.read_bytes() + line)
    await desk.refused("writer_broken_yaml", desk.writer.async_undo(edit.id))
    assert json.loads((desk.journal / f"{edit.id}.json").read_text())["stage"] == "applied"


async def test_a_placeholder_is_not_a_target(desk):
    await desk.start()
    entry = er.async_get(desk.hass).async_get_or_create("input_boolean", "gone", "1")
    entry.write_unavailable_state(desk.hass)
    for named in (entry.entity_id, entry.id):
        step = {"action": "input_boolean.turn_on", "target": {"entity_id": named}}
        await desk.refused("writer_placeholder", desk.add(rule(actions=[step])))


async def test_undo_works_while_the_rest_of_the_configuration_is_broken(desk):
    await desk.start()
    edit = await desk.add()
    (desk.home.folder / "configuration.yaml").write_text("automation: [\n")
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == MINE
    assert not desk.traces()


@pytest.mark.parametrize("disabled", [False, True])
async def test_a_rule_that_was_switched_off_and_undone_comes_back_on(desk, disabled):
    await desk.start()
    edit = await desk.add()
    await desk.stop()
    if disabled:
        er.async_get(desk.hass).async_update_entity(LAMP, disabled_by=er.RegistryEntryDisabler.USER)
        await desk.hass.async_block_till_done()
    await desk.writer.async_undo(edit.id)
    await desk.add()
    assert desk.hass.states.get(LAMP).state == "on"


async def test_several_entries_go_in_all_or_none(desk):
    await desk.start()
    await desk.refused("writer_invalid", desk.add(rule(), rule("fan", mode="sideways")))
    edit = await desk.add(rule(), rule("fan"))
    assert edit.entity_ids == (LAMP, "automation.evening_fan")
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == MINE


async def test_the_journal_is_private_and_keeps_the_newest(desk, monkeypatch):
    monkeypatch.setattr(journal, "MAX_EDITS", 3)
    await desk.start()
    edits = [await desk.add(rule(f"r{n}")) for n in range(5)]
    await desk.restart()

    assert desk.writer.edits == tuple(reversed(edits[2:]))
    assert stat.S_IMODE(desk.journal.stat().st_mode) == 0o700
    assert [stat.S_IMODE(p.stat().st_mode) for p in desk.journal.iterdir()] == [0o600] * 6

    content = desk.file.read_bytes()
    await desk.writer.async_remove_journal()
    assert (desk.journal.exists(), desk.writer.edits) == (False, ())
    assert desk.file.read_bytes() == content


async def test_a_damaged_before_image_is_never_restored(desk):
    await desk.start()
    edit = await desk.add()
    (desk.journal / f"{edit.id}.before").write_bytes(MINE[:20])
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == MINE


@pytest.mark.parametrize("content", ["{", "[]", json.dumps({"version": 99})])
async def test_an_unreadable_record_is_kept_and_costs_no_other(desk, content, caplog):
    await desk.start()
    edit = await desk.add()
    (desk.journal / "other.json").write_text(content)
    await desk.restart()
    assert desk.writer.edits == (edit,)
    assert (desk.journal / "other.json").read_text() == content
    assert "other.json" in caplog.text


async def test_two_undos_at_once_undo_once(desk):
    await desk.start()
    edit = await desk.add()
    first, second = (desk.hass.async_create_task(desk.writer.async_undo(edit.id)) for _ in range(2))
    assert (await first).undone
    with pytest.raises(RefusedError):
        await second
    assert desk.file.read_bytes() == MINE
