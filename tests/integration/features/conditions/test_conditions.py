"""An overridden automation gets its missing condition, in a real Core."""

from dataclasses import replace

from homeassistant.util import yaml
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.features.conditions.views import comparison_view
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key
from tests.support.household import CommandError, weekdays

LAMP = "light.lamp"
RULE = """\
# Mine
- id: evening
  alias: Evening lights  # the big one
  trigger:
    - platform: time
      at: "21:15:00"
  condition: []
  action:
    # never too bright
    - service: light.turn_on
      target: {entity_id: light.lamp}
"""


async def evenings(house, days, undone):
    """Let the rule run at 21:15 on some days, and put it back on some of those."""
    for day in days:
        house.go(day, "21:15", 0.6)
        async_fire_time_changed(house.hass)
        await house.settle()
        house.wait(60 + 37 * (day % 7))
        if day in undone:
            await house.press("light.turn_off", LAMP)
        house.wait(3600)
        house.lamp.report(False)


async def fight(house, text=RULE, **options):
    house.automations.write_text(text)
    house.lamp = await house.device(LAMP)
    await house.load("automation")
    await evenings(house, range(10), undone=weekdays(0, 9))
    await house.add_brain(**options)
    return await house.proposals()


async def lights_at(house, day):
    house.go(day, "21:15", 0.6)
    async_fire_time_changed(house.hass)
    await house.settle()
    lit = house.lamp.is_on
    house.lamp.report(False)
    return lit


async def test_an_accepted_condition_stops_weekday_evenings_and_leaves_saturday(house):
    (card,) = await fight(house)
    assert card["title"] == "Skip “Evening lights” between 21:00 and 22:00 on weekdays"
    assert (card["producer"], card["edits"]["entity_id"]) == (
        "condition",
        "automation.evening_lights",
    )
    assert (card["comparison"]["before"], card["comparison"]["after"]) == (10, 2)
    assert "stopped 8 of those runs and left 2" in card["comparison"]["summary"]
    assert any(
        line.startswith("+") and "condition: not" in line for line in card["diff"].split("\n")
    )
    await house.restart_brain()

    edit = await house.ws("proposals/accept", proposal_id=card["id"])
    assert edit["summary"] == "Changed “Evening lights” in automations.yaml."
    written = house.automations.read_text()
    assert yaml.parse_yaml(written) == [card["config"]]
    assert [line for line in RULE.splitlines() if line not in written] in ([], ["  condition: []"])
    assert [await lights_at(house, day) for day in (10, 11, 12, 13, 14)] == [0, 0, 1, 1, 0]
    assert (await house.run_checks())["proposals"] == 0

    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_text() == RULE
    assert [p["id"] for p in await house.proposals()] == [card["id"]]
    assert await lights_at(house, 15)


async def test_equal_numbers_are_said_to_be_equal(house):
    await fight(house)
    await evenings(house, [10, 11, 12, 13], undone=[])
    await house.call("recorder.purge", keep_days=2)
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["comparison"]["before"] == card["comparison"]["after"] > 0
    assert "no difference" in card["comparison"]["summary"]


async def test_a_rule_that_cannot_be_replayed_has_no_numbers(house):
    hook = RULE.replace("  condition:", "    - {platform: tag, tag_id: x}\n  condition:")
    (card,) = await fight(house, hook)
    assert (card["comparison"]["before"], card["comparison"]["after"]) == (None, None)
    assert "cannot say" in card["comparison"]["summary"]


async def test_a_trial_counts_the_runs_held_back_and_follows_an_edit(house):
    (card,) = await fight(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    await evenings(house, range(10, 15), undone=[10, 14])
    house.automations.write_text(RULE + "  mode: restart\n")
    await house.call("automation.reload")
    with pytest.raises(CommandError):
        await house.ws("proposals/accept", proposal_id=card["id"])
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["trial"]["summary"] == "It would have stopped 3 runs. You undid 2 of those by hand."
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert yaml.load_yaml(house.automations)[0]["mode"] == "restart"


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        (RULE.replace("- id: evening\n ", "-"), {}, "no id"),
        (RULE, {"protected_entities": [LAMP]}, "protected"),
    ],
    ids=["no id", "protected"],
)
async def test_a_refusal_is_named_in_diagnostics_and_is_no_card(house, text, options, reason):
    assert await fight(house, text, **options) == []
    (refused,) = (await house.ws("diagnostics"))["refused_conditions"]
    assert refused["entity_id"] == "automation.evening_lights"
    assert reason in refused["reason"]


