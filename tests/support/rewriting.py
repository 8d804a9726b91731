"""Changes the source of one of Core's functions for a test, as a later Core might."""

import inspect
import sys
from textwrap import dedent
from types import ModuleType

ELSEWHERE = "homeassistant.helpers.elsewhere"


def rewrite(monkeypatch, owner, name, old, new, *, here="", elsewhere=""):
    """Replace some text in a function, and add helpers to its module or to `elsewhere`."""
    function = getattr(owner, name)
    module = sys.modules[function.__module__]
    other = ModuleType(ELSEWHERE)
    vars(other).update(vars(module), __name__=ELSEWHERE)
    exec(elsewhere, vars(other))
    monkeypatch.setitem(sys.modules, ELSEWHERE, other)
    source = dedent(inspect.getsource(function))
    assert old in source
    made = {"elsewhere": other}
    exec(f"{here}\n{source.replace(old, new)}", vars(module), made)
    monkeypatch.setattr(owner, name, made.pop(name))
    for key, helper in made.items():
        monkeypatch.setattr(module, key, helper, raising=False)
