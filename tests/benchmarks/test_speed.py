"""The speed benchmark runs, and judges a figure rightly. No time is asserted."""

from bisect import bisect_right
import json
import shutil
import subprocess
import sys

import pytest

from benchmarks.speed import flats
from benchmarks.speed.plan import DAY, END, PLANS
from benchmarks.speed.report import Row, against, growth, table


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


def test_later_passes_are_set_against_a_baseline():
    def readings(*seconds):
        names = "first pass", "later pass 1", "later pass 2"
        return {"costs": {name: {"cpu": cpu} for name, cpu in zip(names, seconds, strict=True)}}

    assert list(against(readings(99, 2, 10), readings(5, 2, 1), 12)) == [
        Row("Dearest later pass", 5, 12),
        Row("Mean later pass", 4, 12),
    ]


@pytest.mark.parametrize(("house", "times"), [("habits", 1), ("habits_tenfold", 10)])
def test_the_houses_of_habits_have_their_size(house, times):
    plan = PLANS[house]
    own = flats.entities(plan.flats)
    lamps = [name for name in own if name.startswith("light.")]
    sizes = len({*own, *plan.entity_ids}), plan.rules, len(lamps)
    assert sizes == (600 * times, 150 * times, 20 * times)


def test_a_flat_goes_on_from_where_its_history_ends():
    before, after = list(flats.life(1, END - 5 * DAY, END)), list(flats.life(1, END, END + DAY))
    assert before + after == list(flats.life(1, END - 5 * DAY, END + DAY))
    assert flats.states_at(1, END) == {one.entity_id: one.state for one in before}


def test_a_flats_ceiling_lamps_are_lit_for_someone_in_the_dark():
    days = list(flats.life(1, END - 5 * DAY, END))

    def state_at(entity_id, ts):
        own = [one for one in days if one.entity_id == entity_id]
        return own[bisect_right(own, ts, key=lambda one: one.ts) - 1].state

    lit = [one.ts for one in days if one[1:3] == ("light.flat_0_kitchen_ceiling", "on")]
    stirred = [state_at("binary_sensor.flat_0_kitchen_motion", ts) == "on" for ts in lit]
    assert len(lit) > 20
    assert sum(stirred) > 0.9 * len(lit)
    assert not [ts for ts in lit if 9 < ts % DAY / 3600 < 14]


@pytest.mark.slow
def test_the_passes_of_another_checkout_are_measured_after_new_life(tmp_path, pytestconfig):
    other, result = tmp_path / "other/custom_components/brain", tmp_path / "readings.json"
    shutil.copytree(pytestconfig.rootpath / "custom_components/brain", other)
    manifest = json.loads((other / "manifest.json").read_text())
    (other / "manifest.json").write_text(json.dumps(manifest | {"version": "9.9.9"}))
    baseline = tmp_path / "baseline.json"
    baseline.write_text(json.dumps({"habits": {"costs": {"later pass 1": {"cpu": 1e-6}}}}))
    command = [sys.executable, "-m", "benchmarks.speed", "habits", "--source", tmp_path / "other"]
    command += ["--cache", tmp_path, "--json", result, "--baseline", baseline]
    run = subprocess.run(
        command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False
    )
    assert result.exists(), run.stderr
    assert (run.returncode, run.stdout.count("MISSED")) == (1, 2)
    readings = json.loads(result.read_text())["habits"]
    assert list(readings["costs"]) == ["first pass", *(f"later pass {n}" for n in (1, 2, 3, 4))]
    found = readings["found"]
    assert (found["version"], bool(found["proposals"])) == ("9.9.9", True)
    assert min(found["later causes"][by] for by in ("person", "unattributed", "automation")) > 50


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
