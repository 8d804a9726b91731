"""The redactor: what goes, what stays, and that it reads a text once."""

import json
import random
from urllib.parse import quote

import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.base.redaction import REDACTED, Redactor
from custom_components.brain.base.redaction.stand_ins import StandIns

HOME = (52.370216, -4.895168)
JWT = "eyJhbGciOiJIUzI1NiJ9.eyJpc3MiOiJ0ZXN0In0.c2lnbmF0dXJl"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("key sk-ant-api03-abc_DEF-123 refused", "key # refused"),
        ("sent Bearer abc.123-def twice", "sent Bearer # twice"),
        ("Authorization: Basic dXNlcjpwdw==", "Authorization: Basic #"),
        (f"got {JWT}.", "got #."),
        ("password: swordfish then", "password: # then"),
        ("{'db_password': 'two words', 'port': 1}", "{'db_password': '#', 'port': 1}"),
        ('{"accessToken":"a\\"b"}', '{"accessToken":"#"}'),
        ('{\\"code\\": \\"4711\\"}', '{\\"code\\": \\"#\\"}'),
        ("The door code is 4711 now", "The door code is # now"),
        ("rtsp://me:p@ss@cam.local/live", "rtsp://#@cam.local/live"),
        ("mysql://me:a/b@db/ha", "mysql://#@db/ha"),
        ("https://x.test/a?q=1&appid=abc&z=2", "https://x.test/a?q=1&appid=#&z=2"),
        ("POST /api/webhook/garage-door failed", "POST /api/webhook/# failed"),
        ("webhook_id: garage", "webhook_id: #"),
        ("at 48.85837, 2.29448 now", "at # now"),
        ("at 48.85837, 2.2…", "at #…"),
        ("at 48.85837…", "at #…"),
        ("latitude=-33.86", "latitude=#"),
        ("north of 52.3702 and west of 4.895", "north of # and west of #"),
        (
            "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkq\n-----END",
            "-----BEGIN PRIVATE KEY-----#-----END",
        ),
        ("blob aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF== end", "blob # end"),
    ],
)
def test_a_shape_goes_and_the_rest_stays(text, expected):
    redactor = Redactor(coordinates=HOME)
    redacted = redactor.text(text)
    assert redacted == expected.replace("#", REDACTED)
    assert redactor.text(redacted) == redacted


@pytest.mark.parametrize(
    "text",
    [
        "The password is wrong, and the bearer of the token was not at home.",
        "sensor.brain_tokens_today reads 2026.5 on 2026-06-01T18:40:00.123456+02:00",
        "binary_sensor.sunshine_hours and light.sunshine are on",
        "Tokens today: 12. Error code: 500. Spin: 1400. It is 52.37 F.",
        "device 0123456789abcdef0123456789abcdef of entry 01JZ3K8Q9W2E4R6T8Y0V1M3N5P",
        "See https://example.org/docs?page=2 in Europe/Paris",
    ],
)
def test_ordinary_text_survives_short_and_common_secrets(text):
    secrets = ["", "a", "on", "12", "home", "2026", "sunshine", "Europe/Paris", "pass"]
    redactor = Redactor(secrets, coordinates=HOME, ordinary=["home", "Europe/Paris"])
    assert redactor.text(text) == text


def test_a_known_secret_goes_in_any_spelling_and_any_surroundings():
    rng = random.Random(8)
    for _ in range(200):
        halves = ["".join(rng.choices("BCDFGHJKqxz", k=5)) + str(rng.randrange(10)) for _ in "ab"]
        secret = rng.choice(["", " ", "'", '"', "\\", "é", "/", "&", "\n"]).join(halves)
        spelling = rng.choice([str, repr, json.dumps, quote, str.upper, str.lower])(secret)
        before, after = (rng.choice(["", "x", "İ ", "_", "9", "\\n", secret]) for _ in "ab")
        redacted = Redactor([secret]).text(before + spelling + after).lower()
        assert not any(half.lower() in redacted for half in halves), redacted


