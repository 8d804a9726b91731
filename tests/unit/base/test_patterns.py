"""Entity ids and glob patterns."""

import pytest

from custom_components.brain.base.patterns import matcher, matches

PATTERNS = ("light.hall", "switch.*_wall", "fan.bed?", "cover.[ab]")


@pytest.mark.parametrize(
    ("entity_id", "named"),
    [
        ("light.hall", True),
        ("light.hall_2", False),
        ("switch.den_wall", True),
        ("switch.den", False),
        ("fan.bed1", True),
        ("fan.bed", False),
        ("cover.a", True),
        ("cover.c", False),
    ],
)
def test_ids_and_patterns_name_the_same_entities_by_either_test(entity_id, named):
    assert matches(entity_id, PATTERNS) is named
    assert matcher(PATTERNS)(entity_id) is named
