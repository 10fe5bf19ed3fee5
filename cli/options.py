"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def option(placeholder: str, about: str, **limits: Any) -> Any:
    return typer.Option(metavar=placeholder, help=about, **limits)


Data = Annotated[Path, typer.Argument(metavar="DATA", help="A CSV, Excel, ODS or Parquet file.")]
Results = Annotated[Path, option("FILE", "The table to write: .csv, .xlsx or .parquet.")]
Report = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Also write an HTML report with plots.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
