"""A sentence that has not been put into words yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

type Param = str | int | float | Message | tuple[Param, ...]


@dataclass(frozen=True, slots=True)
class Message:
    """A key in the translations' `common` section, and the values for its placeholders."""

    key: str
    params: Mapping[str, Param] = field(default_factory=dict)
    # It was read from a file, and so may be from a version with other sentences.
    stored: bool = field(default=False, compare=False, repr=False)

    @classmethod
    def of(cls, key: str, /, **params: Param) -> Self:
        """Build a message from keyword placeholders."""
        return cls(key, params)

    def encode(self) -> dict[str, Any]:
        """Return the stored form."""
        return {"key": self.key, "params": {k: _encode(v) for k, v in self.params.items()}}

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a message from its stored form."""
        return cls(data["key"], {k: _decode(v) for k, v in data["params"].items()}, stored=True)


def _encode(param: Param) -> Any:
    if isinstance(param, Message):
        return param.encode()
    if isinstance(param, tuple):
        return [_encode(item) for item in param]
    return param


def _decode(data: Any) -> Param:
    if isinstance(data, Mapping):
        return Message.decode(data)
    if isinstance(data, list):
        return tuple(_decode(item) for item in data)
    param: Param = data
    return param
