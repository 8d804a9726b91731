"""A failure at any step leaves things as they were, or applies the edit exactly once."""

import asyncio
import dataclasses
import errno
import itertools
import os
import shutil
import threading

from homeassistant.components import automation
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer import Planter, Writer, disk, domains, journal, preview
from tests.support.writing import MINE, PORCH, rule

ADDED = MINE + preview([rule()]).encode()
THEIRS = {"alias": "Theirs", "triggers": [], "actions": []}
EDITOR = "/api/config/automation/config/theirs"


class Tap:
    """Stands in for the writer's `os`, and runs `before(name)` ahead of each call to it."""

    def __init__(self, monkeypatch):
        self.before = lambda name: None
        replace = os.replace

        def tapped_replace(source, target):
            if str(source).endswith(".brain"):
                self.before("replace")
            replace(source, target)
            if str(source).endswith(".brain"):
                self.before("replaced")

        monkeypatch.setattr(disk, "os", self)
        monkeypatch.setattr(os, "replace", tapped_replace)

    def __getattr__(self, name):
        if name in ("open", "write", "fsync"):
            self.before(name)
        return getattr(os, name)

    def fail(self, call, code, first, last=None):
        """Make a call fail from its `first` use to its `last`, and return the uses that did."""
        uses, failed = itertools.count(), []

        def before(name):
            if name == call and first <= (use := next(uses)) and (last is None or use <= last):
                failed.append(use)
                raise OSError(code, os.strerror(code))

        self.before = before
        return failed

    def rest(self):
        self.before = lambda name: None


@pytest.fixture
def tap(monkeypatch):
    return Tap(monkeypatch)


@pytest.fixture
async def editor(desk, hass_client):
    await desk.start()
    assert await async_setup_component(desk.hass, "config", {})
    yield await hass_client()
    # The editor answers before its reload has ended.
    await desk.hass.async_block_till_done(wait_background_tasks=True)


def ids_in(desk):
    return [entry["id"] for entry in parse_yaml(desk.file.read_text())]


def assert_agrees(desk):
    """Check that the file, the journal and Core tell one story, and return whether it is 'on'."""
    live = [edit for edit in desk.writer.edits if not edit.undone]
    if desk.file.read_bytes() == MINE:
        assert not live
        assert not desk.traces()
        return False
    assert desk.file.read_bytes() == ADDED
    assert [(e.entity_ids, e.origin) for e in live] == [
        (("automation.evening_lamp",), {"proposal": "p1"})
    ]
    assert desk.hass.states.get("automation.evening_lamp").state == "on"
    assert not list(desk.home.folder.rglob(".*.brain"))
    return True


@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.parametrize(
    ("call", "code", "key"),
    [
        ("open", errno.EROFS, "writer_read_only"),
        ("open", errno.EACCES, "writer_read_only"),
        ("write", errno.ENOSPC, "writer_disk_full"),
        ("fsync", errno.ENOSPC, "writer_disk_full"),
        ("replace", errno.EIO, "writer_disk_error"),
    ],
)
async def test_the_disk_failing_from_each_call_on(desk, tap, call, code, key, undoing):
    await desk.start()
    outcomes = set()
    for first in itertools.count():
        edit = await desk.add() if undoing else None
        failed = tap.fail(call, code, first)
        refusal = None
        try:
            await (desk.writer.async_undo(edit.id) if undoing else desk.add())
        except RefusedError as error:
            refusal = error.message.key
        tap.rest()
        outcomes.add(refusal)
        expected = undoing == bool(refusal)
        assert assert_agrees(desk) == expected
        await desk.restart()
        assert assert_agrees(desk) == expected
        if expected:
            await desk.writer.async_undo(desk.writer.edits[0].id)
        if not failed:
            break
    assert outcomes == {key, None}


@pytest.mark.parametrize("undoing", [False, True])
async def test_a_crash_at_each_step(desk, tap, tmp_path, undoing):
    await desk.start()
    edit = await desk.add() if undoing else None
    images = []

    def photograph(name):
        images.append(shutil.copytree(desk.home.folder, tmp_path / f"crash{len(images)}"))

    tap.before = photograph
    await (desk.writer.async_undo(edit.id) if undoing else desk.add())
    tap.rest()

    outcomes = []
    for image in images:
        await forget(desk, "automation.evening_lamp")
        shutil.rmtree(desk.home.folder)
        shutil.copytree(image, desk.home.folder)
        found = desk.file.read_bytes()
        await desk.reload()
        await desk.restart()
        assert desk.file.read_bytes() == found
        outcomes.append(assert_agrees(desk))
        assert len(list(desk.journal.iterdir())) == 2 * len(desk.writer.edits)
        if undoing:
            assert [e.id for e in desk.writer.edits] == [edit.id]
    assert outcomes == sorted(outcomes, reverse=undoing)
    assert set(outcomes) == {False, True}


