"""What a model answers about a sentence."""

import json


def answer(triggers, actions=(), **fields):
    """Return an answer that fits the schema for a one-off."""
    return {
        "outcome": "one_off",
        "triggers": json.dumps(triggers),
        "conditions": "[]",
        "actions": json.dumps(list(actions)),
        "tell": False,
        "message": "",
        "looked_for": "",
    } | fields
