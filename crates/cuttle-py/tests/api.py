"""Prints the public API of the package's source, one promise a line.

A line is lost or changed by what would break a caller. An optional parameter or an accepted type
has a line of its own, so that adding one is no such change.
"""

import ast
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "python"
MODULES = [
    "cuttle_rules",
    *(f"cuttle_rules.{it}" for it in ("gymnasium", "openspiel", "pettingzoo")),
]


# The special methods that a caller relies on by name. A `repr` or a pickle's form is no promise.
OPERATORS = {f"__{it}__" for it in ("new", "init", "lt", "le", "gt", "ge", "copy", "deepcopy")}


def definitions(module):
    """What each name of `module` stands for, wherever in the package it is defined."""
    stem = SOURCE.joinpath(*module.split("."))
    files = stem / "__init__.py", stem.with_suffix(".py"), stem.with_suffix(".pyi")
    found = {}
    for node in ast.parse(next(filter(Path.exists, files)).read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("cuttle_rules."):
            theirs = definitions(node.module)
            found |= {alias.name: theirs[alias.name] for alias in node.names}
        elif name := name_of(node):
            found[name] = node
    return found


def name_of(node):
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return getattr(target, "id", None) or getattr(node, "name", None)


def text(node):
    return ast.unparse(node).strip("'") if isinstance(node, ast.Constant) else ast.unparse(node)


def alternatives(annotation):
    if isinstance(annotation, ast.BinOp):
        return alternatives(annotation.left) + alternatives(annotation.right)
    return [text(annotation)] if annotation else []


def function(path, node):
    marks = [text(mark) for mark in node.decorator_list]
    if "property" in marks:
        yield f"{path}: {text(node.returns)}"
        return
    spec = node.args
    ordered = [it for it in spec.posonlyargs + spec.args if it.arg not in ("self", "cls")]
    defaults = [None] * (len(ordered) - len(spec.defaults)) + spec.defaults + spec.kw_defaults
    parameters = list(zip(ordered + spec.kwonlyargs, defaults, strict=True))
    required = ", ".join(it.arg for it, default in parameters if default is None)
    yield f"{path}({required}) -> {text(node.returns)}" + ", static" * ("staticmethod" in marks)
    for place, (it, default) in enumerate(parameters):
        if default:
            where = f"at {place}" if place < len(ordered) else "by keyword"
            yield f"{path} has {it.arg}={ast.unparse(default)} {where}"
        yield from (f"{path} takes {it.arg}: {kind}" for kind in alternatives(it.annotation))


def promises(path, node):
    if isinstance(node, ast.FunctionDef):
        yield from function(path, node)
    elif isinstance(node, ast.AnnAssign):
        is_alias = text(node.annotation) == "TypeAlias"
        yield f"{path}: {text(node.value if is_alias else node.annotation)}"
    elif isinstance(node, ast.ClassDef):
        yield f"{path} is a class"
        yield from (f"{path} is a {text(base)}" for base in node.bases)
        yield from fields(path, node)
        for member in node.body:
            name = name_of(member)
            if name and (not name.startswith("_") or name in OPERATORS):
                yield from promises(f"{path}.{name}", member)
    else:
        yield path


def fields(path, node):
    """The constructor of a dataclass that callers make. One of keywords alone is a result."""
    if [text(mark) for mark in node.decorator_list] == ["dataclass(frozen=True)"]:
        by_keyword = False
        for place, field in enumerate(it for it in node.body if isinstance(it, ast.AnnAssign)):
            if name_of(field) == "_":
                by_keyword = True
                continue
            default = f"={ast.unparse(field.value)}" if field.value else ""
            where = "by keyword" if by_keyword else f"at {place}"
            yield f"{path} has {name_of(field)}{default} {where}"


def listing():
    for module in MODULES:
        found = definitions(module)
        prefix = module.removeprefix("cuttle_rules").lstrip(".")
        for name in ast.literal_eval(found["__all__"].value):
            yield from promises(f"{prefix}.{name}".lstrip("."), found[name])


if __name__ == "__main__":
    print(*listing(), sep="\n")
