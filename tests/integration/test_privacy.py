"""The report, and that no secret leaves a real house in anything that its owner may share."""

import json
import logging
import random
import re
import sys

from homeassistant.const import __version__ as core_version
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.message import Message
from custom_components.brain.base.redaction import REDACTED
from custom_components.brain.checks import catalogue
from custom_components.brain.checks.progress import Progress, Readiness
from custom_components.brain.diagnostics import async_get_config_entry_diagnostics
from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.house.inventory import ENTITIES
from custom_components.brain.house.secrets import async_redactor
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import weekdays
from tests.support.messages_api import answer, error, look
from tests.support.notifying import report

PACKAGE = "custom_components.brain"
AUTOMATIONS = """
- id: hook
  alias: !secret alias
  triggers: [{trigger: webhook, webhook_id: %s, local_only: true}]
  actions:
    - action: notify.gone
      data: {message: !secret phrase, title: !secret word, password: %s}
"""
# Values that would wreck a capture if they were replaced wherever they appear.
COMMON = ["on", "sensor", "serious", "wrong", "state", "name", "US/Pacific", "a", 1, "analysis"]


def failing(words):
    def run(_):
        raise RuntimeError(f"Could not use {words}") from ValueError(words)

    return leak_check("devices.broken", run=run)


async def mark_wrong(house, check, note):
    rows = (await house.service("list_findings"))["findings"]
    row = next(row for row in rows if row["check"] == check)
    await house.ws("findings/end", finding_id=row["id"], ending="wrong", note=note)


@pytest.mark.parametrize("seed", [3, 15, 24])
async def test_no_planted_secret_reaches_anything_shared(house, claude, caplog, seed):
    hass, rng, cores = house.hass, random.Random(seed), []
    caplog.set_level(logging.DEBUG, PACKAGE)

    def new(letters="bcdfghjkmnpqrstvwxzBCDFGHJKMNPQ", size=9, end="7"):
        cores.append("".join(rng.choices(letters, k=size)) + end)
        return cores[-1]

    filed = {
        "alias": new(),
        "phrase": new() + rng.choice(["' \"", " \\ ", " é&"]) + new(),
        "word": new("bcdfghjkmnpqrstvwxz", end=""),
        "number": int(new("123456789")),
    }
    nested, hook, inline, theirs, camera, typed, rotated = (new() for _ in range(7))
    north, west = (f"{whole}.{new('123456789', size=5)}" for whole in (47, -122))
    known = [*map(str, filed.values()), nested, hook, inline, theirs, camera, typed, rotated]
    known += [north, west, claude.key]
    shaped = [
        f"sk-ant-api03-{new()}",
        f"Bearer {new()}",
        f"eyJ{new()}.{new()}.{new()}",
        f"rtsp://admin:{new()}@camera.local/live",
        f"password={new()}",
        f"/api/webhook/{new()}",
        f"12.{new('123456789', size=5)}, 34.{new('123456789', size=5)}",
    ]
    cores.append(claude.key)
    planted = known + shaped

    def some(count=3):
        return " and ".join(rng.sample(planted, count))

    everything = some(len(planted))
    common = {f"common_{index}": value for index, value in enumerate(COMMON)}
    (house.folder / "secrets.yaml").write_text(json.dumps(filed | common | {"old": rotated}))
    (house.folder / "packages" / "shed").mkdir(parents=True)
    (house.folder / "packages" / "shed" / "secrets.yaml").write_text(f"shed: {nested}\n")
    house.automations.write_text(AUTOMATIONS % (hook, inline))
    hass.config.latitude, hass.config.longitude = float(north), float(west)
    await house.load("automation", "zone", "system_log")
    MockConfigEntry(domain="other", title=some(), data={"password": theirs}).add_to_hass(hass)
    ar.async_get(hass).async_create(f"Shed {filed['alias']}")
    hass.states.async_set("camera.door", "idle", {"access_token": camera})
    hass.states.async_set("input_text.wifi", typed, {"mode": "password"})
    for index, secret in enumerate(planted):
        report(house, f"said_{index}", state=secret, options=[secret], friendly_name=secret)
    report(house, f"pipe_{nested.lower()}", "tap", friendly_name=everything, extra={"a": [some()]})
    report(house, "plain", state="on")
    found = {"title": some(1), "detail": some(), "severity": "serious"}
    claude.script(
        look("search_entities", query=some(1)),
        look("get_state", entity_id="sensor.tap"),
        look("get_history", entity_id="sensor.said_0"),
        answer(
            {
                "summary": some(),
                "findings": [found | {"entity_ids": ["sensor.said_1"]}],
                "guesses": [{"question": some(1), "entity_ids": ["sensor.said_2"]}],
            }
        ),
        error(400, everything),
    )
    with catalogue_of(*catalogue.CATALOGUE, leak_check(), failing(everything)):
        await house.add_brain(api_key=claude.key, capture=True)
        (house.folder / "secrets.yaml").write_text(json.dumps(filed | common))
        await house.service("remember", text=some())
        await mark_wrong(house, "devices.leak", some())
        run_id = (await house.service("analyse", question=some()))["id"]
        await mark_wrong(house, "analyst.finding", some())
        assert (await house.service("analyse"))["status"] == "failed"
        await house.run_checks()
        await house.settle()
        shared = {
            "report": await house.service("report"),
            "hidden": await house.service("report", hide_names=True),
            "download": await async_get_config_entry_diagnostics(hass, house.entry),
        }
    listed = (await house.ws("captures/list"))["captures"]
    for row in listed:
        shared[row["id"]] = (await house.ws("captures/get", run_id=row["id"]))["text"]
    # The stand-in's own lookups are sent back to it.
    sent = str([m for r in claude.requests for m in r["messages"] if m["role"] == "user"]).lower()
    places = (sent.find(core.lower()) for core in cores if core in str(known))
    assert [sent[max(at - 80, 0) : at + 20] for at in places if at >= 0] == []
    ours = [record for record in caplog.records if record.name.startswith(PACKAGE)]
    shared["log"] = [(logging.Formatter().format(r), repr(r.exc_info), repr(r.args)) for r in ours]
    entries = hass.data["system_log"].records.to_list()
    shared["system log"] = [entry for entry in entries if entry["name"].startswith(PACKAGE)]

    for name, content in shared.items():
        written = str(content).lower()
        leaks = [
            written[max(at - 80, 0) : at + 20]
            for c in cores
            if (at := written.find(c.lower())) >= 0
        ]
        assert leaks == [], name
    for name in ("report", "download", "log", "system log", run_id):
        assert REDACTED in str(shared[name]), name
    assert "Traceback" in shared["system log"][0]["exception"]
    assert shared["download"]["captures"] == {"enabled": True, "files": len(listed), "labelled": 1}
    capture = Capture.decode(json.loads(shared[run_id]))
    assert [label.entity_ids for label in capture.labels] == [("sensor.said_1",)]
    assert capture.house().zone.key == "US/Pacific"
    assert capture.house()[ENTITIES]["sensor.plain"].state == "on"


