"""The speed benchmark runs, and judges a figure rightly. No time is asserted."""

import json
import subprocess
import sys

import pytest

from benchmarks.speed.report import Row, growth, table


@pytest.mark.parametrize(
    ("row", "verdict"),
    [
        (Row("ceiling", 50, 50), "met"),
        (Row("ceiling", 75, 50), "MISSED by 50%"),
        (Row("floor", 7, 6, is_floor=True), "met"),
        (Row("floor", 4.5, 6, is_floor=True), "MISSED by 25%"),
    ],
)
def test_a_miss_is_named_with_its_size(row, verdict):
    assert table("", [row]).endswith(verdict)


def test_growth_compares_brains_own_work_and_the_dearest_later_pass():
    def readings(megabytes, *seconds):
        names = "later pass 1", "later pass 2", "Core's logbook"
        costs = {name: {"cpu": cpu} for name, cpu in zip(names, seconds, strict=True)}
        return {"costs": costs, "megabytes": megabytes}

    assert list(growth(readings(10, 1, 2, 1), readings(30, 8, 4, 99))) == [
        Row("Time: later pass", 4, 12),
        Row("Memory", 3, 2),
    ]


@pytest.mark.slow
def test_a_small_house_is_measured_in_a_real_core(tmp_path, pytestconfig):
    result = tmp_path / "readings.json"
    command = [sys.executable, "-m", "benchmarks.speed", "small", "--rounds", "1"]
    command += ["--cache", tmp_path, "--json", result]
    run = subprocess.run(
        command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False
    )
    assert result.exists(), run.stderr
    verdicts = [
        line for line in run.stdout.splitlines() if " at most " in line or " least " in line
    ]
    assert len(verdicts) == 8
    assert run.returncode == any("MISSED" in line for line in verdicts)
    found = json.loads(result.read_text())["small"]["found"]
    assert found["presses"] > 300
    assert min(found["ordinary rules"]) > 0
