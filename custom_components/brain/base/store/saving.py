"""Makes an answer count only once it is on the disk."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import fields, is_dataclass, replace
from functools import wraps
from typing import Any, Concatenate

from ..errors import UnsavedError


def saved_or_refused[S, **P, R](
    answer: Callable[Concatenate[S, P], Awaitable[R]],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, R]]:
    """Put a workflow's `_store` back as it was, and raise, if an answer cannot be written.

    Answers to one store take turns, so such a method must not call another of the same store.
    """

    @wraps(answer)
    async def whole(workflow: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
        store, status = vars(workflow)["_store"], vars(workflow)["_status"]
        async with store.file.answering:
            before = _copied(vars(store))
            try:
                result = await answer(workflow, *args, **kwargs)
                store.file.require_saved()
            except UnsavedError:
                vars(store).update(before)
                status.changed()
                # It may be another file, such as memory's, that failed after this one was written.
                if store.file.problem is None:
                    await store.async_save()
                raise
            return result

    return whole


def _copied(value: Any) -> Any:
    """Copy what can change in place, and share the rest."""
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    if isinstance(value, list | set):
        return type(value)(map(_copied, value))
    if is_dataclass(value) and not isinstance(value, type) and type(value).__hash__ is None:
        return replace(value, **{f.name: _copied(getattr(value, f.name)) for f in fields(value)})
    return value
