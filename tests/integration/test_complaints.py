"""The guard that fails any test in which Core or Python complains about brAIn."""

import asyncio
from functools import partial

from homeassistant.helpers.deprecation import deprecated_function
from homeassistant.helpers.frame import report_usage
import pytest

from custom_components import brain


def as_brain(source):
    names = {"__name__": "custom_components.brain.planted", "report_usage": report_usage}
    names["old"] = deprecated_function("new")(lambda: None)
    return partial(exec, compile(source, brain.__file__, "exec"), names)


@pytest.mark.filterwarnings("always::DeprecationWarning")
@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("import os; os.listdir()", "blocking call to listdir"),
        ("import pathlib; pathlib.Path('README.md').read_bytes()", "blocking call to read_bytes"),
        ("import warnings; warnings.warn('Going', DeprecationWarning)", "Warning: Going"),
        ("old()", "deprecated function"),
        ("report_usage('does it the old way')", "the old way"),
    ],
)
async def test_each_kind_is_caught(home, complaints_about_brain, source, complaint):
    home.hass.loop.call_soon(as_brain(source))
    await asyncio.sleep(0)
    assert complaint in complaints_about_brain[0]
    complaints_about_brain.clear()


async def test_blocking_in_a_thread_or_by_the_test_is_no_complaint(complaints_about_brain):
    await asyncio.to_thread(as_brain("import os; os.listdir()"))
    as_brain("import os; os.listdir()")()
    assert complaints_about_brain == []