@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.parametrize("operation", ["add_condition", "remove"])
async def test_a_crash_at_each_step_of_a_change(desk, tap, tmp_path, operation, undoing):
    await desk.start(PORCH)
    edit = await getattr(desk, operation)() if undoing else None
    images = []
    tap.before = lambda name: images.append(
        shutil.copytree(desk.home.folder, tmp_path / f"crash{len(images)}")
    )
    await (desk.writer.async_undo(edit.id) if undoing else getattr(desk, operation)())
    tap.rest()

    outcomes = set()
    for image in images:
        shutil.rmtree(desk.home.folder)
        shutil.copytree(image, desk.home.folder)
        found = desk.file.read_bytes()
        await desk.reload()
        if found == b"" and not any(
            "applying" in p.read_text() for p in desk.journal.glob("*.json")
        ):
            # The registry is not in the image, and by then the removal had cleared it.
            await forget(desk, "automation.porch")
        await desk.restart()
        live = [edit for edit in desk.writer.edits if not edit.undone]
        assert (desk.file.read_bytes(), len(live)) == (found, found != PORCH)
        assert (desk.hass.states.get("automation.porch") is None) == (found == b"")
        outcomes.add(len(live))
        if live:
            await desk.writer.async_undo(live[0].id)
        assert desk.file.read_bytes() == PORCH
        assert desk.hass.states.get("automation.porch").state == "on"
    assert outcomes == {0, 1}


async def forget(desk, entity_id):
    registry = er.async_get(desk.hass)
    if registry.async_get(entity_id):
        registry.async_remove(entity_id)
        await desk.hass.async_block_till_done()


async def test_an_interrupted_edit_waits_while_the_file_cannot_be_read(desk, tap):
    await desk.start()
    tap.fail("write", errno.ENOSPC, 3)
    edit = await desk.add()
    tap.rest()
    desk.file.write_bytes(ADDED + b"- [\n")
    await desk.restart()
    assert desk.writer.edits == ()
    desk.file.write_bytes(ADDED)
    await desk.restart()
    assert desk.writer.edits == (edit,)


async def test_a_read_only_file(desk):
    await desk.start()
    desk.file.chmod(0o444)
    assert "read-only" in await desk.refused("writer_read_only", desk.add())
    assert not desk.traces()


def break_reload(desk):
    with (desk.home.folder / "configuration.yaml").open("a") as file:
        file.write("sensor: !include gone.yaml\n")


async def test_a_failed_reload_puts_the_file_back(desk):
    await desk.start()
    break_reload(desk)
    assert "gone.yaml" in await desk.refused("writer_reload_failed", desk.add())
    assert not assert_agrees(desk)
    assert not list(desk.journal.iterdir())


async def test_an_entry_that_does_not_come_up_leaves_no_entity_or_repair(desk, monkeypatch):
    await desk.start()
    # Core's validation passes what its reload then rejects, as when an integration unloads.
    lenient = dataclasses.replace(
        domains.DOMAINS["automation"], validate=lambda *args: asyncio.sleep(0)
    )
    monkeypatch.setitem(domains.DOMAINS, "automation", lenient)
    for _ in range(3):
        await desk.refused("writer_not_up", desk.add(rule(mode="sideways")))
    assert not assert_agrees(desk)


async def test_a_rollback_that_fails_is_owned_up_to_and_can_be_undone(desk, tap):
    await desk.start()
    break_reload(desk)
    tap.fail("write", errno.ENOSPC, 3)
    with pytest.raises(RefusedError) as refusal:
        await desk.add()
    tap.rest()
    assert refusal.value.message.key == "writer_stuck"
    assert [edit.failed for edit in desk.writer.edits] == [True]
    assert desk.file.read_bytes() == ADDED
    await desk.writer.async_undo(desk.writer.edits[0].id)
    assert not assert_agrees(desk)


async def test_a_text_editors_save_just_before_the_replace_wins(desk, tap):
    await desk.start()
    writes = itertools.count()
    tap.before = lambda name: (
        name == "write" and next(writes) == 2 and desk.file.write_bytes(MINE + b"# new\n")
    )
    with pytest.raises(RefusedError) as refusal:
        await desk.add()
    assert refusal.value.message.key == "writer_changed"
    assert desk.file.read_bytes() == MINE + b"# new\n"
    assert (desk.writer.edits, desk.traces()) == ((), [])


