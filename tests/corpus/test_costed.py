"""The costed half and the validator, on the frozen capture and a mock of the API."""

from concurrent.futures import ThreadPoolExecutor
import json
from unittest.mock import patch

import pytest

from custom_components.brain.language import analyst
from tests.corpus import replay, validation
from tests.corpus.test_capture import FREEZER, FRIDGE, SHED, last_result, says
from tests.support.messages_api import TOKENS, answer, error, look

FROZEN = validation.FOLDER / "freezer.json"


@pytest.fixture
def entry():
    return json.loads(FROZEN.read_text(encoding="utf-8"))


@pytest.fixture
def run(claude, monkeypatch, tmp_path):
    """Return a function that runs the command on entries, and gives its status and report."""
    monkeypatch.setenv(replay.TOKEN, claude.key)

    def run(entries, *options):
        paths = [tmp_path / f"{index}.json" for index in range(len(entries))]
        for path, entry in zip(paths, entries, strict=True):
            path.write_text(entry if isinstance(entry, str) else json.dumps(entry))
        report = tmp_path / "report.json"
        # In a thread, since asyncio.run would unset the harness's loop in this one.
        with ThreadPoolExecutor(1) as thread:
            status = thread.submit(replay.main, [*paths, *options, "--report", report]).result()
        return status, json.loads(report.read_text())

    return run


@pytest.mark.parametrize(
    ("said", "status", "precision", "recall", "repeats"),
    [
        ([FREEZER], 0, 1, 1, []),
        ([], 1, 0, 0, []),
        ([SHED], 1, 0, 0, [SHED]),
        ([FREEZER, FRIDGE], 0, 0.5, 1, []),
        ([FREEZER, "sensor.invented"], 0, 1, 1, []),
    ],
)
def test_an_answer_is_scored_by_the_endings(
    run, claude, entry, said, status, precision, recall, repeats
):
    claude.script(says(*said))
    ended, report = run([entry, entry])
    assert ended == status
    for scored in (report["costed"], *report["captures"]):
        assert (scored["precision"], scored["recall"]) == (precision, recall)
    assert report["captures"][0]["repeated_wrong"] == repeats
    assert report["costed"]["repeated_wrong"] == 2 * len(repeats)


def test_a_finding_is_known_behind_another_entity(run, claude, entry):
    row = {"title": "Warm", "detail": "", "severity": "info", "entity_ids": [FRIDGE, FREEZER]}
    claude.script(answer({"summary": "", "findings": [row], "guesses": []}))
    assert run([entry])[1]["captures"][0]["hits"] == [FREEZER]


def test_an_unanswered_finding_is_not_counted_and_an_older_wrong_is(run, claude, entry):
    entry["labels"] = [label for label in entry["labels"] if label["ending"] == "fixed"]
    older = {"check": "devices.frozen", "title": "Stuck", "at": 0, "ending": "wrong"}
    entry["briefing"]["settled"] = [older | {"entity_ids": [FRIDGE], "subjects": [FRIDGE]}]
    claude.script(says(FREEZER, SHED, FRIDGE))
    (scored,) = run([entry])[1]["captures"]
    assert scored["false_alarms"] == scored["repeated_wrong"] == [FRIDGE]
    assert scored["remarks"] == [f"not counted, as the owner never answered it: {SHED}"]


def test_the_prompt_is_todays_and_a_search_is_answered_from_the_snapshot(run, claude, entry):
    claude.script(look("search_entities", query="fridge"), says(FREEZER))
    with patch.object(analyst, "SYSTEM", "Today's words."):
        assert run([entry])[0] == 0
    assert claude.requests[0]["system"].startswith("Today's words.")
    assert [row["entity_id"] for row in last_result(claude)["entities"]] == [FRIDGE]


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (look("get_history", entity_id=SHED), f"24 hours of {SHED}, and the capture holds none"),
        (look("get_history", entity_id=FRIDGE, hours=3), "and the capture holds 2"),
        (look("list_areas"), "list_areas, and the capture lacks 9 entities"),
        (look("get_state", entity_id="light.cut"), "the capture lacks 9 entities"),
        (look("get_state", entity_id=SHED), None),
        (look("get_history", entity_id=FRIDGE, hours=2), None),
        # The window is gone, but this very lookup was recorded.
        (look("get_history", entity_id=SHED, hours=168), None),
    ],
)
def test_a_run_that_the_capture_cannot_answer_is_skipped(run, claude, entry, step, reason):
    del entry["history"][SHED]
    entry["history"][FRIDGE]["start"] = entry["snapshot"]["now"] - 2 * 3600
    entry["omitted"] = {"entities": 9}
    claude.script(step, says(FREEZER))
    status, report = run([entry])
    assert (status, report["costed"]["scored"]) == (0, int(not reason))
    if reason:
        assert report["captures"][0]["skipped"].endswith(reason)
        assert report["costed"]["tokens"] == TOKENS
    else:
        assert "error" not in last_result(claude)


