"""The grammar gives a sentence's own meaning, or none."""

from dataclasses import replace
from pathlib import Path
import random

import pytest

from custom_components.brain.automations.config import as_list
from custom_components.brain.base.message import Message
from custom_components.brain.base.options import Options
from custom_components.brain.checks.chores.section import ApplianceKind
from custom_components.brain.features.sentences.draft import Draft, Refusal
from custom_components.brain.features.sentences.grammar import understand
from custom_components.brain.features.sentences.routing import RouteKind, route
from custom_components.brain.features.sentences.vetting.candidate import House, vet
from tests.support.said import PLACES, THINGS, house, machine, meaning, table, thing

HOUSE = house()
TABLE = table(Path(__file__).with_name("sentences.txt"))
UNDERSTOOD = [sentence for sentence, meant in TABLE if " > " in meant]


@pytest.mark.parametrize(("sentence", "meant"), TABLE)
def test_a_sentence_gets_its_meaning(sentence, meant):
    assert meaning(understand(sentence, HOUSE)) == meant.replace("beyond", "-")


def test_fresh_sentences_give_no_wrong_automation_and_the_share_in_the_docs():
    fresh = table(Path(__file__).with_name("fresh.txt"))
    found = [(meaning(understand(sentence, HOUSE)), meant) for sentence, meant in fresh]
    assert [pair for pair in found if pair[0] not in (pair[1], "-")] == []
    assert sum(" > " in given for given, _ in found) == 14


def test_every_draft_passes_the_vetting():
    services = {"persistent_notification.create"}
    services |= {f"{entity.domain}.turn_{state}" for entity in THINGS for state in ("on", "off")}
    allowing = House(
        snapshot=replace(HOUSE, data={**HOUSE.data, "services": services}),
        options=Options(),
        words=lambda message: message.key,
        reached=lambda config: (),
        protection=lambda config, patterns: None,
    )
    vetted = {said: vet(said, understand(said, HOUSE), allowing) for said in UNDERSTOOD}
    assert {said: v.reason for said, v in vetted.items() if isinstance(v, Refusal)} == {}


def test_a_draft_is_in_todays_spellings_and_ignores_a_return_from_unavailable():
    assert understand("Turn on the porch light when the garden gate opens", HOUSE) == Draft(
        triggers=(
            {"trigger": "state", "entity_id": "binary_sensor.gate", "from": "off", "to": "on"},
        ),
        actions=({"action": "light.turn_on", "target": {"entity_id": "light.porch"}},),
    )
    (leaving,) = understand("Tell me when Sam leaves", HOUSE).triggers
    (opening,) = understand("Tell me when the garage door opens", HOUSE).triggers
    assert leaving["not_to"] == opening["not_from"] == ["unavailable", "unknown"]


@pytest.mark.parametrize(
    ("twins", "choices"),
    [
        ([("Desk lamp", "hall"), ("Tall lamp", "hall")], ("Desk lamp", "Tall lamp")),
        ([("Lamp", "hall"), ("Lamp", "kitchen")], ("Hall Lamp", "Kitchen Lamp")),
        ([("Lamp", "hall"), ("Lamp", "hall")], ("light.n0", "light.n1")),
    ],
)
def test_each_choice_that_is_offered_can_be_said_back(twins, choices):
    lamps = house([thing(f"light.n{n}", *twin) for n, twin in enumerate(twins)])
    asked = Refusal(Message.of("grammar_which", said="lamp", choices=choices))
    assert understand("Turn on the lamp at 7pm", lamps) == asked
    for n, choice in enumerate(choices):
        assert meaning(understand(f"Turn on {choice} at 7pm", lamps)).endswith(f"on light.n{n}")


def test_a_thousand_entities_give_one_answer_or_a_short_question():
    large = house([thing(f"light.n{n}", f"Spot {n}", "hall") for n in range(1000)])
    found = understand("Turn on spot 99 when spot 990 turns off", large)
    assert meaning(found) == "light.n990 off > on light.n99"
    asked = understand("Turn on the hall light at 7pm", large).reason
    assert (len(asked.params["choices"]), asked.params["more"]) == (6, 994)


def test_a_hidden_twin_and_a_diagnostic_light_are_not_meant():
    things = [
        thing("switch.lamp", "Lamp", "hall", hidden=True),
        thing("light.lamp", "Lamp", "hall"),
        thing("light.led", "Router LED", "hall", category="config"),
    ]
    for name in ("lamp", "hall lights"):
        found = understand(f"Turn on the {name} at 7pm", house(things))
        assert meaning(found) == "19:00:00 > on light.lamp"


def test_i_am_the_only_person_in_a_house_of_one():
    alone = house([entity for entity in THINGS if entity.entity_id != "person.alex"])
    assert meaning(understand("Tell me when I get home", alone)) == "person.sam home > tell"


@pytest.mark.parametrize(
    ("sounding", "meant"),
    [
        (thing("binary_sensor.a", "Alarm", kind="smoke"), "binary_sensor.a on > tell"),
        (thing("siren.a", "Alarm"), "siren.a on > tell"),
        (thing("input_boolean.a", "Alarm"), "-"),
    ],
)
def test_an_alarm_that_goes_off_does_not_turn_off(sounding, meant):
    assert meaning(understand("Tell me when the alarm goes off", house([sounding]))) == meant


