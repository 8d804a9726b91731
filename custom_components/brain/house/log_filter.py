"""Redacts what brAIn's loggers write, tracebacks included."""

import logging
from traceback import format_exception
from typing import Final

from ..redaction import Redactor

_PACKAGE: Final = __name__.rsplit(".", 2)[0]


class RedactedError(Exception):
    """Stands in a log record for an error, whose own words a handler could otherwise read."""


class _Filter(logging.Filter):
    redactor = Redactor()

    def filter(self, record: logging.LogRecord) -> bool:
        text = self.redactor.text
        record.msg, record.args = text(record.getMessage()), None
        if record.exc_info and (error := record.exc_info[1]):
            record.exc_text = text("".join(format_exception(error))).rstrip("\n")
            record.exc_info = RedactedError, RedactedError(text(repr(error))), record.exc_info[2]
        return True


_FILTER: Final = _Filter()


def redact_log(redactor: Redactor) -> None:
    """Use a redactor from now on. A logger does not inherit filters, so each is given this one."""
    _FILTER.redactor = redactor
    for name, logger in list(logging.root.manager.loggerDict.items()):
        if f"{name}.".startswith(f"{_PACKAGE}.") and isinstance(logger, logging.Logger):
            logger.addFilter(_FILTER)
