"""The routines that a real house is offered must hold over the fortnight that follows."""

import pytest

from benchmarks.forward.figures import Figures
from benchmarks.forward.grading import fortnights, live
from benchmarks.forward.log import Log
from benchmarks.forward.miners import Product
from benchmarks.forward.noordwijk import PLACE, TIMERS, ZONE
from tests.support.shared_data import shared_files


@pytest.mark.slow
@pytest.mark.parametrize("path", shared_files("presses", "noordwijk*"))
def test_the_noordwijk_offers_hold(path):
    log = Log.read(path, ZONE, PLACE, TIMERS)
    figures = Figures.of(list(live(log, Product())), len(fortnights(log)))
    assert figures.per_fortnight >= 1, figures
    assert figures.agreement >= 0.6, figures
    assert abs(figures.gap) <= 0.1, figures