def test_a_standing_rule_keeps_what_was_understood():
    once = understand("Tell me when the gate opens", HOUSE)
    assert understand("Tell me whenever the gate opens", HOUSE) == replace(once, standing=True)


def test_a_machine_finishes_only_once_it_is_learned_and_the_only_one():
    sentence, dryer = "Tell me when the dryer finishes", ApplianceKind.DRYER
    meters = [thing(f"sensor.{name}", name, None, "power", "kW") for name in "ab"]
    one, two = machine("sensor.a", dryer), machine("sensor.b", dryer)
    assert meaning(understand(sentence, house(meters, [one]))) == "sensor.a below 0.1 20m > tell"
    assert meaning(understand(sentence, house(meters, [one, two]))) == "ask"
    assert understand(sentence, house(meters, [machine("sensor.a", dryer, loads=1)])) is None


def test_a_house_that_could_not_be_read_is_not_an_empty_one():
    reason = Message("recorder_absent")

    def without(section):
        data = {name: value for name, value in HOUSE.data.items() if name != section}
        return replace(HOUSE, data=data, unread={section: reason})

    assert understand(UNDERSTOOD[0], without("entities")) == Refusal(reason)
    assert understand(UNDERSTOOD[0], without("appliances")) == understand(UNDERSTOOD[0], HOUSE)


@pytest.mark.parametrize(
    "name",
    ["(red|green) lamp", "[old] lamp", "{name}", "<when>", "{{ 1 + 1 }}", "a;b \\ (c", "💡", "灯"],
)
def test_a_name_is_only_text(name):
    odd = house([thing("switch.odd", name), thing("switch.blank", "...")])
    assert meaning(understand(f"Turn on {name} at 7pm", odd)) == "19:00:00 > on switch.odd"
    for other in ("red lamp", "2", "anything", ""):
        assert understand(f"Turn on {other} at 7pm", odd) is None


@pytest.mark.parametrize("text", ["Pay {{ states('sensor.x') }}", 'Buy "Crème fraîche"', "{% x"])
def test_a_reminder_keeps_its_own_text(text):
    assert understand(f"Remind me to {text} when the gate opens", HOUSE).tell == text
    assert understand(f"When the gate opens, remind me to {text}.", HOUSE).tell == text


def test_a_word_that_is_left_over_is_never_ignored():
    rng = random.Random(7)
    for sentence in (s for s in UNDERSTOOD if "remind" not in s.lower()):
        words = sentence.split()
        for extra in ("not", "xyzzy", "{{", "unless"):
            at = rng.randrange(len(words) + 1)
            spoiled = " ".join([*words[:at], extra, *words[at:]])
            assert not isinstance(understand(spoiled, HOUSE), Draft), spoiled


def test_any_text_gets_an_answer_that_names_only_what_exists():
    rng, drafts = random.Random(7), 0
    pool = [word for sentence, _ in TABLE for word in sentence.split()]
    pool += [*"{}[]()<>|\\;:'\"\n\0\ud800\u0301\u202e½²٣İﷺ⒈℃\uff1f", "9" * 400, "-0", "1e9", "0.5"]
    for _ in range(600):
        words = rng.choice(UNDERSTOOD).split()
        for _ in range(rng.choice((1, 1, 2, 20))):
            at = rng.randrange(len(words) + 1)
            words[at : at + rng.randrange(2)] = rng.choices(pool, k=rng.randrange(3))
        text = " ".join(words)
        found, routed = understand(text, HOUSE), route(text, PLACES)
        assert routed.area_id in (None, *PLACES.areas), text
        assert routed.area_id is None or routed.kind is RouteKind.SCENES, text
        if isinstance(found, Draft):
            drafts += 1
            assert found.actions or found.tell is not None, text
            for part in (*found.triggers, *(call["target"] for call in found.actions)):
                assert set(as_list(part.get("entity_id"))) <= HOUSE.data["entities"].keys(), text
    assert drafts > 40


@pytest.mark.parametrize(
    ("sentence", "things", "meant"),
    [
        ("When the gate opens, turn on the bedside lamp and tell me", THINGS, "ask"),
        ("Tell me at 2 at night", THINGS, "-"),
        ("Tell me at sunset today", [], "-"),
        (
            "Tell me when the washer finishes",
            [thing(f"binary_sensor.{n}", "Washer running", kind="running") for n in "ab"],
            "ask",
        ),
    ],
)
def test_what_is_in_doubt_or_unknown_is_not_guessed(sentence, things, meant):
    assert meaning(understand(sentence, house(things))) == meant


def test_a_washer_has_finished_a_little_above_what_it_draws_when_idle():
    meter = thing("sensor.a", "a", None, "power", "W")
    washer = replace(machine("sensor.a", ApplianceKind.WASHER), idle_watts=25)
    (trigger,) = understand("Tell me when the washer finishes", house([meter], [washer])).triggers
    assert trigger["below"] == 35
