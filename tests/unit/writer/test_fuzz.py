"""Whatever the text, an edit is exact and can be taken back, or is refused with a sentence."""

from collections import Counter
from pathlib import Path
import random

from homeassistant.util.yaml import parse_yaml

from custom_components.brain.api import pasted
from custom_components.brain.automations.config import conditions_of
from custom_components.brain.base.errors import RefusedError
from custom_components.brain.writer.document import Document
from custom_components.brain.writer.domains import DOMAINS
from custom_components.brain.writer.operations import AddCondition, Append, Remove, Replace
from tests.support.fuzzing import ROUNDS, spoiled
from tests.support.writing import EVENINGS, MINE, PORCH, rule

PATH = Path("/config/automations.yaml")
DOMAIN = DOMAINS["automation"]
FILES = (
    (MINE + PORCH).decode(),
    (PORCH + b"\n# mine\n" + MINE).decode().replace("\n", "\r\n"),
    "---\n  - id: porch\n    conditions:\n      a: |+\n        x\n\n  # mine\n  - id: b\n...\n",
    "# mine\n[{id: a, b: &b [1]},\n {id: porch, condition: [c], d: *b}, ]",
    "\ufeff- &a {id: a}\n# mine\n- <<: *a\n  id: porch\n  condition: >-\n    {{ 😀 }}",
    "- id: porch\n  conditions: []\n  actions:\n  - a: 'b\n      c'\n",
    "[] # mine\n",
)
PIECES = (
    *"\n\r\t #-:,[]{}'\"|>?&*!%\\~\0\x85\xa0\u2028\ufeff😀",
    *("\r\n", "\n\n", "  ", "- ", ": ", "? ", " # c", "\n# c", "\n---", "\n...", "\n- {}", "\n-"),
    *("&a ", "*a", "&z ", "<<: ", "!!str ", "!!map ", "!!seq ", "!!set ", "!!binary ", "!!omap "),
    *("!input x", "!secret x", "!env_var NO_SUCH x", "|+\n", ">2-\n", "null", "[]", "{}", "="),
    *("\n  x: .nan", "\n  x: 2026-01-01", "\n  1: 0x_", '\n  x: "\\ud83d"', "\n  id: porch"),
    *("\n  conditions:", "\n  condition: 1", "\n  ? x", "%YAML 1.1\n---\n", "9" * 5000),
)


def changes_to(document):
    """Yield each kind of edit, with the entries that it must leave."""
    entries = document.entries
    yield Append([rule()]), None
    if len(found := document.indexes_of("porch")) == 1:
        (at,) = found
        shown, head, tail = document.shown(at), entries[:at], entries[at + 1 :]
        new = rule(id="porch")
        yield Remove(shown), head + tail
        yield AddCondition(shown, EVENINGS), None
        yield Replace(shown, new), [*head, new, *tail]


def check(before, change, expected):
    after = change.apply(before, DOMAIN)
    # The writer also refuses an edit that it could not take back.
    back = change.revert(after, lambda: before)
    read = parse_yaml(after.content.decode().replace("\r\n", "\n").replace("\r", "\n")) or []
    if isinstance(change, Append):
        read.remove(rule())
        assert read == before.entries
        assert after.text.count("#") == before.text.count("#")
    elif isinstance(change, AddCondition):
        at = before.index_of("porch")
        assert conditions_of(read.pop(at)) == [*conditions_of(before.entries[at]), EVENINGS]
        assert read == before.entries[:at] + before.entries[at + 1 :]
        assert after.text.count("#") == before.text.count("#")
    else:
        assert read == expected
    assert len(back.entries) == len(before.entries)
    assert all(entry in back.entries for entry in before.entries)


def test_the_splice():
    rng, outcomes = random.Random(10), Counter()
    for _ in range(1500 * ROUNDS):
        text = spoiled(rng, rng.choice(FILES), PIECES)
        try:
            document = Document.parse(PATH, text.encode())
            for change, expected in changes_to(document):
                check(document, change, expected)
                outcomes[change.kind] += 1
        except RefusedError as error:
            outcomes[error.message.key] += 1
        except Exception as error:
            error.add_note(repr(text))
            raise
    print(outcomes)
    assert min(outcomes[kind.kind] for kind in (Append, Remove, Replace, AddCondition)) > 50


def test_pasted_text():
    rng, read = random.Random(10), 0
    for _ in range(500 * ROUNDS):
        text = spoiled(rng, rng.choice((PORCH.decode(), FILES[5])), PIECES)
        try:
            assert isinstance(pasted.parse(text).config, dict)
            read += 1
        except RefusedError:
            continue
        except Exception as error:
            error.add_note(repr(text))
            raise
    assert read > 50
