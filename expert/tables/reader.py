"""Makes a table of a grid or a DataFrame: names its columns, gives each a kind, and says how they were read."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from ...models.errors import DataError, suggestion
from .cells import TEXT, Cells, Grid, flags, tidy
from .frames import from_series
from .kinds import MIXED, Habits, Typed, read_column
from .layout import Layout
from .numbers import parse_number
from .options import ReadOptions
from .table import Column, Reading, Table
from .views import as_text
from .wording import LISTED, listed, quoted
from .words import DATE_LABELS

_ROWS_WORTH_THREADS = 10_000
_CELLS_KEPT = 5_000_000
_KIND_WORDS = {"number": "a number", "date": "a date", "boolean": "yes or no"}

# For a part of a file: gives the columns that hold anything in the whole file, and what all their cells prove.
Survey = Callable[[], Mapping[str, Column]]


def read_frame(
    frame: pd.DataFrame,
    options: ReadOptions | None = None,
    reading: Reading | None = None,
    rows_before: int = 0,
    survey: Survey | None = None,
) -> Table:
    options, rows = options or ReadOptions(), np.arange(len(frame)) + rows_before + 1
    if options.skip_rows:
        frame = frame.iloc[(rows := np.setdiff1d(rows, options.skip_rows)) - rows_before - 1]
    names, notes = numbered_repeats([str(name) for name in frame.columns])
    sources = [
        from_series(series, options.kinds.get(name)) for name, (_, series) in zip(names, frame.items(), strict=True)
    ]
    return _assemble([Column(name, "") for name in names], sources, rows, options, reading or Reading(), notes, survey)


def read_grid(grid: Grid, layout: Layout, options: ReadOptions, survey: Survey | None = None) -> Table:
    header, cells = layout.header, layout.cells
    given = [name or f"column {at + 1}" for at, name in enumerate(header.names)]
    used = [
        at
        for at, name in enumerate(header.names)
        if name or cells[at].null_count < len(cells) or (survey and given[at] in survey())
    ]
    names, renamed = numbered_repeats([given[at] for at in used])
    notes = [*grid.notes, *layout.notes, *renamed]
    if header.row and (unnamed := [quoted(name) for at, name in zip(used, names, strict=True) if not header.names[at]]):
        notes.append(f"Where a column has no name, it is called by its place: {listed(unnamed)}.")
    if len(used) == 1 and grid.lengths is not None and " " in names[0] and not options.separator:
        notes.append("Only one column was found. If there are more, give --separator, such as --separator space.")
    columns = [
        Column(name, "", header.units[at] or None, heading=header.headings[at] or None)
        for at, name in zip(used, names, strict=True)
    ]
    reading = replace(
        grid.reading, header_row=header.row or None, unit_row=header.unit_row or None, set_aside=layout.set_aside
    )
    return _assemble(columns, [cells[at] for at in used], layout.rows, options, reading, notes, survey)


def read_again(table: Table, name: str, kind: str) -> Table:
    """A table of that one column, read as another kind by the habits of its file."""
    cells = table.cells[name] if name in table.cells else pa.array(as_text(table, name), TEXT, from_pandas=True)
    options, others = replace(table.options, kinds={name: kind}), {column.name: column for column in table.columns}
    return _assemble([table.column(name)], [cells], table.rows, options, table.reading, [], lambda: others)


def as_numbers(table: Table, name: str) -> Table | None:
    """A table in which that column holds numbers, however many words stand among them. None if it cannot."""
    if (column := table.column(name)).kind != "text":
        return table if column.kind in ("number", "empty") else None
    numbers = read_again(table, name, "number")
    return numbers if numbers.column(name).unit == column.unit else None  # Nobody has checked a unit in the cells.


def numbered_repeats(names: list[str]) -> tuple[list[str], list[str]]:
    """Names with repeats numbered, and notes that say so."""
    taken, seen, unique = set(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in taken:
            seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    changed = [quoted(new) for old, new in zip(names, unique, strict=True) if new != old]
    return unique, [f"Some columns have the same name. The later ones are called {listed(changed)}."] if changed else []


def _assemble(
    columns: list[Column],
    sources: Sequence[Typed | Cells],
    rows: np.ndarray,
    options: ReadOptions,
    reading: Reading,
    notes: list[str],
    survey: Survey | None,
) -> Table:
    names = [column.name for column in columns]
    for name in options.kinds.keys() - names:
        raise DataError(f'There is no column "{name}". {suggestion(name, names)}')
    # Who separates cells with commas, or writes Python, does not write decimal commas.
    point_likely = reading.separator == "," or (reading.separator is None and reading.sheet is None)
    typed, habits = _type_columns(names, sources, options, point_likely, len(rows) >= _ROWS_WORTH_THREADS, survey)

    missing_numbers = [number for word in options.missing if (number := parse_number(word)) is not None]
    described = []
    for column, result in zip(columns, typed, strict=True):
        if missing_numbers and result.kind == "number":  # -999 may also be written -999.0
            gaps = np.isin(result.values, missing_numbers)
            for values in [result.values, *([result.bounds.low, result.bounds.high] if result.bounds else [])]:
                values[gaps] = np.nan
        described.append(_describe(column, result, survey))
        notes += _column_notes(column.name, result, rows)
    results = dict(zip(names, typed, strict=True))
    texts = {name: source for name, source in zip(names, sources, strict=True) if not isinstance(source, Typed)}
    placeholders = {
        column.name: _placeholders(texts[column.name], results[column.name])
        for column in described
        if column.name in texts and column.missing > texts[column.name].null_count
    }
    as_typed = {name: result.as_typed for name, result in results.items() if result.as_typed is not None}
    is_small = len(rows) * len(names) <= _CELLS_KEPT
    return Table(
        pd.DataFrame({name: result.values for name, result in results.items()}, pd.RangeIndex(len(rows)), copy=False),
        tuple(described),
        rows,
        bounds={name: result.bounds for name, result in results.items() if result.bounds},
        strays={name: result.strays for name, result in results.items() if result.strays is not None},
        placeholders={name: found for name, found in placeholders.items() if len(found)},
        cells={name: cells for name, cells in texts.items() if is_small and results[name].kind == "number"} | as_typed,
        options=options,
        reading=replace(
            reading, decimal=options.decimal or habits.decimal, date_order=options.date_order or habits.date_order
        ),
        notes=tuple(notes),
    )


def _placeholders(cells: Cells, typed: Typed) -> pd.Series:
    missing = np.isnan(typed.bounds.low) if typed.bounds else np.asarray(pd.isna(typed.values))
    positions = np.flatnonzero(missing & flags(cells.is_valid()))
    positions = positions if typed.strays is None else np.setdiff1d(positions, typed.strays.index)
    words = tidy(cells.take(positions)).to_pandas().set_axis(positions)
    return words[words != ""]


def _type_columns(
    names: list[str],
    sources: Sequence[Typed | Cells],
    options: ReadOptions,
    point_likely: bool,
    large: bool,
    survey: Survey | None,
) -> tuple[list[Typed], Habits]:
    """Each column first speaks for itself. Those left in doubt then follow the others, if the others agree."""

    def read(at: int, habits: Habits | None = None) -> Typed:
        if isinstance(source := sources[at], Typed):
            return source
        return read_column(source, options.kinds.get(names[at]), options, habits or Habits())

    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        typed = list((pool.map if large else map)(read, range(len(names))))
    shows = {name: result.shows for name, result in zip(names, typed, strict=True)}
    if survey and any(result.undecided for result in typed):
        shows = {name: Habits(column.decimal, column.date_order) for name, column in survey().items()}
    signs = Counter(own.decimal for own in shows.values() if own.decimal not in (None, MIXED))
    orders = {own.date_order for own in shows.values() if own.date_order not in (None, MIXED)}
    # Coordinates pasted with points into a sheet of decimal commas do not change the file's habit.
    decimal = next((sign for sign, count in signs.items() if count >= 0.8 * signs.total()), None)
    shown = Habits(decimal, orders.pop() if len(orders) == 1 else None)
    habits = replace(shown, decimal=".", decimal_assumed=True) if point_likely and not signs else shown
    for at, result in enumerate(typed):
        own = shows.get(names[at], result.shows)
        if result.undecided and MIXED not in (own.decimal, own.date_order):
            typed[at] = result = read(at, own if own.decimal or own.date_order else habits)
        if result.undecided and names[at] in options.kinds:
            raise DataError(f'Column "{names[at]}": {result.notes[0].replace(", so the column is left as text", "")}')
    return typed, shown


def _describe(column: Column, typed: Typed, survey: Survey | None) -> Column:
    unknown = int(np.count_nonzero(pd.isna(typed.values)))
    censored = int(np.count_nonzero(typed.bounds.low < typed.bounds.high)) if typed.bounds else 0
    unreadable = 0 if typed.strays is None else len(typed.strays)
    kind, unit = typed.kind, column.unit or typed.unit
    if 0 < len(typed.values) == unknown and not censored + unreadable:
        elsewhere = survey and survey().get(column.name)
        kind, unit = (kind.replace("empty", "number"), elsewhere.unit) if elsewhere else ("empty", unit)
    counts = unknown - censored - unreadable, censored, unreadable
    how = typed.words, typed.undecided, typed.shows.decimal, typed.shows.date_order
    return Column(column.name, kind, unit, *counts, column.heading, *how)


def _column_notes(name: str, typed: Typed, rows: np.ndarray) -> list[str]:
    notes = list(typed.notes)
    if typed.strays is not None:
        cells = [
            f"{quoted(text)} in row {rows[at]}"
            for at, text in zip(typed.strays.index, typed.strays[:LISTED], strict=False)
        ]
        notes.append(
            f"{listed(cells, len(typed.strays))} cannot be read as {_KIND_WORDS[typed.kind]}, so "
            f"{'that cell counts' if len(cells) == 1 else 'those cells count'} as unknown. "
            f'Correct the file. If the column holds labels, give --kind "{name}=text".'
        )
    if typed.kind == "number" and re.search(rf"(?i)(?<![^\W\d_])(?:{DATE_LABELS})(?![^\W\d_])", name):
        known = typed.values[~np.isnan(typed.values)]
        if len(known) and known.min() > 10_000:
            notes.append(
                f'it holds numbers such as {known[0]:.0f}. If they stand for dates, give --kind "{name}=date".'
            )
    return [f'Column "{name}": {note}' for note in notes]
