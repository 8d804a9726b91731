"""The ledger's rows as columns."""

from collections import Counter
from random import Random

from custom_components.brain.history.columns import Columns


def test_a_long_ledger_is_counted_whole_and_in_the_order_first_seen():
    rows = [*Random(1).choices(range(50), k=25_000), 50]
    columns = Columns(range(len(rows)), rows, [])

    assert list(columns.counts.items()) == list(Counter(rows).items())
