"""The guard, against clocks that no test has frozen."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from functools import partial
import gc
import logging
import sys
from threading import get_ident
import time
import weakref

from homeassistant.core import async_get_hass_or_none
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.errors import Unknowable
from custom_components.brain.compat import real_clock
from custom_components.brain.compat.real_clock import forbidden
from custom_components.brain.compat.rehost import Rehost, finish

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


def test_what_the_collector_runs_may_read_the_clock():
    read = []

    class Garbage:
        pass

    def unfinished():
        try:
            yield
        finally:
            read.append(time.monotonic())

    garbage = Garbage()
    garbage.cycle, garbage.generator = garbage, unfinished()
    next(garbage.generator)
    weakref.finalize(garbage, lambda: read.append(time.time()))
    callbacks = list(gc.callbacks)
    with forbidden():
        del garbage
        gc.collect()
    assert (len(read), gc.callbacks) == (2, callbacks)

    def collect_and_read():
        gc.collect(0)
        return time.time()

    with pytest.raises(Unknowable), forbidden():
        collect_and_read()


def test_the_watch_outlasts_that_of_another_thread():
    def watched():
        with forbidden():
            pass

    def read_after(other):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(other).result()
        return time.time()

    with pytest.raises(Unknowable), forbidden():
        read_after(watched)


def test_a_replay_is_refused_when_other_tools_leave_no_way_to_watch_it(monkeypatch):
    monkeypatch.setattr(sys.monitoring, "get_tool", lambda _: "another")
    monkeypatch.setattr(real_clock, "_tool", real_clock._tool.__wrapped__)
    with pytest.raises(Unknowable), forbidden():
        pass


def test_only_a_read_of_the_present_is_reported_again(monkeypatch):
    """Called directly, since no tool can measure what runs inside another tool's callback."""
    code, askers = sys._getframe().f_code, set()
    assert real_clock._on_call(code, 0, len, None) is sys.monitoring.DISABLE
    assert real_clock._on_call(code, 0, utcnow, None) is None
    monkeypatch.setitem(real_clock._askers, get_ident(), askers)
    assert (real_clock._on_call(code, 0, utcnow, None), askers) == (None, {code.co_qualname})


def test_a_coroutine_that_would_wait_is_refused():
    with pytest.raises(Unknowable):
        finish(asyncio.sleep(0))
