"""Imports point one way: cli, then expert, then models."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "cli": {"cli", "expert", "models", "knowledge_base"},
    "expert": {"expert", "models", "knowledge_base"},
    "models": {"models"},
    "knowledge_base": set(),
}


def imported(path):
    """Each module that the file imports, as its parts from the top of the package."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (("outside", *alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) - node.level + 1] if node.level else ("outside",)
            yield from ((*start, *filter(None, (node.module or "").split(".")), alias.name) for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    wrong = [
        (path.name, ".".join(parts))
        for path in (ROOT / layer).rglob("*.py")
        for parts in imported(path)
        if parts[:2] == ("outside", "konsil") or parts[0] not in {"outside", *MAY_IMPORT[layer]}
    ]
    assert wrong == []


def test_only_the_actions_reach_the_statistics():
    shell = [path for path in (ROOT / "expert").rglob("*.py") if "actions" not in path.parts]
    used = {parts[1] for path in shell for parts in imported(path) if parts[0] == "models"}
    assert used == {"errors", "progress", "spelling"}
    assert [path.name for path in shell if re.search("regression|soil", path.read_text(encoding="utf-8"), re.I)] == []


def test_help_loads_no_heavy_library():
    code = "import sys, konsil.cli.main; print(*sorted(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "pandas", "rich", "pydantic", "experta"} & set(loaded)
