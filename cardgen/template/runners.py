"""Parsed expressions as Python functions, which take the values of the names that they read, in order."""

from collections.abc import Callable, Sequence
from io import StringIO
from types import CodeType
from typing import Any

from jinja2 import Template, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, str_join

from cardgen.drawing.units import BadValue
from cardgen.template.sandbox import MAX_VALUE_SIZE, Sandbox

Runner = Callable[[list[Any]], Any]


class _ValueWriter(CodeGenerator):
    """Jinja's code for one value, without a whole template around it, which takes longer to compile and to run."""

    def __init__(self, sandbox: Sandbox, names: Sequence[str]) -> None:
        self.source = StringIO()
        super().__init__(sandbox, None, None, self.source, optimized=False)  # Nothing runs before it is timed.
        self._names = names

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        self.write("environment.functions" if node.name == "_functions" else f"values[{self._names.index(node.name)}]")

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        self.filters[node.name] = f"environment.filters[{node.name!r}]"
        super().visit_Filter(node, frame)

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        self.tests[node.name] = f"environment.tests[{node.name!r}]"
        super().visit_Test(node, frame)


def value_code(tree: nodes.Node, names: Sequence[str], sandbox: Sandbox) -> CodeType:
    writer = _ValueWriter(sandbox, names)
    writer.visit(tree, Frame(nodes.EvalContext(sandbox)))
    return compile(f"lambda values: {writer.source.getvalue()}", "<template>", "eval")


def value_runner(code: CodeType, sandbox: Sandbox) -> Runner:
    known = {"environment": sandbox, "context": sandbox.context, "str_join": str_join, "cond_expr_undefined": Undefined}
    runner: Runner = eval(code, known)  # As Jinja runs its own: every step in the code goes through the sandbox.
    return runner


def text_runner(code: CodeType, names: Sequence[str], sandbox: Sandbox) -> Runner:
    template = Template.from_code(sandbox, code, {})

    def run(values: list[Any]) -> str:
        known = dict(zip(names, values, strict=True), _functions=sandbox.functions)
        text = ""
        for piece in template.root_render_func(Context(sandbox, known, None, {})):
            text += piece
            if len(text) > MAX_VALUE_SIZE:
                raise BadValue(f"this makes a text longer than the limit of {MAX_VALUE_SIZE:,} characters.")
        return text

    return run