@pytest.mark.parametrize(
    ("secrets", "text", "expected"),
    [
        (["sunshine", "4711"], "Say Sunshine, then 4711.", "Say #, then #."),
        (["abc123xyz", "xyz789def"], "a abc123xyz789def b", "a # b"),
        (["k3y-0123456789-abcdef"], "cut at k3y-0123456789-a", "cut at #"),
        (["open sesame please"], "say open ses…", "say #…"),
        (["open sesame please"], "x" * 99 + " open ses.", "x" * 99 + " #."),
        (["open sesame please"], "open season", "open season"),
        (["mysql://ha:Tr0ub4dor@db/ha"], "denied for Tr0ub4dor", "denied for #"),
        (
            ["Blue Door 7", "Red Door 9"],
            "lock.blue_door_7 lock.red_door_9_b",
            "lock.redacted1 lock.redacted2_b",
        ),
    ],
)
def test_known_secrets(secrets, text, expected):
    assert Redactor(secrets).text(text) == expected.replace("#", REDACTED)


def test_data_keeps_its_shape():
    def house(secret, wifi):
        return {
            "title": {"key": "name", "params": {}},
            "tokens": 4711,
            "has_api_key": True,
            "config": {"code": secret(12), "data": {"value": secret(4711), "level": 21.375}},
            "attributes": {"gps": [secret(1.5), secret(2.5)], "north": secret(52.3702)},
            "input_text.token": {
                "entity_id": "input_text.token",
                "state": secret("typed"),
                "attributes": {"max": 9, "copy": secret("typed")},
            },
            "fob": {
                "entity_id": "sensor.key_battery",
                "state": "12",
                "attributes": {"unit_of_measurement": "%"},
            },
            wifi: [None],
        }

    redactor = Redactor(["title", "4711", "hunter22"], coordinates=HOME)
    redacted = redactor.value(house(lambda value: value, "sensor.hunter22"))
    assert redacted == house(lambda _: REDACTED, "sensor.redacted2")


def test_keys_that_become_the_same_lose_no_entry():
    assert len(Redactor().value({"sk-ant-one": 1, "sk-ant-two": 2})) == 2


@pytest.mark.parametrize(
    "unit",
    ["a", "1", " ", "eyJ", "://", "://a:", "1.111 ", "pin ", 'pin:"', "pin:'\\", "bearer ", "sk-"],
)
def test_a_long_repeat_is_read_once(unit):
    """A search that started again at each character would outlast the suite's time limit."""
    text = unit * (300_000 // len(unit))
    assert Redactor(["aaaaaaa1", "Tr0ub4dor"]).text(f"{text}\nTr0ub4dor").endswith(REDACTED)


def test_stand_ins_keep_only_what_is_known_to_be_public():
    def hidden(salt):
        stand_ins = StandIns(
            salt=salt,
            entities={"light.ada": "light.ada", "Ada": "light.ada"},
            kinds={"Attic": "area"},
            units={"°C"},
            public={"on"},
        )
        given = ("light.ada", "Ada", "KeyError('light.ada')", "Attic", "3 Elm", "21.5 °C", "on", 4)
        inner = stand_ins.message(Message.of("a", b=Message.of("c", d=given))).params["b"]
        return inner.params["d"]

    entity_id, name, error, area, words, *kept = hidden("one")
    assert (entity_id, error) == (f"light.{name}", f"KeyError({entity_id})")
    assert (name[:7], area[:5], words[:5]) == ("entity_", "area_", "text_")
    assert kept == ["21.5 °C", "on", 4]
    assert hidden("one") == hidden("one") != hidden("two")


def test_a_location_goes_as_a_pair_and_stays_as_a_word():
    data = [{"location": [1.5, 2.5]}, {"location": "hall"}]
    assert Redactor().value(data) == [{"location": [REDACTED] * 2}, {"location": "hall"}]


def test_the_start_of_a_secret_that_is_a_plain_word_stays():
    assert Redactor(["sunshine"]).text("suns… and sunshine") == f"suns… and {REDACTED}"
