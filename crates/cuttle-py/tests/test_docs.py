"""Runs each program of the docs, the example and the benchmark."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cuttle_rules as cr
from stubs import STUB, documented

PACKAGE = Path(__file__).parent.parent
# A source distribution lacks the pages of the repository.
PAGES = [PACKAGE / "README.md", PACKAGE / "../../README.md", PACKAGE / "../../docs/python.md"]


@pytest.mark.parametrize("page", [*filter(Path.exists, PAGES)], ids=lambda page: str(page)[-20:])
def test_the_programs_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    programs = re.findall(
        r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    assert programs
    names = {}
    for program in programs:
        exec(program, names)  # noqa: S102


def test_the_readme_has_no_link_that_would_die_in_a_package():
    assert not re.findall(r"\]\((?!https://|#)", PAGES[0].read_text("utf-8"))


def test_every_public_name_has_a_docstring():
    for name in set(cr.__all__) - {"Agent", "RULE_SETS", "__version__"}:
        value = getattr(cr, name)
        assert value.__doc__, name
        # `help` shows no docstring of a dataclass's field, so the class's own must name it.
        fields = getattr(value, "__dataclass_fields__", {})
        for key, member in ({**vars(value), **fields} if isinstance(value, type) else {}).items():
            documented = f"`{key}`" in value.__doc__ if key in fields else member.__doc__
            assert documented or key.startswith("_"), f"{name}.{key}"


def test_the_stub_has_the_docstrings_of_the_module():
    pairs = [*documented(ast.parse(STUB.read_text("utf-8")).body)]
    assert len(pairs) > 100
    for node, doc in pairs:
        assert ast.get_docstring(node) == doc, "run: python tests/stubs.py && ruff format"


@pytest.mark.parametrize(
    ("script", "arguments", "printed"),
    [
        ("examples/self_play.py", ["--updates", "2", "--pairs", "2"], "against greedy"),
        ("benches/steps.py", ["--steps", "4", "--rounds", "1"], "leduc_holdem"),
    ],
)
def test_a_script_runs(script, arguments, printed):
    assert printed in subprocess.check_output(
        [sys.executable, PACKAGE / script, *arguments], text=True
    )
