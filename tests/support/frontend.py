"""Runs the frontend's own API functions in Node against a house, and has tsc judge the traffic."""

from collections import Counter
from contextlib import contextmanager
import json
from pathlib import Path
import re
import subprocess

import pytest

FRONTEND = Path(__file__).parents[2] / "frontend"
SOURCE = FRONTEND / "src"
TSC = FRONTEND / "node_modules/.bin/tsc"
# Each place where the frontend names a command.
COMMANDS = [
    (path.relative_to(SOURCE).with_suffix("").as_posix(), command)
    for path in sorted(SOURCE.rglob("*.ts"))
    for command in re.findall(r"""["'`](brain/[^"'`]*)""", path.read_text())
]


class Frontend:
    """Calls a function by its module and name, such as `findings/api.end`, and keeps a record."""

    def __init__(self, house, node):
        self._house, self._node = house, node
        self._senders, self._samples = set(), []

    async def call(self, function, *args):
        """Call a function that takes `hass` and then these arguments."""
        self._note("Sent", function, args)
        return await self._relay(function, args)

    async def load(self, function):
        """Return the first data from a query or a subscription."""
        return await self._relay(function, None)

    def uncalled(self):
        """Return the commands that are named in more places than were called."""
        called = Counter((module, command) for module, _, command in self._senders)
        return sorted(Counter(COMMANDS) - called)

    def check_types(self, folder):
        """Fail for a value that does not fit its type, and for a field that none fills."""
        lines = [
            f'import * as shapes from "{FRONTEND}/test/shapes";',
            *(f"const s{number} = {sample};" for number, sample in enumerate(self._samples)),
            f"type Samples = {' | '.join(f'typeof s{n}' for n in range(len(self._samples)))};",
            "declare const unfilled: shapes.Unfilled<Samples>[];",
            "unfilled satisfies never[];",
        ]
        (folder / "samples.ts").write_text("\n".join(lines))
        config = {"extends": str(FRONTEND / "tsconfig.json"), "include": ["samples.ts"]}
        (folder / "tsconfig.json").write_text(json.dumps(config))
        done = subprocess.run(
            [TSC, "--noErrorTruncation"], cwd=folder, capture_output=True, text=True, check=False
        )
        if done.returncode:
            # Each complaint can quote a whole answer, and ends in what is wrong with it.
            said = (done.stdout + done.stderr).splitlines()[:40]
            brief = (line if len(line) < 2000 else f"{line[:100]} … {line[-200:]}" for line in said)
            pytest.fail("\n".join([f"In {folder}:", *brief]), pytrace=False)

    def _note(self, side, function, value):
        module, name = function.split(".")
        declared = f'shapes.{side}<typeof import("{SOURCE / module}").{name}>'
        self._samples.append(f"shapes.fits<{declared}>()(shapes.exact({json.dumps(value)}))")

    def _exchange(self, value):
        print(json.dumps(value), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        assert line, "Node has stopped: see its stderr."
        return json.loads(line)

    async def _relay(self, function, args):
        module, name = function.split(".")
        said = self._exchange({"module": module, "name": name, "args": args})
        self._senders.add((module, name, said["command"]["type"]))
        client = await self._house.connect()
        await client.send_json_auto_id(said["command"])
        reply = await client.receive_json()
        assert reply["success"], (said["command"], reply["error"])
        answer = (await client.receive_json())["event"] if "subscribes" in said else reply["result"]
        await client.close()
        await self._house.settle()
        result = self._exchange(answer)["result"]
        self._note("Received", function, result)
        return result


@contextmanager
def running(house):
    """Yield a `Frontend`, or skip the test where its tools are not installed."""
    if not TSC.exists():
        pytest.skip("frontend/node_modules is absent: run `npm --prefix frontend ci`.")
    command = ["node", FRONTEND / "test/relay.js", *dict(COMMANDS)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:
        yield Frontend(house, node)
