"""What the checks of this family ask of a snapshot."""

from collections.abc import Iterable
from functools import cached_property

from ...automations.config import Config
from ...automations.gates import entities_in
from ...automations.targets import calls_of
from ...base.message import Message
from ...compat.yaml_marks import file_of, line_of
from ...const import DAY, ID_PREFIX
from ...house.inventory import ENTITIES, EntityRecord
from ...house.snapshot import Snapshot
from ..configs import CONFIGS, Loaded
from ..hit import Hit
from .section import ON_OFF_PERIODS, OnOffPeriod


class House:
    """The loaded automations, and the entities that they name."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.entities = snapshot[ENTITIES]
        self.configs = snapshot[CONFIGS]

    @cached_property
    def _by_registry_id(self) -> dict[str | None, str]:
        return {entity.registry_id: name for name, entity in self.entities.items()}

    def automations(self, state: str = "on") -> list[Loaded]:
        """Return the automations that are in a state."""
        return [c for c in self.configs.values() if c.is_automation and c.state == state]

    def resolve(self, name: str) -> str:
        """Return the entity id for a registry id, as the editor writes them, or an entity id."""
        return name if "." in name else self._by_registry_id.get(name, name)

    def records(self, names: Iterable[str]) -> list[EntityRecord]:
        """Return those of some entities that exist."""
        return [found for name in names if (found := self.entities.get(self.resolve(name)))]

    def watched(self, part: Config) -> list[EntityRecord]:
        """Return the entities of a trigger or a condition."""
        return self.records(entities_in(part))

    def targets_of(self, *services: str) -> set[str]:
        """Return the entities on which any automation or script calls one of some actions."""
        return {
            self.resolve(name)
            for loaded in self.configs.values()
            for call in calls_of(loaded.config)
            if call.service in services
            for name in call.target.entities
        }

    def subject(self, entity_id: str) -> str:
        """Return an identity that survives a rename."""
        entity = self.entities.get(entity_id)
        return entity.subject if entity else entity_id

    def period(self, loaded: Loaded) -> OnOffPeriod | None:
        """Return for how long an automation has been as it is."""
        return self.snapshot[ON_OFF_PERIODS].get(self.subject(loaded.entity_id))

    def edited(self, loaded: Loaded) -> float:
        """Return when an automation was last seen to change. What it did before is history."""
        period = self.period(loaded)
        return period.edited if period else 0

    def days_since(self, moment: float) -> int:
        """Return the whole days that have passed."""
        return int(self.snapshot.age(moment) // DAY)

    def hit(self, *about: Loaded, title: Message, detail: Message) -> Hit:
        """Return a hit about some automations or scripts, which opens the first."""
        return Hit(
            subject=" ".join(sorted(self.subject(loaded.entity_id) for loaded in about)),
            name=about[0].name,
            title=title,
            detail=detail,
            entity_ids=tuple(loaded.entity_id for loaded in about),
            link=about[0].link,
        )


def is_own(loaded: Loaded) -> bool:
    """Tell whether brAIn wrote an automation."""
    return (loaded.entry_id or "").startswith(ID_PREFIX)


def place(loaded: Loaded, part: Config | None = None) -> Message:
    """Say where an automation is written, or a part of it that Core's loader has marked."""
    if loaded.file is None or loaded.line is None:
        return Message.of("automations_place_unknown", entity_id=loaded.entity_id)
    lines = [
        line_of(key) or loaded.line
        for key in part or ()
        if (file_of(key) or "").endswith(loaded.file)
    ]
    line = min(lines, default=loaded.line)
    return Message.of("automations_place", file=loaded.file, line=str(line))
