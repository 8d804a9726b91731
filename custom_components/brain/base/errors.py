"""The errors that brAIn explains to its user."""

from .message import Message, Param


class BrainError(Exception):
    """Something that a surface reports as a sentence, which stands under `exceptions`."""

    def __init__(self, message: Message | str, /, **params: Param) -> None:
        self.message = message if isinstance(message, Message) else Message(message, params)
        super().__init__(self.message.key, dict(self.message.params))


class RefusedError(BrainError):
    """brAIn will not or could not do what was asked."""


class FailedError(RefusedError):
    """The request was sound, and the disk, Core or brAIn itself failed at it."""


class UnsavedError(FailedError):
    """An answer could not be written to its store, and so does not count."""


class NotFoundError(BrainError):
    """An id names nothing."""


class UnreadableError(BrainError):
    """brAIn could not look, which is not the same as finding nothing."""


class NotLoadedError(BrainError):
    """brAIn's config entry is not set up."""


class Interruption(BaseException):
    """Ends a run. Core and Jinja would swallow an Exception as the template's own error."""


class Unknowable(Interruption):
    """History cannot answer this, so the whole replay is refused."""

    def __init__(self, key: str, /, **params: Param) -> None:
        super().__init__(key)
        self.message = Message(key, params)