async def test_a_model_can_use_an_id_that_holds_a_secret_without_learning_it(house, claude):
    (house.folder / "secrets.yaml").write_text("ssid: Blue Heron 5\n")
    real = "sensor.blue_heron_5_signal"
    house.hass.states.async_set(real, "-91")
    await house.add_brain(api_key=claude.key)
    alias = (await async_redactor(house.hass)).text(real)
    found = {"title": "Weak", "detail": "Move it.", "severity": "info", "entity_ids": [alias]}
    claude.script(
        look("search_entities", query="signal"),
        look("get_state", entity_id=alias),
        answer({"summary": "Weak.", "findings": [found], "guesses": []}),
    )
    await house.service("analyse", question="How is Blue Heron 5?")
    assert "heron" not in str(claude.requests).lower()
    for result in claude.requests[-1]["messages"][2::2]:
        assert alias in str(result)
        assert "-91" in str(result)
    rows = (await house.service("list_findings"))["findings"]
    assert [row["subjects"] for row in rows if row["run_id"]] == [[real]]


@pytest.mark.parametrize("words", ["Bearer abc1234", "48.858, 2.294", "password: swordfish"])
async def test_a_secret_of_two_words_in_a_finding_is_not_sent(house, claude, words):
    report(house, "tap")
    with catalogue_of(leak_check(), failing(words)):
        await house.add_brain(api_key=claude.key)
        await mark_wrong(house, "devices.leak", f"It said {words} again")
        claude.script(answer({"summary": "Fine.", "findings": [], "guesses": []}))
        await house.service("analyse")
    prompt = claude.requests[0]["messages"][0]["content"]
    assert f"{REDACTED} again" in prompt
    assert words.split()[-1] not in prompt


async def test_every_logger_is_redacted_and_learns_a_new_secret_at_a_reload(house, caplog):
    await house.load("automation")
    await house.add_brain()
    (house.folder / "secrets.yaml").write_text("late: Tr0ub4dor\n")
    await house.call("automation.reload")
    modules = [module for name, module in sys.modules.items() if name.startswith(PACKAGE)]
    loggers = [module._LOGGER for module in modules if hasattr(module, "_LOGGER")]
    caplog.clear()
    for logger in loggers:
        logger.warning("Saw %s", "Tr0ub4dor")
    await house.settle()
    assert len(loggers) >= 15
    ours = [record.getMessage() for record in caplog.records if record.name.startswith(PACKAGE)]
    assert ours == [f"Saw {REDACTED}"] * len(loggers)


