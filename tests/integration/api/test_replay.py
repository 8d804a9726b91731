"""`brain/replay`, and what it makes of pasted text."""

from homeassistant.util.yaml import parse_yaml
import pytest

from custom_components.brain.api import pasted
from custom_components.brain.base.errors import RefusedError
from custom_components.brain.base.translation import render
from tests.support.household import CommandError

RULE = """\
alias: Weekday wake
triggers:
  - trigger: time
    at: "07:00:00"
conditions:
  - condition: time
    weekday: [mon, tue, wed, thu, fri]
actions: []
"""
LISTED = "- " + RULE.replace("\n", "\n  ")
DOUBLING = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
CHAIN = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))


async def test_an_entity_a_config_and_text_give_the_same_replay(house):
    house.automations.write_text(LISTED)
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=range(8))
    await house.add_brain()
    replay = await house.ws("replay", entity_id="automation.weekday_wake", days=7)
    assert (replay["count"], replay["stopped_count"]) == (5, 2)
    for source in ({"yaml": RULE}, {"yaml": LISTED}, {"automation": pasted.parse(RULE).config}):
        assert await house.ws("replay", days=7, **source) == replay


async def test_a_bad_request_is_a_sentence(house):
    await house.add_brain()
    for fields, code, words in (
        ({}, "refused", "exactly one"),
        ({"yaml": RULE, "entity_id": "automation.x"}, "refused", "exactly one"),
        ({"yaml": RULE, "days": 31}, "refused", "1 to 30 days"),
        ({"entity_id": "automation.gone"}, "not_found", "automation.gone"),
        ({"yaml": RULE + "mode: sideways"}, "refused", "Line 9: Home Assistant does not accept"),
        ({"yaml": RULE.replace("mon,", "moon,")}, "refused", "Line 7: "),
    ):
        with pytest.raises(CommandError, match=words) as error:
            await house.ws("replay", **fields)
        assert error.value.code == code


async def test_text_that_is_not_one_plain_automation_is_refused_by_its_line(home):
    for text, words in (
        ("# nothing\n", "no automation in this text"),
        ("[]", "no automation in this text"),
        ("\njust words", "Line 2 does not begin"),
        (LISTED.rstrip() + "\n" + LISTED, "second automation begins on line 9"),
        (RULE + "---\n" + RULE, "Line 9 is not valid YAML"),
        ("a: 1\n\tb: 2", "Line 2 is not valid YAML"),
        ("a: 1\nb: 'open\nc: 2", "begins on line 2"),
        ("a: 1\nb: \x07", "Line 2 is not valid YAML"),
        ("a: 1\nb: 2026-13-45", "Line 2 is not valid YAML"),
        ("a: 1\nb: *nowhere", "Line 2 is not valid YAML"),
        ("a: 1\n[b]: 2", "Line 2 is not valid YAML"),
        ("a: 1\nb: !include automations.yaml", "Line 2 uses !include"),
        ("a: 1\nb: !secret code", "Line 2 uses !secret"),
        ("a: 1\nb: !env_var HOME", "Line 2 uses !env_var"),
        ("a: 1\nb: &b [*b]", "alias on line 2"),
        ("a: 1\nb: " + "[" * 5000, "Line 2 is nested"),
        (CHAIN, "Line 59 is nested"),
        (DOUBLING, "By line 13"),
        ("#" * 100_001, "longer than 100,000"),
    ):
        with pytest.raises(RefusedError) as error:
            pasted.parse(text)
        assert words in render(home.hass, error.value.message)


def test_anchors_merges_and_an_indented_paste_are_read():
    text = "    - one: &one {at: '07:00'}\r\n      two: {<<: *one, id: b}\r\n"
    assert pasted.parse(text).config == {"one": {"at": "07:00"}, "two": {"at": "07:00", "id": "b"}}


async def test_tabs_are_read_as_core_reads_them(home):
    text = "alias: Wake\t# mine\ntriggers:\t\n  - trigger:\ttime\n    at: '07:00'\t# early\n"
    assert pasted.parse(text).config == parse_yaml(text)
    with pytest.raises(RefusedError) as error:
        pasted.parse(text + "mode: a: b\n")
    assert "Line 5" in render(home.hass, error.value.message)


async def test_a_value_that_needs_quotes_gets_its_line_and_a_hint(house):
    await house.add_brain()
    start = "triggers:\n- trigger: state\n  entity_id: light.a\n  to: 'on'\n"
    second = start + "- trigger: state\n  entity_id: light.b\n"
    for text, words in (
        (second + "  to: on\n", "Line 7: put on in quotes"),
        (second + "  from:\n  - idle\n  - off\n", "Line 9: put off in quotes"),
        (start + "- trigger: time\n  at: 7:30\n", "Line 6: put 7:30 in quotes"),
        (
            start + "conditions:\n- condition: state\n  entity_id: light.b\n  state: off\n",
            "Line 8: put off in quotes",
        ),
        (second + "  for: ages\n", "Line 7: Home Assistant"),
        # An attribute's value and a call's data may be bare.
        (
            start
            + "conditions:\n- {condition: state, entity_id: light.a, attribute: a, state: 1}\n"
            "- {condition: state, entity_id: light.b, state: off}\n",
            "Line 7: put off in quotes",
        ),
        (
            "variables: {state: on}\n" + start + "conditions:\n"
            "- {condition: state, entity_id: light.b, state: off}\n",
            "Line 7: put off in quotes",
        ),
    ):
        with pytest.raises(CommandError, match=words):
            await house.ws("replay", yaml=text)
