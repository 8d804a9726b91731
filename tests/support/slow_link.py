"""A page's websocket, on which a test decides when brAIn's commands arrive."""

import json
import re


class SlowLink:
    """Notes each of brAIn's commands that a page sends, and can hold all that it sends."""

    def __init__(self, page):
        self.sent = []
        self._held = None
        page.route_web_socket(re.compile("/api/websocket$"), self._relay)

    def hold(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for server, text in held:
            server.send(text)

    def _relay(self, socket):
        server = socket.connect_to_server()

        def up(text):
            if (command := json.loads(text))["type"].startswith("brain/"):
                self.sent.append(command)
            if self._held is None:
                server.send(text)
            else:
                self._held.append((server, text))

        socket.on_message(up)
