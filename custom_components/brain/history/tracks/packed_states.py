"""A long column of few distinct states, at one byte each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import overload, override


@dataclass(frozen=True, slots=True)
class PackedStates(Sequence[str]):
    """Each row is a place among the names, of which there can be 256."""

    names: tuple[str, ...] = ()
    codes: bytes = b""

    @staticmethod
    def of(states: Sequence[str]) -> PackedStates:
        """Return any states in this form."""
        return states if isinstance(states, PackedStates) else PackedStates().plus(states)

    def plus(self, states: Iterable[str]) -> PackedStates:
        """Return these states and then some more."""
        places = {name: place for place, name in enumerate(self.names)}
        codes = bytes(places.setdefault(state, len(places)) for state in states)
        return PackedStates(tuple(places), self.codes + codes)

    @override
    def __len__(self) -> int:
        return len(self.codes)

    @override
    def __iter__(self) -> Iterator[str]:
        return map(self.names.__getitem__, self.codes)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> PackedStates: ...
    @override
    def __getitem__(self, index: int | slice) -> str | PackedStates:
        if isinstance(index, slice):
            return PackedStates(self.names, self.codes[index])
        return self.names[self.codes[index]]
