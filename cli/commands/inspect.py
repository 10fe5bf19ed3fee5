"""`konsil inspect`: shows how a file was read."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from ..output import JsonOption, print_json, say
from ..reading import reads_table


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
    if as_json:
        print_json({"rows": len(table.frame), "columns": [asdict(column) for column in table.columns]})
    else:
        say(table.frame)
