"""The `konsil` command: gathers the commands, and turns errors into messages and exit codes."""

import atexit
import gc
import io
import os
import sys

import typer

from ..models.errors import KonsilError
from .commands import case, kb
from .commands.assess import assess
from .commands.associations import associations
from .commands.consult import consult, demo
from .commands.examples import examples
from .commands.inspect import inspect
from .commands.learn import learn
from .commands.review import review
from .commands.serve import serve
from .commands.steps import monitor, predict, regress, subsets
from .commands.typology import typology
from .output import harmless

app = typer.Typer(
    help="Konsil is a statistical consultant. New here? Run: konsil demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Help drawn by rich takes three times as long to appear.
    pretty_exceptions_enable=False,
)


for command in (
    demo,
    examples,
    serve,
    consult,
    assess,
    inspect,
    regress,
    subsets,
    learn,
    associations,
    typology,
    predict,
    monitor,
):
    app.command()(command)
kb.app.command()(review)
app.add_typer(case.app, name="case")
app.add_typer(kb.app, name="kb")


def tune_process() -> None:
    """Libraries and plans are many small objects that stay. Searching them for garbage took a fifth of a command."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting its threads costs more than they save here.


def main() -> None:
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_kept = stream.isatty() or "PYTHONIOENCODING" in os.environ  # A Windows code page would lose letters.
            stream.reconfigure(encoding=None if is_kept else "utf-8", errors="replace")
    try:
        app()
    except KonsilError as error:
        print(harmless(error), file=sys.stderr)
        sys.exit(2)
