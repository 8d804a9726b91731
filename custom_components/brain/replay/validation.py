"""Has Core validate a config, once it is known to be of a size that Core can safely be given."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any, Final

from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.template import Template, is_template_string

from ..automations.config import Config, conditions_of, triggers_of
from ..base.errors import RefusedError, Unknowable
from ..const import DAY
from . import limits

# A run begins this long before its window, so that holds and arming are as they would have been.
LEAD_IN: Final = DAY

MAX_VALUES: Final = 20_000
MAX_CHARACTERS: Final = 500_000
MAX_DEPTH: Final = 60
# Compiling a template is one step that no other thread can interrupt.
MAX_TEMPLATE_CHARACTERS: Final = 20_000

# Validating either old name would raise an issue in Repairs.
_BEHAVIOURS: Final = {"any": "each", "last": "all"}


async def async_validate(hass: HomeAssistant, config: Config) -> Config:
    """Return a config as Core would run it: one spelling, no shorthands, a blueprint expanded."""
    if not isinstance(config, Mapping):
        raise RefusedError("replay_not_a_mapping")
    copier = _Copier()
    copy = copier.copy(config)
    if copy.keys().isdisjoint(("action", "actions", "use_blueprint")):
        copy["actions"] = []
    if any(len(source) > MAX_TEMPLATE_CHARACTERS for source in copier.templates):
        raise RefusedError("replay_template_long", limit=MAX_TEMPLATE_CHARACTERS)
    # Core compiles templates in the event loop, and works out their constants as it does.
    if compiled := [Template(source, hass) for source in copier.templates]:
        # Core makes its environment on first use, which must be in the loop.
        Template("{{ 0 }}", hass).ensure_valid()
        await hass.async_add_executor_job(_compile_ahead, compiled)
    try:
        validated = await async_validate_config_item(hass, "", copy)
    # Each integration brings its own validator, and some meet bad input with a KeyError.
    except Exception as error:
        raise RefusedError("replay_invalid", error=str(error) or type(error).__name__) from error
    # Core's cache holds compiled code only for as long as some template does.
    del compiled
    assert validated is not None
    return validated


def lead_in(config: Config) -> float:
    """Return how long before its window a run must begin."""
    return LEAD_IN + max(_holds([*triggers_of(config), *conditions_of(config)]), default=0)


def _holds(parts: list[Config]) -> Iterator[float]:
    for part in parts:
        # A state condition reads an age off the row, and needs no run-up.
        if part.get("condition") != "state":
            period = (part.get("options") or part).get("for")
            if isinstance(period, timedelta):
                yield period.total_seconds()
        yield from _holds(part.get("conditions", []))


def _compile_ahead(templates: list[Template]) -> None:
    """Compile templates for Core to reuse, unless one would run away while that is done."""
    try:
        limits.screen(template.template for template in templates)
    except Unknowable as reason:
        raise RefusedError(reason.message) from reason
    except RecursionError as error:
        raise RefusedError("replay_config_deep", depth=MAX_DEPTH) from error
    for template in templates:
        # Core's validation meets the error again, and says where it is.
        with suppress(TemplateError, RecursionError, SyntaxError):
            template.ensure_valid()


def _rename_behaviour(part: dict[str, Any]) -> None:
    """Give a trigger's behaviour its present name, also where an action waits for it."""
    if "trigger" in part or "platform" in part:
        options = part.get("options")
        if isinstance(options, dict) and str(options.get("behavior")) in _BEHAVIOURS:
            options["behavior"] = _BEHAVIOURS[options["behavior"]]


class _Copier:
    """Copies the containers, which Core's validation changes in place, and measures them."""

    def __init__(self) -> None:
        self.templates: set[str] = set()
        self._values = self._characters = 0

    def copy(self, value: Any, depth: int = 0) -> Any:
        self._values += 1
        if isinstance(value, str):
            self._characters += len(value)
            if is_template_string(value):
                self.templates.add(value)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise RefusedError("replay_config_large", values=MAX_VALUES, characters=MAX_CHARACTERS)
        if depth > MAX_DEPTH:
            raise RefusedError("replay_config_deep", depth=MAX_DEPTH)
        if isinstance(value, Mapping):
            copy = {
                self.copy(key) if isinstance(key, str) else key: self.copy(item, depth + 1)
                for key, item in value.items()
            }
            _rename_behaviour(copy)
            return copy
        if isinstance(value, list | tuple):
            return [self.copy(item, depth + 1) for item in value]
        return value
