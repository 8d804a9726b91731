"""Runs Core, with Core's own arguments, so that it can reach nothing but loopback.

Even without default_config, Core's shared HTTP client starts mDNS on every interface, and it
fetches brand icons and map tiles for the frontend. If its port is taken it may also fall back
to listening on every interface. None of this can be switched off in the configuration.
"""

import errno
from ipaddress import ip_address
import socket
import sys
from typing import Any
from unittest.mock import patch

from aiohttp import ThreadedResolver
from homeassistant.__main__ import main


def is_loopback(host: str) -> bool:
    """Tell, without looking it up, whether a host is this machine's loopback."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _refuse_the_network(event: str, args: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event in ("socket.bind", "socket.connect", "socket.sendto"):
        if args[0].family not in (socket.AF_INET, socket.AF_INET6):
            return
        host = args[1][0]
    else:
        return
    if not is_loopback(host):
        raise OSError(errno.ENETUNREACH, f"The demo stays on loopback, which {host!r} is not")


class _Resolver(ThreadedResolver):
    """Resolves through the socket module, which the hook sees, and not through mDNS or c-ares."""

    async def real_close(self) -> None:
        """Close, under the name that Core calls."""
        await self.close()


if __name__ == "__main__":
    sys.addaudithook(_refuse_the_network)
    with patch("homeassistant.helpers.aiohttp_client._async_make_resolver", lambda _: _Resolver()):
        sys.exit(main())
