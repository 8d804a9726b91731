"""The findings as a to-do list. Every user can read it, so an item is a title and no more."""

from typing import override

from homeassistant.components.homeassistant.exposed_entities import KNOWN_ASSISTANTS
from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.entity_registry import EntityOptionsType

from .base.errors import RefusedError
from .base.translation import as_service_errors, render
from .const import DOMAIN
from .entity import AdminEntity
from .findings.finding import Ending
from .findings.public_titles import public_title
from .runtime import BrainEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: BrainEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the list."""
    async_add_entities([FindingsList(entry)])


class FindingsList(AdminEntity, TodoListEntity):
    """A tick ends a row as fixed, and a deletion ends it as wrong."""

    _attr_name = None
    _attr_supported_features = (
        TodoListEntityFeature.UPDATE_TODO_ITEM | TodoListEntityFeature.DELETE_TODO_ITEM
    )

    def __init__(self, entry: BrainEntry) -> None:
        super().__init__(entry, Platform.TODO, EntityDescription(key="findings"))
        self.entity_id = f"{Platform.TODO}.{DOMAIN}"

    @override
    def get_initial_entity_options(self) -> EntityOptionsType:
        """Start unexposed, which Core applies once, so the owner's later choice stands."""
        return {assistant: {"should_expose": False} for assistant in KNOWN_ASSISTANTS}

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        """Return an item for each listed row."""
        return [
            TodoItem(
                uid=row.id,
                summary=render(self.hass, public_title(row)),
                status=TodoItemStatus.NEEDS_ACTION,
            )
            for row in self.brain.findings.listed()
        ]

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        """End a ticked row as fixed."""
        await self.async_authorise()
        with as_service_errors(self.hass):
            row = self.brain.findings.get(item.uid or "")
            is_ticked = item.status == TodoItemStatus.COMPLETED
            # A tick comes with the title that was on the screen, which is all that an item shows.
            if item.summary != render(self.hass, public_title(row)):
                raise RefusedError("finding_changed" if is_ticked else "todo_no_rename")
            if is_ticked:
                await self.brain.findings.async_end(row.id, Ending.FIXED, revision=row.revision)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """End rows as wrong."""
        await self.async_authorise()
        for uid in uids:
            # One may clear while those before it are being saved.
            if uid in self.brain.findings.rows:
                with as_service_errors(self.hass):
                    await self.brain.findings.async_end(uid, Ending.WRONG)