@pytest.mark.parametrize(
    ("content", "secret"),
    [
        (b"a: [unclosed\nb: 'Tr0ub4dor' # note\n", "Tr0ub4dor"),
        (b"a: \xff\nb: Tr0ub4dor\n", "Tr0ub4dor"),
        (b"<<: !include ../other.yaml\nb: {c: [Tr0ub4dor]}\n", "Tr0ub4dor"),
        (b"a: !env_var BRAIN_TEST_VALUE\n", "Fr0m-outside"),
        (b"a: 012345\n", "012345"),
        (b"a: 012345\n", "5349"),
    ],
)
async def test_an_odd_secrets_file_is_still_read(home, monkeypatch, caplog, content, secret):
    monkeypatch.setenv("BRAIN_TEST_VALUE", "Fr0m-outside")
    (home.folder / "secrets.yaml").write_bytes(content)
    (home.folder / "loop").symlink_to(home.folder)
    assert (await async_redactor(home.hass)).text(f"Saw {secret}") == f"Saw {REDACTED}"
    assert "secrets.yaml" not in caplog.text


async def test_a_loaded_secret_goes_even_when_it_is_an_ordinary_word(house):
    (house.folder / "secrets.yaml").write_text("alias: Hook\nphrase: home\nword: x\n")
    house.automations.write_text(AUTOMATIONS % ("hook-1", "y"))
    await house.load("automation")
    (rule,) = house.hass.data["automation"].entities
    redactor = await async_redactor(house.hass)
    assert set(redactor.value(rule.raw_config)["actions"][0]["data"].values()) == {REDACTED}
    assert redactor.text("Nobody is home") == "Nobody is home"


async def test_the_report_has_faults_first_then_versions_and_the_shadow_lines(house):
    checks = failing("the pump"), leak_check(), leak_check("devices.trial")
    report(house, "tap", friendly_name="Tap\nFaults {x}")
    with catalogue_of(*checks, shadow=["devices.trial"]):
        await house.add_brain()
        made = await house.service("report")
        assert await house.ws("report") == made
    (fault,) = made["faults"]
    assert fault.startswith("devices.broken | ")
    assert made["text"].split("\n\n")[1] == f"Faults\n- {fault}"
    assert made["versions"][:2] == ["brAIn 0.4.0", f"Home Assistant {core_version}"]
    assert made["shadow"][0].startswith("devices.trial: 1 ")
    assert made["findings"] == ["devices.leak | Tap Faults {x} is wet | Mop it up | sensor.tap"]
    with pytest.raises(ServiceValidationError, match="hide_names"):
        await house.service("report", hide_names="perhaps")


async def test_hiding_names_leaves_none_and_gives_the_same_stand_ins_again(house):
    hass = house.hass
    ar.async_get(hass).async_create("Zelda's room")
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    await house.keep_habit(await house.device("light.zelda"), days=weekdays(0, 4))
    report(house, "zelda_remote", state="3", friendly_name="Zelda remote", **battery)
    report(house, "zelda_tap")
    assert await async_setup_component(hass, "automation", {})
    with catalogue_of(*catalogue.CATALOGUE, leak_check(), failing("Zelda's pump")):
        await house.add_brain(notify_service="notify.zelda", notify_min_severity="info")
        await mark_wrong(house, "devices.leak", "Zelda was washing up")
        learnt = Progress(Readiness.READY, Message.of("rows_names", names="23:57"))
        house.brain.snapshots.measures["rhythm"] = learnt.detail, learnt
        plain = await house.service("report")
        hidden = await house.service("report", hide_names=True)
        await house.restart_brain()
        again = await house.ws("report", hide_names=True)
    for part in ("faults", "wrong", "findings", "held_back"):
        assert "zelda" in str(plain[part]).lower(), part
        assert len(hidden[part]) == len(plain[part])
    assert "zelda" not in json.dumps(hidden).lower()
    assert "rhythm | ready | 23:57" in plain["measures"]
    assert "rhythm | ready" in hidden["measures"]
    assert "RuntimeError(text_" in hidden["faults"][0]
    assert re.search(r"(entity_\w{6}) .*3.* \| sensor\.\1", str(hidden["findings"]))
    assert (again["findings"], again["wrong"]) == (hidden["findings"], hidden["wrong"])


@pytest.mark.parametrize(
    "trigger",
    [
        "{trigger: state, entity_id: lock.door, to: '+15550104711'}",
        "{trigger: state, entity_id: lock.door, from: '4711', to: '4711'}",
        "{trigger: numeric_state, entity_id: lock.door, above: 4711, below: 4711}",
    ],
)
async def test_hiding_names_hides_the_numbers_of_a_trigger_but_not_its_line(house, trigger):
    house.hass.states.async_set("lock.door", "locked")
    house.automations.write_text(f"- {{id: a, triggers: [{trigger}], actions: []}}\n")
    await house.load("automation")
    await house.add_brain()
    assert "4711" in (await house.service("report"))["text"]
    (line,) = (await house.service("report", hide_names=True))["findings"]
    assert "line 1" in line
    assert "4711" not in re.sub(r"_[0-9a-f]{6}", "", line)
