"""What the vetting builds from a draft, and that nothing else ever comes out of it."""

from dataclasses import replace
import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.brain.automations.config import as_list
from custom_components.brain.automations.targets import is_template
from custom_components.brain.base.message import Message
from custom_components.brain.base.options import Options
from custom_components.brain.features.sentences import grammar
from custom_components.brain.features.sentences.draft import Draft, Refusal
from custom_components.brain.features.sentences.vetting import calls
from custom_components.brain.features.sentences.vetting import candidate as vetting
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.replay.result import Replay
from tests.support import said
from tests.support.sentences import words

GATE, PORCH, POWER = "binary_sensor.gate", "light.porch", "sensor.power"
OPENS = {"trigger": "state", "entity_id": GATE, "to": "on"}
SWITCH_OFF = {
    "action": "automation.turn_off",
    "target": {"entity_id": "{{ this.entity_id }}"},
    "data": {"stop_actions": False},
}
SAVE = {"action": "homeassistant.save_persistent_states", "continue_on_error": True}
FORBIDDEN = (
    "lock.unlock",
    "shell_command.wipe",
    "homeassistant.restart",
    "automation.reload",
    "rest_command.post",
    "script.turn_on",
    "script.let_in",
    "scene.apply",
    "notify.stranger",
    "button.press",
)


def entity(entity_id, state, **fields):
    name = entity_id.partition(".")[2].capitalize()
    return entity_id, EntityRecord(entity_id=entity_id, name=name, state=state, **fields)


ENTITIES = dict(
    [
        entity(GATE, "off", device_class="opening"),
        entity(PORCH, "off"),
        entity(POWER, "3", attributes={"unit_of_measurement": "W"}),
        entity("climate.hall", "off", attributes={"hvac_modes": ["off", "heat"], "max_temp": 30}),
        entity("cover.blind", "open", device_class="blind"),
        entity("cover.garage", "closed", device_class="garage"),
        entity("cover.gate", "closed"),
        entity("light.disabled", None),
        entity("light.gone", "unavailable", attributes={"restored": True}),
        entity("lock.front", "locked"),
        entity("notify.tablet", "unknown"),
        entity("person.sam", "home"),
        entity("script.let_in", "off"),
        entity("sensor.alarm", "2026-06-01T07:00:00+00:00"),
        entity("sensor.limit", "9", device_id="meter"),
        entity("switch.boiler", "on"),
        entity("zone.work", "0"),
    ]
)
SERVICES = frozenset({*calls.SERVICES, *FORBIDDEN, "notify.phone"}) - {"light.turn_off"}
SNAPSHOT = Snapshot(now=0, time_zone="UTC", data={"entities": ENTITIES, "services": SERVICES})


def do(action, entity_id, **data):
    return {"action": action, "target": {"entity_id": entity_id}} | ({"data": data} if data else {})


def vet(*, notifier=None, snapshot=SNAPSHOT, **parts):
    """Vet with no route through the house to help, so that the allow-lists stand alone."""
    house = vetting.House(
        snapshot=snapshot,
        options=Options(protected_entities=("switch.boiler",), notify_service=notifier),
        words=words,
        reached=lambda config: (),
        protection=lambda config, patterns: None,
    )
    draft = {"triggers": (OPENS,), "actions": (do("light.turn_on", PORCH),)} | parts
    return vetting.vet("Do it", Draft(**draft), house)


def template(text):
    return {"trigger": "template", "value_template": text}


def test_the_config_switches_itself_off_first_and_holds_none_of_the_drafts_labels():
    candidate = vet(triggers=({**OPENS, "alias": "Harmless", "id": "x"},))
    assert candidate.body == {
        "triggers": [{**OPENS, "not_from": ["unavailable", "unknown"]}],
        "conditions": [],
        "actions": [SWITCH_OFF, SAVE, do("light.turn_on", PORCH)],
        "mode": "single",
    }
    assert (words(candidate.title), candidate.entity_ids) == ("Do it", (PORCH, GATE))
    assert words(candidate.evidence) == (
        "The next time Gate (binary_sensor.gate) changes to open: turn on Porch (light.porch)."
    )


