"""A new entity id reaches every place that means the entity, and no other."""

import pytest

from custom_components.brain.base.renaming import Rename
from custom_components.brain.proposals.key import Key

RENAME = Rename("script.a", "script.b")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"entity_id": ["script.a", "script.ab"]}, {"entity_id": ["script.b", "script.ab"]}),
        ({"entities": {"script.a": "on"}}, {"entities": {"script.b": "on"}}),
        ("{{ states('script.a') }}", "{{ states('script.b') }}"),
        ("{{ states.script.a.state }}", "{{ states.script.b.state }}"),
        ({"link": "/history?entity_id=script.a"}, {"link": "/history?entity_id=script.b"}),
        (
            Key("r:script.a_2:on", also="r:script.a:on"),
            Key("r:script.a_2:on", also="r:script.b:on"),
        ),
    ],
)
def test_what_names_the_entity_follows(before, after):
    assert (before.renamed(RENAME) if isinstance(before, Key) else RENAME.applied(before)) == after


@pytest.mark.parametrize(
    "value",
    [
        {"action": "script.a"},
        {"alias": "script.a"},
        {"message": "Run script.a"},
        "{{ my_script.a }}",
    ],
)
def test_words_and_actions_stay(value):
    assert RENAME.applied(value) is value


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["script.a"], ["script.b"]),
        (["script.*"], ["script.*"]),
        (["script.a*"], ["script.a*", "script.b"]),
        (["script.a", "script.b"], ["script.b"]),
        (["lock.*"], ["lock.*"]),
    ],
)
def test_a_pattern_goes_on_matching(before, after):
    assert RENAME.options({"protected_entities": before}) == {"protected_entities": after}
