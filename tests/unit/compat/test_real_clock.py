"""The guard, against clocks that no test has frozen."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from functools import partial
import logging
import sys
import time

from homeassistant.core import async_get_hass_or_none
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.errors import Unknowable
from custom_components.brain.compat.real_clock import forbidden
from custom_components.brain.compat.rehost import Rehost

# As Core has it. The test harness puts a function in its place.
utcnow = partial(datetime.now, UTC)


@pytest.mark.parametrize(
    "read",
    [
        lambda: utcnow().year,
        lambda: dt_util.now().year,
        lambda: dt_util.start_of_local_day().year,
        lambda: date.today().year,  # noqa: DTZ011
        lambda: datetime.now(**{"tz": UTC}),  # noqa: DTZ005, PIE804
        lambda: time.time() + 1,
        lambda: time.monotonic() + 1,
        lambda: async_get_hass_or_none() or 1,
    ],
)
def test_a_read_is_refused_each_time_however_often_it_has_run(read):
    for _ in range(3):
        assert all(read() for _ in range(100))
        with pytest.raises(Unknowable), forbidden():
            read()


def test_other_threads_and_log_lines_may_read_the_clock(caplog):
    def read():
        return time.time()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(read).result()
        with forbidden():
            elsewhere = pool.submit(read).result()
            logging.getLogger(__name__).warning("Beside the replay")
    assert caplog.records[0].created >= elsewhere - 1
    with pytest.raises(Unknowable), forbidden():
        read()


def test_nothing_is_watched_between_replays():
    with forbidden():
        (tool,) = (n for n in range(6) if sys.monitoring.get_tool(n) == "brain")
        assert sys.monitoring.get_events(tool)
    assert not sys.monitoring.get_events(tool)


def test_a_copy_on_another_clock_does_not_excuse_its_original():
    def year():
        return next(utcnow().year for _ in range(1))

    copy = Rehost({utcnow: lambda: datetime(1970, 1, 1, tzinfo=UTC)})(year)
    with forbidden():
        assert copy() == 1970
    with pytest.raises(Unknowable), forbidden():
        year()
