"""A small blocking client for Core's REST API."""

import json
from math import inf
import time
from typing import Any, Final
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from .accounts import Account

TIMEOUT: Final = 60


class Client:
    """One account, logged in as a browser would log in."""

    def __init__(self, url: str, account: Account) -> None:
        self.url = url
        self.client_id = f"{url}/"
        self.tokens: dict[str, Any] = {}
        self._renew_at = inf
        start = {"handler": ["homeassistant", None], "redirect_uri": self.client_id}
        flow = self.post("/auth/login_flow", {"client_id": self.client_id, **start})
        login = {"username": account.username, "password": account.password}
        done = self.post(
            f"/auth/login_flow/{flow['flow_id']}", {"client_id": self.client_id, **login}
        )
        self._exchange(grant_type="authorization_code", code=done["result"])

    def access_token(self) -> str:
        """Return a token that has at least half of its life left."""
        if time.monotonic() >= self._renew_at:
            self._exchange(grant_type="refresh_token", refresh_token=self.tokens["refresh_token"])
        return str(self.tokens["access_token"])

    def get(self, path: str) -> Any:
        """Return the JSON at a path, or raise `HTTPError`."""
        return self._send(path, None)

    def post(self, path: str, body: Any) -> Any:
        """Post JSON and return the answer, or raise `HTTPError`."""
        return self._send(path, json.dumps(body).encode())

    def has_brain(self) -> bool:
        """Tell whether brAIn has been added."""
        return bool(self.get("/api/config/config_entries/entry?domain=brain"))

    def add_brain(self) -> None:
        """Add brAIn through its config flow."""
        step = self.post("/api/config/config_entries/flow", {"handler": "brain"})
        if step["type"] == "form":
            self.post(f"/api/config/config_entries/flow/{step['flow_id']}", {})

    def _exchange(self, **grant: str) -> None:
        self._renew_at = inf
        body = urlencode({"client_id": self.client_id, **grant}).encode()
        self.tokens |= self._send("/auth/token", body)
        self._renew_at = time.monotonic() + self.tokens["expires_in"] / 2

    def _send(self, path: str, body: bytes | None) -> Any:
        request = Request(self.url + path, body)
        if self.tokens:
            request.add_header("Authorization", f"Bearer {self.access_token()}")
        # A proxy from the environment must not be asked for loopback.
        with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
            return json.load(response)
