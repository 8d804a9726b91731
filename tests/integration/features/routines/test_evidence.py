"""Each number on a card is what its sentence says."""

from datetime import datetime

from custom_components.brain.base.translation import render
from custom_components.brain.features.routines import evidence
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.outcome import measure
from custom_components.brain.features.routines.wall_switches import suppose
from demo.place import Place
from tests.support import demo_days

KITCHEN = "light.kitchen_ceiling"


async def test_a_day_that_was_not_recorded_and_presses_at_other_hours(house):
    """The demo has a gap in its 57 days, and its kitchen is lit each morning and each evening."""
    await house.add_brain()
    place = Place.in_zone("Europe/London")
    past = demo_days._past(place, datetime(2026, 12, 31, 9, tzinfo=place.zone))
    pressed = suppose(past, demo_days._has_no_cause, {KITCHEN})
    mined = Miner().mine(past, demo_days.AUTOMATED, pressed=pressed).found
    (routine,) = (found.routine for _, found in mined if KITCHEN in found.routine.entity_ids)
    outcome = measure(routine, past, pressed=pressed)
    saved = f"saved 56 of your {len(pressed[KITCHEN].presses('on'))} presses to switch on"
    card = render(house.hass, evidence.evidence(routine, outcome, None, past))
    assert "on 56 of the last 56 days that brAIn has a record of," in card
    assert f"In that time it would have {saved}" in card
    alone = render(house.hass, evidence.record(routine, outcome, past))
    assert alone.startswith(f"In the last 57 days it would have {saved}")
