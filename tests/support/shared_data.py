"""Real files from public sources, which are kept outside the repository."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


def shared_files(folder, pattern="*"):
    """Return one test parameter per file, or a single skipped one when the data is absent."""
    paths = sorted((DATA / folder).glob(pattern))
    if not paths:
        return [pytest.param(None, marks=pytest.mark.skip(f"../shared/data/{folder} is absent"))]
    return [pytest.param(path, id=path.stem) for path in paths]
