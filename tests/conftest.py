"""Fixtures for every suite, and the order in which the workers take the tests."""

import gc

from hypothesis import HealthCheck, settings
import pytest

from tests.support import complaints

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Core complains of a deprecated name as it is imported, which is before the first test.
_COMPLAINTS = []
complaints.watch_log(_COMPLAINTS)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Import without looking for garbage, of which there is next to none yet."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Hand out the longest work first, so that the workers end together."""
    result = yield
    if config.getoption("loadgroup", default=False):
        items.sort(key=_turn)
    return result


def _turn(item):
    # The sort is stable, so a group, which holds its worker for minutes, keeps its own order.
    if item.get_closest_marker("xdist_group"):
        return 0
    return 1 if item.get_closest_marker("slow") else 2


@pytest.fixture(autouse=True)
def complaints_about_brain():
    """Fail a test in which brAIn blocks the event loop, or uses something deprecated."""
    with pytest.MonkeyPatch.context() as patch:
        complaints.watch_warnings(_COMPLAINTS, patch)
        complaints.detect_blocking_calls(patch)
        yield _COMPLAINTS
    found, _COMPLAINTS[:] = _COMPLAINTS[:], []
    if found:
        pytest.fail("\n\n".join(found), pytrace=False)
