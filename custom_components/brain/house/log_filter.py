"""Redacts what brAIn's loggers write, tracebacks included."""

from collections import deque
import logging
import threading
from traceback import format_exception
from typing import Final

from ..base.redaction import Redactor

_LOGGER = logging.getLogger(__name__)

_PACKAGE: Final = __name__.rsplit(".", 2)[0]
_MAX_HELD: Final = 1_000


class RedactedError(Exception):
    """Stands in a log record for an error, whose own words a handler could otherwise read."""


class _Filter(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self.redactor: Redactor | None = Redactor()
        self.held: deque[logging.LogRecord] | None = None
        self.heard = 0
        # Lines come from any thread.
        self.lock = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        with self.lock:
            if self.held is not None:
                self.held.append(record)
                self.heard += 1
                return False
            redactor = self.redactor
        if redactor is None:
            # The words around the placeholders are brAIn's own.
            record.args = record.exc_info = record.exc_text = None
            return True
        text = redactor.text
        record.msg, record.args = text(record.getMessage()), None
        if record.exc_info and (error := record.exc_info[1]):
            record.exc_text = text("".join(format_exception(error))).rstrip("\n")
            record.exc_info = RedactedError, RedactedError(text(repr(error))), record.exc_info[2]
        return True


_FILTER: Final = _Filter()


def hold_log() -> None:
    """Keep brAIn's lines back until the house's secrets are known."""
    with _FILTER.lock:
        if _FILTER.held is None:
            _FILTER.held = deque(maxlen=_MAX_HELD)
    _filter_loggers()


def redact_log(redactor: Redactor | None) -> None:
    """Use a redactor from now on, and write the held lines. With none, lines quote nothing."""
    with _FILTER.lock:
        held, _FILTER.held, _FILTER.redactor = _FILTER.held, None, redactor
        dropped, _FILTER.heard = _FILTER.heard - _MAX_HELD, 0
    _filter_loggers()
    if dropped > 0:
        _LOGGER.warning("Dropped %s lines of the log while looking for secrets", dropped)
    for record in held or ():
        logging.getLogger(record.name).handle(record)


def _filter_loggers() -> None:
    """Give each of brAIn's loggers the filter, which a logger does not inherit."""
    for name, logger in list(logging.root.manager.loggerDict.items()):
        if f"{name}.".startswith(f"{_PACKAGE}.") and isinstance(logger, logging.Logger):
            logger.addFilter(_FILTER)
