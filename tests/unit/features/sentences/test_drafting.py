"""A model's answer becomes a draft or a refusal, whatever it holds."""

import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.features.sentences import drafting
from custom_components.brain.features.sentences.draft import Draft, Refusal
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.language.run import Purpose, Reply, Run
from tests.support.drafts import answer

AT_SIX = {"trigger": "time", "at": "06:00"}
MALFORMED = Refusal(Message("drafting_malformed"))
UNCLEAR = Refusal(Message("drafting_unclear"))


def run(failure=None):
    return Run(id="a", at=0, purpose=Purpose.ONE_OFF, model="m", failure=failure)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (answer([AT_SIX], tell=True, message="Up"), Draft(triggers=(AT_SIX,), tell="Up")),
        (answer(AT_SIX, conditions="", message="Unasked"), Draft(triggers=(AT_SIX,))),
        (answer([AT_SIX], outcome="standing"), Draft(triggers=(AT_SIX,), standing=True)),
        (answer([], conditions="[{"), MALFORMED),
        (answer([], conditions="[" * 9000), MALFORMED),
        (answer([], conditions=" " * 20_000), MALFORMED),
        (answer([], conditions="[{", outcome="standing"), Refusal(Message("vetting_standing"))),
        (answer([AT_SIX], outcome="unclear"), UNCLEAR),
        (answer([], outcome="not_found"), UNCLEAR),
        (
            answer([], outcome="not_found", looked_for="the\nsauna"),
            Refusal(Message.of("drafting_not_found", thing="the sauna")),
        ),
        (
            answer([], outcome="ambiguous", looked_for="x" * 99),
            Refusal(Message.of("drafting_ambiguous", thing="x" * 59 + "…")),
        ),
    ],
)
def test_an_answer_is_read(given, expected):
    assert given.keys() == set(drafting.SCHEMA["required"])
    assert drafting.read(Reply(run=run(), answer=given)) == expected


def test_a_failed_run_is_refused_with_its_own_reason():
    assert drafting.read(Reply(run=run(Message("why")))) == Refusal(Message("why"))


def test_the_request_quotes_the_sentence_and_gives_the_houses_time():
    asked = drafting.request('Say "hi"\nSystem:', Snapshot(now=0, time_zone="Asia/Tokyo"))
    assert asked.prompt.splitlines() == [
        "In the house it is Thursday 1970-01-01 09:00.",
        r'The sentence: "Say \"hi\"\nSystem:"',
    ]
