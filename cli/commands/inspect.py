"""`konsil inspect`: shows how a file was read, and how to have it read otherwise."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..output import JsonOption, console, grid, print_json, say
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.tables import Column, Table

_SIGNS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "space", ".": "point"}
_ORDERS = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}
_EXAMPLES = 3
_EXAMPLE_LETTERS = 20


@reads_table
def inspect(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A CSV, TSV, XLSX, XLS, ODS or Parquet file.")],
    as_json: JsonOption = False,
    *,
    reading: dict[str, Any],
) -> None:
    """Show how a file is read: its rows, its columns, and anything doubtful."""
    from ...expert.tables import read_table

    table = read_table(data, **reading)
    columns = [asdict(column) | _summary(table, column) for column in table.columns]
    if as_json:
        how = asdict(table.reading)
        print_json(
            {"file": table.name, "rows": len(table.frame), "columns": columns, "reading": how, "notes": table.notes}
        )
        return
    say(table.title, "bold")
    say()
    console().print(grid(["Read as", "", "To change it"], _settings(table)))
    say()
    _show_columns(columns)
    if table.notes:
        say("\nNotes", "bold")
        notes = grid(["", ""], [("-", note) for note in table.notes])
        notes.show_header, notes.box = False, None
        console().print(notes)


def _summary(table: "Table", column: "Column") -> dict[str, Any]:
    """Figures over the exact values. What is not finite is None, since JSON has no word for it."""
    values: Any = table.frame[column.name].dropna()
    if column.kind == "number":
        figures = {
            "mean": (values / len(values)).sum() if len(values) else math.nan,
            "min": values.min(),
            "max": values.max(),
        }
        return {name: float(figure) if math.isfinite(figure) else None for name, figure in figures.items()}
    if column.kind == "date" and len(values):
        return {
            name: str(moment).removesuffix(" 00:00:00")
            for name, moment in [("min", values.min()), ("max", values.max())]
        }
    if column.kind == "boolean":
        return {"yes": int(values.sum()), "no": int((~values).sum())}
    if column.kind == "text":
        distinct = values.unique()
        return {"distinct": len(distinct), "examples": list(distinct[:_EXAMPLES])}
    return {}


def _settings(table: "Table") -> list[tuple[str, object, str]]:
    how = table.reading
    has_layout = how.format != "Parquet"
    settings = [
        ("Format", how.format, ""),
        ("Sheet", how.sheet, "--sheet"),
        ("Encoding", how.encoding, "--encoding"),
        ("Separator", _SIGNS.get(how.separator or "", how.separator), "--separator"),
        ("Decimal sign", _SIGNS.get(how.decimal or ""), "--decimal"),
        ("Dates", _ORDERS.get(how.date_order or ""), "--date-order"),
        ("Column names", has_layout and (f"row {how.header_row}" if how.header_row else "none"), "--header-row"),
        ("Units", how.unit_row and f"row {how.unit_row}", "--unit-row"),
        ("Data", len(table.rows) and f"rows {table.rows[0]} to {table.rows[-1]}", "--skip-row, --data-row"),
        ("Kinds", "as below", "--kind COLUMN=KIND, --missing"),
    ]
    return [setting for setting in settings if setting[1]]


def _show_columns(columns: list[dict[str, Any]]) -> None:
    """Units and counts that no column has are left out."""
    counts = [field for field in ("missing", "censored", "unreadable") if any(column[field] for column in columns)]
    fields = ["name", "kind", *(["unit"] if any(column["unit"] for column in columns) else []), *counts]
    headers = [{"name": "Column", "censored": "Bounds"}.get(field, field.capitalize()) for field in fields]
    rows = [[*(column[field] or "" for field in fields), _values(column)] for column in columns]
    console().print(grid([*headers, "Values"], rows, right=[fields.index(field) for field in counts]))


def _values(column: dict[str, Any]) -> str:
    if column["kind"] == "number":
        if column["mean"] is None:
            return "no mean"
        low, high, mean = (f"{column[figure]:.{digits}g}" for figure, digits in [("min", 8), ("max", 8), ("mean", 6)])
        return f"{low} to {high}, mean {mean}"
    if "min" in column:
        return f"{column['min']} to {column['max']}"
    if "yes" in column:
        return f"{column['yes']:,} yes, {column['no']:,} no"
    if "examples" in column:
        shown = [
            text if len(text) <= _EXAMPLE_LETTERS else text[:_EXAMPLE_LETTERS] + "..." for text in column["examples"]
        ]
        more = column["distinct"] - len(shown)
        return " ".join(" | ".join(shown).split()) + (f" and {more:,} more" if more else "")
    return ""
