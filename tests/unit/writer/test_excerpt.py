"""A preview made from one entry's lines is the preview that the whole file would give."""

from pathlib import Path

import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer import changes, excerpt
from custom_components.brain.writer.document import Document
from custom_components.brain.writer.domains import DOMAINS
from custom_components.brain.writer.operations import AddCondition
from tests.support.shared_data import shared_files

FIRST = "- id: a\n  alias: Één\n  actions: []\n  note: |\n    - id: b\n\n# about b\n"
SECOND = "- alias: B\n  actions: [{id: a}]\n  id: 'b'\n"


def previewed(document, entry_id):
    try:
        change = AddCondition(document.shown(document.index_of(entry_id)), {"n": 1})
        return changes.describe(changes.plan(document, DOMAINS["automation"], change), entry_id)
    except RefusedError as error:
        return error.message


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("entry_id", "lines"), [("a", FIRST), ("b", SECOND)])
def test_an_entry_is_read_alone(bom, newline, entry_id, lines):
    content = f"{bom}# mine\n---\n{FIRST}{SECOND}".replace("\n", newline).encode()
    part = excerpt.around(content, entry_id)
    assert part == lines.replace("\n", newline).encode()
    path = Path("/config/automations.yaml")
    alone, whole = (previewed(Document.parse(path, c), entry_id) for c in (part, content))
    assert alone == whole
    assert alone.after["conditions"] == [{"n": 1}]


@pytest.mark.parametrize(
    "content",
    [
        b"- id: a\n  x: &x 1\n- id: b\n  x: *x\n",
        b"- id: a\n- id: a\n",
        b"- id: b\n- id: c\n",
        b"- id: a\n- !include other.yaml\n",
        b"- id: a\n-\n  id: b\n",
        b"[{id: a}, {id: b}]",
        b"- id: a\n- id: [\n",
        b"- id: a\n...\n",
        b"- id: a\n---\n- id: b\n",
        b"- id: a\n- id: \xff\n",
        b"- id: a\n- id: " + b"[" * 101 + b"]" * 101,
        b"id: a\n",
        b"",
    ],
)
def test_the_whole_file_is_read_when_an_entry_does_not_stand_alone(content):
    assert excerpt.around(content, "a") == content


def test_a_refusal_names_the_line_in_the_file(tmp_path):
    path = tmp_path / "automations.yaml"
    path.write_text(f"{FIRST}{SECOND}  when: !unknown tag\n")
    with pytest.raises(RefusedError) as refusal:
        changes.read_entry(path, "b")
    assert "line 11" in refusal.value.message.params["reason"]


@pytest.mark.parametrize("path", shared_files("automations", "*.yaml"))
def test_public_files_give_the_same_previews(path):
    content = path.read_bytes().replace(b"!secret ", b"")
    whole = Document.parse(path, content)
    for entry_id in [str(entry["id"]) for entry in whole.entries if "id" in entry][::20]:
        part = Document.parse(path, excerpt.around(content, entry_id))
        assert previewed(part, entry_id) == previewed(whole, entry_id)
