"""The actions."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from ..entities import LAMP_DOMAINS, domain_of
from . import values
from .conditions import all_of
from .triggers import Firing
from .values import Config, UnsupportedError
from .world import World

type Step = Callable[[Firing], None]
# Asks for a lamp to be in a state.
type Switch = Callable[[str, str], None]

_CALLS: Final = {
    f"{domain}.turn_{state}": (domain, state)
    for domain in (*LAMP_DOMAINS, "homeassistant")
    for state in ("on", "off")
}


def sequence(configs: Any, world: World, switch: Switch) -> Step:
    """Return the step that takes a list of actions in turn."""
    steps = [
        (_choose if isinstance(one, Mapping) and "choose" in one else _call)(one, world, switch)
        for one in values.listed(configs)
    ]

    def run(firing: Firing) -> None:
        for step in steps:
            step(firing)

    return run


def _call(config: Config, world: World, switch: Switch) -> Step:
    domain, state = values.pick(_CALLS, config, "action")
    values.only(config, "action", "target", "data")
    # A log has no brightness, so any is as good as another.
    values.only(config.get("data", {}), "brightness", "brightness_pct")
    values.only(target := values.required(config, "target"), "entity_id")
    lamps = values.entity_ids(target, world)
    reached = LAMP_DOMAINS if domain == "homeassistant" else {domain}
    if others := [lamp for lamp in lamps if domain_of(lamp) not in reached]:
        raise UnsupportedError(f"{config['action']} does not switch {', '.join(others)}")

    def run(_: Firing) -> None:
        for lamp in lamps:
            switch(lamp, state)

    return run


def _choose(config: Config, world: World, switch: Switch) -> Step:
    values.only(config, "choose", "default")
    options = []
    for option in values.listed(config["choose"]):
        values.only(option, "conditions", "sequence")
        check = all_of(values.required(option, "conditions"), world)
        options.append((check, sequence(values.required(option, "sequence"), world, switch)))
    default = sequence(config.get("default"), world, switch)

    def run(firing: Firing) -> None:
        next((step for check, step in options if check(firing)), default)(firing)

    return run
