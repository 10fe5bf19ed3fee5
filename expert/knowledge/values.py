"""How values are held while rules run.

Each class holds either one value, as numpy scalars, or one value for each row, as arrays. Operators are
therefore written once and serve both a case and a million rows.
"""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from .types import Interval, Span, Type, Unknown
from .wording import counted

Cells: TypeAlias = Any  # a numpy scalar, or an array with one element for each row
YES, NO = np.True_, np.False_
_NAN = np.float64("nan")


class Truth(NamedTuple):
    """Unknown is neither `yes` nor `no`."""

    yes: Cells
    no: Cells


class Number(NamedTuple):
    """An interval; exact where the ends meet, unknown where they are NaN. Labels and dates are held by rank."""

    low: Cells
    high: Cells
    low_open: Cells = NO
    high_open: Cells = NO


class Things(NamedTuple):
    """Text, lists, tables and results: for each row, a position in `items`. The item None is unknown."""

    codes: Cells
    items: Sequence[Any]


Value: TypeAlias = Any  # Truth, Number or Things, as the static type of the expression says
_RANKED = ("number", "choice", "date")


def exact(cells: Cells) -> Number:
    return Number(cells, cells)


def certain(holds: Cells) -> Truth:
    return Truth(holds, ~holds)


def some(mask: Cells) -> bool:
    return mask is YES or (mask is not NO and bool(mask.any()))


def without(mask: Cells, others: Cells) -> Cells:
    """numpy is slow to combine a column with a single truth, and mostly there is nothing to take away."""
    return mask if others is NO else mask & ~others


def _cells(value: Value) -> tuple[Cells, ...]:
    return (value.codes,) if type(value) is Things else value


def row_count(value: Value) -> int | None:
    """None for a single value."""
    for cells in _cells(value):
        if cells.ndim:
            return len(cells)
    return None


def _mapped(value: Value, change: Callable[[Cells], Cells]) -> Value:
    if type(value) is Things:
        return Things(change(value.codes), value.items)
    if type(value) is Number and value.low is value.high:
        return exact(change(value.low))
    return type(value)(*map(change, value))


def exact_cells(value: Number, size: int) -> np.ndarray:
    """A bound is NaN, never one of its ends."""
    value = spread(value, size)
    return np.where(value.low == value.high, value.low, np.nan)


def take(value: Value, rows: Any) -> Value:
    return _mapped(value, lambda cells: cells[rows] if cells.ndim else cells)


def spread(value: Value, size: int) -> Value:
    return _mapped(value, lambda cells: cells if cells.ndim else np.broadcast_to(cells, size))


def choose(mask: Cells, chosen: Value, other: Value) -> Value:
    if not mask.ndim:
        return chosen if mask else other
    if row_count(chosen) is not None and mask.all():
        return chosen
    if row_count(other) is not None and not mask.any():
        return other
    if type(chosen) is Truth:  # Logic on bytes is much faster than picking.
        return Truth(*((mask & a) | (~mask & b) for a, b in zip(chosen, other, strict=True)))
    if type(chosen) is Things:
        return Things(np.where(mask, chosen.codes, other.codes + len(chosen.items)), (*chosen.items, *other.items))
    if type(chosen) is Number and chosen.low is chosen.high and other.low is other.high:
        return exact(np.where(mask, chosen.low, other.low))
    return type(chosen)(*(np.where(mask, a, b) for a, b in zip(chosen, other, strict=True)))


def is_known(value: Value, type_: Type) -> Cells:
    """A bound is known. A span of several labels is not."""
    if type(value) is Truth:
        return value.yes | value.no
    if type(value) is Number:
        return value.low == value.high if type_.kind == "choice" else value.low <= value.high
    if not value.codes.ndim:
        return NO if value.items[value.codes] is None else YES
    return np.array([item is not None for item in value.items], dtype=bool)[value.codes]


def wrap(item: Any, type_: Type) -> Value:
    """One plain Python value as the language holds it. None is unknown."""
    if isinstance(item, Unknown):
        item = None
    if type_.kind == "boolean":
        return Truth(NO, NO) if item is None else certain(np.bool_(item))
    if type_.kind not in _RANKED:
        if type_.kind == "table" and item is not None and not isinstance(item, Rows):
            item = Rows.of(item, type_)
        return Things(np.intp(0), (tuple(item) if isinstance(item, list) else item,))
    if item is None:
        return exact(_NAN)
    if isinstance(item, Interval):
        return Number(np.float64(item.low), np.float64(item.high), np.bool_(item.low_open), np.bool_(item.high_open))
    if isinstance(item, Span):
        return Number(np.float64(type_.choices.index(item.low)), np.float64(type_.choices.index(item.high)))
    if type_.kind == "choice":
        item = type_.choices.index(item)
    return exact(np.float64(item.toordinal() if type_.kind == "date" else item))


