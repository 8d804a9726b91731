"""Cores to kill, and config folders to start them in."""

import json
import os
from pathlib import Path
import subprocess
import sys

import pytest

from tests.crashes.core import CONFIGURATION
from tests.support.writing import MINE

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def run_core():
    """Return a function that runs one Core from its start to its end."""
    command = [sys.executable, "-m", "tests.crashes.forks"]
    pipe = subprocess.PIPE
    # Each of the hundreds of Cores would pay for measuring coverage, and half are killed first.
    env = {name: value for name, value in os.environ.items() if name != "COVERAGE_PROCESS_START"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe, text=True) as parent:

        def run(folder, *presses, **how):
            order = {"folder": str(folder), "presses": presses, **how}
            print(json.dumps(order), file=parent.stdin, flush=True)
            ending = json.loads(parent.stdout.readline())
            assert "error" not in ending, ending["error"]
            return ending

        yield run


@pytest.fixture(scope="session")
def installed(run_core, tmp_path_factory):
    """Return a config folder with an automation and a scene of the user's, and brAIn added."""
    folder = tmp_path_factory.mktemp("installed").resolve()
    (folder / "configuration.yaml").write_text(CONFIGURATION)
    (folder / "automations.yaml").write_bytes(MINE)
    (folder / "scenes.yaml").write_text(
        "- id: dark # mine\n  name: Dark\n  entities: {light.ceiling: 'off'}\n"
    )
    assert run_core(folder, "install")["exit"] == 0
    return folder
