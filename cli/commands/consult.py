"""`konsil consult` and `konsil demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...models.errors import KonsilError, suggestion
from ..answering import AnswersOption, DefaultsOption, OutOption, ReasonOption, SetOption, given_answers
from ..output import JsonOption
from ..reading import reads_table, with_steps

if TYPE_CHECKING:
    from ...expert.knowledge.plan import Plan
    from ...expert.tables import Table

_TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".parquet")


@reads_table
def consult(
    plan: Annotated[str | None, typer.Argument(metavar="[PLAN]", help="A built-in plan, or the path of one.")] = None,
    data: Annotated[Path | None, typer.Argument(metavar="[DATA]", help="A CSV, Excel, ODS or Parquet file.")] = None,
    *,
    sets: SetOption = None,
    reasons: ReasonOption = None,
    answers: AnswersOption = None,
    defaults: DefaultsOption = False,
    quick: Annotated[bool | None, typer.Option("--quick/--full", help="Only the essential questions, or all.")] = None,
    by: Annotated[str | None, typer.Option(metavar="COLUMN", help="Run the plan for each group, and compare.")] = None,
    out: OutOption = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="The seed for random choices.")] = 0,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Be guided through a plan, and keep a record. With no PLAN, Konsil finds the right one."""
    from ...expert.knowledge.library import START

    if plan is None or (data is None and _is_table(Path(plan))):
        plan, data = START, None if plan is None else Path(plan)
    mode = "defaults" if defaults else "quick" if quick else "full"
    given = given_answers(answers, sets, reasons)
    reading = with_steps(reading, given)
    if by is not None:
        return _by_group(plan, data, reading, by, given, mode, out, seed, as_json)
    return _consult(plan, data, reading, given, mode, out, seed, as_json, ask_for_mode=quick is None)


def _by_group(
    name: str,
    data: Path | None,
    reading: dict[str, Any],
    by: str,
    answers: dict[str, Any],
    mode: Any,
    out: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    from ...expert.cases.folder import new_case_path, refuse_if_in_use
    from ...expert.groups import groups_in
    from ...expert.knowledge.loading import load_plan
    from ...expert.presets import decisions_from
    from ...expert.tables import read_table
    from ..grouped import run_groups

    if (plan := load_plan(name)).referrals or data is None:
        raise KonsilError(f"With --by, name the plan and the file, like this: konsil consult PLAN FILE --by {by}")
    if out:
        refuse_if_in_use(out)
    decisions_from(plan, answers)
    groups = groups_in(table := read_table(data, **reading), by)
    folder = out or new_case_path(plan.name, data.stem, "by", by)
    run_groups(plan, table, by, groups, answers, mode, folder, seed, as_json)


def _is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    return suffix not in (".yaml", ".yml") if path.is_file() else suffix in _TABLES and not path.is_dir()


def demo(
    example: Annotated[
        str, typer.Argument(metavar="[EXAMPLE]", help="Such as saltmarsh, soil, oxford, coronary or townships.")
    ] = "saltmarsh",
    out: OutOption = None,
    as_json: JsonOption = False,
) -> None:
    """Watch a whole consultation on real data."""
    from ...expert.examples import examples

    demos = examples()
    if example not in demos:
        raise KonsilError(f'There is no example "{example}". {suggestion(example, demos)}')
    chosen = demos[example]
    if not as_json:
        from ..screen import Screen

        Screen().say(f"{chosen.about} Konsil takes each of its own recommendations.")
    _consult(chosen.plan, chosen.data, {}, chosen.answers, "defaults", out, 0, as_json, False)


def _consult(
    name: str,
    data: Path | None,
    reading: dict[str, Any],
    answers: dict[str, Any],
    mode: Any,
    out: Path | None,
    seed: int,
    as_json: bool,
    ask_for_mode: bool,
) -> None:
    from ...expert.cases.folder import new_case_path, refuse_if_in_use
    from ...expert.knowledge.loading import load_plan
    from ...expert.presets import decisions_from
    from ...expert.referring import start_referred
    from ...expert.tables import read_table
    from ..referring import Reception
    from ..running import run

    if out:
        refuse_if_in_use(out)
    plan = load_plan(name)
    if not plan.referrals:
        decisions_from(plan, answers)  # A misspelt name is refused before a large file is read.

    def folder_for(chosen: "Plan", table: "Table | None") -> Path:
        return out or new_case_path(chosen.name, table.path.stem if table and table.path else "")

    reception = Reception(as_json=as_json, may_ask=mode != "defaults", reading=reading)
    table = data and read_table(data, **reading)
    consultation = start_referred(plan, table, answers, mode, folder_for, seed, reception.interview)
    if consultation.folder is None:
        return reception.end(consultation)
    ask_for_mode = ask_for_mode and consultation.decisions.mode != "defaults"
    return run(consultation, as_json=as_json, may_ask=mode != "defaults", ask_for_mode=ask_for_mode, reading=reading)
