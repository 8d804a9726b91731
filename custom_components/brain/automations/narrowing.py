"""Takes the steps on some entities out of an automation, and leaves all else as it is."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from .actions import steps_of
from .config import Config, as_list

_SEQUENCES: Final = ("actions", "action", "sequence", "parallel", "then", "else", "default")
_TELL: Final = "persistent_notification.create"

type IsBarred = Callable[[Config], bool]


def narrowed(config: Config, is_barred: IsBarred) -> dict[str, Any]:
    """Return an automation without the steps, or the targets of steps, that are barred."""
    rest = dict(config)
    for key, value in config.items():
        if key in _SEQUENCES and isinstance(value, list | Mapping):
            steps = (_step(step, is_barred) for step in as_list(value))
            rest[key] = [step for step in steps if step is not None]
        elif key == "choose":
            rest[key] = [narrowed(choice, is_barred) for choice in as_list(value)]
        elif key == "repeat":
            rest[key] = narrowed(value, is_barred)
    return rest


def _step(step: Any, is_barred: IsBarred) -> Any:
    if isinstance(step, list):
        return narrowed({"sequence": step}, is_barred)["sequence"]
    if not isinstance(step, Mapping) or not is_barred(step):
        return step
    rest = narrowed(step, is_barred)
    if isinstance(target := rest.get("target"), Mapping):
        entity_ids = [
            entity_id
            for entity_id in as_list(target.get("entity_id"))
            if not is_barred({**rest, "target": {"entity_id": entity_id}})
        ]
        if not entity_ids:
            return None
        rest["target"] = {**target, "entity_id": entity_ids}
    return None if rest.get("parallel") == [] or is_barred(rest) else rest


def announcement(config: Config) -> str:
    """Return the message that an automation posts in Home Assistant, if it posts one."""
    posts = (step.config for step in steps_of(config) if step.config.get("action") == _TELL)
    return next((str(post.get("data", {}).get("message", "")) for post in posts), "")


def reworded(value: Any, before: str, after: str) -> Any:
    """Give each text that ends as `before` does the ending of `after`, from where they part."""
    pairs = enumerate(zip(before, after, strict=False))
    parted = next((index for index, (old, new) in pairs if old != new), None)
    if parted is None:
        return value
    start = before.rfind(". ", 0, parted) + 1
    return _ending(value, before[start:], after[start:])


def _ending(value: Any, old: str, new: str) -> Any:
    if isinstance(value, Mapping):
        return {key: _ending(item, old, new) for key, item in value.items()}
    if isinstance(value, list):
        return [_ending(item, old, new) for item in value]
    if isinstance(value, str) and old and value.endswith(old):
        return value.removesuffix(old) + new
    return value
