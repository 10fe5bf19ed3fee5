"""Cells of a table as rows of level numbers. Only cells that occur are held, so width costs no memory."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..errors import DataError

Columns = tuple[int, ...]  # positions, in rising order

MAX_CELLS = 1 << 24  # of any table that is held whole
_MAX_KEY = 1 << 62


def too_large(cells: int, what: str, remedy: str) -> DataError:
    size = f"{cells:,}" if cells < 1e15 else f"about 10^{math.log10(cells):.0f}"
    return DataError(f"{what} needs a table of {size} cells, and the limit is {MAX_CELLS:,}. {remedy}")


def sum_n_log_n(counts: np.ndarray) -> float:
    positive = counts[counts > 0].astype(float)
    return float((positive * np.log(positive)).sum())


@dataclass(frozen=True, eq=False)
class Cells:
    """A cell may stand in several rows, whose counts then add up."""

    codes: Mapping[int, np.ndarray]  # unsigned, for each column
    counts: np.ndarray | None  # None if each row is one case
    sizes: Sequence[int]  # the number of levels, for every column of the whole table
    rows: int

    @classmethod
    def of(cls, table: np.ndarray, columns: Columns, sizes: Sequence[int]) -> "Cells":
        """The cells of a whole table that are not empty."""
        flat = np.flatnonzero(table)
        places = np.unravel_index(flat, [sizes[c] for c in columns]) if columns else ()
        codes = {c: place.astype(np.min_scalar_type(sizes[c])) for c, place in zip(columns, places, strict=True)}
        return cls(codes, table.ravel()[flat].astype(float), sizes, len(flat))

    def span(self, columns: Sequence[int]) -> int:
        """The number of cells, empty ones included."""
        return math.prod([self.sizes[column] for column in columns])

    def take(self, rows: np.ndarray) -> "Cells":
        codes = {column: cells[rows] for column, cells in self.codes.items()}
        return Cells(codes, None if self.counts is None else self.counts[rows], self.sizes, len(rows))

    def keys(self, columns: Sequence[int], most: int = _MAX_KEY) -> tuple[np.ndarray, int]:
        """A number for each row's cell, and how many numbers there are. Past `most`, empty cells get none."""
        keys, size = np.zeros(self.rows, dtype=np.uint8), 1
        for digits, base in self._bytes(columns):
            if size * base > _MAX_KEY:
                keys, size = _renumbered(keys)
            if size > 1:
                keys = np.multiply(keys, base, dtype=np.uint16 if size * base < 1 << 16 else np.int64, casting="unsafe")
                keys += digits
            else:
                keys = digits
            size *= base
        return _renumbered(keys) if size > most else (keys, size)

    def _bytes(self, columns: Sequence[int]) -> Iterator[tuple[np.ndarray, int]]:
        """Runs of columns that fit into one byte together, since arithmetic on bytes is the fastest."""
        digits, base = None, 1
        for column in columns:
            codes, levels = self.codes[column], self.sizes[column]
            if digits is not None and base * levels < 256:
                digits, base = digits * np.uint8(levels) + codes, base * levels
                continue
            if digits is not None:
                yield digits, base
            digits, base = codes, levels
        if digits is not None:
            yield digits, base

    def table(self, columns: Sequence[int]) -> np.ndarray:
        keys, size = self.keys(columns)
        counts = np.bincount(keys, self.counts, size).astype(float, copy=False)
        return counts.reshape([self.sizes[column] for column in columns])

    def merged(self, columns: Columns) -> "Cells":
        """The margin over these columns, with one row for each cell that occurs."""
        keys, size = self.keys(columns, most=self.rows)
        counts, example = np.bincount(keys, self.counts, size), np.zeros(size, dtype=np.intp)
        example[keys] = np.arange(self.rows)
        rows = example[counts > 0]
        return Cells({c: self.codes[c][rows] for c in columns}, counts[counts > 0].astype(float), self.sizes, len(rows))

    def matched(self, other: "Cells", columns: Columns) -> tuple[np.ndarray, np.ndarray, int]:
        """Keys for the rows of both, which are equal where the rows agree on these columns."""
        codes = {column: np.concatenate([self.codes[column], other.codes[column]]) for column in columns}
        rows = self.rows + other.rows
        keys, size = Cells(codes, None, self.sizes, rows).keys(columns, most=rows)
        return keys[: self.rows], keys[self.rows :], size

    def at(self, other: "Cells", columns: Columns) -> np.ndarray:
        """This table's margin over the columns, looked up for each row of the other."""
        own, wanted, size = self.matched(other, columns)
        return np.bincount(own, self.counts, size)[wanted]

    def sum_n_log_n(self, columns: Columns) -> float:
        """Over the cells of the margin."""
        if self.counts is not None:
            return sum_n_log_n(np.bincount(self.keys(columns, most=self.rows)[0], self.counts))
        bits = np.cumsum(np.log2([self.sizes[column] for column in columns]))
        leading = columns[: int(np.searchsorted(bits, 61))]
        keys, _ = self.keys(leading)
        distinct, counts = np.unique(keys, return_counts=True)
        if len(leading) == len(columns):
            return sum_n_log_n(counts[counts > 1])
        # A case that is alone in its cell adds nothing, and in wide data the first columns show that for most.
        shared = self.take(np.flatnonzero(pd.Series(keys, copy=False).isin(distinct[counts > 1])))
        return sum_n_log_n(np.bincount(shared.keys(columns, most=shared.rows)[0]))


def _renumbered(keys: np.ndarray) -> tuple[np.ndarray, int]:
    distinct, places = np.unique(keys, return_inverse=True)
    return places, len(distinct)
