"""A run's whole way from a house to a score. With BRAIN_FREEZE set, it is frozen as an entry."""

import json
import os

import pytest

from custom_components.brain.base.redaction import REDACTED
from custom_components.brain.const import HOUR
from custom_components.brain.language.tool_loop import MAX_LOOKUPS_PER_TURN
from custom_components.brain.language.tools import MAX_HOURS
from tests.corpus import replay, validation
from tests.support.messages_api import TOKENS, answer, look, reply, use
from tests.support.notifying import todo_items
from tests.support.registries import measuring

FREEZER, SHED, FRIDGE = "sensor.freezer", "sensor.shed", "sensor.fridge"
# Each sensor's reading in °C, by the day. The house is seen at noon on day 8.
READINGS = {
    FREEZER: lambda day: -18 + 4 * max(0, day - 5),
    SHED: lambda day: 6 + day % 2,
    FRIDGE: lambda day: 4 + day % 2 / 2,
}
# What brAIn exports must pass the validator, whatever it had to withhold.
PRIVATE = {"input_text.wifi_password": "hunter2hunter2", "sensor.car_latitude": "52.24117"}
NOTE = (
    "A generated house whose freezer thaws, and whose shed is cold on purpose. The run and its"
    " endings were scripted from those two facts: no model and no owner gave them."
)


def says(*entity_ids):
    row = {"detail": "See its history.", "severity": "warning"}
    rows = [row | {"title": f"{name} is off course", "entity_ids": [name]} for name in entity_ids]
    return answer({"summary": "See the list.", "findings": rows, "guesses": []})


def last_result(claude):
    content = claude.requests[-1]["messages"][-1]["content"][0]["content"]
    return json.loads(content)["untrusted_house_data"]


async def test_a_run_is_captured_answered_exported_validated_and_scored(
    house, claude, tmp_path, capsys, monkeypatch
):
    for entity_id, state in PRIVATE.items():
        house.hass.states.async_set(entity_id, state)
    for hour in range(0, 8 * 24 + 12, 6):
        house.go(0, "00:00", hour * HOUR)
        for entity_id, reading in READINGS.items():
            attributes = measuring("temperature", "°C")
            house.hass.states.async_set(entity_id, reading(hour // 24), attributes)
    house.go(8, "12:00")
    await house.add_brain(api_key=claude.key, capture=True)
    await house.service("remember", text="The shed is unheated on purpose.")
    await house.recorded()
    house.wait(60)
    claude.script(look("get_history", entity_id=FREEZER, hours=50), says())
    await house.service("analyse")
    live = last_result(claude)
    assert (live["lowest"], live["highest"]) == (-14, -6)

    # A week of every entity, so that the frozen entry can answer whatever a real model asks.
    everything = sorted(house.hass.states.async_entity_ids())
    weeks = [use("get_history", entity_id=name, hours=MAX_HOURS) for name in everything]
    most = MAX_LOOKUPS_PER_TURN
    claude.script(reply(*weeks[:most]), reply(*weeks[most:]), says(FREEZER, SHED))
    run_id = (await house.service("analyse"))["id"]
    items = {item["summary"].split()[-1]: item["uid"] for item in await todo_items(house)}
    await house.press("todo.update_item", "todo.brain", item=items["freezer"], status="completed")
    await house.press("todo.remove_item", "todo.brain", item=items["shed"])
    await house.settle()
    exported = await house.ws("captures/export", run_id=run_id)
    path, report = tmp_path / exported["filename"], tmp_path / "report.json"
    path.write_text(exported["text"], encoding="utf-8")

    async def run():
        arguments = [path, "--model", "claude-sonnet-5", "--report", report]
        status = await house.hass.async_add_executor_job(replay.main, arguments)
        return status, capsys.readouterr().out

    status, printed = await run()
    assert status == 1
    assert 'entry:\n  give it a "title"\n  give it a "note"\nOnly the free half' in printed
    entry = json.loads(exported["text"]) | {"title": "The thawing freezer", "note": NOTE}
    path.write_text(json.dumps(entry))
    status, printed = await run()
    assert status == 0
    assert "a valid capture\nOnly the free half ran: BRAIN_REPLAY_TOKEN is not set" in printed

    monkeypatch.setenv(replay.TOKEN, claude.key)
    captured = claude.requests[-1]
    claude.script(look("get_history", entity_id=FREEZER, hours=50), says(FREEZER, SHED))
    status, printed = await run()
    assert status == 1
    assert "The thawing freezer: 1 found, 0 missed, 1 false; precision 0.50, recall 1.00" in printed
    assert f'repeated a "wrong" on {SHED}' in printed
    asked = claude.requests[-1]
    assert asked["model"] == "claude-sonnet-5"
    assert (asked["system"], asked["messages"][0]) == (captured["system"], captured["messages"][0])
    # Cut from the frozen week, it is what the recorder said of those hours.
    assert last_result(claude) == live
    (scored,) = json.loads(report.read_text())["captures"]
    assert (scored["run_id"], scored["tokens"]) == (run_id, 2 * TOKENS)
    assert (scored["hits"], scored["repeated_wrong"]) == ([FREEZER], [SHED])

    if os.environ.get("BRAIN_FREEZE"):
        entry |= {"model": "scripted", "tokens": None}
        text = json.dumps(entry, indent=1, ensure_ascii=False)
        (validation.FOLDER / "freezer.json").write_text(f"{text}\n", encoding="utf-8")


async def test_what_only_resembles_a_secret_leaves_an_export_valid(house, claude, tmp_path):
    house.hass.states.async_set(FREEZER, "-6")
    house.hass.states.async_set("sensor.boat_latitude", "52.24117", {"unit_of_measurement": "°"})
    await house.add_brain(api_key=claude.key, capture=True)
    for line in ("The shed is cold", "Ask me for the password:", 'The pin: "4711" is old'):
        await house.service("remember", text=line)
    claude.script(look("get_state", entity_id="sensor.boat_latitude"), says(FREEZER))
    insight = await house.service("analyse", question='Is "password:" enough?')
    await house.ws("findings/end", finding_id=insight["findings"][0]["id"], ending="fixed")
    await house.settle()
    exported = await house.ws("captures/export", run_id=insight["id"])
    entry, path = json.loads(exported["text"]) | {"title": "A", "note": "B"}, tmp_path / "a.json"
    path.write_text(json.dumps(entry))
    assert 'password:","' in validation.read(path).sent.prompt

    entry["sent"]["prompt"] = entry["sent"]["prompt"].replace(REDACTED, "4711")
    path.write_text(json.dumps(entry))
    with pytest.raises(validation.InvalidEntryError, match=r"still change \$\.sent\.prompt"):
        validation.read(path)
