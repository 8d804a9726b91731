"""The hassil templates for a sentence's clauses. They are matched against `words.joined`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from hassil import Intents, SlotList, TextChunk, TextSlotList, TextSlotValue, recognize_all

from . import quantities

_LONGEST_NAME: Final = 24
_LONGEST_QUANTITY: Final = 6

_RULES: Final = {
    "once": "(when|once|after|as soon as|(next time|moment) [that])",
    # "If" goes with an event only: "tell me if the door is open" asks about now.
    "when": "(<once>|if)",
    "is": "(is|are|gets|get|has been)",
    "has": "(has|have)",
    "stays": "(has been|have been|is|are|stays|stay|remains|is left|are left|has been left)",
    "for": "(for [(more than|over|longer than|at least)]|more than|longer than) {length}",
    "goes": "(goes|go|gets|rises|climbs|drops|falls|dips) [back] [to]",
    "turned": "(turned|switched)",
    "arrives": "(arrives|arrive|gets|get|comes|come|returns|return)",
    "leaves": "(leaves|leave)",
    "motion": "(motion|movement)",
    "me": "(me|us)",
    "turn": "(turn|switch|put|power)",
    "too": "(too|as well|for me)",
}
_MOMENTS: Final = {
    "state": [
        "<when> {name} [next] {change:state} [(again|next|next time)]",
        "<when> {name} (turns|turn|switches|shuts|comes|come) [back] {power:state} [again]",
        "<when> {name} goes [back] {on:state} [again]",
        "<once> {name} <has> [been] <turned> [back] {power:state} [again]",
        "<once> {name} <has> {participle:state} [again]",
        "<when> {name} (is|are|gets|get) <turned> [back] {power:state} [again]",
        "<when> (someone|somebody|anyone|anybody) {verb:state} {name}",
        "<when> (someone|somebody|anyone|anybody) (turns|switches) {power:state} {name}",
        "<once> {name} <is> {state} [again]",
        "<when> {name} <stays> {state} <for>",
        "<when> {name} <has> been {state} {length}",
    ],
    "going_off": ["<when> {name} goes off [again]"],
    "motion": [
        "<when> (there is|theres) <motion> (in|on|at) {name}",
        "<when> <motion> is detected (in|on|at|by) {name}",
        "<when> {name} (detects|sees|senses) <motion>",
    ],
    "stillness": ["<when> (there has been|theres been|there is) no <motion> in {name} <for>"],
    "level": [
        "<when> {name} <goes> {side} {amount} [<for>]",
        "<when> {name} {passes:side} {amount} [<for>]",
        "<once> {name} is {side} {amount}",
        "<when> {name} <stays> {side} {amount} <for>",
        "<when> it <goes> {side} {amount} [in] {name}",
        "<once> it is {side} {amount} [in] {name}",
    ],
    "arrival": [
        "<when> {name} <arrives> [back] [at] home",
        "<when> {name} (arrives|arrive|returns|return|gets back|get back|comes back|come back)",
        "<when> {name} (arrives at|arrive at|gets to|get to|reaches|reach) {name:zone}",
        "<once> {name} (is|am|are) ([at] home|back|back home)",
        "<once> {name} (is|am|are) at {name:zone}",
        "<once> {name} <has> arrived [home]",
        "<when> {name} (has|have) been home <for>",
    ],
    "departure": [
        "<when> {name} (<leaves>|has left|have left) [(home|house)]",
        "<when> {name} (goes|go) out",
        "<once> {name} (is|am|are) (away|not [at] home)",
        "<when> {name} <leaves> {name:zone}",
        "<when> {name} (has|have) been (away|out|gone) <for>",
    ],
    "finish": [
        "<when> {name} (finishes|has finished|completes) [(running|its cycle)]",
        "<when> {name} (ends|stops running)",
        "<once> {name} is (done|finished|complete)",
    ],
    "time": ["[{day}] at {time}", "at {time} {day}", "when (it is|its) {time}"],
    "sun": ["[{day}] at {sun}", "at {sun} {day}"],
    "next_sun": [
        "at next {sun}",
        "at {sun} next time",
        "next time at {sun}",
        "<once> sun {sinks:sun}",
    ],
}
_ACTIONS: Final = {
    "tell": [
        "(tell|notify|alert|warn|remind|ping|message|text) <me>",
        "notify",
        "give <me> a (shout|heads up)",
        "(i want|id like|i would like) to (know|be (notified|told|alerted))",
        "let <me> know",
        "send [<me>] (a|an) [push] (notification|message|alert|reminder)",
    ],
    "switch": [
        "<turn> {power:state} {name} [<too>]",
        "<turn> {name} [back] {power:state} [<too>]",
        "shut {off:state} {name} [<too>]",
        "shut {name} {off:state} [<too>]",
    ],
}
_STATES: Final = {"on": "on", "off": "off", "locked": "locked", "unlocked": "unlocked"}
_VALUES: Final[Mapping[str, Mapping[str, str]]] = {
    "power": {"on": "on", "off": "off"},
    "on": {"on": "on"},
    "off": {"off": "off"},
    "participle": {"opened": "open", "(closed|shut)": "closed"},
    "state": {**_STATES, "(open|opened)": "open", "(closed|shut)": "closed"},
    "change": {
        "(opens|open|is opened|gets opened)": "open",
        "(closes|close|shuts|gets closed)": "closed",
        "(locks|gets locked)": "locked",
        "(unlocks|gets unlocked)": "unlocked",
    },
    "verb": {"opens": "open", "(closes|shuts)": "closed", "locks": "locked", "unlocks": "unlocked"},
    "side": {
        "(above|over|higher than|greater than|more than|warmer than|hotter than)": "above",
        "(below|under|lower than|less than|colder than|cooler than)": "below",
    },
    "passes": {"exceeds": "above"},
    "day": {
        day: day
        for day in (
            *("today", "tonight", "this morning", "this afternoon", "this evening"),
            *("tomorrow", "tomorrow morning", "tomorrow afternoon", "tomorrow evening"),
        )
    },
    "sun": {"sunset": "sunset", "sunrise": "sunrise"},
    "sinks": {"(sets|goes down)": "sunset", "(rises|comes up)": "sunrise"},
}
_QUANTITIES: Final[Mapping[str, Callable[[str], object]]] = {
    "amount": quantities.amount,
    "length": quantities.length,
    "time": quantities.clock,
}


class Parse(NamedTuple):
    """One way to read a whole clause."""

    form: str
    slots: Mapping[str, Any]


def _intents(forms: Mapping[str, list[str]]) -> Intents:
    lists = {
        name: {"values": [{"in": said, "out": meant} for said, meant in values.items()]}
        for name, values in _VALUES.items()
    }
    intents = {form: {"data": [{"sentences": own}]} for form, own in forms.items()}
    return Intents.from_dict(
        {"language": "en", "intents": intents, "expansion_rules": _RULES, "lists": lists}
    )


MOMENT: Final = _intents(_MOMENTS)
ACTION: Final = _intents(_ACTIONS)


def parses(clause: str, intents: Intents) -> Iterator[Parse]:
    """Return each way to read a clause as a `MOMENT`, or as one `ACTION`."""
    # hassil is offered the clause's own runs of words, so the size of the house costs nothing.
    lists = {"name": _list(_runs(clause, _LONGEST_NAME), str)}
    short = _runs(clause, _LONGEST_QUANTITY)
    lists |= {name: _list(short, read) for name, read in _QUANTITIES.items()}
    for result in recognize_all(clause, intents, slot_lists=lists):
        slots = {name: entity.value for name, entity in result.entities.items()}
        yield Parse(result.intent.name, slots)


def _runs(clause: str, longest: int) -> list[str]:
    words = clause.split()
    ends = range(1, len(words) + 1)
    return sorted({" ".join(words[a:b]) for b in ends for a in range(max(0, b - longest), b)})


def _list(runs: list[str], read: Callable[[str], object]) -> SlotList:
    # A chunk is literal text, and its space keeps it from matching the start of a longer word.
    values = [TextSlotValue(TextChunk(f"{run} "), value) for run in runs if (value := read(run))]
    return TextSlotList(name=None, values=values)
