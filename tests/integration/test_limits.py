"""Past each limit in docs/limits.md comes a sentence that names it, and nothing is lost."""

from homeassistant.core import CoreState
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.brain.features.sentences.one_off import MAX_UNANSWERED
from custom_components.brain.findings import memory
from custom_components.brain.replay import registries
from custom_components.brain.replay import workflow as replays
from tests.support.household import CommandError

GATE = "binary_sensor.garden_gate"


def sentence(number):
    return f"Tell me when the garden gate has been open for {number + 2} minutes"


async def test_queued_sentences_and_waiting_cards_share_one_limit(house):
    house.hass.states.async_set(GATE, "off", {"device_class": "door"})
    await house.load("automation")
    await house.add_brain()

    async def refused():
        before = await house.service("list_proposals")
        with pytest.raises(ServiceValidationError, match="20 one-offs are waiting"):
            await house.service("intent", sentence=sentence(99))
        with pytest.raises(CommandError, match="20 one-offs are waiting"):
            await house.ws("ask", text=sentence(99))
        assert await house.service("list_proposals") == before

    house.hass.set_state(CoreState.starting)
    rows = [await house.service("intent", sentence=sentence(n)) for n in range(MAX_UNANSWERED)]
    await refused()
    assert await house.service("intent", sentence=sentence(0)) == rows[0]

    house.hass.set_state(CoreState.running)
    await house.restart_brain()
    assert len(await house.proposals()) == MAX_UNANSWERED
    await refused()
    again = await house.service("intent", sentence=sentence(0).upper())
    await house.settle()
    assert len(await house.proposals()) == MAX_UNANSWERED

    await house.ws("proposals/decline", proposal_id=again["id"])
    await house.service("intent", sentence=sentence(98))
    await house.settle()
    await refused()


async def test_a_full_memory_takes_no_more_and_keeps_what_it_has(house):
    await house.add_brain()
    full = "x" * memory.MAX_LENGTH
    with pytest.raises(CommandError, match="64,000"):
        await house.ws("memory/set", text=full + "x", revision=0)
    await house.ws("memory/set", text=full, revision=0)
    with pytest.raises(ServiceValidationError, match="64,000"):
        await house.service("remember", text="One more")
    assert (await house.ws("memory/get"))["text"] == full


@pytest.mark.parametrize(
    ("module", "limit", "question"),
    [(replays, "MAX_READS", "states('sensor.s' ~ n)"), (registries, "MAX_LOOKUPS", "area_id(n)")],
)
async def test_a_replay_that_keeps_asking_is_stopped(house, monkeypatch, module, limit, question):
    house.hass.states.async_set(GATE, "off")
    for number in "01234567":
        house.hass.states.async_set(f"sensor.s{number}", "1")
    house.wait(7200)
    await house.add_brain()
    source = f"{{% for n in '01234567' if {question} == 'no' %}}{{% endfor %}}{{{{ true }}}}"
    config = {"triggers": {"trigger": "time_pattern", "minutes": 30}, "conditions": source}
    assert (await house.ws("replay", automation=config))["count"] == 2
    monkeypatch.setattr(module, limit, 1)
    stopped = await house.ws("replay", automation=config)
    assert stopped["count"] is None
    assert " 1 " in stopped["reason"]
