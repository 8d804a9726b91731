"""The templates that a one-off may wait for: one comparison of known entities and the clock."""

from typing import Final

from jinja2 import Environment, TemplateSyntaxError, nodes

from ....base.message import Message
from .fields import Fields, Part, UnfitError, unfit

MAX_CHARACTERS: Final = 300

_PARSER: Final = Environment()
LOOKUPS: Final = ("states", "is_state", "state_attr", "is_state_attr", "has_value")
CLOCKS: Final = ("now", "today_at")
FILTERS: Final = ("float", "int", "abs", "lower")
CLOCK_FIELDS: Final = ("year", "month", "day", "hour", "minute")
# No loop, product or power is among these, so whatever they make is small and quick.
_PLAIN: Final = (
    nodes.Add,
    nodes.And,
    nodes.Compare,
    nodes.Const,
    nodes.Div,
    nodes.List,
    nodes.Neg,
    nodes.Not,
    nodes.Operand,
    nodes.Or,
    nodes.Sub,
)


def expression(fields: Fields) -> Part:
    """Read a `value_template`, which the card quotes whole."""
    text = fields.given.get("value_template")
    if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
        raise unfit("value_template", text)
    text = text.replace("\n", " ").strip()
    try:
        body = _PARSER.parse(text).body
    except TemplateSyntaxError, RecursionError:
        raise unfit("value_template", text) from None
    match body:
        case [nodes.Output(nodes=[root])] if text.isprintable() and _is_allowed(root, fields):
            return Part({"value_template": text}, Message.of("vetting_holds", template=text))
    raise UnfitError(Message("vetting_template"))


def _is_allowed(node: nodes.Node, fields: Fields) -> bool:
    children = list(node.iter_child_nodes())
    match node:
        case nodes.Call(
            node=nodes.Name(name=name), args=[nodes.Const(value=str(entity_id)), *_]
        ) if name in LOOKUPS:
            fields.entity(entity_id)
            children = children[1:]
        case nodes.Call(node=nodes.Name(name=name)) if name in CLOCKS:
            children = children[1:]
        case nodes.Getattr(attr=field) if field in CLOCK_FIELDS:
            pass
        case nodes.Filter(name=name) if name in FILTERS:
            pass
        case _ if not isinstance(node, _PLAIN):
            return False
    return all(_is_allowed(child, fields) for child in children)
