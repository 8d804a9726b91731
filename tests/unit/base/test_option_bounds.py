"""What becomes of a stored option that cannot be used."""

import pytest

from custom_components.brain.base.option_bounds import mended


@pytest.mark.parametrize(
    ("name", "value", "stays"),
    [
        ("of_a_later_version", [1], True),
        ("notify_min_severity", "warning", True),
        ("notify_min_severity", "loud", False),
        ("quiet_hours_start", "21:30", True),
        ("quiet_hours_start", "25:00", False),
        ("quiet_hours_end", "dawn", False),
        ("quiet_hours_end", f"{10**30}:00", False),
    ],
)
def test_only_what_brain_cannot_read_is_dropped(name, value, stays):
    assert mended({name: value}) == ({name: value} if stays else {})
