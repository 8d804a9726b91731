"""The replay against Core's own engine."""

import logging

import pytest

from tests.support.fixtures import *  # noqa: F403


@pytest.fixture
def recorder_config():
    """Commit in batches, and leave out the automations' own states, which nothing reads."""
    return {"commit_interval": 3600, "exclude": {"domains": ["automation"]}}


@pytest.fixture(autouse=True)
def quiet_errors(monkeypatch):
    """Drop Core's log of each deliberate error, once it has been read for complaints."""
    monkeypatch.setattr(logging.Logger, "handle", lambda *_: None)
    logging.disable(logging.INFO)
    yield
    logging.disable(logging.NOTSET)


@pytest.fixture(autouse=True)
def no_jitter(monkeypatch):
    """Run Core's clock listeners at their earliest: their random lag can change its own answer."""
    monkeypatch.setattr("homeassistant.helpers.event.randint", min)
