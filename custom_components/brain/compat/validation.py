"""The errors of Core's validation."""

from collections.abc import Hashable, Sequence


def path_of(error: BaseException | None) -> Sequence[Hashable]:
    """Return the place of the first complaint. Core 2026.12 raises a list of them."""
    first = next(iter(getattr(error, "errors", ())), error)
    return getattr(first, "path", ())
