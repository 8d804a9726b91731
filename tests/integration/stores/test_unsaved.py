"""An answer that cannot be written is an error, changes nothing, and can be given again."""

from contextlib import contextmanager

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.base.message import Message
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import CommandError, weekdays
from tests.support.notifying import endings, report, todo_items


@contextmanager
def unwritable(house, name, error=CommandError):
    """Put a folder in a store's place, and expect what is tried meanwhile to fail."""
    path = house.stored(name)
    path.unlink(missing_ok=True)
    path.mkdir(parents=True)
    with pytest.raises(error, match=f"could not save brain.{name}, so nothing has changed"):
        yield
    path.rmdir()


async def memory(house):
    return (await house.ws("memory/get"))["text"]


async def test_memory(house):
    await house.add_brain()
    with unwritable(house, "memory", HomeAssistantError):
        await house.service("remember", text="The cat sets off the hall sensor")
    with unwritable(house, "memory"):
        await house.ws("memory/set", text="Nothing", revision=0)
    await house.ws("memory/add", text="The cat is out")
    assert await memory(house) == "2026-06-01: The cat is out\n"


@pytest.mark.parametrize("name", ["findings", "memory"])
async def test_a_finding_and_a_question(house, name):
    report(house, "sink")
    with catalogue_of(leak_check()):
        await house.add_brain()
        (item,) = await todo_items(house)
        answer = {"finding_id": item["uid"], "ending": "wrong", "note": "A plant"}
        with unwritable(house, name):
            await house.ws("findings/end", **answer)
        assert (await todo_items(house), endings(house), await memory(house)) == ([item], [], "")
        ended = await house.ws("findings/end", **answer)
        with unwritable(house, name):
            await house.ws("findings/undo", ending_id=ended["ending_id"])
        await house.ws("findings/undo", ending_id=ended["ending_id"])
        assert (endings(house), await memory(house)) == ([], "")
        await house.ws("findings/end", **answer)
        guesses = house.brain.guesses
        guess = await guesses.async_ask("cat", Message.of("analyst_words", text="A cat?"))
        with unwritable(house, name):
            await house.ws("guesses/answer", guess_id=guess.id, answer=True)
        assert guesses.waiting() == [guess]
        assert (await memory(house)).count("\n") == 1


async def test_a_card_and_a_sentence(house):
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    (card,) = await house.proposals()
    for command in ("trial", "decline"):
        with unwritable(house, "proposals"):
            await house.ws(f"proposals/{command}", proposal_id=card["id"])
    with unwritable(house, "one_offs", HomeAssistantError):
        await house.service("intent", sentence="Turn on the lamp when the gate opens")
    listed = await house.service("list_proposals")
    assert (listed["proposals"], listed["one_offs"]) == ([card], [])
