"""The routines of version 0.3.0 carry over: cards, trials, answers, revisions and their undo.

That version lived through the house in formats/0.3.0-routines, and `said.json` is what it showed.
It mined all but the six cards for the lights A to F, whose habits were handed to it.
"""

from dataclasses import replace
import json
from pathlib import Path
import shutil

from homeassistant.core import CoreState
from homeassistant.util import yaml
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.features.routines import cards, configs
from custom_components.brain.features.routines.kind import ROUTINE
from custom_components.brain.features.routines.reader import async_past

FROZEN = Path(__file__).parent / "formats" / "0.3.0-routines"
SAID = json.loads((FROZEN / "said.json").read_text())
LAST_DAY = 123


@pytest.fixture
async def upgraded(house):
    """Set brAIn up on the stores as they are, with no pass to change them."""
    await house.hass.config.async_update(latitude=58, longitude=-122)
    house.go(LAST_DAY, "03:01")
    shutil.copytree(FROZEN / "storage", house.folder / ".storage", dirs_exist_ok=True)
    shutil.copy(FROZEN / "automations.yaml", house.automations)
    for name in ("porch", "shed", "dusk", "dawn", "hall", "study", "sofa", "bed", "wall"):
        await house.device(f"light.{name}")
    for name in ("extractor", "radio"):
        await house.device(f"switch.{name}")
    house.hass.states.async_set("binary_sensor.front_door", "off", {"device_class": "door"})
    house.hass.states.async_set("person.anna", "home")
    await house.load("automation")
    house.hass.set_state(CoreState.starting)
    await house.add_brain()
    return house


async def started(house):
    house.hass.set_state(CoreState.running)
    await house.call("automation.reload")
    await house.restart_brain()


def like(said, shown):
    """Return as much of what is shown as was noted of what was said."""
    if isinstance(said, dict) and shown:
        return {name: like(part, shown[name]) for name, part in said.items()}
    if isinstance(said, list):
        return [like(*pair) for pair in zip(said, shown, strict=True)]
    return shown


async def shown(house):
    guesses = (await house.service("list_findings"))["guesses"]
    return {
        "proposals": await house.proposals(),
        "answers": (await house.ws("diagnostics"))["answers"],
        "questions": [guess["question"] for guess in guesses],
        "memory": (await house.ws("memory/get"))["text"],
    }


def every_card(house):
    store, edits = house.brain.offers.store, house.brain.writer.edits
    return [*store.open.values(), *map(store.card_of, edits)]


async def test_all_is_shown_in_the_same_words_before_and_after_a_save(upgraded):
    assert all(SAID.values())
    for version in (1, 2):
        assert json.loads(upgraded.stored("proposals").read_text())["version"] == version
        assert like(SAID, await shown(upgraded)) == SAID
        assert list(upgraded.stored("proposals").parent.glob("brain.*.*")) == []
        await upgraded.brain.offers.store.async_save()
        await upgraded.restart_brain()


def meaning(config):
    """Return a config's parts, however its hours and days are spread over conditions."""
    conditions = config["conditions"]
    when = {k: v for c in conditions if c["condition"] == "time" for k, v in c.items()}
    others = [c for c in conditions if c["condition"] != "time"]
    # Only today's configs leave a light alone that is on already.
    calls = [call for action in config["actions"] for call in action.get("then", [action])]
    return config["triggers"], when, others, calls


async def test_each_routine_is_the_automation_that_was_written_for_it(upgraded):
    answers = upgraded.brain.offers.store.answers
    pairs = [(card, card.config) for card in every_card(upgraded)]
    pairs += [(answer, answer.written) for answer in answers if answer.written]
    kinds = set()
    for held, config in pairs:
        routine = held.payload.routine
        assert meaning(configs.body(routine)) == meaning(config), config["alias"]
        kinds.add(routine.steps[0].trigger.kind)
    assert kinds == {"clock", "sun", "binary_sensor", "person", "player", "other_lamp", "since_on"}


