"""What a template looks up, read from its syntax tree. Nothing is rendered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from jinja2 import Environment, TemplateSyntaxError, nodes

from .named import NameKind

# A whole string, or the keys that lead to a variable's value. `EACH` steps into a list.
type Term = str | tuple[str, ...]
type _Scope = dict[str, list[nodes.Node]]

EACH: Final = "*"

_PARSER: Final = Environment(extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"])
_LOOKUPS: Final = {
    "states": NameKind.ENTITY,
    "is_state": NameKind.ENTITY,
    "state_attr": NameKind.ENTITY,
    "is_state_attr": NameKind.ENTITY,
    "state_translated": NameKind.ENTITY,
    "state_attr_translated": NameKind.ENTITY,
    "entity_name": NameKind.ENTITY,
    "is_hidden_entity": NameKind.ENTITY,
    "config_entry_id": NameKind.ENTITY,
    "expand": NameKind.ENTITY,
    "closest": NameKind.ENTITY,
    "distance": NameKind.ENTITY,
    "device_id": NameKind.ENTITY,
    "area_id": NameKind.ENTITY,
    "area_name": NameKind.ENTITY,
    "device_name": NameKind.DEVICE,
    "device_attr": NameKind.DEVICE,
    "is_device_attr": NameKind.DEVICE,
    "device_entities": NameKind.DEVICE,
    "area_entities": NameKind.AREA,
    "area_devices": NameKind.AREA,
    "floor_areas": NameKind.FLOOR,
    "floor_entities": NameKind.FLOOR,
    "label_entities": NameKind.LABEL,
    "label_devices": NameKind.LABEL,
    "label_areas": NameKind.LABEL,
}
_VARIADIC: Final = frozenset({"expand", "closest", "distance"})
# Filters that apply the filter or test named in their first argument to each item.
_APPLIERS: Final = frozenset({"map", "select", "reject"})
_KEEP_ITEMS: Final = frozenset({"list", "unique", "sort", "reverse", "select", "reject"})
_KEEP_STATE: Final = frozenset({"lower", "trim", "string"})
_PRESENCE_TESTS: Final = frozenset({"defined", "undefined", "none"})
# What `states()` gives for an entity that is not there.
_ABSENT: Final = "unknown"


@dataclass(frozen=True, slots=True)
class TemplateUses:
    """What one template looks up, what it first tests for, and what its whole result may be."""

    lookups: tuple[tuple[NameKind, Term], ...] = ()
    guarded: frozenset[Term] = frozenset()
    results: tuple[Term, ...] = ()


def read_template(text: str) -> TemplateUses:
    """Read a template. One that does not parse names nothing, and Core reports it."""
    try:
        return _Reader(_PARSER.parse(text)).uses()
    except TemplateSyntaxError, RecursionError:
        return TemplateUses()


class _Reader:
    def __init__(self, tree: nodes.Template) -> None:
        self._tree = tree
        self._set: _Scope = {}
        self._looped: _Scope = {}
        # Names that the template binds hide the config's variables.
        self._local = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
        self._macros = {macro.name for macro in tree.find_all(nodes.Macro)}
        for assign in tree.find_all(nodes.Assign):
            if isinstance(assign.target, nodes.Name):
                self._set.setdefault(assign.target.name, []).append(assign.node)
        for loop in tree.find_all(nodes.For):
            if isinstance(loop.target, nodes.Name):
                self._looped.setdefault(loop.target.name, []).append(loop.iter)

    def uses(self) -> TemplateUses:
        every = list(self._tree.find_all(nodes.Node))
        return TemplateUses(
            tuple(dict.fromkeys(found for node in every for found in self._lookups(node))),
            frozenset(term for node in every for term in self._guarded(node)),
            tuple(self._results(self._tree.body)),
        )

    def _lookups(self, node: nodes.Node) -> Iterator[tuple[NameKind, Term]]:
        name, args = _applied(node)
        if name in _LOOKUPS and name not in self._macros:
            for arg in args if name in _VARIADIC else args[:1]:
                yield from ((_LOOKUPS[name], term) for term in self._terms(arg))
        yield from ((NameKind.ENTITY, term) for term in self._state_object(node))

    def _guarded(self, node: nodes.Node) -> Iterator[Term]:
        """Yield the entities for whose absence a node tests."""
        name, args = _applied(node)
        if args and (name == "has_value" or (name == "is_state" and self._is_absent(args[1:]))):
            yield from self._terms(args[0])
        elif args and name == "is_number":
            yield from self._state_text(args[0])
        elif args and name in _PRESENCE_TESTS:
            yield from self._presence(args[0])
        elif args and name in ("in", "eq", "ne") and self._is_absent(args[1:]):
            yield from self._state_text(args[0])
        elif isinstance(node, nodes.Compare):
            yield from self._compared([node.expr, *(operand.expr for operand in node.ops)])
        elif isinstance(node, nodes.If | nodes.CondExpr):
            yield from self._state_object(node.test, follow=True)
        elif isinstance(node, nodes.And):
            yield from self._state_object(node.left, follow=True)
        elif isinstance(node, nodes.Not):
            yield from self._state_object(node.node, follow=True)

    def _compared(self, sides: Sequence[nodes.Node]) -> Iterator[Term]:
        for side in sides:
            if self._is_absent(sides):
                yield from self._state_text(side)
            if any(isinstance(other, nodes.Const) and other.value is None for other in sides):
                yield from self._presence(side)

    def _presence(self, node: nodes.Node) -> Iterator[Term]:
        yield from self._state_object(node, follow=True)
        if isinstance(node, nodes.Getattr) and node.attr == "state":
            yield from self._state_object(node.node, follow=True)

    def _is_absent(self, args: Sequence[nodes.Node]) -> bool:
        return any(_ABSENT in self._terms(arg) for arg in args)

    def _state_text(self, node: nodes.Node) -> Iterator[Term]:
        """Yield the entities of which an expression is the state."""
        for value in self._values(node):
            name, args = _applied(value)
            if args and name in _KEEP_STATE:
                name, args = _applied(args[0])
            if args and name == "states":
                yield from self._terms(args[0])

    def _state_object(self, node: nodes.Node, *, follow: bool = False) -> Iterator[Term]:
        """Yield the entity of `states.light.porch` or `states['light.porch']`."""
        for value in self._values(node) if follow else [node]:
            match _keys(value):
                case ("states", domain, object_id) if "." not in domain:
                    yield f"{domain}.{object_id}"
                case _ if isinstance(value, nodes.Getitem) and _keys(value.node) == ("states",):
                    yield from self._terms(value.arg)

    def _values(self, node: nodes.Node) -> list[nodes.Node]:
        return self._set.get(node.name, [node]) if isinstance(node, nodes.Name) else [node]

    def _terms(self, node: nodes.Node | None, seen: tuple[str, ...] = ()) -> Iterator[Term]:
        """Yield the whole values that an expression may have, or hold as a list."""
        if isinstance(node, nodes.Const) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, nodes.List | nodes.Tuple):
            for item in node.items:
                yield from self._terms(item, seen)
        elif isinstance(node, nodes.CondExpr):
            yield from self._terms(node.expr1, seen)
            yield from self._terms(node.expr2, seen)
        elif isinstance(node, nodes.Getitem) and isinstance(node.node, nodes.Dict):
            for pair in node.node.items:
                yield from self._terms(pair.value, seen)
        elif isinstance(node, nodes.Filter) and _keeps_items(node):
            yield from self._terms(node.node, seen)
        elif node is not None and (keys := _keys(node)) and keys[0] not in seen:
            yield from self._variable(keys, (*seen, keys[0]))

    def _variable(self, keys: tuple[str, ...], seen: tuple[str, ...]) -> Iterator[Term]:
        name, rest = keys[0], keys[1:]
        if name not in self._local:
            yield keys
        for scope, step in ((self._set, ()), (self._looped, (EACH,))):
            for value in scope.get(name, ()):
                for term in self._terms(value, seen):
                    if not isinstance(term, str):
                        yield (*term, *step, *rest)
                    elif not rest:
                        yield term

    def _results(self, body: Sequence[nodes.Node]) -> Iterator[Term]:
        """Yield what a body writes out, where it writes one thing and joins nothing to it."""
        parts = [
            part
            for node in body
            for part in (node.nodes if isinstance(node, nodes.Output) else [node])
            if not isinstance(part, nodes.Assign)
            and not (isinstance(part, nodes.TemplateData) and not part.data.strip())
        ]
        match parts:
            case [nodes.TemplateData() as text]:
                yield text.data.strip()
            case [nodes.If() as choice]:
                for branch in (choice.body, *(other.body for other in choice.elif_), choice.else_):
                    yield from self._results(branch)
            case [expression]:
                yield from self._terms(expression)


def _applied(node: nodes.Node) -> tuple[str | None, list[nodes.Node]]:
    """Return the name and the arguments of a function, a filter or a test."""
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
        return node.node.name, list(node.args)
    if not isinstance(node, nodes.Filter | nodes.Test) or node.node is None:
        return None, []
    if node.name in _APPLIERS and node.args and isinstance(first := node.args[0], nodes.Const):
        return str(first.value), [node.node, *node.args[1:]]
    return node.name, [node.node, *node.args]


def _keeps_items(node: nodes.Filter) -> bool:
    """Tell whether each item may pass a filter unchanged. A test of its text rules some out."""
    if node.name in _APPLIERS:
        return node.name in _KEEP_ITEMS and _applied(node)[0] in (*_LOOKUPS, "has_value")
    return node.name in _KEEP_ITEMS


def _keys(node: nodes.Node) -> tuple[str, ...] | None:
    """Return `a.b['c']` as its three names."""
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr) and (keys := _keys(node.node)):
        return (*keys, node.attr)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const):
        keys = _keys(node.node)
        return (*keys, node.arg.value) if keys and isinstance(node.arg.value, str) else None
    return None
