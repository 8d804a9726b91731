"""Tests that put the recorder on SQLite, MariaDB and PostgreSQL in turn."""

import os

import pytest

from tests.support.fixtures import *  # noqa: F403


@pytest.fixture(autouse=True, params=["sqlite", "mariadb", "postgresql"])
def database(request, pytestconfig, monkeypatch):
    """Point the harness at each database, as `--dburl` would, and return its name."""
    urls = {
        "sqlite": "sqlite://",
        "mariadb": os.environ.get("BRAIN_MARIADB_URL"),
        "postgresql": os.environ.get("BRAIN_POSTGRESQL_URL"),
    }
    if not all(urls.values()):
        pytest.skip("scripts/databases starts the servers and runs this")
    monkeypatch.setattr(pytestconfig.option, "dburl", urls[request.param])
    monkeypatch.setattr(pytestconfig.option, "drop_existing_db", True)
    return request.param
