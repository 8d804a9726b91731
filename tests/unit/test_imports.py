"""What a house with no key and no one-off never needs is not imported with brAIn."""

from pathlib import Path
import subprocess
import sys

LATE = (
    *(f"features.sentences.{name}" for name in ("grammar", "drafting", "vetting")),
    "features.captures.freezing",
)
SCRIPT = """
import logging, sys
from custom_components.brain import button, config_flow, diagnostics, repairs, sensor, todo

def loggers():
    return {name for name in logging.root.manager.loggerDict if name.startswith("custom_")}

print(*sys.modules)
before = loggers()
import custom_components.brain.features.captures.freezing
import custom_components.brain.features.sentences.understanding
print(*loggers() - before)
"""


def test_late_modules_are_not_imported_early_and_have_no_unredacted_logger():
    root, command = Path(__file__).parents[2], [sys.executable, "-c", SCRIPT]
    output = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout
    modules, late_loggers = map(str.split, output.splitlines())
    assert "custom_components.brain.runtime" in modules
    late = {"anthropic", *(f"custom_components.brain.{name}" for name in LATE)}
    assert (late.intersection(modules), late_loggers) == (set(), [])