@pytest.mark.parametrize(
    ("option", "cap", "asked"),
    [
        ("--max-entries", 2, 2),
        ("--max-entries", 0, 0),
        ("--max-tokens", 9_999, 0),
        ("--max-tokens", 29_999, 2),
    ],
)
def test_a_cap_is_checked_before_each_run(run, claude, entry, option, cap, asked):
    claude.script(says(FREEZER).costing(input_tokens=9_900))
    status, report = run([entry | {"tokens": 10_000}] * 3, option, cap)
    assert (status, len(claude.requests), report["costed"]["tokens"]) == (0, asked, asked * 10_000)
    assert report["captures"][-1]["skipped"].startswith(f"{option} is {cap:,}")


def test_a_run_that_costs_more_than_expected_is_stopped(run, claude, entry):
    claude.script(look("list_areas").costing(input_tokens=19_900))
    report = run([entry], "--max-tokens", 50_000)[1]
    assert (report["costed"]["tokens"], report["costed"]["scored"]) == (40_000, 0)


def test_a_failed_run_is_not_scored_and_says_why(run, claude, entry):
    claude.script(*[error(529)] * 3, says(FREEZER))
    status, report = run([entry, entry])
    assert (status, report["costed"]["scored"], report["costed"]["recall"]) == (1, 1, 1)
    assert "overloaded" in report["captures"][0]["faults"][0]
    claude.key = "another"
    assert replay.TOKEN in run([entry])[1]["captures"][0]["faults"][0]


def test_the_free_half_alone_asks_nothing(run, claude, entry, monkeypatch):
    assert run([entry], "--free")[1]["costed"] == {"ran": False, "reason": "--free was given"}
    # What a workflow passes for a secret that is missing.
    monkeypatch.setenv(replay.TOKEN, "")
    status, report = run([entry])
    assert (status, report["costed"]["reason"]) == (0, "BRAIN_REPLAY_TOKEN is not set")
    assert claude.requests == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 99}, "version 99 is newer"),
        ({"labels": []}, "none of its findings has an ending"),
        ({"findings": []}, "is no ending of one of its findings"),
        ({"title": " "}, 'give it a "title"'),
        ({"snapshot": {}}, "it lacks 'version'"),
        ({"briefing": {"now": 0, "time_zone": "UTC", "open": [{}]}}, "'check'"),
        ({"note": "See https://me:hunter2@example.org"}, "would still change $.note"),
        ({"extra": [{"password": "hunter2"}]}, "would still change $.extra[0].password"),
        ('{"note": "password: hunter2", "note": ""}', '"note" is given twice'),
        ("[]", "not a JSON object"),
    ],
)
def test_an_invalid_entry_is_refused_and_never_sent(run, claude, entry, capsys, change, reason):
    status, report = run([change if isinstance(change, str) else entry | change])
    printed = capsys.readouterr().out
    assert (status, report["broken"], claude.requests) == (1, ["0.json"], [])
    assert reason in printed
    assert "hunter2" not in printed + json.dumps(report)


@pytest.mark.parametrize("options", [("--max-tokens", "-1"), ("--report", "no/such/folder.json")])
def test_a_bad_option_is_named(capsys, options):
    with pytest.raises(SystemExit):
        replay.main(options)
    assert f"argument {options[0]}: " in capsys.readouterr().err
