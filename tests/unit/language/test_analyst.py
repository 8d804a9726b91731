"""The analyst's prompt and the reading of its answer, with no Core."""

from dataclasses import replace
import json

import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.severity import Severity
from custom_components.brain.checks.baselines.section import Baseline, Baselines, Gauge, pack
from custom_components.brain.checks.bedtime.closures import Tally
from custom_components.brain.checks.chores.section import Appliance, ApplianceKind, Run
from custom_components.brain.checks.climate.section import RoomModel, Thermal
from custom_components.brain.checks.forecasts.section import BatteryLevels, FreeSpace, Point
from custom_components.brain.checks.progress import Readiness
from custom_components.brain.findings.finding import ANALYST, Ending
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.language import analyst
from custom_components.brain.language.briefing import AskedGuess, Briefing, KnownFinding, Measure
from custom_components.brain.language.conclusions import Why, conclude
from custom_components.brain.language.figures import FIGURES

NOW, DAY = 1_780_000_000.0, 86_400
A, B, SPARE = "sensor.a", "sensor.b", "sensor.spare"
MANY = [f"sensor.s{i}" for i in range(9)]
ENTITIES = {
    name: EntityRecord(
        entity_id=name,
        name=name,
        registry_id=f"id-{name}",
        ignored=name == SPARE,
        attributes={"unit_of_measurement": "°F"},
    )
    for name in (A, B, SPARE, *MANY)
}
HOUSE = Snapshot(now=NOW, time_zone="UTC", data={"entities": ENTITIES})


def known(*entity_ids, check=ANALYST, ending=None, **fields):
    fields = {"title": "Earlier", "subjects": (f"id-{entity_ids[0]}",)} | fields
    return KnownFinding(check=check, entity_ids=entity_ids, at=NOW, ending=ending, **fields)


def finding(*entity_ids, title="It is odd"):
    return {"title": title, "detail": "Look", "severity": "warning", "entity_ids": entity_ids}


def read(*findings, guesses=(), before=(), summary="Fine"):
    answer = {"summary": summary, "findings": findings, "guesses": guesses}
    return conclude(answer, HOUSE, before, "run")


def briefing_of(size):
    long = "word " * 1000
    row = known(*MANY, title=long, detail=long, severity=Severity.SERIOUS)
    figures = {f"sensor.s{i}": {"level": 1.5} for i in range(size)}
    return Briefing(
        now=NOW,
        time_zone="Europe/Paris",
        question='Why "so" cold?\nReally',
        areas=("Hall",) * size,
        domains={f"domain{i}": 1 for i in range(size)},
        open=(row,) * size,
        settled=(replace(row, ending=Ending.WRONG),) * size,
        guesses=(AskedGuess("Is it a spare?", True),) * size,
        memory=(long,) * size,
        measures=(Measure(label="Levels", state=Readiness.READY, detail=long, figures=figures),),
        blind={f"check.c{i}": long for i in range(size)},
    )


def test_a_stored_briefing_rebuilds_the_same_request():
    briefing = analyst.bounded(briefing_of(50))
    again = codec.decode(Briefing, json.loads(json.dumps(codec.encode(briefing))))
    assert again == briefing == analyst.bounded(briefing)
    request = analyst.request(again)
    assert request == analyst.request(briefing)
    assert request.prompt.endswith('The owner asks: "Why \\"so\\" cold?\\nReally"')


def test_a_briefing_stops_growing_and_says_what_it_cut():
    small, huge = (analyst.bounded(briefing_of(size)) for size in (2, 3000))
    assert small.omitted == {}
    prompt = analyst.request(huge).prompt
    assert len(prompt) < 65_000
    facts = json.loads(prompt.splitlines()[1])
    for part in ("open_findings", "settled_findings", "memory", "guesses", "could_not_look"):
        assert len(facts[part]) + facts["omitted"][part] == 3000


def test_an_address_or_a_token_in_a_quoted_error_is_withheld():
    words = f"No answer from rtsp://me:hunter2@camera with {'a1' * 20} today"
    row = known(A, detail=words)
    briefing = Briefing(now=NOW, time_zone="UTC", open=(row,), blind={"system.x": words})
    prompt = analyst.request(analyst.bounded(briefing)).prompt
    assert prompt.count("No answer from (withheld) with [redacted] today") == 2


