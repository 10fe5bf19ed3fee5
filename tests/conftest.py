import io
import itertools
import os
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import HealthCheck, settings
from konsil import knowledge_base
from konsil.cli import main, output
from konsil.expert import consult
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.opening import start

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def examples():
    return Path(knowledge_base.__file__).parent / "examples"


@pytest.fixture
def hives():
    """The tutorial's plan and its data."""
    folder = Path(__file__).parent.parent / "docs" / "tutorial"
    return folder / "hives.yaml", folder / "hives.csv"


@pytest.fixture
def write_plan(tmp_path):
    """Writes a plan. The header is added after the text, so line numbers are those of the text."""
    numbers = itertools.count()

    def write(text, conclusions=(), header=""):
        text = textwrap.dedent(text).lstrip("\n")
        names = ", ".join(conclusions)
        text += f"\nformat: 1\nplan: {{name: test, title: Test, conclusions: [{names}], {header}}}\n"
        if "stages:" not in text and "extends" not in header:
            text += f"stages: [{{id: only, title: Only, goals: [{names}]}}]\n"
        (path := tmp_path / f"plan{next(numbers)}.yaml").write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def conclude(write_plan):
    """Runs a plan that has the one conclusion `x`."""

    def run(text, data=None, **answers):
        return consult(write_plan(text, ["x"]), data, answers=answers)

    return run


@pytest.fixture
def begin(write_plan):
    """Starts a consultation with a person, and goes to its first question."""

    def run(text, conclusions=("x",), data=None, header="", **options):
        consultation = start(load_plan(write_plan(text, conclusions, header)), data, **options)
        consultation.decisions.attended = True
        consultation.proceed()
        return consultation

    return run


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def words(self):
        """All that was printed, with the line breaks taken out, and with paths as on Linux."""
        return " ".join((self.out + self.err).replace(os.sep, "/").split())


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def konsil(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder. With `typed`, a person sits at a terminal and types those lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "110")

    def run(*arguments, typed=None):
        output.console.cache_clear()
        monkeypatch.setattr(sys, "argv", ["konsil", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO() if typed is None else Keyboard("\n".join([*typed, ""])))
        with pytest.raises(SystemExit) as ended:
            main.main()
        return Ran(ended.value.code, *capsys.readouterr())

    return run
