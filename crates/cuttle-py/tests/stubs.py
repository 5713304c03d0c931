"""Copies the native module's docstrings into its stub, which is all that an editor reads."""

import ast
import inspect
import textwrap
from pathlib import Path

from cuttle_rules import _native

STUB = Path(__file__).parent.parent / "python/cuttle_rules/_native.pyi"


def documented(nodes, owner=_native):
    """Each public class and function among `nodes`, with the docstring that it has when run."""
    for node in nodes:
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
            value = inspect.getattr_static(owner, node.name)
            if doc := inspect.cleandoc(getattr(value, "__func__", value).__doc__ or ""):
                yield node, doc
            if isinstance(node, ast.ClassDef):
                yield from documented(node.body, value)


def rewritten(source):
    lines = source.splitlines()
    for node, doc in reversed([*documented(ast.parse(source).body)]):
        first, quoted = node.body[0], f'"""{doc}\n"""' if "\n" in doc else f'"""{doc}"""'
        start = min(it.lineno for it in [first, *getattr(first, "decorator_list", [])]) - 1
        end = first.end_lineno if isinstance(first, ast.Expr) else start
        # A body of dots shares its line with the signature.
        kept = lines[start][: first.col_offset].rstrip() if end > start else ""
        indented = textwrap.indent(quoted, " " * (node.col_offset + 4))
        lines[start:end] = [kept, indented] if kept else [indented]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    STUB.write_text(rewritten(STUB.read_text("utf-8")), "utf-8", newline="\n")
