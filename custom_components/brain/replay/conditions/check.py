"""What every kind of condition is built into."""

from collections.abc import Callable, Mapping
from typing import Any

type Variables = Mapping[str, Any]
# None is a disabled condition's answer. One that Core cannot evaluate raises ConditionError.
type Check = Callable[[Variables], bool | None]