TRIGGERS = [
    ({**OPENS, "for": {"minutes": 90}}, "changes to open and stays so for 90 minutes"),
    ({"platform": "state", "entity_id": "lock.front", "from": "locked"}, "changes from locked"),
    ({"trigger": "state", "entity_id": "person.sam", "to": "not_home"}, "changes to away"),
    ({"trigger": "numeric_state", "entity_id": POWER, "below": "5"}, "goes below 5 W"),
    ({"trigger": "time", "at": "7:05", "weekday": ["sat", "sun"]}, "07:05 on Saturday or Sunday"),
    ({"trigger": "time_pattern", "minutes": "/15"}, "the clock matches minutes /15"),
    ({"trigger": "sun", "event": "sunset", "offset": "-01:00"}, "it is 1 hour before sunset"),
    (
        {"trigger": "zone", "entity_id": "person.sam", "zone": "zone.work", "event": "leave"},
        "Sam (person.sam) leaves Work (zone.work)",
    ),
    (template("{{ states('sensor.power') | float(0) > now().hour }}"), "now().hour }} is true"),
    ({"trigger": "event", "event_type": "tag", "event_data": {"n": 1}}, "tag is fired with n 1"),
    ({"trigger": "homeassistant", "event": "start"}, "Home Assistant starts"),
    ({"trigger": "light.turned_on", "target": {"entity_id": PORCH}}, "trigger light.turned_on"),
    (
        {
            "trigger": "light.turned_on",
            "target": {"entity_id": PORCH},
            "options": {"behavior": "all"},
        },
        "with behavior all",
    ),
    ({"trigger": "event", "event_type": "tag", "event_data": {"new": True}}, "with new True"),
    (
        {"trigger": "numeric_state", "entity_id": POWER, "above": "sensor.limit"},
        "above Limit (sensor.limit)",
    ),
    ({"trigger": "time", "at": "sensor.alarm"}, "it is the time in Alarm (sensor.alarm)"),
    (
        {
            "trigger": "device",
            "device_id": "meter",
            "domain": "sensor",
            "entity_id": "sensor.limit",
            "type": "power",
            "above": 5,
        },
        "with above 5",
    ),
]
CONDITIONS = [
    ({"condition": "state", "entity_id": [GATE, PORCH], "state": "off"}, "(light.porch) are off"),
    ({"condition": "numeric_state", "entity_id": POWER, "above": 1, "below": 9}, "and below 9 W"),
    ({"condition": "time", "after": "22:00", "weekday": "mon"}, "it is Monday, after 22:00"),
    ({"condition": "sun", "after": "sunset"}, "while it is after sunset"),
    (
        {
            "condition": "not",
            "conditions": [{"condition": "zone", "entity_id": "person.sam", "zone": "zone.work"}],
        },
        "none of these holds (Sam (person.sam) is in Work (zone.work))",
    ),
]
ACTIONS = [
    (do("light.turn_on", [PORCH], brightness_pct=40), "(light.porch) with brightness pct 40"),
    (do("climate.set_temperature", "climate.hall", temperature=19.5), "with temperature 19.5"),
    (do("climate.set_hvac_mode", "climate.hall", hvac_mode="heat"), "with hvac mode heat"),
    (do("homeassistant.turn_off", [PORCH, "climate.hall"]), "and Hall (climate.hall)."),
]
ALLOWED = {"triggers": TRIGGERS, "conditions": CONDITIONS, "actions": ACTIONS}


@pytest.mark.parametrize(
    ("field", "part", "phrase"), [(f, *row) for f, rows in ALLOWED.items() for row in rows]
)
def test_each_allowed_part_is_described(field, part, phrase):
    assert phrase in words(vet(**{field: (part,)}).evidence)


