"""Reads a plain comma-separated file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from .options import ReadOptions
from .table import Table


def read_table(path: str | Path, options: ReadOptions | None = None, **overrides: Any) -> Table:
    path, options = Path(path), replace(options or ReadOptions(), **overrides)
    table = Table.from_frame(pd.read_csv(path, sep=options.separator or ",", float_precision="round_trip"))
    return replace(table, name=path.name, path=path, options=options, rows=table.rows + 1)


def parse_number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
