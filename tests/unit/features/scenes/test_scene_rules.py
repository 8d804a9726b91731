"""Which lights stay on at night, and which times a schedule takes."""

from dataclasses import replace

import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.checks.bedtime.rhythm import Rhythm
from custom_components.brain.features.scenes import lit, moods
from custom_components.brain.features.scenes import schedule as schedules
from custom_components.brain.features.scenes.design import Design, Lamp, Skipped
from tests.support.sentences import words

NIGHTLIGHTS = ("Nightstand", "Night light", "Bedside left", "Hallway", "Hall 2", "Top landing")
OTHERS = ("Marshall amp", "Halloween pumpkin", "Knight lamp", "Ceiling")
DEFAULTS = [("morning", "07:00"), ("day", "11:00"), ("evening", "18:30"), ("night", "22:30")]


def test_only_nightlights_stay_on():
    on = [n for n in NIGHTLIGHTS + OTHERS if moods.swatches("light.a", n, {}, dims=True)[3].on]
    assert tuple(on) == NIGHTLIGHTS


def schedule(rhythm):
    return schedules.schedule(schedules.key_of("p"), "A", "mden", {}, rhythm)


def times(candidate):
    return [(t["id"], t["at"][:5], *t.get("weekday", ())) for t in candidate.body["triggers"]]


def test_a_bedtime_after_midnight_falls_on_the_next_weekday():
    assert times(schedule(Rhythm(weekday_bedtime=23 * 60, weekend_bedtime=40)))[3:] == [
        ("night", "23:00", "mon", "tue", "wed", "thu", "fri"),
        ("night", "00:40", "sun", "mon"),
    ]


@pytest.mark.parametrize("waking", [11 * 60, 11 * 60 + 40])
def test_a_waking_that_would_put_morning_after_day_is_not_used(waking):
    candidate = schedule(Rhythm(weekday_waking=waking, weekend_waking=waking))
    assert times(candidate) == DEFAULTS
    assert candidate.evidence.params["morning"][0].params["source"].key == "schedule_out_of_order"


def test_a_rhythm_that_could_not_be_read_is_said_to_be_so():
    candidate = schedule(Message("why"))
    assert (times(candidate), candidate.evidence.params["reason"]) == (DEFAULTS, Message("why"))


def test_a_refusal_names_five_of_the_skipped_lights():
    hidden = Message("scenes_skip_hidden")
    skipped = tuple(Skipped(entity_id=f"light.n{n}", name=f"N{n}", reason=hidden) for n in range(7))
    said = words(moods.refusal(Design(area_id="a", area="A", rows=(), skipped=skipped)))
    assert ("N4" in said, "N5" in said, said.endswith("and 2 more.")) == (True, False, True)


def test_a_schedule_whose_every_sign_misreads_gets_new_ones():
    on = {"condition": "state", "entity_id": "light.a", "state": "on"}
    counted = [{"condition": "or", "conditions": [on]}]
    lamp = Lamp(
        entity_id="light.a",
        name="A",
        lights_the_room=True,
        is_provided=True,
        off_at_night=False,
        night_level=None,
    )
    assert lit.mended(counted, [lamp]) == [{"condition": "and", "conditions": [on]}]
    (dimmed,) = lit.mended(counted, [replace(lamp, night_level=26)])
    assert [(sign["attribute"], sign["above"]) for sign in dimmed["conditions"]] == [
        ("brightness", 64)
    ]
