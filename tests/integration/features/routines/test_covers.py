"""A cover that does not say what it is may be a way into the house, and gets no routine."""

import pytest

from tests.support.household import JITTER, weekdays
from tests.support.routine_cards import look

KINDS = {"blind": "blind", "shade": "shade", "garage": "garage", "unknown": None}


async def cover_group(house, name, *members, device_class=None):
    members = [f"cover.{member}" for member in members]
    attributes = {"extra_state_attributes": {"entity_id": members}, "device_class": device_class}
    return await house.device(f"cover.{name}", **attributes)


@pytest.mark.parametrize("by_hand", [True, False], ids=["cards", "questions"])
async def test_only_what_is_known_to_be_harmless_is_offered(house, by_hand):
    covers = {n: await house.device(f"cover.{n}", device_class=kind) for n, kind in KINDS.items()}
    opened = [
        covers["garage"],
        covers["unknown"],
        await cover_group(house, "mixed", "blind", "unknown"),
        await cover_group(house, "called_blinds", "unknown", device_class="blind"),
        await cover_group(house, "nested", "mixed"),
        await cover_group(house, "with_a_lost_member", "blind", "lost"),
        await cover_group(house, "harmless", "blind", "shade"),
        await house.device("cover.awning", device_class="awning"),
    ]
    for day in weekdays(0, 11):
        for place, cover in enumerate(opened):
            house.go(day, "07:00", place * 5400 + JITTER[(day + place) % len(JITTER)])
            if by_hand:
                await house.press("cover.open_cover", cover.entity_id)
            else:
                cover.report(True)
            house.wait(1200 + (day + place) * 7919 % 3600)
            cover.report(False)
    listed = await look(house)
    offers = listed["proposals"] + [question["routine"] for question in listed["questions"]]
    # A group that changes with no cause only follows its members, so it is not asked about.
    expected = [["cover.awning"], ["cover.harmless"]][: 1 + by_hand]
    assert sorted(offer["entity_ids"] for offer in offers) == expected