async def test_a_rule_in_another_file_is_named_and_is_no_card(house):
    (house.folder / "other.yaml").write_text(RULE)
    with (house.folder / "configuration.yaml").open("a") as file:
        file.write("automation old: !include other.yaml\n")
    assert await fight(house, "[]\n") == []
    (refused,) = (await house.ws("diagnostics"))["refused_conditions"]
    assert "automations.yaml" in refused["reason"]


async def test_switching_off_a_motion_light_is_not_a_fight(house):
    house.hass.states.async_set("binary_sensor.hall", "off", {"device_class": "motion"})
    motion = "    - {platform: state, entity_id: binary_sensor.hall}\n  condition:"
    cards = await fight(house, RULE.replace("  condition:", motion))
    assert [card for card in cards if card["producer"] == "condition"] == []
    assert (await house.ws("diagnostics"))["refused_conditions"] == []


@pytest.mark.parametrize("tag", ["!secret", "!env_var"])
async def test_a_secret_in_the_rule_reaches_no_card_and_no_store(house, monkeypatch, tag):
    monkeypatch.setenv("word", "hunter2")
    (house.folder / "secrets.yaml").write_text("word: hunter2\n")
    secret = "condition: {not: {condition: state, entity_id: light.lamp, state: !secret word}}"
    cards = await fight(house, RULE.replace("condition: []", secret.replace("!secret", tag)))
    assert len(cards) == 1
    assert "hunter2" not in str(cards) + house.stored("proposals").read_text()


async def test_a_trial_is_withdrawn_once_its_owner_has_added_the_condition(house):
    (card,) = await fight(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    house.automations.write_text(card["yaml"])
    await house.call("automation.reload")
    assert (await house.run_checks())["proposals"] == 0
    assert await reasons(house) == ["“Evening lights” now stands down in those hours without it."]


async def reasons(house):
    return [note["reason"] for note in (await house.ws("proposals/list"))["status"]["withdrawn"]]


async def on_trial(house):
    (card,) = await fight(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    return card


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[]\n", "has been deleted"),
        (RULE.replace("21:15", "19:15"), "no longer runs in those hours"),
        (RULE.replace("[]", '"{{ now().weekday() > 4 }}"'), "no longer runs in those hours"),
        (RULE.replace("light.lamp", "light.other"), "no longer switches what you kept putting"),
    ],
    ids=["deleted", "moved", "own words", "another lamp"],
)
async def test_a_trial_is_withdrawn_once_its_rule_has_no_use_for_it(house, text, reason):
    await house.device("light.other")
    card = await on_trial(house)
    house.automations.write_text(text)
    await house.call("automation.reload")
    with pytest.raises(CommandError):
        await house.ws("proposals/accept", proposal_id=card["id"])
    for _ in range(2):
        assert (await house.run_checks())["proposals"] == 0
    (given,) = await reasons(house)
    assert reason in given
    assert house.automations.read_text() == text


async def test_a_condition_that_is_saved_and_not_yet_loaded_is_not_added_twice(house):
    card = await on_trial(house)
    house.automations.write_text(card["yaml"])
    await house.run_checks()
    with pytest.raises(CommandError):
        await house.ws("proposals/accept", proposal_id=card["id"])
    assert house.automations.read_text() == card["yaml"]


@pytest.mark.parametrize("text", [RULE + "  mode: nonsense\n", RULE + "  initial_state: false\n"])
async def test_a_trial_outlasts_a_rule_that_is_broken_or_off_for_now(house, text):
    card = await on_trial(house)
    house.automations.write_text(text)
    await house.call("automation.reload")
    await house.run_checks()
    assert [(c["id"], c["status"]) for c in await house.proposals()] == [(card["id"], "trialling")]


