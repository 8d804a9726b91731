"""The frozen houses, and the one scorer."""

from unittest.mock import patch

import pytest

from custom_components.brain.checks.baselines import unusual
from custom_components.brain.checks.bedtime import left_open
from custom_components.brain.checks.climate import heat_loss
from custom_components.brain.checks.forecasts import battery, storage
from custom_components.brain.checks.system import disk_low
from custom_components.brain.const import DAY
from custom_components.brain.findings.scoring import marks
from tests.corpus import replay


def test_nothing_over_nothing_is_zero():
    assert (marks([], []).precision, marks([], []).recall) == (0.0, 0.0)
    scored = marks("abcd", "abx")
    assert (scored.precision, scored.recall) == (2 / 3, 0.5)


def test_every_frozen_house_scores_as_labelled(capsys):
    assert replay.main([]) == 0
    printed = capsys.readouterr().out
    assert "The planted house: 9 found, 0 missed, 0 false" in printed
    assert "The learned house: 11 found, 0 missed, 0 false" in printed


def test_moving_a_floor_names_the_house_that_broke(capsys):
    with patch.object(disk_low, "MIN_FREE", float("inf")):
        assert replay.main([]) == 1
    printed = capsys.readouterr().out
    assert "false alarm from system.disk_low on disk" in printed
    assert "Broken: The clean house" in printed


@pytest.mark.parametrize(
    ("module", "floor", "value", "fault"),
    [
        (battery, "HORIZON_SECONDS", 24 * DAY, "alarm from forecasts.battery on sensor.shed"),
        (storage, "HORIZON_SECONDS", 19 * DAY, "missed forecasts.storage on disk"),
        (unusual, "STEAM_HOURS", 3, "alarm from baselines.unusual on sensor.bathroom"),
        (left_open, "MAX_SHARE_OPEN", 1, "alarm from bedtime.left_open on binary_sensor.balcony"),
        (heat_loss, "MAX_TIME_CONSTANT_HOURS", 7, "alarm from climate.heat_loss on sensor.landing"),
    ],
)
def test_moving_a_learning_checks_floor_names_the_learned_house(
    capsys, module, floor, value, fault
):
    with patch.object(module, floor, value):
        assert replay.main([]) == 1
    printed = capsys.readouterr().out
    assert fault in printed
    assert printed.endswith("Broken: The learned house\n")


def test_a_file_that_is_no_entry_is_named(tmp_path, capsys):
    (tmp_path / "half.json").write_text('{"version": 1')
    assert replay.main([tmp_path / "half.json"]) == 1
    assert "half.json is not a corpus entry" in capsys.readouterr().out
