"""People's own files take an add and an undo byte for byte."""

from collections import Counter
from copy import deepcopy
import re
from types import SimpleNamespace

from homeassistant.components.automation.config import async_validate_config
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer.document import Document
from custom_components.brain.writer.domains import DOMAINS
from custom_components.brain.writer.operations import AddCondition, Remove
from tests.support.shared_data import shared_files
from tests.support.writing import EVENINGS, rule

# This one keeps its automations in packages, which were not published with it.
NOT_INCLUDED = {"matt8707__hass-config"}


def supply_what_it_names(folder, text):
    """Stand in for the secrets and included files that were not published with a file."""
    secrets = set(re.findall(r"!secret\s+(\w+)", text))
    (folder / "secrets.yaml").write_text("".join(f"{name}: hidden\n" for name in secrets))
    for name in re.findall(r"!include\s+([\w./-]+)", text):
        if (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()


def without_stock_list(content):
    """Drop `[]`, the one thing that has to make way for an entry."""
    return re.sub(rb"(?m)^\[\]\s*\Z", b"", content)


async def add_and_undo(desk):
    content = desk.file.read_bytes()
    edit = await desk.add()
    assert desk.hass.states.get(edit.entity_ids[0]).state == "on"
    assert desk.file.read_bytes().startswith(without_stock_list(content))
    await desk.writer.async_undo(edit.id)
    assert desk.file.read_bytes() == content
    assert not desk.traces()


@pytest.mark.parametrize("path", shared_files("automations"))
async def test_real_automations(desk, path):
    await desk.start()
    # Their rules are never loaded: a reload by id only validates them.
    desk.file.write_bytes(path.read_bytes())
    supply_what_it_names(desk.home.folder, path.read_text())
    await add_and_undo(desk)


@pytest.mark.parametrize("path", shared_files("automations"))
def test_real_automations_survive_a_cut_without_the_before_image(path, tmp_path):
    supply_what_it_names(tmp_path, path.read_text())
    added = Document.parse(tmp_path / "automations.yaml", path.read_bytes()).adding([rule()])
    kept = without_stock_list(path.read_bytes())
    assert added.without(rule()).content in (kept, kept + b"\n", kept + b"\r\n")


def edit_and_undo(document, entry_id):
    """Put an entry through both edits, undoing each as if the file had changed since."""
    index = document.index_of(entry_id)
    entry, domain = document.shown(index), DOMAINS["automation"]
    removal = Remove(entry | {"id": entry_id})
    back = removal.revert(document.cutting(index), lambda: document)
    assert back.text_of(back.index_of(entry_id)).split() == document.text_of(index).split()

    change = AddCondition(entry, EVENINGS)
    after = change.apply(document, domain)
    assert after.text.replace(after.text_of(index), document.text_of(index)) == document.text
    assert after.text.count("#") == document.text.count("#")
    assert change.revert(after, lambda: document).content == document.content
    assert not change.shows_in(change.revert(after, lambda: None))


@pytest.mark.slow
@pytest.mark.parametrize("path", shared_files("automations"))
def test_every_real_entry_is_edited_and_undone(path, tmp_path):
    supply_what_it_names(tmp_path, path.read_text())
    document = Document.parse(tmp_path / "automations.yaml", path.read_bytes())
    outcomes = Counter()
    for entry in document.entries:
        try:
            if "id" in entry:
                edit_and_undo(document, str(entry["id"]))
                outcomes["edited"] += 1
        except RefusedError as error:
            outcomes[error.message.key] += 1
    print(dict(outcomes))
    assert set(outcomes) <= {"edited", "writer_blueprint", "writer_id_twice"}


@pytest.mark.slow
@pytest.mark.parametrize("path", shared_files("automations"))
async def test_a_real_entry_is_recognised_in_what_core_keeps_of_it(desk, path):
    await desk.start()
    supply_what_it_names(desk.home.folder, path.read_text())
    for entry in Document.parse(desk.file, path.read_bytes()).entries:
        loaded = await async_validate_config(desk.hass, {"automation": [deepcopy(entry)]})
        for config in loaded["automation"]:
            if config.validation_status == "ok":
                entity = SimpleNamespace(raw_config=config.raw_config)
                assert DOMAINS["automation"].made_from(entity, entry), entry.get("id")


@pytest.mark.parametrize("path", shared_files("configuration"))
async def test_real_configurations(desk, path):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_bytes(path.read_bytes())
    supply_what_it_names(desk.home.folder, path.read_text())
    if path.stem in NOT_INCLUDED:
        await desk.refused("writer_not_included", desk.add())
    else:
        await add_and_undo(desk)
