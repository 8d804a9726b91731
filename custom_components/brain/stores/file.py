"""One of brAIn's files under `.storage`."""

from typing import Any, Protocol, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store

from ..const import DOMAIN
from ..model import codec
from ..model.message import Message


class StoreFile(Store[dict[str, Any]]):
    """Core's store, which also remembers a failed write: Core only logs it."""

    def __init__(self, hass: HomeAssistant, name: str, version: int) -> None:
        super().__init__(
            hass,
            version,
            f"{DOMAIN}.{name}",
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=False,
        )
        self.problem: Message | None = None

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except HomeAssistantError as error:
            self.problem = Message.of("store_unsaved", file=self.key, error=str(error))
            raise
        self.problem = None


class Stored(Protocol):
    """What the runtime needs of every store."""

    file: StoreFile

    async def async_load(self) -> None:
        """Read the file."""


class ValueStore[T]:
    """A file that holds one dataclass, whose fields all have defaults."""

    def __init__(self, hass: HomeAssistant, name: str, version: int, kind: type[T]) -> None:
        self.file = StoreFile(hass, name, version)
        self.data = kind()

    async def async_load(self) -> None:
        """Read the file."""
        if (stored := await self.file.async_load()) is not None:
            self.data = codec.decode(type(self.data), stored)

    async def async_save(self) -> None:
        """Write the file."""
        await self.file.async_save(codec.encode(self.data))
