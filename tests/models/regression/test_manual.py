import doctest
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_examples_in_the_manual_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = str(ROOT / "docs/regression-methods.md")
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
