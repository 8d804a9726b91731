"""The ask bar sends a sentence to a one-off, the scene designer or the analyst."""

from pathlib import Path

import pytest

from custom_components.brain.features.sentences.routing import Route, RouteKind, is_wish, route
from tests.support.said import PLACES, table

TABLE = table(Path(__file__).with_name("sentences.txt"))


def test_what_the_grammar_can_answer_reaches_it():
    sentences = [s for s, meant in TABLE if meant not in ("-", "beyond", "standing")]
    assert [s for s in sentences if route(s, PLACES).kind is not RouteKind.ONE_OFF] == []


@pytest.mark.parametrize(
    "text",
    [
        "Tell me when the freezer is unusual",
        "Turn the porch light off when the guests leave",
        "whenever it rains, close the blinds",
        "Once the kids are asleep, make it cosy",
        "Remind me when the bread is ready",
        "Always turn off the heater when Sam leaves",
        "Turn the porch light on at sunset",
        "Turn off the heater in 20 minutes",
        "Unlock the front door when Alex gets home",
        "When I get home, activate the evening scene in the living room",
        "Activate the evening scene in the living room when I get home",
        "Set up the movie scene in the lounge when the telly turns on",
        "When the gate opens, can you put the lights on?",
        "When Sam gets home remind me to ask how it went",
        "On Mondays remind me to put the bins out",
        "Make it warmer when Sam gets home",
    ],
)
def test_a_moment_may_open_or_close_a_one_off(text):
    assert route(text, PLACES) == Route(RouteKind.ONE_OFF)


@pytest.mark.parametrize(
    "text",
    [
        "What happens when the freezer warms up",
        "when did the front door open",
        "When's the best time to run the dryer?",
        "When the freezer warms up, what happens",
        "When the heating is on, is the bedroom warmer?",
        "If I turn off the heater, will I save much",
        "Can you tell me why the hall light turns on when I leave?",
        "Tell me when the front door was last opened",
        "Tell me when the front door opened",
        "Tell me if the garage door is open",
        "Tell me the bedroom temperature at 7pm",
        "Do the lights turn off when I leave",
        "Which scenes are in the living room?",
        "The porch light turns on when the gate opens",
        "Power use today",
        "Open windows this morning?",
        "Design a better heating schedule",
        "energy use last week",
        "",
    ],
)
def test_a_question_goes_to_the_analyst(text):
    assert route(text, PLACES) == Route(RouteKind.ANALYST)


@pytest.mark.parametrize(
    ("text", "area_id"),
    [
        ("design my evening for the living room", "living_room"),
        ("Could you make some scenes for the lounge?", "living_room"),
        ("Scenes for the guest bedroom, please", "guest_bedroom"),
        ("Create bedroom moods", "bedroom"),
        ("Design scenes for the kitchen for when we have guests", "kitchen"),
        ("Design scenes for the attic", None),
        ("Design scenes for the hall and the kitchen", None),
    ],
)
def test_scenes_are_for_the_one_room_that_is_named(text, area_id):
    assert route(text, PLACES) == Route(RouteKind.SCENES, area_id)


@pytest.mark.parametrize(
    ("text", "is_later"),
    [
        ("Set a timer for ten minutes", False),
        ("Set a timer for ten minutes when the oven turns on", True),
        ("Play Yellow Submarine tomorrow morning", True),
        ("Play it's tomorrow already", False),
    ],
)
def test_a_timers_length_and_a_titles_words_name_no_moment(text, is_later):
    assert is_wish(text) is is_later
