"""Answers the template functions that read areas, devices, floors and labels, as they are today."""

from collections.abc import Callable
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util.async_ import run_callback_threadsafe
from jinja2 import Environment, Undefined

from ..base.errors import Unknowable

FUNCTIONS: Final = frozenset(
    {
        "area_devices",
        "area_entities",
        "area_id",
        "area_name",
        "areas",
        "config_entry_id",
        "device_attr",
        "device_entities",
        "device_id",
        "device_name",
        "entity_name",
        "floor_areas",
        "floor_entities",
        "floor_id",
        "floor_name",
        "floors",
        "integration_entities",
        "is_device_attr",
        "is_hidden_entity",
        "label_areas",
        "label_description",
        "label_devices",
        "label_entities",
        "label_id",
        "label_name",
        "labels",
    }
)
MAX_LOOKUPS: Final = 20_000
_LOOP_WAIT_SECONDS: Final = 60


class Registries:
    """Asks the event loop once per question, since only it may read the registries."""

    def __init__(self, hass: HomeAssistant, environment: Callable[[], Environment]) -> None:
        self._loop = hass.loop
        self._environment = environment
        self._answers: dict[tuple[object, ...], Any] = {}

    def ask(self, name: str, *args: Any, **kwargs: Any) -> Any:
        """Return what one of `FUNCTIONS` says. Call it from a worker thread."""
        plain = str | int | float | Undefined | None
        if not all(isinstance(value, plain) for value in (*args, *kwargs.values())):
            raise Unknowable("replay_template_function", function=name)
        key = (name, args, *kwargs.items())
        if key not in self._answers:
            if len(self._answers) >= MAX_LOOKUPS:
                raise Unknowable("replay_too_many_lookups", most=MAX_LOOKUPS)
            try:
                answer = run_callback_threadsafe(self._loop, self._answer, name, args, kwargs)
                self._answers[key] = answer.result(_LOOP_WAIT_SECONDS)
            except (RuntimeError, TimeoutError) as error:
                raise Unknowable("replay_template_function", function=name) from error
        return self._answers[key]

    def _answer(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        function: Any = self._environment().globals[name]
        context = (None,) if hasattr(function, "jinja_pass_arg") else ()
        return function(*context, *args, **kwargs)
