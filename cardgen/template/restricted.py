"""The part of Jinja's syntax that a template may use."""

from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.drawing.units import BadValue
from cardgen.template.sandbox import Sandbox
from referee.cards.problems import suggest

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)


class Restricted(NodeTransformer):
    """Rewrites a parsed expression to count its work, and notes the names that it reads."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.names: set[str] = set()
        self.assigned: set[str] = set()

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, nodes.Stmt) and (not isinstance(node, _STATEMENTS) or getattr(node, "recursive", False)):
            raise BadValue("only {% if %}, {% for %} and {% set %} may be used in a template.")
        if isinstance(node, nodes.Filter | nodes.Test):
            known = self.sandbox.filters if isinstance(node, nodes.Filter) else self.sandbox.tests
            if node.name not in known:
                raise BadValue(f'there is no {type(node).__name__.lower()} "{node.name}".{suggest(node.name, known)}')
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
            name, known = node.node.name, self.sandbox.functions
            if name not in known:
                raise BadValue(f'there is no function "{name}".{suggest(name, known)}')
            # Functions live apart from values, so that a card may have a field called `range` or `icon`.
            node.node = nodes.Getitem(nodes.Name("_functions", "load"), nodes.Const(name), "load")
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
            node.node = _filtered(node.node.node, "_method", nodes.Const(node.node.attr))
        if isinstance(node, nodes.Name) and node.name != "_functions":
            (self.names if node.ctx == "load" else self.assigned).add(node.name)
        node = self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "_steps")  # type: ignore[arg-type]
        return _filtered(node, "_checked") if _makes_a_value(node) else node  # type: ignore[arg-type]


def _makes_a_value(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    return isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Call)


def _filtered(node: nodes.Expr, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
