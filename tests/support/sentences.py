"""brAIn's sentences, read from the file, and a watch on the errors that its surfaces raise."""

import json
from pathlib import Path
from string import Formatter

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.translation import recursive_flatten
import pytest

from custom_components import brain
from custom_components.brain.base import translation

STRINGS = json.loads((Path(brain.__file__).parent / "translations/en.json").read_text("utf-8"))
ERRORS = {key: error["message"] for key, error in STRINGS["exceptions"].items()}
_FLAT = recursive_flatten("component.brain.", STRINGS)


def words(message):
    """Return a message's English text, with no Core."""
    return translation._render(message, _FLAT)


@pytest.fixture(autouse=True)
def untranslatable_errors():
    """Fail a test in which an error reaches a surface that Core's frontend could not word."""
    found = []

    def watched(method):
        def watch(*args, **given):
            if given.get("translation_domain") == "brain":
                key, values = given["translation_key"], given.get("translation_placeholders") or {}
                needed = {name for _, name, _, _ in Formatter().parse(ERRORS.get(key, "")) if name}
                if key not in ERRORS or not all(isinstance(values.get(n), str) for n in needed):
                    found.append(key)
            return method(*args, **given)

        return watch

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HomeAssistantError, "__init__", watched(HomeAssistantError.__init__))
        patch.setattr(ActiveConnection, "send_error", watched(ActiveConnection.send_error))
        yield found
    assert not found, "Each needs its sentence under `exceptions` in en.json, and its placeholders."
