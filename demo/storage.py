"""Core's .storage files."""

import json
from pathlib import Path
from typing import Any


def store(folder: Path, key: str, data: Any, version: int = 1, minor_version: int = 1) -> None:
    """Write one file; Core migrates it from the version given."""
    path = folder / ".storage" / key
    path.parent.mkdir(exist_ok=True)
    content = {"version": version, "minor_version": minor_version, "key": key, "data": data}
    path.write_text(json.dumps(content, indent=2), encoding="utf-8")
