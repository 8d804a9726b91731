"""A real Core in a process of its own, on loopback."""

from datetime import UTC, datetime
from pathlib import Path
import socket
import subprocess
import sys
import time
from typing import Final

import psutil  # type: ignore[import-untyped]

from .accounts import OWNER
from .client import Client
from .folder import DemoError
from .storage import store

HOST: Final = "127.0.0.1"
DASHBOARD: Final = "demo-house"
_START_TIMEOUT: Final = 180
_STOP_TIMEOUT: Final = 60
_POLL: Final = 0.2


def free_port(port: int = 0) -> int:
    """Return the port if nothing listens on it, or any free port for 0."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError as error:
            raise DemoError(
                f"Cannot listen on port {port} ({error.strerror}). Choose another with --port."
            ) from error
        return int(probe.getsockname()[1])


class Server:
    """Starts and stops Core in a built house."""

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder
        self.port = port
        self.url = f"http://{HOST}:{port}"
        # Core starts its own log afresh each time; this one covers every start, and any crash.
        self.log_path = folder / "console.log"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Start Core and return when it is running."""
        self._store_address()
        # -I keeps the repository off the path, where its custom_components would hide the house's.
        command = [sys.executable, "-I", str(Path(__file__).resolve().with_name("offline.py"))]
        with self.log_path.open("ab") as log:
            # In a session of its own Ctrl-C does not reach it, and `stop` ends it just once.
            self._process = subprocess.Popen(
                [*command, "--config", str(self.folder), "--skip-pip", "--log-no-color"],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            self._wait_until_running(self._process)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        """Stop Core cleanly, if it runs."""
        if self._process is None:
            return
        self._process.terminate()
        try:
            self._process.wait(_STOP_TIMEOUT)
        finally:
            self._process.kill()
            self._process.wait()
            self._process = None

    def wait(self) -> int:
        """Wait until Core ends by itself, and return its exit code."""
        return self._process.wait() if self._process else 0

    def addresses(self) -> set[tuple[str, int]]:
        """Return where Core listens, by TCP or UDP, as the operating system reports it."""
        if self._process is None:
            return set()
        sockets = psutil.Process(self._process.pid).net_connections("inet")
        return {tuple(found.laddr) for found in sockets if found.laddr and not found.raddr}

    def _store_address(self) -> None:
        # `http:` in YAML is only a trial, which reverts to every interface after five minutes.
        stable = {
            "server_host": [HOST],
            "server_port": self.port,
            "cors_allowed_origins": [],
            "ip_ban_enabled": False,
            "login_attempts_threshold": -1,
            "ssl_profile": "modern",
            "use_x_frame_options": True,
            "created_at": datetime.now(UTC).isoformat(),
            "error": None,
            "error_message": None,
        }
        data = {"stable": stable, "pending": None, "yaml_migration_done": True}
        store(self.folder, "http", data, version=2, minor_version=2)

    def _wait_until_running(self, process: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + _START_TIMEOUT
        client = None
        while process.poll() is None and time.monotonic() < deadline:
            time.sleep(_POLL)
            try:
                # Whatever else may have taken the port must not be sent the login.
                if (HOST, self.port) not in self.addresses():
                    continue
                client = client or Client(self.url, OWNER)
                config = client.get("/api/config")
            except OSError, psutil.Error:
                continue
            except KeyError:
                raise DemoError("The owner's login has changed. Start without --keep.") from None
            if config["recovery_mode"]:
                break
            if config["state"] == "RUNNING":
                if others := self.addresses() - {(HOST, self.port)}:
                    raise DemoError(f"Home Assistant also listened on {others}, so it was stopped.")
                return
        tail = self.log_path.read_text(encoding="utf-8", errors="replace")[-3000:]
        raise DemoError(f"Home Assistant did not start. The end of {self.log_path}:\n{tail}")