def wrap_each(items: Sequence[Any] | np.ndarray, type_: Type) -> Value:
    if isinstance(items, np.ndarray) and items.dtype != object and type_.kind in ("number", "boolean"):
        return exact(np.asarray(items, dtype=float)) if type_.kind == "number" else certain(items.astype(bool))
    if type_.kind in ("text", "list"):  # Few of many rows differ, and each operation then runs once for each kind.
        codes: dict[Any, int] = {}
        each = np.array([codes.setdefault(item, len(codes)) for item in items], dtype=np.intp)
        return Things(each, [None if isinstance(item, Unknown) else item for item in codes])
    if type_.kind not in (*_RANKED, "boolean"):
        return Things(np.arange(len(items)), [None if isinstance(item, Unknown) else item for item in items])
    wrapped = [wrap(item, type_) for item in items]
    if type_.kind == "boolean":
        return Truth(*(np.array([value[part] for value in wrapped], dtype=bool) for part in (0, 1)))
    if all(value.low is value.high for value in wrapped):
        return exact(np.array([value.low for value in wrapped], dtype=float))
    return Number(*map(np.array, zip(*wrapped, strict=True)))


def plain(value: Value, type_: Type) -> Any:
    """The Python value of a single value; the inverse of `wrap`."""
    if type(value) is Things:
        return value.items[value.codes]
    if type(value) is Truth:
        return True if value.yes else False if value.no else None
    low, high = float(value.low), float(value.high)
    if math.isnan(low) or math.isnan(high):
        return None
    if type_.kind == "choice":
        first, last = type_.choices[int(low)], type_.choices[int(high)]
        return first if low == high else Span(first, last)
    if type_.kind == "date":
        return date.fromordinal(int(low)) if 1 <= low == high <= date.max.toordinal() else None
    return low if low == high else Interval(low, high, bool(value.low_open), bool(value.high_open))


def plain_each(value: Value, type_: Type, size: int) -> list[Any]:
    value = spread(value, size)
    if type(value) is Things:
        return [value.items[code] for code in value.codes.tolist()]
    if type_.kind == "number" and value.low is value.high:
        return [number if number == number else None for number in value.low.tolist()]
    firsts, codes = distinct_rows([value])
    items = [plain(take(value, row), type_) for row in firsts]
    return [items[code] for code in codes.tolist()]


def plain_or_each(value: Value, type_: Type) -> Any:
    """One plain value, or a list of them if there is one for each row."""
    size = row_count(value)
    return plain(value, type_) if size is None else plain_each(value, type_, size)


def distinct_rows(values: Sequence[Value]) -> tuple[np.ndarray, np.ndarray]:
    """The first row of each distinct combination of the values, and for each row the number of its combination."""
    codes: Cells = np.intp(0)
    for cells in {id(cells): cells for value in values for cells in _cells(value) if cells.ndim}.values():
        own, levels = pd.factorize(cells, use_na_sentinel=False)
        codes = pd.factorize(codes * len(levels) + own)[0] if codes.ndim else own
    return first_rows(np.asarray(codes)), np.asarray(codes)


def first_rows(codes: np.ndarray) -> np.ndarray:
    """Where each code first stands. Codes count up from 0 in order of first appearance."""
    highest = np.maximum.accumulate(codes)
    return np.searchsorted(highest, np.arange(highest[-1] + 1 if len(codes) else 0))


def lifted(function: Callable[..., Any], values: Sequence[Value], types: Sequence[Type], result: Type) -> Value:
    """Applies a function of plain values, once for each distinct combination of them."""
    if all(row_count(value) is None for value in values):
        return wrap(function(*map(plain, values, types)), result)
    firsts, codes = distinct_rows(values)
    arguments = [plain_each(take(value, firsts), t, len(firsts)) for value, t in zip(values, types, strict=True)]
    return take(wrap_each([function(*combination) for combination in zip(*arguments, strict=True)], result), codes)


def part_of(record: Any, name: str) -> Any:
    return record.get(name) if isinstance(record, Mapping) else getattr(record, name)


def wrap_part(item: Any, type_: Type) -> Value:
    """A part of an action's result. An array, or a list where one value is declared, has a value for each row."""
    per_row = isinstance(item, np.ndarray) or (isinstance(item, list) and type_.kind != "list")
    return wrap_each(item, type_) if per_row else wrap(item, type_)


@dataclasses.dataclass(frozen=True, eq=False)
class Rows:
    """A table as a value. A column is worked out when it is first read; those in `stored` exist already."""

    size: int
    source: Callable[[str], Value]
    stored: tuple[str, ...]
    _columns: dict[str, Value] = dataclasses.field(default_factory=dict)

    @staticmethod
    def of(columns: Any, type_: Type) -> "Rows":
        """From a mapping of sequences, or a dataclass whose fields and properties are sequences."""
        names = tuple(columns if isinstance(columns, Mapping) else (f.name for f in dataclasses.fields(columns)))
        stored = tuple(name for name in names if name in type_.fields)
        size = len(part_of(columns, stored[0]))
        return Rows(size, lambda name: wrap_each(part_of(columns, name), type_.fields[name]), stored)

    def __str__(self) -> str:
        return f"a table of {counted(self.size, 'row')}"

    def column(self, name: str) -> Value:
        if name not in self._columns:
            self._columns[name] = spread(self.source(name), self.size)
        return self._columns[name]

    def at(self, positions: np.ndarray) -> "Rows":
        return Rows(len(positions), lambda name: take(self.column(name), positions), self.stored)

    def with_column(self, added: str, value: Value) -> "Rows":
        return Rows(self.size, lambda name: value if name == added else self.column(name), (*self.stored, added))
