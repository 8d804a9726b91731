"""Fixtures for every suite."""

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
