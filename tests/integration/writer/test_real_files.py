"""People's own files take an add and an undo byte for byte."""

import re

import pytest

from custom_components.brain.writer.document import Document
from tests.support.shared_data import shared_files
from tests.support.writing import rule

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


@pytest.mark.parametrize("path", shared_files("configuration"))
async def test_real_configurations(desk, path):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_bytes(path.read_bytes())
    supply_what_it_names(desk.home.folder, path.read_text())
    if path.stem in NOT_INCLUDED:
        await desk.refused("writer_not_included", desk.add())
    else:
        await add_and_undo(desk)
