"""Other forms of a table that has been read: some of its rows, and its cells as the user wrote them."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from .cells import blank_out, matches, tidy
from .table import Bounds, Table
from .words import MISSING_TEXT

_MIDNIGHT = " 00:00:00"


def take_rows(table: Table, rows: np.ndarray | slice, *, with_gaps: bool = False) -> Table:
    """The rows keep their numbers in the file. `with_gaps`, the position -1 gives an empty row."""
    positions = np.arange(*rows.indices(len(table.rows))) if isinstance(rows, slice) else rows

    def taken(cells: Any, gap: Any = None) -> Any:
        return pd.api.extensions.take(cells, positions, allow_fill=True, fill_value=gap) if with_gaps else cells[rows]

    arrays = {
        name: cells.to_numpy() if isinstance(cells.dtype, np.dtype) else cells.array
        for name, cells in table.frame.items()
    }
    frame = pd.DataFrame(
        {name: taken(cells) for name, cells in arrays.items()}, pd.RangeIndex(len(positions)), copy=False
    )
    bounds = {
        name: Bounds(taken(b.low), taken(b.high), taken(b.low_open, False), taken(b.high_open, False))
        for name, b in table.bounds.items()
    }
    strays, placeholders = (
        {name: texts.reindex(positions).reset_index(drop=True).dropna() for name, texts in by_column.items()}
        for by_column in (table.strays, table.placeholders)
    )
    columns = []
    for column in table.columns:
        ends = bounds.get(column.name)
        censored, unreadable = int(np.sum(ends.low < ends.high)) if ends else 0, len(strays.get(column.name, ()))
        has_gaps = with_gaps or column.missing + column.censored + column.unreadable
        missing = has_gaps and int(frame[column.name].isna().to_numpy().sum()) - censored - unreadable
        columns.append(replace(column, missing=missing, censored=censored, unreadable=unreadable))
    cells = {name: texts.take(pa.array(positions, mask=positions < 0)) for name, texts in table.cells.items()}
    odd_cells = {"bounds": bounds, "strays": strays, "placeholders": placeholders, "cells": cells}
    return replace(table, frame=frame, columns=tuple(columns), rows=table.rows[rows], **odd_cells)


def as_text(table: Table, name: str) -> pd.Series:
    """As `as_labels`, but "1.10" stays apart from "1.1" and "Rye" from "rye", and a word among numbers is kept."""
    if name not in table.cells:
        return pd.Series(table.frame[name]) if table.column(name).kind == "text" else as_labels(table, name)
    if table.column(name).kind == "text":
        return pd.Series(tidy(table.cells[name]).to_pandas(), name=name).where(table.frame[name].notna())
    return pd.Series(blank_out(tidy(table.cells[name]), MISSING_TEXT).to_pandas(), name=name)


def looks_numbered(table: Table, name: str) -> bool:
    """Whether it holds such as 007, or 1.10 beside 1.2. A measurement would have equal decimals in both."""
    if (cells := table.cells.get(name)) is None:
        return False
    zero_first, zero_last, short = (matches(cells, form).any() for form in (r"^0\d", r"^\d+[.,]\d0$", r"^\d+[.,]\d$"))
    return bool(zero_first or (zero_last and short))


def as_labels(table: Table, name: str) -> pd.Series:
    """A column as text, in the user's own spelling. A code such as 12 was read as a number, and becomes "12" again."""
    words = table.column(name).words
    codes, distinct = pd.factorize(table.frame[name])
    texts = [
        words[int(cell)] if words else f"{cell:.15g}" if isinstance(cell, float) else str(cell).removesuffix(_MIDNIGHT)
        for cell in distinct
    ]
    return pd.Series(np.array([*texts, None], dtype=object)[codes], name=name, dtype=object)


def as_written(table: Table, *, placeholders: bool = False) -> pd.DataFrame:
    """The frame with each bound and unreadable cell as text again, so that writing it out loses nothing."""
    frame = table.frame.copy(deep=False)
    for column in table.columns:
        if column.words:
            frame[column.name] = as_labels(table, column.name)
        elif column.kind == "text" and column.name in table.cells:
            frame[column.name] = as_text(table, column.name)
    words = [table.strays, table.placeholders if placeholders else {}]
    for name in {*table.bounds, *words[0], *words[1]}:
        codes, distinct = pd.factorize(frame[name])  # Few of many cells differ, so they are kept as categories.
        cells = [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in distinct.tolist()]
        own = [by_column[name] for by_column in words if name in by_column]
        if own := own + ([_limits(table.bounds[name])] if name in table.bounds else []):
            texts = pd.concat(own)
            more, spellings = pd.factorize(texts)
            codes[texts.index.to_numpy()] = more + len(cells)
            cells += spellings.tolist()
        frame[name] = pd.Categorical.from_codes(codes, pd.Index(cells, dtype=object))
    return frame


def _limits(ends: Bounds) -> pd.Series:
    """The text of each censored cell, by its position."""
    rows = np.flatnonzero(ends.low < ends.high)
    is_above = np.isinf(ends.high[rows])
    codes, limits = pd.factorize(np.where(is_above, ends.low[rows], ends.high[rows]))
    is_open = np.where(is_above, ends.low_open[rows], ends.high_open[rows])
    texts = np.array([f"{sign} {limit:.15g}" for limit in limits for sign in ("<=", "<", ">=", ">")], dtype=object)
    return pd.Series(texts[4 * codes + 2 * is_above + is_open], rows, dtype=object)
