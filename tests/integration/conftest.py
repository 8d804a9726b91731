"""Tests against a real Core, recorder and config folder."""

from tests.support.fixtures import *  # noqa: F403
from tests.support.sentences import untranslatable_errors  # noqa: F401
