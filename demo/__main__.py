"""The command behind scripts/demo."""

import argparse
from pathlib import Path
import signal
import sys
from urllib.error import HTTPError

from homeassistant.const import RESTART_EXIT_CODE

from .accounts import GUEST, OWNER
from .client import Client
from .folder import DemoError, claim, clear, is_built
from .place import machine_zone
from .server import DASHBOARD, Server, free_port


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/demo", description="Start Home Assistant with brAIn in a generated house."
    )
    folder = Path(__file__).resolve().parent.parent / ".demo"
    add = parser.add_argument
    add("--port", type=_port, default=8123, help="default 8123; 0 takes any free port")
    add("--dir", type=Path, default=folder, help="where the house lives; default .demo")
    add("--keep", action="store_true", help="carry on with the house from last time")
    add("--without-brain", action="store_true", help="install brAIn, but do not add it")
    return parser.parse_args()


def _add_brain(server: Server) -> None:
    client = Client(server.url, OWNER)
    try:
        if not client.has_brain():
            client.add_brain()
    except HTTPError as error:
        raise DemoError(f"brAIn could not be added ({error}). See {server.log_path}.") from error


def _serve(server: Server, *, brain: bool) -> None:
    print("Starting Home Assistant...", flush=True)
    server.start()
    if brain:
        _add_brain(server)
    print(
        f"\n  Open       {server.url}/{DASHBOARD}"
        f"\n  Log in     {OWNER.username} / {OWNER.password}"
        f"\n  Non-admin  {GUEST.username} / {GUEST.password}"
        f"\n  Files      {server.folder}\n"
    )
    if not brain:
        print("Add brAIn under Settings > Devices & services > Add integration.")
    print("Press Ctrl-C to stop.", flush=True)
    while (code := server.wait()) == RESTART_EXIT_CODE:
        print("Restarting Home Assistant...", flush=True)
        server.start()
    if code:
        raise DemoError(f"Home Assistant ended with code {code}. See {server.log_path}.")


def main() -> None:
    """Build the house and run it until Ctrl-C."""
    arguments = _arguments()
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    server = Server(arguments.dir.resolve(), free_port(arguments.port))
    with claim(server.folder):
        if not (arguments.keep and is_built(server.folder)):
            print("Building the house and eight weeks of its life...", flush=True)
            from .build import build  # noqa: PLC0415 (it imports much of Core, which takes seconds)

            clear(server.folder)
            build(server.folder, machine_zone())
        try:
            _serve(server, brain=not arguments.without_brain)
        finally:
            server.stop()


if __name__ == "__main__":
    try:
        main()
    except DemoError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print("\nStopped.")
