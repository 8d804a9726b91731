"""What brAIn's sentences take from Assist, and what they leave."""

from random import Random

from hassil.expression import Alternative, ListReference, RuleReference, TextChunk
from hassil.intents import Intents, RangeSlotList, TextSlotList
from hassil.recognize import recognize_all
from home_assistant_intents import get_intents
import pytest

from custom_components.brain.const import INTENT_FINDINGS, INTENT_ONE_OFF, INTENT_PROPOSALS
from custom_components.brain.features.sentences.routing import is_wish, quotes
from custom_components.brain.voice.sentences import SENTENCES, request_in

OURS = Intents.from_dict(
    {
        "language": "en",
        "intents": {name: {"data": [{"sentences": texts}]} for name, texts in SENTENCES.items()},
        "lists": {name: {"wildcard": True} for name in ("request",)},
    }
)
# What fills a name, an area or a wildcard in Core's sentences.
WORDS = ("porch light", "wall sconce", "kitchen", "pizza", "dinner is ready", "turn off the fan")
DRAWS = 20

HEARD = {
    INTENT_ONE_OFF: [
        "Turn on the porch light when the garden gate opens",
        "Turn the porch light off when the front door has been shut for ten minutes.",
        "Could you please switch off the fan once the bathroom humidity drops below 60?",
        "Turn on the hall light as soon as Alex arrives",
        "Close the blinds the next time the sun sets",
        "Tell me when the dryer finishes",
        "Let me know as soon as the freezer goes above -10",
        "Remind me to take the bins out when I get home",
        "When the garden gate opens, turn on the porch light",
        "When Alex leaves, tell me",
        "Next time the door opens, remind me to check the post",
        "Ask brAIn to turn off the heater at 10:30 pm",
    ],
    INTENT_PROPOSALS: ["What do you suggest?", "Does brAIn have any suggestions"],
    INTENT_FINDINGS: [
        "Is anything wrong with the house?",
        "Is there anything wrong?",
        "What's wrong with my home",
    ],
    None: [
        "When did I turn on the porch light?",
        "When does the heating turn on?",
        "When is sunset",
        "Turn on the light once more",
        "Turn on the heating as soon as possible",
        "Turn on the wall sconce in the hall",
        "Turn on the sconce the dog likes",
        "Tell me the time",
        "Play When Doves Cry",
        "Announce come down when you are ready",
        "Add call mum when I get home to my list",
        "What do you suggest for dinner?",
        "Is anything wrong with the dishwasher?",
        "Accept the proposal",
        "Enable it",
    ],
}


def heard(text):
    by_template = {result.intent.name for result in recognize_all(text, OURS)}
    return by_template or ({INTENT_ONE_OFF} if is_wish(text) else set())


@pytest.mark.parametrize(("text", "name"), [(t, n) for n, texts in HEARD.items() for t in texts])
def test_a_sentence_is_heard_as_one_intent_or_left_alone(text, name):
    assert heard(text) == {name} - {None}


def draw(node, rules, lists, random):
    """Return one way of saying a part of a template."""
    if isinstance(node, TextChunk):
        return node.original_text
    if isinstance(node, RuleReference):
        return draw(rules[node.rule_name].expression, rules, lists, random)
    if isinstance(node, ListReference):
        values = lists.get(node.list_name)
        if isinstance(values, TextSlotList):
            return draw(random.choice(values.values).text_in, rules, lists, random)
        if isinstance(values, RangeSlotList):
            return str(random.randint(values.start, values.stop))
        return random.choice(WORDS)
    items = [random.choice(node.items)] if isinstance(node, Alternative) else node.items
    return "".join(draw(item, rules, lists, random) for item in items)


def test_no_sentence_drawn_from_cores_templates_is_taken():
    core, random, drawn = Intents.from_dict(get_intents("en")), Random(7), {}
    for intent in core.intents.values():
        for data in intent.data:
            rules = core.expansion_rules | data.expansion_rules
            lists = core.slot_lists | data.slot_lists
            for sentence in data.sentences * DRAWS:
                words = draw(sentence.expression, rules, lists, random).split()
                drawn[" ".join(words)] = intent.name
    print(len(drawn), "sentences of", len(set(drawn.values())), "intents")
    assert len(drawn) > 5000
    assert {"HassStartTimer", "HassTimerStatus", "HassBroadcast"} <= set(drawn.values())
    assert [text for text in drawn if next(iter(recognize_all(text, OURS)), None)] == []
    # A sentence of Core's is put to the router only if it has a title or a message.
    assert [text for text in drawn if quotes(text) and is_wish(text)] == []


@pytest.mark.parametrize(
    ("said", "request_"),
    [
        ("Please, ask brAIn to tell me at 7:30", "tell me at 7:30"),
        ("Can you tell me when it is below -2.5", "tell me when it is below -2.5"),
        ("When it opens, please tell me", "When it opens, please tell me"),
    ],
)
def test_only_the_address_is_dropped(said, request_):
    assert request_in(said) == request_
