"""Append, edit and remove change no byte but their own, or refuse."""

from collections import Counter
from pathlib import Path
import re
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.brain.automations.config import conditions_of
from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer.document import Document
from custom_components.brain.writer.domains import DOMAINS
from custom_components.brain.writer.operations import AddCondition, Append, Remove, Replace

PATH = Path("/config/automations.yaml")
DOMAIN = DOMAINS["automation"]
NEW = {"n": 1}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "  triggers: []\n  # do\n  actions: []\n",
            "  triggers: []\n  conditions:\n  - n: 1\n  # do\n  actions: []\n",
        ),
        ("  trigger:\n    - a", "  trigger:\n    - a\n  condition:\n    - n: 1"),
        ("  conditions: [] # none\n", "  conditions: # none\n  - n: 1\n"),
        ("  conditions: [ # none\n  ]\n", '  conditions: [ # none\n  {"n": 1}]\n'),
        ("  condition: ~\n", "  condition:\n  - n: 1\n"),
        ("  condition:\n", "  condition:\n  - n: 1\n"),
        ("  condition: [a, b,]\n", '  condition: [a, b, {"n": 1},]\n'),
        ("  condition:\n   - a # x\n   # y\n", "  condition:\n   - a # x\n   - n: 1\n   # y\n"),
        ("  condition:\n    a: 1\n    b: 2\n", "  condition:\n  - a: 1\n    b: 2\n  - n: 1\n"),
        ("  condition:\n   a: 1\n   b: 2\n", "  condition:\n  - a: 1\n    b: 2\n  - n: 1\n"),
        ("  condition: '{{ a }}' # x\n", "  condition:\n  - '{{ a }}' # x\n  - n: 1\n"),
        ("  condition: >\n    {{ a }}\n", "  condition:\n  - >\n    {{ a }}\n  - n: 1\n"),
    ],
)
def test_where_a_condition_goes(before, after):
    document = Document.parse(PATH, f"- id: a\n{before}".encode())
    assert AddCondition(document.shown(0), NEW).apply(document, DOMAIN).text == f"- id: a\n{after}"


# `@` becomes the entry's number, so that anchors differ.
CONDITIONS = [
    "",
    "conditions: []\n",
    "condition: [] # none\n",
    "conditions:\n",
    "condition: null # é\n",
    "conditions:\n- a: 1 # one\n# between\n- b: |\n    😀 text\n",
    "condition:\n    -   a: 1\n\n    -\n      b:\n",
    "condition:\n  # why\n  a: 1\n  b: [1,\n    2] # two\n",
    "condition:\n a: 1\n b: |\n  x\n\n  y\n",
    "conditions: '{{ a }}' # 😀\n",
    'conditions:\n  "{{ a\n  }}"\n',
    "condition: >- # folded\n  {{ a }}\n\n",
    "condition: {a: 1}\n",
    "conditions: [{a: 1}, # one\n  b]\n",
    "conditions: &own@\n  - &item@ {a: 1}\n  - *item@\n",
    "conditions:\n- n: 1\n",
]
OTHERS = [
    "alias: Café 😀 # note\n",
    "# a comment: - id: n\n",
    "description: |+\n  - kept\n\n",
    "mode: plain\n  folded\n",
    "actions:\n  - &step@ {delay: 1}\n  - *step@\n",
    "trigger:\n- at: '1'\n",
    "variables:\n",
]
IN_FLOW = ["", ", conditions: []", ", condition: ~", ", condition: {a: 😀}", ", conditions: [a, b]"]
SHARING = "- {id: source, conditions: &shared [a]}\n- {id: user, conditions: *shared}\n"
gaps = st.sampled_from(["", "\n", "# - id: n\n", "\n# ñ\n\n"])


