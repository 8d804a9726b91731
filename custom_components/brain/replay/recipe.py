"""How one trigger or condition is replayed."""

from dataclasses import dataclass, replace
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..automations.config import Config
from ..base.errors import Unknowable
from ..base.message import Message
from ..compat.probe import replaying
from ..compat.units import lend_unit

# The key under which a planned part carries its recipe.
RECIPE: Final = "_recipe"


@dataclass(frozen=True, slots=True)
class Recipe:
    """One of the replay's kinds, with Core's class and the entities it targets if it has them."""

    kind: str = ""
    cls: Any = None
    settings: Any = None
    entities: tuple[str, ...] = ()
    refusal: Message | None = None

    def known_kind(self) -> str:
        """Return the kind, or refuse the replay."""
        if self.refusal:
            raise Unknowable(self.refusal.key, **self.refusal.params)
        return self.kind

    def build(self, hass: HomeAssistant, config: Config) -> Any:
        """Make Core's own trigger or condition on a stand-in, with options bound to that."""
        with replaying():
            settings = replace(self.settings, options=config.get("options"))
            return lend_unit(self.cls(hass, settings), hass)