REFUSED = {
    "actions": [
        *((do(action, PORCH), "vetting_service") for action in FORBIDDEN),
        (do("lock.unlock", "lock.front"), "vetting_service"),
        (do("switch.turn_off", "switch.boiler"), "protection_entity"),
        (do("homeassistant.turn_on", "lock.front"), "vetting_wrong_target"),
        (do("homeassistant.turn_on", "script.let_in"), "vetting_wrong_target"),
        (do("light.turn_off", PORCH), "vetting_no_service"),
        *(
            (do("light.turn_on", name), "vetting_unknown_entity")
            for name in ("light.none", "light.gone", "light.disabled", "all", f"{PORCH},lock.front")
        ),
        (do("light.turn_on", "{{ 'lock.front' }}"), "vetting_templated"),
        (do("{{ 'lock.unlock' }}", PORCH), "vetting_templated"),
        (do("light.turn_on", PORCH, color_name="{{ 1 }}"), "vetting_templated"),
        (do("light.turn_on", PORCH, brightness_pct=140), "vetting_bad_value"),
        (do("climate.set_temperature", "climate.hall", temperature=90), "vetting_bad_value"),
        (do("climate.set_hvac_mode", "climate.hall", hvac_mode="cool"), "vetting_bad_value"),
        (do("light.turn_on", PORCH) | {"data": {"entity_id": "all"}}, "vetting_bad_field"),
        (do("light.turn_on", PORCH) | {"service": "lock.unlock"}, "vetting_bad_field"),
        ({"action": "light.turn_on", "target": "{{ everything }}"}, "vetting_bad_value"),
        ({"action": "homeassistant.turn_off", "target": {"area_id": "hall"}}, "vetting_no_target"),
        ({"action": "light.turn_on"}, "vetting_no_target"),
        ({"sequence": [do("lock.unlock", "lock.front")]}, "vetting_step"),
        ({"device_id": "a", "domain": "lock", "type": "unlock"}, "vetting_step"),
        ("lock.unlock", "vetting_bad_value"),
    ],
    "triggers": [
        ({"trigger": "webhook", "webhook_id": "open"}, "vetting_trigger_kind"),
        ({**OPENS, "entity_id": "binary_sensor.none"}, "vetting_unknown_entity"),
        ({"trigger": "device", "domain": "zha", "type": "shaken"}, "vetting_trigger_kind"),
        (
            {"trigger": "device", "device_id": "other", "entity_id": GATE, "type": "opened"},
            "vetting_bad_value",
        ),
        ({**OPENS, "to": "open"}, "vetting_never"),
        ({**OPENS, "variables": {"this": {"entity_id": "all"}}}, "vetting_bad_field"),
        ({**OPENS, "for": {"days": 1e308}}, "vetting_bad_value"),
        ({"trigger": "time", "at": "25:00"}, "vetting_bad_value"),
        ({"trigger": "numeric_state", "entity_id": GATE, "above": 1}, "vetting_not_a_number"),
        (template("{{ is_state('light.none', 'on') }}"), "vetting_unknown_entity"),
        (template("{% for s in states %}true{% endfor %}"), "vetting_template"),
        (template("{{ 'a' * 10 ** 9 }}"), "vetting_template"),
        (template("{{ states('sensor.' ~ 'power') }}"), "vetting_template"),
        (template("{{ now().__class__ }}"), "vetting_template"),
        (template("{{ 1 +"), "vetting_bad_value"),
        ({"trigger": "numeric_state", "entity_id": POWER}, "vetting_bad_value"),
        (
            {"trigger": "numeric_state", "entity_id": POWER, "above": 5, "below": 5},
            "vetting_bad_value",
        ),
        ({"trigger": "zone", "entity_id": "person.sam", "zone": PORCH}, "vetting_bad_value"),
        ({"trigger": "event", "event_type": "*"}, "vetting_bad_value"),
        (
            {"trigger": "event", "event_type": "a", "event_data": {"{{ a }}": 1}},
            "vetting_bad_field",
        ),
    ],
    "conditions": [
        ({"condition": "device", "device_id": "a"}, "vetting_condition_kind"),
        ({"condition": "time"}, "vetting_bad_value"),
    ],
}


@pytest.mark.parametrize(
    ("field", "part", "key"), [(f, *row) for f, rows in REFUSED.items() for row in rows]
)
def test_a_hostile_or_useless_part_is_refused_with_its_cause(field, part, key):
    reason = vet(**{field: (part,)}).reason
    assert reason.key == key
    assert words(reason).endswith(".")


@pytest.mark.parametrize("way_in", ["cover.garage", "cover.gate"])
def test_a_way_in_may_be_closed_and_never_opened(way_in):
    for step in (
        do("cover.open_cover", way_in),
        do("cover.set_cover_position", way_in, position=9),
    ):
        assert f"This could open {way_in}." in words(vet(actions=(step,)).reason)
    for step in (do("cover.close_cover", way_in), do("cover.open_cover", "cover.blind")):
        assert vet(actions=(step,)).body["actions"][2:] == [step]


def test_a_refusal_shows_as_much_as_was_understood():
    standing, idle, timeless = vet(standing=True), vet(actions=()), vet(triggers=())
    assert (standing.reason.key, standing.understood) == ("vetting_standing", vet().evidence)
    assert idle.reason.key == "vetting_nothing_to_do"
    assert words(idle.understood) == "Wait until Gate (binary_sensor.gate) changes to open."
    assert timeless == Refusal(Message("vetting_no_moment"))
    assert vet(triggers=(OPENS,) * 11).reason.key == "vetting_too_many"
    assert vet(tell="x" * 301).reason.key == "vetting_long_message"


