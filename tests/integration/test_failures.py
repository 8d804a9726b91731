"""An action says whose fault a failure is, by the kind of error that Core's rules ask for."""

import errno
from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
import pytest

from custom_components.brain.writer import disk
from tests.support.household import CommandError, weekdays


async def test_a_full_disk_is_not_the_callers_fault(house):
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    with pytest.raises(ServiceValidationError):
        await house.service("undo", edit_id="none")
    (card,) = await house.proposals()
    await house.ws("proposals/accept", proposal_id=card["id"])
    with patch.object(disk, "write_private", side_effect=OSError(errno.ENOSPC, "Full")):
        with pytest.raises(HomeAssistantError, match="full") as raised:
            await house.service("undo")
        with pytest.raises(CommandError, match="full") as refused:
            await house.ws("undo", edit_id=house.brain.writer.edits[0].id)
    assert type(raised.value) is HomeAssistantError
    assert refused.value.code == "refused"
