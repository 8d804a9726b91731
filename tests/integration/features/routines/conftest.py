"""Fixtures for the routines' tests."""

import pytest

from tests.support.habits import Study
from tests.support.routine_cards import only_card


@pytest.fixture
def recorder_config():
    """Commit when a test asks, not after each of a fortnight's rows."""
    return {"commit_interval": 3600}


@pytest.fixture
async def study(house):
    await house.load("automation")
    return await Study(house).furnish()


@pytest.fixture
async def room_card(house, study):
    """Return the card that ten days in the study earn."""
    await study.live(range(10))
    card = await only_card(house)
    assert card["shape"] == "room"
    return card
