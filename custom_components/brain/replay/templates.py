"""Core's templates on a stand-in house."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache, partial
import logging
from threading import Event
from typing import Any, Final, NoReturn

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import template
from homeassistant.helpers.script_variables import ScriptVariables
from homeassistant.util import dt as dt_util
from jinja2 import pass_context

from ..base.errors import Interruption, Unknowable
from ..base.message import Message
from ..compat import templates as core
from ..compat.stand_in import BareConfig, BareHouse
from ..history.timeline import History, Timeline
from . import limits, registries
from .past import Past
from .playback import Playback
from .running_periods import RunningPeriod

_LOGGER = logging.getLogger(__name__)

# Of the functions that need a house, these read nothing but states. The clock's and the
# registries' are replaced, and every other one refuses, those that a later Core adds included.
_FROM_STATES: Final = frozenset(
    {"expand", "has_value", "is_state", "is_state_attr", "state_attr", "states", "timedelta_string"}
    | {"closest", "distance"}
)
_RANDOM: Final = frozenset({"lipsum", "random", "shuffle"})
_TABLES: Final = ("globals", "filters", "tests")

_PROBE: Final = (
    "{{ states('a.b') }} {{ 'a.b' | states }} {{ 'a.b' is is_state('c') }} {{ states.a.b.state }}"
    " {{ state_attr('a.b', 'd') }} {{ utcnow().year }} {{ has_value('a.b') }}"
    " {{ is_state_attr('a.b', 'd', 1) }} {{ expand('a.b')[0].name }}"
)
_PROBE_ANSWER: Final = "c c True c 1 1970 True True b"


class HouseSettings:
    """Copies of the little that templates take from the real house."""

    @callback
    def __init__(self, hass: HomeAssistant) -> None:
        self.config = BareConfig(hass.config)
        self.registries = registries.Registries(hass, cache(partial(core.new_environment, hass)))
        self.data = core.house_data(hass)


class StandIn(BareHouse):
    """A `hass` with past states and no bus, services or loop."""

    def __init__(self, playback: Playback, settings: HouseSettings) -> None:
        super().__init__()
        self.states = playback.past
        self.config = settings.config
        self.playback = playback
        self._settings = settings

    def bind(self, value: Any) -> Any:
        """Copy a validated config, with templates of its own that read the past."""
        if isinstance(value, template.Template):
            if not value.is_static and not self.data:
                _probe(self._settings)
                self.install()
            return template.Template(value.template, self.hass)
        if isinstance(value, ScriptVariables):
            return ScriptVariables(self.bind(value.as_dict()))
        if isinstance(value, Mapping):
            return {self.bind(key): self.bind(item) for key, item in value.items()}
        return [self.bind(item) for item in value] if isinstance(value, list) else value

    def release(self) -> None:
        """Let go of the history: Core's caches keep a stand-in for ever."""
        vars(self).clear()

    def install(self) -> None:
        """Make the environments, with each function that cannot read the past replaced."""
        if self._settings.data is None:
            raise Unknowable("replay_templates_changed")
        self.data.update(self._settings.data)
        houseless = core.new_environment(None)
        clock = _clock_functions(playback := self.playback)
        meter = limits.Meter(lambda: playback.now, playback.spend)
        for limited in (False, True):
            environment = core.install(self.hass, limited=limited)
            for kind in _TABLES:
                table = getattr(environment, kind)
                for name in _RANDOM.intersection(table):
                    table[name] = _refusal("replay_template_random", name)
                for name in table.keys() - getattr(houseless, kind).keys() - _FROM_STATES:
                    if name in registries.FUNCTIONS:
                        if not core.is_unsupported(table[name]):
                            table[name] = _at_render(partial(self._lookup, name))
                    elif name not in clock:
                        table[name] = _refusal("replay_template_function", name)
                    elif not limited:
                        table[name] = _at_render(clock[name])
            meter.install(environment)

    def _lookup(self, name: str, *args: Any, **kwargs: Any) -> Any:
        self.playback.note(Message("replay_note_registries"))
        return self._settings.registries.ask(name, *args, **kwargs)


def _at_render(function: Callable[..., Any]) -> Callable[..., Any]:
    """Keep Jinja from calling a function once, while it compiles."""
    return pass_context(lambda _, *args, **kwargs: function(*args, **kwargs))


def _refusal(key: str, name: str) -> Callable[..., Any]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Unknowable(key, function=name)

    return _at_render(refuse)


def _clock_functions(playback: Playback) -> dict[str, Callable[..., Any]]:
    def utcnow() -> datetime:
        core.note_time_read()
        return playback.utcnow()

    def now() -> datetime:
        return dt_util.as_local(utcnow())

    def today_at(time_str: str = "") -> datetime:
        midnight = dt_util.start_of_local_day(now())
        if not time_str:
            return midnight
        if (time := dt_util.parse_time(time_str)) is None:
            raise ValueError(time_str)
        return datetime.combine(midnight, time, midnight.tzinfo)

    def distance(sign: int, value: Any, precision: int = 1) -> Any:
        present = now()
        if not isinstance(value, datetime):
            return value
        value = value if value.tzinfo else dt_util.as_local(value)
        apart = sign * (present - value)
        return value if apart.total_seconds() < 0 else dt_util.timedelta_string(apart, precision)

    return {
        "now": now,
        "utcnow": utcnow,
        "today_at": today_at,
        "relative_time": lambda value: distance(1, value),
        "time_since": partial(distance, 1),
        "time_until": partial(distance, -1),
    }


def _probe(settings: HouseSettings) -> None:
    """Refuse unless this Core renders a known template from a known past."""
    timeline = Timeline(entity_id="a.b", states=["c"], attributes=['{"d": 1}'])
    timeline.updated.append(0)
    timeline.changed.append(0)
    timeline.written.append(0)
    playback = Playback(Past(History(spans=(), since=0, timelines={"a.b": timeline})), Event())
    playback.begin(RunningPeriod(0, 0))
    stand_in = StandIn(playback, settings)
    try:
        stand_in.install()
        info = template.Template(_PROBE, stand_in.hass).async_render_to_info()
        limited = core.install(stand_in.hass, limited=True)
        works = (info.result(), info.has_time, info.entities) == (_PROBE_ANSWER, True, {"a.b"})
        works &= core.is_unsupported(limited.globals["states"])
    except Exception, Interruption:
        _LOGGER.debug("Core's template environment is not as expected", exc_info=True)
        works = False
    finally:
        stand_in.release()
    if not works:
        raise Unknowable("replay_templates_changed")
