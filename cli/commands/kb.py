"""`konsil kb`: work with knowledge."""

from pathlib import Path
from typing import Annotated

import typer

from ..output import JsonOption, console, grid, print_json

app = typer.Typer(help="Work with plans and their rules.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_plans(as_json: JsonOption = False) -> None:
    """List the built-in plans."""
    from ...expert.knowledge.library import built_in_plans, find_plan

    headers = {name: find_plan(name).tree["plan"] for name in built_in_plans()}
    plans = [{"name": name, "title": header["title"], "about": header["about"]} for name, header in headers.items()]
    if as_json:
        print_json({"plans": plans})
    else:
        console().print(grid(["Plan", "What it does"], ((plan["name"], plan["about"].strip()) for plan in plans)))


@app.command()
def show(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A built-in plan, or the path of one.")],
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List a plan's rules, questions and thresholds, with their sources."""
    from ...expert.knowledge.loading import load_plan
    from ...expert.reports.rule_book import as_markdown, rule_book
    from ..screen import Screen

    book = rule_book(load_plan(plan))
    if as_json:
        grids = ((block.title, block.grid) for block in book if block.grid)
        print_json({title.lower(): [dict(zip(g.headings, row, strict=True)) for row in g.rows] for title, g in grids})
    elif markdown:
        Screen().verbatim(as_markdown(book))
    else:
        Screen().blocks(book, whole=True)


@app.command()
def test(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A built-in plan, or the path of one.")],
    as_json: JsonOption = False,
) -> None:
    """Run the worked cases in a plan's folder "tests"."""
    from dataclasses import asdict

    from ...expert.knowledge.loading import load_plan
    from ...expert.knowledge.wording import counted, worded
    from ...expert.plan_tests import run_tests
    from ..screen import Screen

    run, screen = run_tests(load_plan(plan)), Screen()
    if as_json:
        print_json({"passed": not run.failures, **asdict(run)})
    else:
        screen.verbatim(
            "\n".join([*run.failures, f"{counted(run.cases, 'case')}, {counted(len(run.failures), 'failure')}."])
        )
        screen.say(f"No case fires these rules: {worded(run.never_fired)}." if run.never_fired else "Every rule fired.")
    if run.failures:
        raise typer.Exit(1)


@app.command()
def copy(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A built-in plan, or the path of one.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder for the copy.")],
    as_json: JsonOption = False,
) -> None:
    """Make a copy of a plan that you can edit."""
    from ...expert.cases.folder import refuse_if_in_use, writing_to
    from ...expert.knowledge.documents import read_text
    from ...expert.knowledge.library import TESTS, find_plan
    from ..screen import Screen, quoted

    found = find_plan(plan)
    files = dict(found.all_files()) | {f"{TESTS}/{path.name}": read_text(path) for path in found.test_files()}
    refuse_if_in_use(folder)
    with writing_to(folder):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    if as_json:
        print_json({"folder": str(folder), "files": list(files)})
    else:
        Screen().verbatim(f"The plan is now in {folder}. Edit it, then run: konsil consult {quoted(folder)} FILE")
