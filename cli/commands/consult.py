"""`konsil consult` and `konsil demo`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ...models.errors import KonsilError, suggestion
from ..answering import AnswersOption, DefaultsOption, OutOption, ReasonOption, SetOption, given_answers
from ..output import JsonOption
from ..reading import reads_table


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
    out: OutOption = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="The seed for random choices.")] = 0,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Be guided through a plan, and keep a record."""
    from ...expert.knowledge.library import built_in_plans

    is_table = plan and data is None and Path(plan).is_file() and Path(plan).suffix.lower() not in (".yaml", ".yml")
    if plan is None or is_table:
        example = f"konsil consult model-building {plan or 'FILE'}"
        raise KonsilError(f"Name a plan first, like this: {example}\nThe plans are: {', '.join(built_in_plans())}.")
    mode = "defaults" if defaults else "quick" if quick else "full"
    given = given_answers(answers, sets, reasons)
    _consult(plan, data, reading, given, mode, out, seed, as_json, ask_for_mode=quick is None)


def demo(
    example: Annotated[
        str, typer.Argument(metavar="[EXAMPLE]", help="Such as saltmarsh, soil, oxford, coronary or townships.")
    ] = "saltmarsh",
    out: OutOption = None,
    as_json: JsonOption = False,
) -> None:
    """Watch a whole consultation on real data."""
    from ... import knowledge_base
    from ...expert.presets import read_answers

    folder = Path(knowledge_base.__file__).parent / "examples"
    demos = read_answers(folder / "demos.yaml")
    if example not in demos:
        raise KonsilError(f'There is no example "{example}". {suggestion(example, demos)}')
    chosen = demos[example]
    if not as_json:
        from ..screen import Screen

        Screen().say(chosen["about"])
    _consult(chosen["plan"], folder / chosen["data"], {}, chosen["answers"], "defaults", out, 0, as_json, False)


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
    from ...expert.opening import start
    from ...expert.presets import decisions_from
    from ...expert.tables import read_table
    from ..running import run

    if out:
        refuse_if_in_use(out)
    plan = load_plan(name)
    decisions_from(plan, answers)  # A misspelt name is refused before a large file is read or a folder made.
    table = data and read_table(data, **reading)
    consultation = start(plan, table, answers, mode, out or new_case_path(plan.name, data.stem if data else ""), seed)
    run(consultation, as_json=as_json, may_ask=mode != "defaults", ask_for_mode=ask_for_mode, reading=reading)
