"""The frozen houses, and the one scorer."""

from unittest.mock import patch

from custom_components.brain.checks.system import disk_low
from custom_components.brain.scoring import marks
from tests.corpus import replay


def test_nothing_over_nothing_is_zero():
    assert (marks([], []).precision, marks([], []).recall) == (0.0, 0.0)
    scored = marks("abcd", "abx")
    assert (scored.precision, scored.recall) == (2 / 3, 0.5)


def test_every_frozen_house_scores_as_labelled(capsys):
    assert replay.main([]) == 0
    assert "The planted house: 9 found, 0 missed, 0 false" in capsys.readouterr().out


def test_moving_a_floor_names_the_house_that_broke(capsys):
    with patch.object(disk_low, "MIN_FREE", float("inf")):
        assert replay.main([]) == 1
    printed = capsys.readouterr().out
    assert "false alarm from system.disk_low on disk" in printed
    assert "Broken: The clean house" in printed


def test_a_file_that_is_no_entry_is_named(tmp_path, capsys):
    (tmp_path / "half.json").write_text('{"version": 1')
    assert replay.main([tmp_path / "half.json"]) == 1
    assert "half.json is not a corpus entry" in capsys.readouterr().out