async def test_each_key_is_the_one_that_its_routine_gets_today(upgraded):
    brain = upgraded.brain
    ledger = await brain.presses.async_view()
    past = await async_past(brain, ledger)
    held = [
        one for one in (*every_card(upgraded), *brain.offers.store.answers) if one.kind is ROUTINE
    ]
    assert len(held) == 20
    for one in held:
        key = cards.key(one.payload.routine, past)
        # The sun has moved on since.
        assert one.key == (key._replace(minute=one.key.minute) if key.sun else key)
        assert one.key.is_same_card(key)


async def test_the_first_pass_keeps_the_trials_and_offers_nothing_that_is_settled(upgraded):
    await started(upgraded)
    assert upgraded.brain.status.failures == {}
    listed = await upgraded.proposals()
    tried = [(card["id"], card["config"]) for card in SAID["proposals"] if card["trial"]]
    assert [(card["id"], card["config"]) for card in listed if card["trial"]] == tried
    answers = upgraded.brain.offers.store.answers_of(ROUTINE)
    settled = {name for answer in answers for name in answer.payload.routine.entity_ids}
    assert len(settled) == 6
    assert [c["title"] for c in listed if settled & {*c["entity_ids"]} and not c["diff"]] == []
    misses = (await upgraded.ws("proposals/list"))["status"]["near_misses"]
    assert {m["entity_id"]: m["reason"] for m in misses}["light.dawn"] == "You declined this."


async def test_a_card_is_written_as_it_was_shown(upgraded):
    await started(upgraded)
    (card,) = [card for card in SAID["proposals"] if "Bed" in card["title"]]
    await upgraded.ws("proposals/accept", proposal_id=card["id"])
    assert yaml.load_yaml(upgraded.automations)[-1] == card["config"]


async def test_each_edit_is_undone_and_its_card_comes_back(upgraded):
    await started(upgraded)
    store = upgraded.brain.offers.store
    accepted = [answer for answer in store.answers if answer.edit_id]
    assert len(accepted) == 6
    for answer in reversed(accepted):
        await upgraded.service("undo")
        card = store.open[answer.proposal_id]
        assert (card.key, card.kind, card.payload, card.config) == (
            answer.key,
            answer.kind,
            replace(answer.payload, hand_timings={}) if answer.kind is ROUTINE else answer.payload,
            answer.written,
        )
    assert [entry["id"] for entry in yaml.load_yaml(upgraded.automations)] == ["mine"]


async def test_a_revised_routine_is_revised_again_and_its_skipped_day_stays_gone(upgraded):
    await started(upgraded)
    (said,) = [card for card in SAID["proposals"] if card["diff"]]
    (card,) = [card for card in await upgraded.proposals() if card["diff"]]
    assert card["id"] == said["id"]
    assert card["config"]["conditions"] == said["config"]["conditions"]
    assert card["config"]["alias"] == "Turn Porch on at 18:04 on weekdays, but not on Fridays"
    await upgraded.ws("proposals/accept", proposal_id=card["id"])
    assert card["config"] in yaml.load_yaml(upgraded.automations)


async def test_an_accepted_interval_is_followed_and_keeps_its_hours(upgraded):
    await started(upgraded)
    fan = "switch.extractor"
    for day in range(LAST_DAY, LAST_DAY + 8):
        upgraded.go(day, "12:00", day * 997 % 9000)
        for seconds in (601, 420):
            await upgraded.press("switch.turn_on", fan)
            upgraded.wait(seconds)
            async_fire_time_changed(upgraded.hass)
            await upgraded.settle()
        await upgraded.press("switch.turn_off", fan)
    await upgraded.run_checks()
    (card,) = [card for card in await upgraded.proposals() if card["entity_ids"] == [fan]]
    (entry,) = [e for e in yaml.load_yaml(upgraded.automations) if e["id"] == card["config"]["id"]]
    longer = [entry["triggers"][0] | {"for": "00:17:00"}]
    assert card["config"] == entry | {"alias": card["config"]["alias"], "triggers": longer}
