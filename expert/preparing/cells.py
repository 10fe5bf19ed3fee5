"""The steps that name a sample, a column or some labels."""

import csv
import re
from dataclasses import replace

import numpy as np
import pandas as pd

from ...models.errors import DataError, suggestion
from ..knowledge.headers import folded
from ..knowledge.wording import listed
from ..tables import ReadOptions, Table, as_text, as_written, read_again, take_rows
from ..tables.reader import read_frame
from ..tables.wording import one_line
from .changing import Change, column_called, only_columns, rows_text, with_columns


def position_of(table: Table, sample: str) -> int:
    """A sample goes by "row 14", or by its name in the first column or in a column of text."""
    if numbered := re.fullmatch(r"row (\d{1,12})", sample, re.IGNORECASE):
        found = np.flatnonzero(table.rows == int(numbered[1]))
    else:
        naming = [column.name for at, column in enumerate(table.columns) if column.kind == "text" or at == 0]
        is_number = re.fullmatch(r"[\d.]+", sample)
        equal = [_is_called(table, name, sample) for name in naming if is_number or table.column(name).kind == "text"]
        found = np.flatnonzero(np.logical_or.reduce(equal)) if equal else np.array([], dtype=int)
    if len(found) > 1:
        advice = f'Name one, such as "row {table.rows[found[0]]}", or use a condition.'
        raise DataError(f'"{sample}" stands in {rows_text(table.rows[found])}. {advice}')
    if not len(found):
        advice = f'Give its name, or its row in the file, such as "row {table.rows[0]}". It may be left out already.'
        raise DataError(f'There is no sample "{sample}". {advice}')
    return int(found[0])


def _is_called(table: Table, column: str, name: str) -> np.ndarray:
    return (as_text(table, column) == name).to_numpy(dtype=bool, na_value=False)


def exclude(table: Table, sample: str, reason: str) -> Change:
    at = position_of(table, sample)
    if len(table.rows) == 1:
        raise DataError("This is the last row, so nothing would be left.")
    rest = take_rows(table, np.delete(np.arange(len(table.rows)), at))
    return Change(rest, f"Row {table.rows[at]} is left out.", table.rows[at : at + 1])


def correct(table: Table, cell: str, value: str, reason: str) -> Change:
    splits = [(cell[: of.start()], cell[of.end() :]) for of in re.finditer(r"\s+of\s+", cell)]
    column, sample = next((split for split in splits if split[0] in table.frame.columns), splits[0])
    name, at = column_called(table, column), position_of(table, sample)
    kind, own = table.column(name).kind, only_columns(table, {column_called(table, column): "cell"})
    typed = _read(pd.Series([value or None], dtype="str"), "cell", None if kind == "empty" else kind)
    if typed.strays or typed.columns[0].undecided:
        raise DataError(f'"{value}" does not fit the column "{name}", which holds values of the kind {kind}.')
    (old,) = as_written(take_rows(own, np.array([at])))["cell"].to_numpy(dtype=object, na_value=None)
    is_plain = kind == "number" and not (own.bounds or own.strays or own.cells or own.placeholders or typed.bounds)
    if is_plain:
        cells = table.frame[name].to_numpy(copy=True)
        cells[at] = typed.frame["cell"][0]
        changed = Table.from_frame(pd.DataFrame({name: cells}, copy=False))
    else:
        cells = as_written(replace(own, cells={}), placeholders=True)["cell"].astype(object).to_numpy(copy=True)
        cells[at] = as_written(typed)["cell"][0]
        changed = _read(pd.Series(cells, dtype=object), name, None if kind == "empty" else kind)
    was = "empty" if old is None else f"{old:.15g}" if isinstance(old, float) else old
    return Change(_replaced(table, changed), f"In row {table.rows[at]} it was {was}.", table.rows[at : at + 1])


def set_kind(table: Table, column: str, kind: str) -> Change:
    name = column_called(table, column)
    changed = read_again(table, name, kind.lower())
    lost = table.rows[changed.strays[name].index] if changed.strays else table.rows[:0]
    said = f"The cell does not fit in {rows_text(lost)}, and counts as unknown." if len(lost) else "Every cell fits."
    return Change(_replaced(table, changed), said, table.rows)


def merge(table: Table, labels: str, into: str) -> Change:
    splits = [(labels[: colon.start()], labels[colon.end() :]) for colon in re.finditer(":", labels)]
    column, text = next((split for split in splits if split[0].strip() in table.frame.columns), splits[0])
    name = column_called(table, column)
    codes, present = pd.factorize(table.frame[name] if table.column(name).kind == "text" else as_text(table, name))
    wanted = [label.strip() for label in next(csv.reader([one_line(text)], skipinitialspace=True)) or [""]]
    # A label that is not there as typed stands for those that differ from it only in capitals or spaces.
    loose = {folded(label) for label in wanted if label not in present}
    is_merged = np.array([label in wanted or folded(label) in loose for label in present], dtype=bool)
    if not is_merged.any():
        raise NoSuchLabel(f'The column "{name}" has no label "{wanted[0]}". {suggestion(wanted[0], present)}')
    renamed, names = pd.factorize(np.where(is_merged, into.strip('"'), np.array(present, dtype=object)))
    changed = Table.from_frame(pd.DataFrame({name: pd.Categorical.from_codes(np.append(renamed, -1)[codes], names)}))
    rows = table.rows[np.append(is_merged, False)[codes]]
    found = set(map(folded, present))
    absent = [f'"{label}"' for label in wanted if folded(label) not in found]
    said = f"It changes {rows_text(rows)}." + f" No row has {listed(absent, 'or')}." * bool(absent)
    return Change(_replaced(table, changed), said, rows)


class NoSuchLabel(DataError):
    pass


def _read(cells: pd.Series, name: str, kind: str | None) -> Table:
    return read_frame(pd.DataFrame({name: cells}), ReadOptions(kinds={name: kind} if kind else {}))


def _replaced(table: Table, changed: Table) -> Table:
    """The column keeps its unit and its heading."""
    (new,) = changed.columns
    old = table.column(new.name)
    column = replace(new, unit=old.unit or new.unit, heading=old.heading)
    return with_columns(table, replace(changed, columns=(column,)))
