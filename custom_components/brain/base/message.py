"""A sentence that has not been put into words yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

type Param = str | int | float | Message | tuple[Param, ...]


@dataclass(frozen=True, slots=True)
class Message:
    """A key under the translations' `common` or `exceptions`, and its placeholders' values."""

    key: str
    params: Mapping[str, Param] = field(default_factory=dict)
    # It was read from a file, and so may be from a version with other sentences.
    stored: bool = field(default=False, compare=False, repr=False)

    @classmethod
    def of(cls, key: str, /, **params: Param) -> Self:
        """Build a message from keyword placeholders."""
        return cls(key, params)
