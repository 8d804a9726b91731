"""Decides whether some claims about a few variables can all be true at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Any, Final

from ..base.states import number

# A search that takes more steps than this gives up, and calls the claims possible.
MAX_STEPS: Final = 2_000
_ANYTHING_ELSE: Final = object()


@dataclass(frozen=True, slots=True)
class Claim:
    """A test of one variable. Its result changes only at, or on either side of, its `marks`."""

    variable: str
    holds: Callable[[Any], bool]
    marks: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Joined:
    """Formulas under `and`, `or` or `not`, which is true when none of them is."""

    logic: str
    parts: tuple[Formula, ...]


# None stands for what cannot be known.
type Formula = Claim | Joined | bool | None


def every(*parts: Formula) -> Formula:
    """Return the formula that holds when all of some others do."""
    return Joined("and", parts)


def some(*parts: Formula) -> Formula:
    """Return the formula that holds when any of some others does."""
    return Joined("or", parts)


def none(*parts: Formula) -> Formula:
    """Return the formula that holds when none of some others does."""
    return Joined("not", parts)


def among(variable: str, values: list[Any]) -> Formula:
    """Claim that a variable has one of some values."""
    return Claim(variable, lambda value: value in values, tuple(values))


def between(
    variable: str, low: float = -inf, high: float = inf, *, closed: bool = False
) -> Formula:
    """Claim that a variable is a number between two others, or, when `closed`, at the lower."""

    def holds(value: Any) -> bool:
        found = number(value)
        return found is not None and (low < found < high or (closed and found == low))

    return Claim(variable, holds, tuple(n for n in (low, high) if abs(n) != inf) or (0,))


def claims_in(formula: Formula) -> Iterator[Claim]:
    """Yield the claims of a formula."""
    if isinstance(formula, Claim):
        yield formula
    elif isinstance(formula, Joined):
        for part in formula.parts:
            yield from claims_in(part)


def is_possible(formula: Formula) -> bool:
    """Tell whether a formula can hold. Only False is certain."""
    marks: dict[str, list[Any]] = {}
    for claim in claims_in(formula):
        marks.setdefault(claim.variable, []).extend(claim.marks)
    # The most tested variables go first: a contradiction is likeliest among them.
    order = sorted(marks, key=lambda variable: -len(marks[variable]))
    pending: list[dict[str, Any]] = [{}]
    for _ in range(MAX_STEPS):
        if not pending:
            return False
        values = pending.pop()
        if (result := _result(formula, values)) is False:
            continue
        if result or len(values) == len(order):
            return True
        variable = order[len(values)]
        pending.extend({**values, variable: value} for value in _candidates(marks[variable]))
    return True


def _candidates(marks: list[Any]) -> list[Any]:
    """Return a value for each way in which a variable's claims can come out."""
    numbers = sorted({n for mark in marks if (n := number(mark)) is not None})
    edges = [numbers[0] - 1, *numbers, numbers[-1] + 1] if numbers else []
    distinct = {repr(mark): mark for mark in (*marks, *numbers)}.values()
    return [_ANYTHING_ELSE, *((a + b) / 2 for a, b in pairwise(edges)), *distinct]


def _result(formula: Formula, values: dict[str, Any]) -> bool | None:
    if isinstance(formula, Claim):
        return formula.holds(values[formula.variable]) if formula.variable in values else None
    if not isinstance(formula, Joined):
        return formula
    decisive, unsure = formula.logic != "and", False
    for part in formula.parts:
        if (result := _result(part, values)) is decisive:
            return formula.logic == "or"
        unsure = unsure or result is None
    return None if unsure else formula.logic != "or"