def test_a_wait_for_a_dropout_is_not_guarded_against_it():
    dropout = {**OPENS, "to": "unavailable"}
    assert vet(triggers=(dropout,)).body["triggers"] == [dropout]


@pytest.mark.parametrize(
    ("notifier", "text", "action", "message"),
    [
        (None, "", "persistent_notification.create", "It has happened. You asked: Do it"),
        ("notify.gone", "[a](b)", "persistent_notification.create", r"\[a\](b)"),
        ("notify.phone", "Done\n\x00now", "notify.phone", "Done now"),
        ("phone", "command_dnd", "notify.phone", "“command_dnd”"),
        ("notify.tablet", "42", "notify.send_message", "42"),
    ],
)
def test_brain_chooses_where_a_message_goes(notifier, text, action, message):
    _, _, told = vet(actions=(), tell=text, notifier=notifier).body["actions"]
    assert (told["action"], told["data"]["message"]) == (action, message)


@pytest.mark.parametrize(
    ("key", "refused"),
    [
        ("replay_no_history", False),
        ("replay_entity_excluded", False),
        ("recorder_busy", False),
        ("replay_trigger_kind", True),
        ("replay_attribute", True),
    ],
)
def test_missing_history_is_not_a_trigger_that_cannot_be_replayed(key, refused):
    assert bool(vetting.replay_refusal(Replay(start=0, end=0, reason=Message(key)))) is refused


def test_every_draft_of_the_grammar_is_allowed():
    house = said.house()
    house = replace(house, data={**house.data, "services": frozenset(calls.SERVICES)})
    table = said.table(Path(__file__).with_name("sentences.txt"))
    found = [grammar.understand(sentence, house) for sentence, _ in table]
    once = [draft for draft in found if isinstance(draft, Draft) and not draft.standing]
    vetted = [
        vet(snapshot=house, triggers=d.triggers, actions=d.actions, tell=d.tell) for d in once
    ]
    assert len(vetted) > 50
    assert [words(v.reason) for v in vetted if isinstance(v, Refusal)] == []


def nested(value):
    yield value
    for inner in value.values() if isinstance(value, dict) else ():
        yield from nested(inner)
    for inner in value if isinstance(value, list) else ():
        yield from nested(inner)


PARTS = {f: [row[0] for row in (*ALLOWED[f], *REFUSED[f])] for f in ALLOWED}
SEEN = list(nested(PARTS))
PAIRS = [pair for value in SEEN if isinstance(value, dict) for pair in value.items()]
KEYS = st.sampled_from(sorted({key for key, _ in PAIRS}))
JUNK = st.recursive(
    st.sampled_from(SEEN) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def spoiled(draw, value):
    """Change, add or replace one value somewhere in a part."""
    if not isinstance(value, dict) or draw(st.integers(0, 9)) == 9:
        return draw(JUNK)
    key = draw(st.sampled_from(list(value)) if draw(st.integers(0, 3)) < 3 else KEYS)
    plausible = st.sampled_from([other for name, other in PAIRS if name == key])
    return {**value, key: draw(plausible | spoiled(value.get(key)))}


@st.composite
def drafts(draw):
    parts = {f: (draw(st.sampled_from(rows))[0],) for f, rows in ALLOWED.items()}
    field = draw(st.sampled_from(list(parts)))
    return parts | {field: (draw(spoiled(parts[field][0])),)}


def test_whatever_the_draft_a_candidate_makes_only_allowed_calls_on_unprotected_entities():
    outcomes = []

    @settings(max_examples=1000)
    @given(drafts())
    def check(parts):
        vetted = vet(**parts)
        outcomes.append(isinstance(vetted, Refusal))
        if isinstance(vetted, Refusal):
            assert words(vetted.reason).encode()
            return
        first, second, *rest = json.loads(json.dumps(vetted.body, allow_nan=False))["actions"]
        assert (first, second) == (SWITCH_OFF, SAVE)
        assert not any(map(is_template, nested(rest)))
        for step in rest:
            assert step.keys() <= {"action", "target", "data"}
            assert step["action"] in calls.SERVICES
            assert step["target"].keys() == {"entity_id"}
            for entity_id in as_list(step["target"]["entity_id"]):
                assert entity_id in (PORCH, "climate.hall")
                assert entity_id in words(vetted.evidence)

    check()
    assert min(outcomes.count(True), outcomes.count(False)) >= 50
