"""`konsil inspect`: shows how a file was read, and how to have it read otherwise."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..column_summary import DATE_ORDERS, SIGNS, summary_of, values_in_words
from ..output import JsonOption, console, grid, print_json, say
from ..reading import reads_table

if TYPE_CHECKING:
    from ...expert.tables import Table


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
    columns = [summary_of(table, column) for column in table.columns]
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


def _settings(table: "Table") -> list[tuple[str, object, str]]:
    how = table.reading
    has_layout = how.format != "Parquet"
    settings = [
        ("Format", how.format, ""),
        ("Sheet", how.sheet, "--sheet"),
        ("Encoding", how.encoding, "--encoding"),
        ("Separator", SIGNS.get(how.separator or "", how.separator), "--separator"),
        ("Decimal sign", SIGNS.get(how.decimal or ""), "--decimal"),
        ("Dates", DATE_ORDERS.get(how.date_order or ""), "--date-order"),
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
    rows = [[*(column[field] or "" for field in fields), values_in_words(column)] for column in columns]
    console().print(grid([*headers, "Values"], rows, right=[fields.index(field) for field in counts]))
