"""A small blocking client for Core's REST API."""

import json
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
        start = {"handler": ["homeassistant", None], "redirect_uri": self.client_id}
        flow = self.post("/auth/login_flow", {"client_id": self.client_id, **start})
        login = {"username": account.username, "password": account.password}
        done = self.post(
            f"/auth/login_flow/{flow['flow_id']}", {"client_id": self.client_id, **login}
        )
        grant = {
            "client_id": self.client_id,
            "grant_type": "authorization_code",
            "code": done["result"],
        }
        self.tokens = self._send("/auth/token", urlencode(grant).encode())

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

    def _send(self, path: str, body: bytes | None) -> Any:
        request = Request(self.url + path, body)
        if self.tokens:
            request.add_header("Authorization", f"Bearer {self.tokens['access_token']}")
        # A proxy from the environment must not be asked for loopback.
        with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
            return json.load(response)