@st.composite
def entries(draw, number, flow):
    if flow or draw(st.integers(0, 5)) == 5:
        entry = f"{{id: e{number}{draw(st.sampled_from(IN_FLOW))}, alias: 'é #'}}"
        return entry if flow else f"- {entry} # flow\n"
    parts = draw(st.lists(st.sampled_from(OTHERS), unique=True, max_size=3))
    parts.insert(draw(st.integers(0, len(parts))), draw(st.sampled_from(CONDITIONS)))
    lines = "".join(parts).replace("@", str(number)).splitlines(True)
    return f"- id: e{number}\n" + "".join(f"  {line}" if line.strip() else line for line in lines)


@st.composite
def files(draw):
    flow = draw(st.integers(0, 5)) == 5
    listed = [draw(entries(number, flow)) for number in range(draw(st.integers(1, 3)))]
    if flow:
        body = "[" + draw(st.sampled_from([", ", ", # next\n "])).join(listed) + "]\n"
    else:
        listed.insert(0, SHARING if draw(st.integers(0, 9)) == 9 else "")
        body = "".join(draw(gaps) + entry for entry in listed) + draw(gaps)
    indent = draw(st.sampled_from(["", "  "]))
    text = "".join(indent + line if line.strip() else line for line in body.splitlines(True))
    text = draw(st.sampled_from(["", "---\n"])) + text + draw(st.sampled_from(["", "", "...\n"]))
    text = text.removesuffix("\n") if draw(st.booleans()) else text
    text = text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))
    return Document.parse(PATH, (draw(st.sampled_from(["", "\ufeff"])) + text).encode())


def is_within(part, whole):
    """Tell whether a text can be made from another by deleting alone."""
    rest = iter(whole)
    return all(character in rest for character in part)


def check_append(before, index):
    change = Append([{"id": "new"}])
    after = change.apply(before, DOMAIN)
    assert [entry for entry in after.entries if entry["id"] != "new"] == before.entries
    reverted = change.revert(after, lambda: None).content
    assert reverted in (before.content, before.content + b"\n", before.content + b"\r\n")


def check_edit(before, index):
    change = AddCondition(before.shown(index), NEW)
    after = change.apply(before, DOMAIN)
    old, new = before.text_of(index), after.text_of(index)
    conditions = conditions_of(before.entries[index])
    assert conditions_of(after.entries[index]) == [*conditions, NEW]
    # A comment or a blank line at the end of the entry can come to stand inside it.
    head, tail = before.text.split(old)
    assert after.content.startswith((before.bom + head).encode())
    assert after.text.startswith(head + new)
    assert tail.endswith(after.text[len(head + new) :])
    kept = before.text
    for made_way in ("[]", "null", "~", " "):
        kept = kept.replace(made_way, "")
    assert is_within(kept, after.text)
    assert ("\r" in before.text) == ("\r" in after.text)
    assert "\r" not in before.text or after.text.count("\r\n") == after.text.count("\n")
    assert change.revert(after, lambda: before).content == before.content
    cut = change.revert(after, lambda: None)
    assert conditions_of(cut.entries[index]) == conditions
    assert cut.text.count("#") == before.text.count("#")


def check_remove(before, index):
    change = Remove(before.shown(index))
    after = change.apply(before, DOMAIN)
    own = re.sub(r"(?<=\n)\s+\Z", "", before.text_of(index))
    rest = before.content.replace(own.encode(), b"")
    if own.startswith("{"):
        # A comma goes too, with the space after it.
        assert is_within(after.content, rest)
        assert len(rest) - len(after.content) <= len(", ")
    elif not after.entries and "..." in after.text and "---" not in after.text:
        assert after.content.replace(b"[]", b"").split() == rest.split()
    else:
        assert after.content == rest
    back = change.revert(after, lambda: before)
    assert sorted(back.entries, key=str) == sorted(before.entries, key=str)
    assert is_within(after.content, back.content) or not after.entries


