"""The benchmarks' own code, and their targets."""

import pytest


@pytest.fixture(autouse=True)
def no_coverage_in_subprocesses(monkeypatch):
    """Leave alone the Cores whose time and memory are measured, and which may run altered code."""
    monkeypatch.delenv("COVERAGE_PROCESS_START", raising=False)
