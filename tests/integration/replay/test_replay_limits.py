"""A replay cannot run away, and cannot reach the house."""

from functools import reduce

from homeassistant.components.recorder import get_instance
from homeassistant.const import MATCH_ALL
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import template
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base import codec
from custom_components.brain.base.errors import RefusedError, Unknowable
from custom_components.brain.base.translation import render
from custom_components.brain.const import HOUR
from custom_components.brain.replay import engine, playback, tally
from custom_components.brain.replay.templates import StandIn
from custom_components.brain.replay.workflow import Replays
from tests.support.living import Life

LAMP = "light.lamp"
LIT = {"trigger": "state", "entity_id": LAMP, "to": "on"}
# Has the template work at render, where the compiler would have done it for a constant.
NINE = "{% set n = trigger.idx|int + 9 %}"
GROW = "{%% set a = namespace(v=%s) %%}{%% for _ in range(99) %%}{%% set a.v = %s %%}{%% endfor %%}"

RUNAWAYS = {
    "replay_template_runaway": [
        "{% set l = range(999)|list %}{% for a in l %}{% for b in l %}{% endfor %}{% endfor %}",
        "{% set s = 'x' * 999 %}{% for a in s %}{% for b in s if 0 %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
        "{{ range(9999)|map('string')|map('center', 99999)|list }}",
    ],
    "replay_template_large": [
        NINE + "{{ n ** (n ** n) }}",
        NINE + "{{ 'x' * n ** 12 }}",
        NINE + "{{ [[n] * 99999] * 99999 }}",
        NINE + "{{ n|string|center(n ** 12) }}",
        NINE + "{{ 'x'.ljust(n ** 12) }}",
        NINE + "{{ '%99999999999d' % n }}",
        NINE + "{{ '{:99999999999}'.format(n) }}",
        NINE + "{{ ('x' * n ** 6).replace('x', 'y' * n ** 6) }}",
        NINE + "{{ range(n ** 5)|join('y' * n ** 6) }}",
        NINE + "{{ 1|round(n ** n) }}",
        NINE + "{{ ([[n]] * n ** 4)|sum(start=[]) }}",
        GROW % ("9", "a.v * a.v"),
        GROW % ("'x'", "a.v ~ a.v"),
    ],
    "replay_template_regex": [
        NINE + "{{ ('a' * n * n ~ '!') is match('(a+)+$') }}",
        NINE + "{{ ('a' * n * n ~ '!') is match('(a|aa)+$') }}",
    ],
}


@pytest.fixture
async def life(freezer, home):
    """Return a house whose lamp came on an hour ago, and went off again."""
    life = Life(home.hass, freezer)
    for state in ("off", "on", "off"):
        await life.set(LAMP, state)
        freezer.tick(HOUR / 2)
    await get_instance(life.hass).async_block_till_done()
    return life


@pytest.fixture
def replay(life):
    return Replays(life.hass).async_replay


async def test_a_runaway_template_is_stopped_at_a_stated_limit(life, replay):
    for key, sources in RUNAWAYS.items():
        for source in sources:
            result = await replay({"triggers": LIT, "conditions": source})
            assert (source, result.count, result.reason.key) == (source, None, key)
            assert "stopped" in render(life.hass, result.reason)


async def test_a_value_that_doubles_by_sharing_is_stopped(replay):
    result = await replay({"triggers": LIT, "conditions": GROW % ("[]", "[a.v, a.v]")})
    assert result.reason.key in RUNAWAYS


async def test_ordinary_work_is_left_alone(replay):
    source = (
        "{% set ns = namespace(l=[]) %}{% for a, b in {'x': 2}.items() if b %}"
        "{% for i in range(99) %}{% set ns.l = ns.l + [a * b ~ loop.length] %}{% endfor %}"
        "{% endfor %}{{ ns.l[1:]|join(',') is search('(\\\\d+),(x|y)x') and 2 ** 64 > 7 % 4"
        " and '%05d' % 3 == '{:05}'.format(3) and [1.26]|map('round', 1)|sum == 1.3 }}"
    )
    assert (await replay({"triggers": LIT, "conditions": source})).count == 1


@pytest.mark.parametrize(
    ("extra", "key"),
    [
        ({"conditions": "{{ 9 ** (9 ** 9) }}"}, "replay_template_large"),
        ({"actions": {"delay": "{{ ('x' or y)|center(10 ** 12) }}"}}, "replay_template_large"),
        ({"variables": reduce(lambda v, _: {"a": v, "b": v}, range(50), 1)}, "replay_config_large"),
        ({"conditions": "{{ " + "(" * 999 + ")" * 999 + " }}"}, "replay_config_deep"),
        ({"description": "x" * 600_000}, "replay_config_large"),
        ({"conditions": reduce(lambda v, _: {"not": v}, range(999), [])}, "replay_config_deep"),
    ],
)
async def test_a_config_that_would_hang_core_never_reaches_it(life, replay, extra, key):
    with pytest.raises(RefusedError) as caught:
        await replay({"triggers": LIT, **extra})
    assert caught.value.message.key == key
    assert render(life.hass, caught.value.message)


@pytest.mark.parametrize(("module", "limit"), [(playback, "MAX_STEPS"), (tally, "MAX_TRIGGERED")])
async def test_a_whole_replay_has_limits_too(life, replay, monkeypatch, module, limit):
    config = {"triggers": {"trigger": "time_pattern", "seconds": "*"}}
    result = await replay(config)
    assert result.count >= 1.5 * HOUR - 1
    stored = codec.decode(type(result), codec.encode(result.shortened()))
    assert (stored.count, len(stored.firings), len(stored.fired_by)) == (result.count, 1000, 1000)
    monkeypatch.setattr(module, limit, 1234)
    assert "1,234" in render(life.hass, (await replay(config)).reason)


async def test_a_replay_cannot_reach_the_house(life, replay, monkeypatch):
    hass, events, stand_ins = life.hass, [], []
    source = "{{ is_state('light.lamp', 'on') and not area_entities('x') and range(3)|sum == 3 }}"
    live = template.Template(source, hass)
    assert live.async_render() is False
    environment = hass.data["template.environment"]

    def snapshot():
        tables = [dict(getattr(environment, name)) for name in ("globals", "filters", "tests")]
        return tables, live._compiled, hass.bus.async_listeners(), hass.states.async_all()

    class Inspected(StandIn):
        def release(self):
            for door in ("bus", "services", "loop", "async_create_task", "async_add_executor_job"):
                with pytest.raises(Unknowable):
                    getattr(self, door)
            with pytest.raises(Unknowable):
                self.states.async_set(LAMP, "on")
            assert all(value is not environment for value in self.data.values())
            stand_ins.append(self)
            super().release()

    monkeypatch.setattr(engine, "StandIn", Inspected)
    calls = async_mock_service(hass, "light", "turn_off")
    new = {"trigger": "light.turned_on", "target": {"entity_id": LAMP}}
    config = {
        "triggers": [LIT, new | {"options": {"behavior": "any", "for": 60}}],
        "conditions": source,
        "actions": [{"event": "boom"}, {"action": "light.turn_off", "entity_id": LAMP}],
    }
    hass.bus.async_listen(MATCH_ALL, callback(lambda event: events.append(event.event_type)))
    before = snapshot()
    assert (await replay(config)).count == 2
    await hass.async_block_till_done()
    assert stand_ins
    assert (calls, events, ir.async_get(hass).issues) == ([], [], {})
    assert (snapshot(), live.async_render()) == (before, False)
