"""Stops a template that runs away. Work is counted, not timed, so every machine agrees."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, Final

from jinja2 import TemplateSyntaxError, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import safe_range
from jinja2.visitor import NodeTransformer

from ..base.errors import Unknowable
from ..compat.real_clock import ROUTINES, reads_the_present
from ..compat.templates import new_environment
from .sizes import CONTAINERS, JUDGED, MAX_BITS, judge, judge_operator, size_of, too_large

# A step is one turn of a loop, one call, or the making of ten items or a hundred characters.
MAX_STEPS_AT_ONCE: Final = 200_000

_METER: Final = "_brain_meter"


class Meter:
    """Counts the steps that templates take at one moment of a replay."""

    def __init__(self, moment: Callable[[], float], spend: Callable[[int], None]) -> None:
        self._moment, self._spend = moment, spend
        self._at, self._taken = 0.0, 0

    def install(self, environment: Any) -> None:
        """Have an environment count its work, and refuse what would be too large."""
        for table in (environment.filters, environment.tests):
            table.update({name: self._guarded(name, function) for name, function in table.items()})
        environment.filters[_METER] = pass_context(lambda _, value: self._made(value))
        environment.globals["range"] = self._range
        environment.code_generator_class = _Generator
        environment.intercepted_binops = frozenset({"*", "**", "%", "+"})
        operators, call = environment.binop_table, environment.call

        def call_binop(_: object, operator: str, left: Any, right: Any) -> Any:
            judge_operator(operator, left, right)
            return self._made(operators[operator](left, right))

        def call_function(context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
            # `states` answers for any attribute, `__name__` too.
            name = function.__name__ if isinstance(function, ROUTINES) else ""
            # Jinja makes all of a template's calls from one place, which the guard sees only once.
            if reads_the_present(function):
                raise Unknowable("replay_template_function", function=name)
            if name in JUDGED:
                args = tuple(map(_listed, args))
                owner = getattr(function, "__wrapped__", function)
                owner = getattr(owner, "__self__", None)
                own = (owner,) if isinstance(owner, str | bytes) else ()
                judge(name, (*own, *args, *(v for k, v in kwargs.items() if k[0] != "_")))
            self._take(1)
            return self._made(call(context, function, *args, **kwargs))

        environment.call_binop, environment.call = call_binop, call_function

    def _guarded(self, name: str, function: Any) -> Any:
        passes = getattr(function, "jinja_pass_arg", None)
        first, judged = (1 if passes else 0), name in JUDGED

        def guarded(*args: Any, **kwargs: Any) -> Any:
            if judged:
                args = (*args[:first], *map(_listed, args[first:]))
                judge(name, (*args[first:], *kwargs.values()))
            if args[first:] and type(args[first]) in CONTAINERS:
                self._take(len(args[first]) // 10)
            return self._made(function(*args, **kwargs))

        if passes:
            vars(guarded)["jinja_pass_arg"] = passes
        return guarded

    def _range(self, *args: int) -> range:
        steps = safe_range(*args)
        self._take(len(steps))
        return steps

    def _made(self, value: Any) -> Any:
        kind = type(value)
        if kind is int and value.bit_length() > MAX_BITS:
            too_large()
        self._take(1 + size_of(value) // (10 if kind in CONTAINERS else 100))
        return value

    def _take(self, steps: int) -> None:
        if (moment := self._moment()) != self._at:
            self._at, self._taken = moment, 0
        self._taken += steps
        if self._taken > MAX_STEPS_AT_ONCE:
            raise Unknowable("replay_template_runaway", steps=MAX_STEPS_AT_ONCE)
        self._spend(steps)


def screen(sources: Iterable[str]) -> None:
    """Refuse a template whose constants are too large, which Jinja works out as it compiles."""
    environment = new_environment(None)
    Meter(float, lambda _: None).install(environment)
    context = nodes.EvalContext(environment)
    environment.intercepted_binops = frozenset()

    class Folder(NodeTransformer):
        def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
            node = super().generic_visit(node)
            if not isinstance(node, nodes.Expr) or isinstance(node, nodes.Const | nodes.Slice):
                return node
            try:
                if isinstance(node, nodes.BinExpr):
                    sides = node.left.as_const(context), node.right.as_const(context)
                    judge_operator(node.operator, *sides)
                value = environment.filters[_METER](None, node.as_const(context))
            except nodes.Impossible:
                return node
            return nodes.Const(value, environment=environment)

    for source in sources:
        with suppress(TemplateSyntaxError):
            Folder().visit(environment.parse(source))


class _Metering(NodeTransformer):
    """Sends each turn of a loop, and each value that no call or operator makes, past the meter."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.body.insert(0, nodes.ExprStmt(_metered(nodes.Const(None)), lineno=node.lineno))
            node.test = node.test and _metered(node.test)  # type: ignore[arg-type]
        elif isinstance(node, nodes.Output):
            node.nodes = [_metered(child) for child in node.nodes]
        elif isinstance(node, nodes.Block | nodes.Include):
            return nodes.Scope(
                [nodes.ExprStmt(_metered(nodes.Const(None))), node], lineno=node.lineno
            )
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _metered(node)
        return node


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        _Metering().visit(node)
        node.set_environment(self.environment).set_lineno(1)
        super().visit_Template(node, frame)


def _metered(node: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, _METER, [], [], None, None, lineno=node.lineno)


def _listed(value: Any) -> Any:
    return list(value) if issubclass(type(value), Iterator) else value
