"""Which entities say that a machine has finished."""

from typing import Final

from ..inventory import EntityRecord

_FINISHED: Final = ("finished", "finish", "program_ended", "end", "complete", "completed", "done")


def finished_state(entity: EntityRecord) -> str | None:
    """Return the state that a status sensor or a running sensor takes as its machine finishes."""
    if entity.domain == "binary_sensor":
        is_named_so = entity.device_class is None and entity.name.casefold().endswith(" running")
        return "off" if entity.device_class == "running" or is_named_so else None
    options = entity.attributes.get("options") if entity.domain == "sensor" else None
    return next((s for s in _FINISHED if isinstance(options, list | tuple) and s in options), None)
