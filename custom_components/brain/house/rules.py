"""The automations that Core has loaded."""

from homeassistant.core import HomeAssistant, callback

from ..automations.config import Config, trigger_kind, triggers_of
from ..automations.vocabulary import PRESENCE
from ..compat.entities import blueprint_of, entities_of, raw_config, require_configs
from ..const import ID_PREFIX
from .alarms import is_for_emergencies
from .members import named_in
from .rule import Rule


@callback
def loaded_rules(hass: HomeAssistant) -> dict[str, Rule]:
    """Return each valid automation by its entity id."""
    require_configs(hass)
    return {
        entity.entity_id: Rule(
            entity_id=entity.entity_id,
            name=str(state.name),
            entry_id=entity.unique_id,
            config=config,
            is_on=state.state == "on",
            from_blueprint=bool(blueprint_of(entity)),
            follows_presence=any(
                _senses_presence(hass, t) or _is_own_cue(entity.unique_id, t)
                for t in triggers_of(config)
            ),
            is_for_emergencies=is_for_emergencies(hass, config),
        )
        for entity in entities_of(hass, "automation")
        if entity.available
        and (config := raw_config(entity))
        and (state := hass.states.get(entity.entity_id))
    }


def _is_own_cue(entry_id: str | None, trigger: Config) -> bool:
    """Tell a routine that follows a cue. Its light was always turned off by hand soon after."""
    is_own = (entry_id or "").startswith(ID_PREFIX)
    return is_own and trigger_kind(trigger) == "state" and "for" not in trigger


def _senses_presence(hass: HomeAssistant, trigger: Config) -> bool:
    if trigger_kind(trigger).partition(".")[0] in PRESENCE:
        return True
    states = map(hass.states.get, named_in(hass, trigger) if "entity_id" in trigger else ())
    return any(state and state.attributes.get("device_class") in PRESENCE for state in states)
