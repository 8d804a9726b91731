"""Keeps the house's own secrets from a model, in the prompt and in what the tools return."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
import re
from typing import Any, Final, override

from ..base.redaction import Redactor
from ..house.inventory import ENTITIES, PLACES
from ..house.snapshot import Snapshot
from .run import Request
from .tools import HistorySource, Tools

_ID: Final = re.compile(r"(?:\w++\.)?\w++")


class ScreenedTools(Tools):
    """An id that holds a secret goes out redacted, and is restored when the model uses it."""

    def __init__(self, snapshot: Snapshot, history: HistorySource, redactor: Redactor) -> None:
        """Read every id. Blocking."""
        super().__init__(snapshot, history)
        self._redactor = redactor.without_shapes()
        sent = {i: self._redactor.text(i) for i in (*snapshot[ENTITIES], *snapshot[PLACES].areas)}
        uses = Counter(sent.values())
        self._real = {out: real for real, out in sent.items() if out != real and uses[out] == 1}

    def screened(self, request: Request) -> Request:
        """Return a request as it may be sent. Blocking."""
        return replace(request, prompt=self._redactor.text(request.prompt))

    def restored(self, data: Any) -> Any:
        """Put the real ids back into something that the model wrote."""
        if not self._real:
            return data
        if isinstance(data, str):
            return _ID.sub(lambda match: self._real.get(match[0], match[0]), data)
        if isinstance(data, Mapping):
            return {key: self.restored(item) for key, item in data.items()}
        return list(map(self.restored, data)) if isinstance(data, list) else data

    @override
    async def async_use(self, tool: str, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
        result = await super().async_use(tool, self.restored(arguments))
        return await asyncio.to_thread(self._clean, result)

    @override
    def listing(self, text: str) -> dict[str, Any]:
        return self._clean(super().listing(text))

    def _clean(self, result: Mapping[str, Any]) -> dict[str, Any]:
        clean: dict[str, Any] = self._redactor.value(result)
        return clean
