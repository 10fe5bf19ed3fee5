"""`konsil kb`: work with knowledge."""

from pathlib import Path
from typing import Annotated

import typer

from ...models.errors import KonsilError
from ..output import JsonOption, console, grid, print_json

app = typer.Typer(help="Work with plans and their rules.", no_args_is_help=True, rich_markup_mode=None)
PlanArgument = Annotated[str, typer.Argument(metavar="PLAN", help="A built-in plan, or the path of one.")]
FAILED = 1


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
    plan: PlanArgument,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it to a new .html or .md file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a plan as a rule book, with a flow diagram and all sources."""
    from ...expert.knowledge.library import find_plan
    from ...expert.knowledge.outline import Outline
    from ...expert.reports.rule_book import as_markdown, as_page, rule_book
    from ..rule_book import show_book
    from ..screen import Screen

    writers = {".html": as_page, ".htm": as_page, ".md": as_markdown}
    write = out and writers.get(out.suffix.lower())
    if out and not write:
        raise KonsilError(f'Konsil cannot write a rule book as "{out.name}". End the name in .html or .md.')
    book, screen = rule_book(Outline.of(find_plan(plan)), with_places=write is as_page), Screen()
    if out and write:
        _write_new(out, write(book))
    if as_json:
        print_json(book.to_data())
    elif out:
        screen.verbatim(f"The rule book is in {out}")
    elif markdown:
        screen.verbatim(as_markdown(book))
    else:
        show_book(book, screen)


@app.command()
def check(plan: PlanArgument, as_json: JsonOption = False) -> None:
    """Look for slips in a plan: names, units, gaps, overlaps and sources."""
    from dataclasses import asdict

    from ...expert.knowledge.wording import counted
    from ...expert.lint import check_plan
    from ..screen import Screen

    faults = check_plan(plan)
    if as_json:
        print_json({"passed": not faults, "faults": list(map(asdict, faults))})
    else:
        ends_early = any(fault.kind == "error" for fault in faults)
        total = (
            "The plan cannot be used. Mend this, and check again."
            if ends_early
            else f"{counted(len(faults), 'fault')}."
        )
        Screen().verbatim("\n\n".join([*map(str, faults), total if faults else "No faults found."]))
    if faults:
        raise typer.Exit(FAILED)


@app.command()
def test(
    plan: PlanArgument,
    cases: Annotated[list[str] | None, typer.Option("--case", metavar="ID", help="Run only this. Repeatable.")] = None,
    every_rule: Annotated[bool, typer.Option("--every-rule", help="Fail if some rule never fires.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Run the worked cases in a plan's folder "tests"."""
    from dataclasses import asdict

    from ...expert.knowledge.loading import load_plan
    from ...expert.knowledge.wording import counted
    from ...expert.plan_tests import run_tests
    from ..screen import Screen

    screen = Screen(stderr=as_json)
    with screen.working():
        run = run_tests(loaded := load_plan(plan), cases or (), screen.progress)
    passed, rules = not (run.failures or (every_rule and run.never_fired)), len(loaded.rule_ids)
    if as_json:
        counts = {"passed": passed, "cases": len(run.cases), "rules": rules}
        print_json(counts | {"failures": list(map(asdict, run.failures)), "never_fired": run.never_fired})
    else:
        failed = sum(bool(case.failures) for case in run.cases)
        screen.verbatim("\n\n".join([*map(str, run.failures), f"{counted(len(run.cases), 'case')}, {failed} failed."]))
        if run.never_fired:
            screen.say(f"No case fires these rules: {', '.join(run.never_fired)}.")
        elif not cases:
            screen.say(f"Every rule fired ({rules}).")
    if not passed:
        raise typer.Exit(FAILED)


@app.command()
def copy(
    plan: PlanArgument,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder for the copy.")],
    as_json: JsonOption = False,
) -> None:
    """Make a copy of a plan that you can edit."""
    from ...expert.editing import copy_plan
    from ...expert.knowledge.library import built_in_plans, find_plan
    from ..screen import Screen, quoted

    files = copy_plan(find_plan(plan), folder)
    if as_json:
        return print_json({"folder": str(folder), "files": files})
    name = f"./{folder}" if str(folder) in built_in_plans() else quoted(folder)  # The bare name means the built-in one.
    steps = (f"  konsil {command}" for command in (f"kb check {name}", f"kb test {name}", f"consult {name} FILE"))
    return Screen().verbatim("\n".join([f"The plan is now in {folder}. Edit it in any text editor, then run:", *steps]))


@app.command()
def schema(
    of_tests: Annotated[bool, typer.Option("--tests", help="That of test files, and not of plans.")] = False,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema with which an editor completes a plan."""
    from ...expert.editing import json_schema

    print_json(json_schema(of_tests=of_tests))


def _write_new(path: Path, text: str) -> None:
    from ...expert.cases.folder import writing_to

    if path.exists():
        raise KonsilError(f'"{path}" exists already, and Konsil overwrites nothing. Choose another name.')
    with writing_to(path), path.open("x", encoding="utf-8") as file:
        file.write(f"{text}\n")
