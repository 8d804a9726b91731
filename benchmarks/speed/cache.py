"""Keeps each built database until the code that builds it changes."""

from hashlib import sha256
from pathlib import Path
from typing import Final

from homeassistant.components.recorder.db_schema import SCHEMA_VERSION

from . import database, flats, plan

FOLDER: Final = Path(__file__).resolve().parents[2] / ".bench_cache"


def database_of(name: str, folder: Path = FOLDER) -> Path:
    """Return a house's database, building it if need be."""
    source = b"".join(Path(str(module.__file__)).read_bytes() for module in (database, flats, plan))
    path = folder / f"{name}-{SCHEMA_VERSION}-{sha256(source).hexdigest()[:8]}.db"
    if not path.exists():
        print(f"Building the {name} house in {folder}", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob(f"{name}-*"):
            stale.unlink()
        unfinished = path.with_suffix(".part")
        database.build(unfinished, plan.PLANS[name])
        unfinished.rename(path)
    return path