@pytest.mark.parametrize(
    ("item", "before", "why"),
    [
        (finding(A), [], None),
        (finding(), [], Why.UNKNOWN),
        (finding("sensor.invented"), [], Why.UNKNOWN),
        (finding(*MANY, "sensor.invented"), [], Why.UNKNOWN),
        (finding(A, SPARE), [], Why.IGNORED),
        (finding(A, title=" "), [], Why.BLANK),
        (finding(A), [known(A, ending=Ending.WRONG)], Why.WRONG),
        (finding(B, A), [known(A, ending=Ending.WRONG)], Why.WRONG),
        (finding(B), [known(A, B, ending=Ending.WRONG)], Why.WRONG),
        (finding(B), [known(A, ending=Ending.WRONG)], None),
        (finding(A), [known("sensor.old", subjects=(f"id-{A}",), ending=Ending.WRONG)], Why.WRONG),
        (finding(A), [known(A), known(A, check="devices.frozen", ending=Ending.WRONG)], Why.WRONG),
        (finding(A), [known(A, ending=Ending.FIXED)], Why.FIXED),
        (finding(A), [known(A, check="devices.frozen")], Why.LISTED),
        (finding(B, A), [known(A, check="devices.frozen")], None),
        (finding(A), [known(A, check="registry.no_area", ending=Ending.WRONG)], None),
        (finding(A), [known(name) for name in MANY[:8]], Why.TOO_MANY),
    ],
)
def test_which_findings_are_left_out(item, before, why):
    said = read(item, before=before)
    assert [row.why for row in said.left_out] == ([why] if why else [])
    assert [row.run_id for row in said.findings] == ([] if why else ["run"])


def test_a_flood_is_cut_to_one_short_row_for_each_of_five_entities():
    said = read(*(finding(name, title="\ud83d" + "x" * 999) for name in (MANY[0], *MANY)))
    assert [row.subjects for row in said.findings] == [(name,) for name in MANY[:5]]
    assert said.findings[0].title.params["text"] == "?" + "x" * 118 + "…"
    assert [row.why for row in said.left_out] == [Why.LISTED, *[Why.TOO_MANY] * 4]


def test_a_guess_is_known_by_its_entities_or_else_by_its_words():
    asked = [
        ("Is it a spare?", [A, B]),
        ("It is a spare, is it not?", [B, A]),
        ("Is it real?", ["sensor.invented"]),
        ("Do you work at home?", []),
        ("do you work at home", []),
        ("Have you a cat?", []),
    ]
    said = read(guesses=[{"question": words, "entity_ids": ids} for words, ids in asked])
    assert [g.question.params["text"] for g in said.guesses] == [asked[0][0], asked[3][0]]
    assert [row.why for row in said.left_out] == [Why.LISTED, Why.UNKNOWN, Why.LISTED, Why.TOO_MANY]


def _levels(before, lately):
    return Baseline(gauge=Gauge.ROOM, levels=pack([None, *[before] * 20, *[lately] * 7]))


_WASHES = tuple(Run(NOW - d * DAY, NOW - d * DAY + 3600, 600, 2000, 10, 40) for d in (6, 4, 2))


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        (
            "baselines",
            Baselines(
                sensors={
                    MANY[0]: _levels(None, None),
                    A: _levels(20, 20),
                    B: _levels(20, 15),
                    SPARE: _levels(0, 9),
                }
            ),
            {
                B: {"unit": "°F", "level_last_week": 59, "level_before_that": 68},
                A: {"unit": "°F", "level_last_week": 68, "level_before_that": 68},
            },
        ),
        (
            "thermal",
            Thermal(models={A: RoomModel(usual=(19, 20, 21), floor=(), low=17, gain=1.5)}),
            {A: {"usual_celsius": 20, "cold_days_celsius": 17, "heating_celsius_per_hour": 1.5}},
        ),
        (
            "closures",
            {f"id-{A}": Tally(seen=(DAY,) * 24, open=(DAY // 4,) * 24), f"id-{B}": Tally()},
            {A: {"share_of_time_open": 0.25}},
        ),
        (
            "appliances",
            {
                A: Appliance(entity_id=A, kind=ApplianceKind.WASHER, since=1, runs=_WASHES),
                B: Appliance(entity_id=B, kind=ApplianceKind.WASHER, since=1),
            },
            {A: {"kind": "washer", "recent_cycles": 3, "running_watts": 600, "idle_watts": 0}},
        ),
        (
            "batteries",
            {f"id-{A}": BatteryLevels(points=(Point(0, 90), Point(9 * DAY, 70)))},
            {A: {"first_percent": 90, "latest_percent": 70, "days_between": 9}},
        ),
        (
            "free_space",
            FreeSpace(total=32e9, points=(Point(0, 2e9),)),
            {"disk": {"total_gb": 32, "free_gb": 2}},
        ),
        ("free_space", FreeSpace(total=32e9, points=()), {}),
    ],
)
def test_a_measures_figures(name, value, expected):
    (figures,) = (work(value, HOUSE) for section, work in FIGURES.items() if section.name == name)
    assert list(figures.items()) == list(expected.items())
