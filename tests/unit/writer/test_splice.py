"""The splice changes no byte but its own, however a list is written."""

from pathlib import Path

from homeassistant.util.yaml import parse_yaml
from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer import preview
from custom_components.brain.writer.document import Document

NEW = {"id": "n", "at": "18:40:00"}
ADDED = "- id: n\n  at: '18:40:00'\n"


def document(text):
    return Document.parse(Path("/config/automations.yaml"), text.encode())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ADDED),
        ("[]\n", ADDED),
        ("{}", ADDED),
        ("~\n", ADDED),
        ("# only a note", "# only a note\n" + ADDED),
        ("# a\n[] # b\n", "# a\n # b\n" + ADDED),
        ("--- []\n...\n", "--- \n" + ADDED + "...\n"),
        ("---\n", "---\n" + ADDED),
        ("- id: a", "- id: a\n" + ADDED),
        ("- id: a\n# end\n", "- id: a\n# end\n" + ADDED),
        ("\ufeff- id: 😀\n...\n# after\n", "\ufeff- id: 😀\n" + ADDED + "...\n# after\n"),
        ("- id: a\r\n", "- id: a\r\n" + ADDED.replace("\n", "\r\n")),
        ("  - id: a\n", "  - id: a\n  - id: n\n    at: '18:40:00'\n"),
        ("- a: |+\n    kept\n\n", "- a: |+\n    kept\n\n" + ADDED),
        ("- id: a\n# b\n- a: |\n    unended", "- id: a\n" + ADDED + "# b\n- a: |\n    unended"),
        ("[{id: a}] # c", '[{id: a}, {"id": "n", "at": "18:40:00"}] # c'),
        ("[\n {id: a}, # c\n]\n", '[\n {id: a}, {"id": "n", "at": "18:40:00"}, # c\n]\n'),
    ],
)
def test_where_an_entry_goes(before, after):
    assert document(before).adding([NEW]).content == after.encode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# above\n" + ADDED + "\n# about b\n- id: b\n", "# above\n\n# about b\n- id: b\n"),
        ("-\n  at: '18:40:00'\n  id: n\n- id: b", "- id: b"),
        ("- id: n\n  at: >-\n    18:40:00\n\n\n- id: b\n", "\n\n- id: b\n"),
        ("[{id: n, at: '18:40:00'}, {id: b}]", "[ {id: b}]"),
    ],
)
def test_a_cut_keeps_what_stands_around_the_entry(before, after):
    assert document(before).without(NEW).text == after


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (ADDED + ADDED, "writer_entry_edited"),
        ("- id: n\n  # why\n  at: '18:40:00'\n", "writer_entry_edited"),
        ("- id: n\n  at: '18:40:00' # why\n", "writer_entry_edited"),
        ("- id: n\n  at: >- # why\n    18:40:00\n", "writer_entry_edited"),
        ("- id: n\n  at: &dusk '18:40:00'\n- at: *dusk\n", "writer_unsafe"),
    ],
)
def test_a_cut_that_would_cost_the_user_something_is_refused(text, key):
    with pytest.raises(RefusedError) as refusal:
        document(text).without(NEW)
    assert refusal.value.message.key == key


def test_a_preview_reads_back_and_has_no_anchors():
    shared = {"state": "on", "text": "a: null\nb"}
    text = preview([{"a": shared, "b": shared}])
    assert parse_yaml(text) == [{"a": shared, "b": shared}]
    assert "&" not in text


ENTRIES = [
    "- id: a\n  alias: Café 😀 # note\n",
    "-   id: b\n    list:\n    - 1\n    - - 2\n",
    '- {id: c, text: "- id: n # no"}\n',
    "-\n  id: d\n  empty:\n",
    "- id: e\n  text: |\n    - id: n\n    ...\n",
    "- id: f\n  text: >+\n    kept\n\n",
    "- id: g\n  text: plain\n    folded\n",
]


@st.composite
def files(draw):
    gaps = st.sampled_from(["", "\n", "# - id: n\n", "\n# ñ\n\n"])
    parts = draw(st.lists(st.tuples(gaps, st.sampled_from(ENTRIES)), min_size=1, max_size=4))
    indent = draw(st.sampled_from(["", " ", "    "]))
    body = "".join(gap + entry for gap, entry in parts) + draw(gaps)
    text = "".join(indent + line if line.strip() else line for line in body.splitlines(True))
    text = draw(st.sampled_from(["", "---\n", "%YAML 1.1\n--- # top\n"])) + text
    text += draw(st.sampled_from(["", "", "...\n"]))
    if draw(st.booleans()):
        text = text.removesuffix("\n")
    newline = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    return draw(st.sampled_from(["", "\ufeff"])) + text.replace("\n", newline), newline


awkward = st.sampled_from(["on", "0755", "x: null\n", "a\n\n b\n", "# c", "|", "\u2028", "\x85"])
words = st.lists(awkward | st.text(max_size=8), max_size=3).map("".join)


@settings(max_examples=200)
@given(files(), words, words)
def test_an_add_then_a_cut_gives_back_every_byte(file, alias, message):
    text, newline = file
    config = {"id": "n", "alias": alias, "actions": [{"message": message}]}
    before = document(text)
    after = before.adding([config])

    assert [entry for entry in after.entries if entry != config] == before.entries
    assert len(after.entries) == len(before.entries) + 1
    assert after.without(config).content in (before.content, before.content + newline.encode())
