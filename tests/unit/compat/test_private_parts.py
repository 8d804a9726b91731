"""Core's private parts are touched in compat/ alone."""

import ast
from pathlib import Path
import re

from custom_components.brain.compat.tables import layout

SOURCE = Path(__file__).parents[3] / "custom_components" / "brain"
OUTSIDE = [path for path in SOURCE.rglob("*.py") if SOURCE / "compat" not in path.parents]
# The object here is brAIn's own.
OWN = {"plain._by_shape"}


def test_no_private_member_is_excused_outside_compat():
    excused = [
        f"{path.name}: {line.strip()}"
        for path in OUTSIDE
        for line in path.read_text().splitlines()
        if re.search(r"noqa:.*SLF", line) and not any(own in line for own in OWN)
    ]
    assert (len(OUTSIDE) > 100, excused) == (True, [])


def test_no_private_name_is_imported_from_core_or_asked_for_by_text_outside_compat():
    found = []
    for path in OUTSIDE:
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.ImportFrom(module=str(module)) if module.startswith("homeassistant"):
                    found += [alias.name for alias in node.names]
                case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(name), *_]):
                    found.append(name)
    # Those two are a named tuple's.
    assert {name for name in found if re.match("_[^_]", name)} <= {"_fields", "_make"}


def test_the_probe_looks_at_every_column_that_a_select_names():
    tables = [getattr(layout.db, name).__table__ for name in layout.COLUMNS]
    columns = {column.name for table in tables for column in table.columns}
    named = {
        node.attr
        for path in (SOURCE / "compat" / "tables").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Attribute) and node.attr in columns
    }
    assert named == {column for names in layout.COLUMNS.values() for column in names.split()}
