"""The corpus's houses are built in a real Core."""

from tests.support.fixtures import *  # noqa: F403
