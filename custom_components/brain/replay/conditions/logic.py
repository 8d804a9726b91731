"""The `and`, `or` and `not` conditions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from homeassistant.exceptions import ConditionError

from .check import Check, Variables


def _group(checks: Sequence[Check], *, decisive: bool, gives: bool) -> Check:
    """Give one answer as soon as a check is decisive; an error counts only if none is."""

    def check(variables: Variables) -> bool:
        error = None
        for inner in checks:
            try:
                if inner(variables) is decisive:
                    return gives
            except ConditionError as failure:
                error = failure
        if error:
            raise error
        return not gives

    return check


all_of: Final = partial(_group, decisive=False, gives=False)

GROUPS: Final[Mapping[str, Callable[[Sequence[Check]], Check]]] = {
    "and": all_of,
    "or": partial(_group, decisive=True, gives=True),
    "not": partial(_group, decisive=True, gives=False),
}
