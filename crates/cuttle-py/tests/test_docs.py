"""Runs each program of the docs and each example: today's, and those of the last release."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cuttle_rules as cr
from stubs import STUB, documented

PACKAGE = Path(__file__).parent.parent
PAGES = ["README.md", "crates/cuttle-py/README.md", "docs/python.md"]


@pytest.fixture(params=["today", "last release"])
def root(request):
    """A clone, or the folder that `.ci/last-release` wrote, which lacks what the changelog excuses."""
    if request.param == "today":
        return PACKAGE.parent.parent
    if "CUTTLE_LAST_RELEASE" not in os.environ:
        pytest.skip("the last release's Python, since CUTTLE_LAST_RELEASE names no folder")
    return Path(os.environ["CUTTLE_LAST_RELEASE"])


def test_the_programs_of_each_page_run_in_order(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    count = 0
    for page in PAGES:
        text, names = (root / page).read_text("utf-8"), {}
        for program in re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
            exec(program, names)  # noqa: S102
            count += 1
    assert count > len(PAGES)


def printed_by(script, *arguments):
    return subprocess.check_output([sys.executable, script, *arguments], text=True)


def test_the_example_runs(root):
    script = root / "crates/cuttle-py/examples/self_play.py"
    assert "against greedy" in printed_by(script, "--updates", "2", "--pairs", "2")


def test_the_benchmark_runs():
    script = PACKAGE / "benches/steps.py"
    assert "leduc_holdem" in printed_by(script, "--steps", "4", "--rounds", "1")


def test_the_readme_has_no_link_that_would_die_in_a_package():
    assert not re.findall(r"\]\((?!https://|#)", (PACKAGE / "README.md").read_text("utf-8"))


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
