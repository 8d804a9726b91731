"""The corpus's houses are built in a real Core."""

import pytest

from tests.corpus.costed import TOKEN
from tests.support.fixtures import *  # noqa: F403


@pytest.fixture(autouse=True)
def no_real_key(monkeypatch):
    """Keep a developer's own key from being spent by a test."""
    monkeypatch.delenv(TOKEN, raising=False)
