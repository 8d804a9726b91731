"""The public shapes that services, websocket commands and diagnostics answer with."""
