"""An automation in a replay: its triggers, variables, conditions and mode, and no actions."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from homeassistant.core import State
from homeassistant.exceptions import ConditionError, TemplateError
from homeassistant.helpers.script_variables import ScriptVariables
from homeassistant.helpers.template import render_complex

from ..automations.config import Config
from . import conditions, triggers
from .conditions.check import Variables
from .modes import Runs
from .recipe import RECIPE
from .result import Stop
from .tally import Tally
from .templates import StandIn
from .this import This
from .triggers.wiring import Wiring

_PARTS: Final = ("triggers", "conditions", "trigger_variables", "variables")


class Automation:
    """Notes the moments at which Core would have fired `automation_triggered`."""

    def __init__(self, config: Config, stand_in: StandIn, tally: Tally, live: State | None) -> None:
        parts = stand_in.bind({key: config[key] for key in _PARTS if key in config})
        self._playback = playback = stand_in.playback
        self._hass = stand_in.hass
        self.runs = Runs(config)
        self._this = {"this": This(config, live, playback, self.runs).variable()}
        self._triggers: list[Config] = parts["triggers"]
        none = ScriptVariables({})
        self._trigger_variables: ScriptVariables = parts.get("trigger_variables", none)
        self._variables = ScriptVariables(
            self._trigger_variables.as_dict() | parts.get("variables", none).as_dict()
        )
        self._checks = [conditions.build(c, playback, self._hass) for c in parts["conditions"]]
        self.tally = tally

    def attach(self) -> None:
        """Arm the triggers, as a start of Core does."""
        self.runs.reset()
        variables = self._trigger_variables.async_render(self._hass, self._this, limited=True)
        for index, config in enumerate(self._triggers):
            if render_complex(config.get("enabled", True), variables, limited=True):
                idx = str(index)
                names = {"id": config.get("id", idx), "idx": idx, "alias": config.get("alias")}
                # A device's trigger goes by that name, whatever it stands for.
                names["platform"] = config["platform"]
                fire = partial(self._triggered, index, config, names)
                wiring = Wiring(config, self._playback, self._hass, variables, fire)
                triggers.KINDS[config[RECIPE].known_kind()](wiring)

    def _triggered(
        self, index: int, config: Config, names: Variables, trigger: Mapping[str, Any]
    ) -> None:
        now = self._playback.now
        variables: dict[str, Any] = {"trigger": {**trigger, **names}}
        try:
            if "variables" in config:
                variables = config["variables"].async_render(self._hass, variables)
            variables = self._variables.async_render(self._hass, self._this | variables)
        except TemplateError:
            self.tally.fail(now)
            return
        if (condition := self._stopped_by(variables)) is None and self.runs.admits(now):
            self.tally.fire(now, index)
        else:
            self.tally.stop(Stop(now, index, condition))

    def _stopped_by(self, variables: Variables) -> int | None:
        """Return the index of the first condition that does not pass."""
        for index, check in enumerate(self._checks):
            try:
                if check(variables) is False:
                    return index
            except ConditionError:
                return index
        return None
