"""Takes secrets out of captures, reports, diagnostics and the log. docs/privacy.md lists them."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache
import re
from typing import Any, Final, Self

from . import shapes
from .known import Found, KnownSecrets

REDACTED: Final = "[redacted]"
SECRETS_FILE: Final = "secrets.yaml"

# Under these keys the data is the user's or an integration's, and has no types to keep.
_FREE_FORM: Final = frozenset({"attributes", "config", "arguments"})
# The attributes that describe a private entity rather than repeat what it holds.
_DESCRIBING: Final = frozenset(
    {"friendly_name", "device_class", "state_class", "icon", "mode", "min", "max", "restored"}
    | {"unit_of_measurement", "editable", "entity_id", "supported_features"}
)
_DECIMAL: Final = re.compile(r"(?<![\d.:])\d{1,3}\.\d{3,}+")
# About a hundred metres.
_NEAR_DEGREES: Final = 0.001
# A shorter number in one of brAIn's own fields is a count that equals a secret by chance.
_IDENTIFYING_DIGITS: Final = 6
_SLUG: Final = re.compile(r"[a-z0-9_]+")
_IN_ID: Final = re.compile(r"(?<=[a-z0-9_])|(?<=[a-z]\.)")


class Redactor:
    """Redacts by shape and by name, and also the secrets and coordinates that it is given.

    A secret that is one of the `ordinary` words is left in text, where it tells nothing.
    """

    def __init__(
        self,
        secrets: Iterable[str] = (),
        *,
        coordinates: Iterable[float] = (),
        ordinary: Iterable[str] = (),
    ) -> None:
        self._known = KnownSecrets(secrets, ordinary)
        self._coordinates = {abs(degrees) for degrees in coordinates if degrees}
        self._by_shape = True

    def without_shapes(self) -> Self:
        """Return a redactor that takes only the given secrets and coordinates out of a text."""
        plain = copy(self)
        plain._by_shape = False  # noqa: SLF001
        return plain

    def text(self, text: str) -> str:
        """Return a text without its secrets."""
        return self._without(text, weak=True)

    def value(self, data: Any) -> Any:
        """Return a copy of JSON-like data without its secrets, in the same shape."""
        # Each repeated text is redacted once.
        text, key_of = cache(self.text), cache(lambda name: self._without(name, weak=False))

        def walk(data: Any, *, free: bool, hide: bool) -> Any:
            if isinstance(data, Mapping):
                return walk_mapping(data, free=free, hide=hide)
            if isinstance(data, list | tuple | set | frozenset):
                return [walk(item, free=free, hide=hide) for item in data]
            if data is None or isinstance(data, bool):
                return data
            # Core's loader marks each text with the file that it was read from.
            if hide or str(getattr(data, "__config_file__", "")).endswith(SECRETS_FILE):
                return REDACTED
            if isinstance(data, int | float):
                return REDACTED if self._is_secret_number(data, free) else data
            return text(str(data))

        def walk_mapping(data: Mapping[Any, Any], *, free: bool, hide: bool) -> dict[Any, Any]:
            result: dict[Any, Any] = {}
            for key, item in _without_private_state(data).items():
                name = key_of(key) if isinstance(key, str) else key
                if name in result:
                    name = f"{name}_{len(result)}"
                secret = hide or _names_secret(str(key), item)
                result[name] = walk(item, free=free or key in _FREE_FORM, hide=secret)
            return result

        return walk(data, free=False, hide=False)

    def _without(self, text: str, *, weak: bool) -> str:
        found = [
            *self._known.find(text, weak=weak),
            *(Found(*stretch, 0) for stretch in (shapes.find(text) if self._by_shape else ())),
            *(Found(*m.span(), 0) for m in _DECIMAL.finditer(text) if self._is_home(float(m[0]))),
        ]
        parts, done = [], 0
        for place in _merged(found):
            parts += [text[done : place.start], _mark(text, place)]
            done = place.end
        return "".join([*parts, text[done:]])

    def _is_home(self, degrees: float) -> bool:
        return any(abs(degrees - own) < _NEAR_DEGREES for own in self._coordinates)

    def _is_secret_number(self, number: float, free: bool) -> bool:
        size = abs(number)
        precise = size != round(size, 2)
        if precise and (size in self._coordinates or (free and self._is_home(size))):
            return True
        written = str(number).removesuffix(".0")
        return (free or len(written.strip("0.-")) >= _IDENTIFYING_DIGITS) and self._known.holds(
            written
        )


def _names_secret(key: str, item: Any) -> bool:
    if key.lower() == "location":
        return isinstance(item, list | tuple)
    return shapes.names_credential(key) or shapes.names_coordinate(key)


def _without_private_state(data: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """Withhold from an entity's record what a model would not be shown either."""
    entity_id, state, held = data.get("entity_id"), data.get("state"), data.get("attributes")
    if not (isinstance(entity_id, str) and isinstance(state, str) and isinstance(held, Mapping)):
        return data
    # A key fob's battery is a measurement, whatever its name.
    measured = held.get("unit_of_measurement") not in (None, "", "°")
    names = f"{data.get('name')} {data.get('translation_key')}"
    if measured or not shapes.is_private(entity_id, names):
        return data
    return {
        **data,
        "state": state if state in shapes.HARMLESS or state == shapes.WITHHELD else REDACTED,
        "attributes": {k: v if k in _DESCRIBING else REDACTED for k, v in held.items()},
    }


def _merged(found: list[Found]) -> list[Found]:
    merged: list[Found] = []
    for place in sorted(found, key=lambda place: (place.start, -place.end, place.secret)):
        if merged and place.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(merged[-1].end, place.end))
        else:
            merged.append(place)
    return merged


def _mark(text: str, place: Found) -> str:
    """Keep an id that held a secret valid, and apart from one that held another."""
    slug = place.secret and _SLUG.fullmatch(text, place.start, place.end)
    if slug and (_IN_ID.match(text, place.start) or text.startswith("_", place.end)):
        return f"redacted{place.secret}"
    return REDACTED