@pytest.mark.parametrize("check", [check_append, check_edit, check_remove])
def test_every_other_byte_is_identical_and_refusals_are_rare(check):
    outcomes = Counter()

    @settings(max_examples=300)
    @given(files(), st.integers(0, 4))
    def attempt(document, number):
        try:
            check(document, number % len(document.entries))
        except RefusedError:
            outcomes["shared" if "&shared" in document.text else "refused"] += 1
        else:
            outcomes["done"] += 1

    attempt()
    assert outcomes["refused"] <= 0.02 * outcomes.total()
    assert outcomes["done"] >= 0.9 * outcomes.total()


def parsed(text, path=PATH):
    return Document.parse(path, text.encode())


@pytest.mark.parametrize(
    ("text", "change", "key"),
    [
        # The other entry would lose its anchor.
        ("- {id: a, n: &n 1}\n- {id: b, n: *n}\n", Remove({"id": "a", "n": 1}), "writer_unsafe"),
        (
            "- {id: a, n: &n 1}\n- {id: b, n: *n}\n",
            Replace({"id": "a", "n": 1}, {"id": "a"}),
            "writer_unsafe",
        ),
        ("- &a {id: a}\n- {id: b, n: *a}\n", AddCondition({"id": "a"}, NEW), "writer_shared"),
        ("- &a\n  id: a\n- {id: b, n: *a}\n", AddCondition({"id": "a"}, NEW), "writer_shared"),
        # It would be read back as a list.
        ("[]", Append([{"id": "b", "n": (1,)}]), "writer_unsafe"),
        ("[{id: a}]", Append([{"id": "b", "n": "\ud800"}]), "writer_unsafe"),
        (
            "- {id: b, n: &a {id: a}}\n- *a\n",
            AddCondition({"id": "a"}, NEW),
            "writer_shared",
        ),
    ],
)
def test_an_edit_that_cannot_be_proved_is_refused(text, change, key):
    with pytest.raises(RefusedError, match=key):
        change.apply(parsed(text), DOMAIN)


def test_an_undo_meets_what_the_user_has_done_since():
    with pytest.raises(RefusedError, match="writer_entry_edited"):
        Replace({"id": "a"}, {"id": "a", "n": 1}).revert(parsed("- {id: a, n: 2}"), lambda: None)
    put_back = parsed("- id: a\n")
    assert Remove({"id": "a"}).revert(put_back, lambda: None) is put_back
    no_list = parsed("- id: a\n  condition: {n: 1}\n")
    with pytest.raises(RefusedError, match="writer_condition_edited"):
        AddCondition({"id": "a"}, NEW).revert(no_list, lambda: None)


def test_an_entry_is_never_put_back_with_its_secret_spelled_out(tmp_path):
    (tmp_path / "secrets.yaml").write_text("code: hidden\n")
    old = parsed("- id: a\n  n: !secret code\n", tmp_path / PATH.name)
    with pytest.raises(RefusedError, match="writer_unsafe"):
        Remove(old.shown(0)).revert(parsed("[{id: b}]", old.path), lambda: old)


def test_an_included_value_that_is_too_deep_is_not_shown(tmp_path):
    levels = (f"- &a{n + 1} {'[' * 50}*a{n}{']' * 50}\n" for n in range(25))
    (tmp_path / "deep.yaml").write_text("- &a0 []\n" + "".join(levels))
    document = parsed("- {id: a, n: !include deep.yaml}", tmp_path / PATH.name)
    with pytest.raises(RefusedError, match="writer_unsafe"):
        document.shown(0)


def test_an_automation_from_a_blueprint_is_known_by_its_own_keys():
    loaded = SimpleNamespace(raw_config={"id": "a", "alias": "A", "triggers": []})
    entry = {"id": "a", "alias": "A", "use_blueprint": {"path": "a.yaml"}}
    assert DOMAIN.made_from(loaded, entry)
    assert not DOMAIN.made_from(loaded, entry | {"alias": "B"})
