"""The causes that the logbook's entries give, where the recorder's tables are not known."""

from unittest.mock import patch

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.compat import logbook
from custom_components.brain.history import logbook_rows
from custom_components.brain.history.attribution import Classifier
from custom_components.brain.history.signals import Actors, Batch


@pytest.mark.parametrize(
    ("context", "cause"),
    [
        ({"context_entity_id": "assist_satellite.kitchen"}, "voice"),
        ({"context_event_type": "call_service", "context_domain": "conversation"}, "voice"),
        ({"context_event_type": "call_service", "context_domain": "scene"}, "scene"),
        ({"context_event_type": "call_service", "context_domain": "script"}, "script"),
    ],
)
async def test_an_entrys_context_names_its_cause(home, context, cause):
    entry = {"entity_id": "light.lamp", "state": "on", "when": 5.0, **context}
    home.hass.config.components.add("logbook")
    with patch.object(logbook, "reader", return_value=lambda *_: [entry]):
        signals = await logbook_rows.async_read(home.hass, Span(1, 9), {"light.lamp": "off"})
    (change,), _ = Classifier().classify(Batch.of(signals), Actors())
    assert change.cause == cause
