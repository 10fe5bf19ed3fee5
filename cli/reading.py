"""The options that say how to read a table, written once for every command that takes one."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from ..models.errors import DataError

# Field of ReadOptions: its type, flag, placeholder and help.
_OPTIONS: dict[str, tuple[Any, str, str, str]] = {
    "sheet": (str, "--sheet", "NAME", "The sheet of a workbook, by name or number."),
    "separator": (str, "--separator", "SIGN", 'What stands between the columns, such as ";" or tab.'),
    "decimal": (str, "--decimal", "SIGN", "The decimal sign: point or comma."),
    "encoding": (str, "--encoding", "NAME", "How the letters are stored, such as utf-8 or cp1251."),
    "header_row": (int, "--header-row", "N", "The row with the column names; 0 if there is none."),
    "unit_row": (int, "--unit-row", "N", "The row with the units; 0 if there is none."),
    "date_order": (str, "--date-order", "ORDER", "The order of day, month and year: dmy, mdy or ymd."),
    "kinds": (list[str], "--kind", "COLUMN=KIND", "Read a column as number, text, date or boolean. Repeatable."),
    "missing": (list[str], "--missing", "WORD", 'One more word for "not measured", such as -999. Repeatable.'),
    "skip_rows": (list[int], "--skip-row", "N", "A row that is not data. Repeatable."),
    "data_rows": (list[int], "--data-row", "N", "A row that is data, though it was set aside. Repeatable."),
}
# The steps of preparation, in the order in which they are applied.
_STEPS: dict[str, tuple[str, str]] = {
    "join": ('"FILE on KEY"', "Add the columns of a second table."),
    "correct": ('"COLUMN of SAMPLE = VALUE because ..."', "Correct one value."),
    "merge": ('"COLUMN: A, B = NEW"', "Merge or rename labels."),
    "derive": ('"NAME = FORMULA"', "Work out a new column."),
    "exclude": ('"SAMPLE because ..."', "Leave out one sample."),
    "keep": ("CONDITION", """Keep only some rows, such as "crop == 'wheat'"."""),
}
_OPTIONS |= {verb: (list[str], f"--{verb}", form, f"{about} Repeatable.") for verb, (form, about) in _STEPS.items()}


def reads_table(command: Callable[..., Any]) -> Callable[..., Any]:
    """Show the reading options in place of the command's parameter `reading`, which receives those given."""

    @functools.wraps(command)
    def with_options(**arguments: Any) -> Any:
        given = {name: arguments.pop(f"reading_{name}", None) for name in _OPTIONS}
        reading = {name: value for name, value in given.items() if value not in (None, [])}
        if steps := [f"{verb} {text}" for verb in _STEPS for text in reading.pop(verb, ())]:
            reading["steps"] = steps
        if "kinds" in reading:
            reading["kinds"] = dict(map(_column_and_kind, reading["kinds"]))
        return command(**arguments, reading=reading)

    signature = inspect.signature(command, eval_str=True)
    parameters = [parameter for parameter in signature.parameters.values() if parameter.name != "reading"]
    for name, (kind, flag, placeholder, about) in _OPTIONS.items():
        annotation = Annotated[kind | None, typer.Option(flag, metavar=placeholder, help=about)]
        parameters.append(
            inspect.Parameter(f"reading_{name}", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        )
    vars(with_options)["__signature__"] = signature.replace(parameters=parameters)
    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_options


def with_steps(reading: dict[str, Any], answers: dict[str, Any]) -> dict[str, Any]:
    """Moves the steps under `prepare` from the answers to the reading, before those of the options."""
    from ..expert.preparing.steps import PREPARE, steps_from

    steps = steps_from(answers.pop(PREPARE, None)) + reading.get("steps", [])
    return reading | {"steps": steps} if steps else reading


def _column_and_kind(text: str) -> tuple[str, str]:
    column, sign, kind = text.rpartition("=")
    if not sign:
        raise DataError(f'--kind needs a column and a kind, such as --kind "{text}=text".')
    return column.strip(), kind.strip().lower()