async def test_on_its_first_day_a_trial_has_seen_all_and_nothing_has_happened(house, monkeypatch):
    await on_trial(house)
    view = house.brain.presses.async_view

    async def taking_its_time():
        ledger = await view()
        house.wait(0.2)
        return ledger

    monkeypatch.setattr(house.brain.presses, "async_view", taking_its_time)
    house.wait(600)
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["trial"]["agreed"] == 0
    assert "has changed nothing in those hours" in card["trial"]["summary"]


async def test_an_anchor_on_empty_conditions_is_kept(house):
    (card,) = await fight(house, RULE.replace("condition: []", "condition: &none []"))
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert "condition: &none [" in house.automations.read_text()


async def test_ten_declines_pause_conditions_until_they_are_resumed(house):
    (card,) = await fight(house)
    store = house.brain.offers.store
    listed = store.open.pop(card["id"])
    for number in range(10):
        other = replace(listed, id=str(number), key=Key(f"condition:other_{number}"))
        store.settle(Answer.to(other, Outcome.DECLINED, listed.created))
    await house.run_checks()
    assert await house.proposals() == []

    with pytest.raises(CommandError, match="no producer called conditions"):
        await house.ws("scorecard/resume", producer="conditions")
    await house.ws("scorecard/resume", producer="condition")
    await house.run_checks()
    assert [again["title"] for again in await house.proposals()] == [card["title"]]


async def test_a_rule_that_can_only_be_bounded_gets_two_bounds(house):
    await fight(house)
    (card,) = house.brain.offers.store.open.values()
    bounded = replace(card, replay=replace(card.replay, upper_bound=True))
    assert comparison_view(house.hass, bounded)["summary"].endswith(
        "it runs at most 10 times as it is, and at most 2 times with this condition."
    )


async def test_a_trial_that_nobody_saw_has_no_score(house):
    await on_trial(house)
    await house.stop_brain()
    house.go(14, "12:00")
    await house.call("recorder.purge", keep_days=1)
    await house.start_brain()
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["trial"]["agreed"] is None
    assert "could not see all of the trial" in card["trial"]["summary"]


async def test_a_trial_outlasts_a_move_to_a_group_that_does_not_list_its_lamps(house):
    card = await on_trial(house)
    house.hass.states.async_set("light.room", "off", {"is_hue_group": True})
    house.automations.write_text(RULE.replace("light.lamp", "light.room"))
    await house.call("automation.reload")
    await house.run_checks()
    assert [(c["id"], c["status"]) for c in await house.proposals()] == [(card["id"], "trialling")]


async def test_a_trial_waits_for_a_rule_that_is_loaded_in_mid_pass(house, monkeypatch):
    card = await on_trial(house)
    house.automations.write_text("[]\n")
    await house.call("automation.reload")
    house.automations.write_text(RULE)
    preview = house.brain.writer.async_preview_condition

    async def loaded_meanwhile(*entry):
        await house.hass.services.async_call("automation", "reload", blocking=True)
        return await preview(*entry)

    monkeypatch.setattr(house.brain.writer, "async_preview_condition", loaded_meanwhile)
    await house.run_checks()
    assert [(c["id"], c["status"]) for c in await house.proposals()] == [(card["id"], "trialling")]


async def test_a_card_that_is_declined_during_its_replay_stays_gone(house, monkeypatch):
    card, replay = await on_trial(house), house.brain.offers.async_replay

    async def declined_meanwhile(*configs):
        await house.ws("proposals/decline", proposal_id=card["id"])
        return await replay(*configs)

    monkeypatch.setattr(house.brain.offers, "async_replay", declined_meanwhile)
    await house.run_checks()
    assert await house.proposals() == []


async def test_a_withdrawn_card_returns_with_fresh_overrides(house):
    await on_trial(house)
    for text in ("[]\n", RULE):
        house.automations.write_text(text)
        await house.call("automation.reload")
        assert (await house.run_checks())["proposals"] == 0
    await evenings(house, [10], undone=[10])
    assert (await house.run_checks())["proposals"] == 1
