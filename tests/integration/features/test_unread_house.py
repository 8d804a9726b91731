"""A feature that cannot read the house says so, and does not take it for an empty one."""

from dataclasses import replace

import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.checks.snapshots import Snapshots
from custom_components.brain.house.inventory import DEVICES, PLACES, SERVICES
from tests.integration.features.playbooks.test_playbooks import detector
from tests.integration.features.sentences.test_one_offs import ask, garden, rows
from tests.support.household import CommandError


async def test_each_gives_the_reason(house, claude, monkeypatch):
    detector(house, "smoke", "smoke")
    await garden(house, api_key=claude.key)
    (playbook,) = await house.proposals()
    take = Snapshots.async_take

    def lose(section):
        async def async_take(snapshots, sections, **details):
            snapshot = await take(snapshots, sections, **details)
            data = {name: value for name, value in snapshot.data.items() if name != section.name}
            reason = Message.of("section_failed", section=section.name, error="slip")
            return replace(snapshot, data=data, unread={section.name: reason})

        monkeypatch.setattr(Snapshots, "async_take", async_take)
        return f"could not read the house's {section.name}: slip"

    reason = lose(PLACES)
    assert reason in (await house.service("analyse"))["reason"]
    rehearsed = await house.service("rehearse", confirm=True)
    assert (rehearsed["analyst"], reason in rehearsed["summary"]) == (None, True)
    reason = lose(SERVICES)
    await ask(house)
    assert reason in (await rows(house))[0]["reason"]
    with pytest.raises(CommandError, match=lose(DEVICES)):
        await house.ws(
            "proposals/tick", proposal_id=playbook["id"], entity_id="light.porch", ticked=False
        )
    assert ([card["id"] for card in await house.proposals()], claude.requests) == (
        [playbook["id"]],
        [],
    )
