"""The browser suite's fixtures, for Cores that are installed afresh."""

from tests.browser.conftest import (  # noqa: F401
    browser,
    claude_api,
    configure_event_loop,
    enable_event_loop_debug,
    house,
    pytest_fixture_setup,
    verify_cleanup,
)