class Pause:
    """Holds the writer's thread just before it replaces the user's file."""

    def __init__(self, desk, tap):
        self.reached, self.go = asyncio.Event(), threading.Event()
        replaces = itertools.count()

        def before(name):
            if name == "replace" and next(replaces) == 2:
                desk.hass.loop.call_soon_threadsafe(self.reached.set)
                self.go.wait(10)

        tap.before = before


async def test_an_editor_save_during_the_replace_loses_neither(desk, editor, tap):
    pause = Pause(desk, tap)
    adding = asyncio.create_task(desk.add())
    await pause.reached.wait()
    saving = asyncio.ensure_future(editor.post(EDITOR, json=THEIRS))
    done, _ = await asyncio.wait([saving], timeout=0.3)
    pause.go.set()
    await adding
    assert (await saving).status == 200
    assert not done
    assert ids_in(desk) == ["mine", "brain_lamp", "theirs"]


async def test_a_rollback_keeps_an_editor_save_made_meanwhile(desk, editor):
    async def reload(call):
        if ids_in(desk) == ["mine", "brain_lamp"]:
            await editor.post(EDITOR, json=THEIRS)
            raise RuntimeError("no luck")

    desk.hass.services.async_register(automation.DOMAIN, "reload", reload)
    with pytest.raises(RefusedError):
        await desk.add()
    assert (ids_in(desk), desk.writer.edits) == (["mine", "theirs"], ())


async def test_undo_after_an_editor_save_removes_only_our_entry(desk, editor):
    edit = await desk.add()
    assert (await editor.post(EDITOR, json=THEIRS)).status == 200
    await desk.hass.async_block_till_done()
    saved = desk.file.read_bytes()

    await desk.writer.async_undo(edit.id)

    assert desk.file.read_bytes() == saved.replace(preview([rule()]).encode(), b"")
    assert ids_in(desk) == ["mine", "theirs"]
    assert desk.hass.states.get("automation.theirs").state == "on"
    assert not desk.traces()


async def test_two_presses_at_once_apply_once(desk):
    await desk.start()
    first, second = await asyncio.gather(desk.add(), desk.add(), return_exceptions=True)
    assert desk.writer.edits == (first,)
    assert second.message.key == "writer_duplicate_id"
    assert assert_agrees(desk)


async def test_an_edit_outlives_its_caller_and_the_next_writer_waits_for_it(desk, tap):
    await desk.start()
    pause = Pause(desk, tap)
    adding = asyncio.create_task(desk.add())
    await pause.reached.wait()
    adding.cancel()
    desk.writer = Writer(desk.hass, lambda domain, config: None)
    loading = asyncio.create_task(desk.writer.async_load())
    done, _ = await asyncio.wait([adding, loading], timeout=0.1)
    pause.go.set()
    await loading
    assert done == {adding}
    assert assert_agrees(desk)


@pytest.mark.parametrize("disabled_by", [None, er.RegistryEntryDisabler.USER])
async def test_a_registry_entry_that_a_crash_brings_back_goes_unless_disabled(desk, disabled_by):
    await desk.start()
    await desk.writer.async_undo((await desk.add()).id)
    registry = er.async_get(desk.hass)
    entry = registry.async_get_or_create("automation", "automation", "brain_lamp")
    registry.async_update_entity(entry.entity_id, disabled_by=disabled_by)
    del desk.hass.data["brain_writer"]
    await desk.restart()
    assert registry.async_is_registered(entry.entity_id) is bool(disabled_by)


async def test_an_unfinished_edit_is_never_pushed_out_of_the_journal(desk, monkeypatch):
    await desk.start()
    for name in "ab":
        await desk.add(rule(name))
    monkeypatch.setattr(journal, "MAX_EDITS", 1)
    stored = journal.Journal(desk.home.folder)
    await desk.hass.async_add_executor_job(stored.load)
    newer, older = stored.records
    await desk.hass.async_add_executor_job(stored.finish, older.at_stage(journal.Stage.UNDOING))
    assert [record.edit.id for record in stored.records] == [newer.edit.id, older.edit.id]


async def test_plants_are_cut_out_again_when_the_file_changes_under_the_cut(desk, tap):
    await desk.start()

    def edit_once(name):
        if name == "fsync":
            tap.rest()
            desk.file.write_bytes(b"# New\n" + desk.file.read_bytes())

    async def look():
        tap.before = edit_once

    await Planter(desk.hass, desk.writer.guard, [rule()]).async_while_planted(look)
    assert (desk.file.read_bytes(), desk.traces()) == (b"# New\n" + MINE, [])
