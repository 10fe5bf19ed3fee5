"""Counts small tables of many cases. One bit stands for a case, so that one AND looks at 64 of them."""

import math
from functools import cached_property

import numpy as np

from .cells import Cells, Columns

_ROWS_FOR_BITS = 4_000  # times 2 for each column of the table; below this, a scan of the rows is faster
_MOST_CORNER = 48  # cells to count by bits, past which a scan is faster
_MOST_LEVELS = 10  # of a column that gets bit sets
_BLOCK_WORDS = 1 << 16  # fits the processor's cache
_BLOCK_ROWS = 2048
_MOST_REMEMBERED = 1 << 22  # cells


class Counter:
    """Only cells with no first level in them are counted by bits. The rest follow from the smaller tables."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.starts = np.cumsum([0, *cells.sizes])
        self._bits: dict[int, np.ndarray] = {}
        self._tables: dict[Columns, np.ndarray] = {}
        self._remembered = 0

    def table(self, columns: Columns) -> np.ndarray:
        """The margin with an axis for each column. It is shared, so it must not be changed."""
        if (table := self._tables.get(columns)) is None:
            table = self._count(columns)
            if self._remembered + table.size <= _MOST_REMEMBERED:
                self._tables[columns] = table
                self._remembered += table.size
        return table

    @cached_property
    def pairs(self) -> np.ndarray:
        """Every two-way table in one symmetric matrix, with a row for each level of each column."""
        starts, sizes = self.starts, self.cells.sizes
        matrix = np.zeros((starts[-1], starts[-1]))
        narrow = [column for column, size in enumerate(sizes) if 1 < size <= _MOST_LEVELS]
        if narrow:
            levels = np.concatenate([np.arange(starts[column], starts[column + 1]) for column in narrow])
            counts = self.cells.counts
            matrix[np.ix_(levels, levels)] = (
                self._by_bits(narrow) if counts is None else self._by_products(narrow, counts)
            )
        for first in (wide := set(range(len(sizes))).difference(narrow)):
            matrix[self.levels(first), self.levels(first)] = np.diag(self.cells.table((first,)))
            for second in (*narrow, *(column for column in wide if column > first)):
                table = self.cells.table((first, second))
                matrix[self.levels(first), self.levels(second)] = table
                matrix[self.levels(second), self.levels(first)] = table.T
        return matrix

    def levels(self, column: int) -> slice:
        """The column's rows in `pairs`."""
        return slice(self.starts[column], self.starts[column + 1])

    def _by_bits(self, columns: list[int]) -> np.ndarray:
        stack = np.concatenate([self._bits_of(column) for column in columns])
        ends = np.cumsum([self.cells.sizes[column] - 1 for column in columns])
        self._bits |= dict(zip(columns, np.split(stack, ends[:-1]), strict=True))
        shared = np.zeros((len(stack) + 1, len(stack) + 1))  # The last row stands for all the cases.
        for row, bits in enumerate(stack):
            shared[row, row:-1] = _shared(bits, stack[row:])
        shared = np.maximum(shared, shared.T)
        shared[-1] = shared[:, -1] = [*np.diag(shared)[:-1], self.cells.rows]
        starts = np.concatenate([[0], ends[:-1]])
        for _ in range(2):  # A first level has the cases that no other level has: for the rows, then the columns.
            firsts = shared[-1] - np.add.reduceat(shared[:-1], starts)
            shared = np.insert(shared[:-1], starts, firsts, axis=0).T
        return shared

    def _by_products(self, columns: list[int], counts: np.ndarray) -> np.ndarray:
        """Bits cannot carry a count, so rows with counts become 0s and 1s in a matrix, a block at a time."""
        sizes = [self.cells.sizes[column] for column in columns]
        firsts, total = np.cumsum([0, *sizes[:-1]])[:, None], np.zeros((sum(sizes), sum(sizes)))
        for start in range(0, len(counts), _BLOCK_ROWS):
            rows = slice(start, start + _BLOCK_ROWS)
            marks = np.zeros((len(total), len(counts[rows])))
            np.put_along_axis(marks, firsts + [self.cells.codes[column][rows] for column in columns], 1, axis=0)
            total += marks * counts[rows] @ marks.T
        return total

    def _has_bits(self, column: int) -> bool:
        return self.cells.counts is None and 1 < self.cells.sizes[column] <= _MOST_LEVELS

    def _bits_of(self, column: int) -> np.ndarray:
        """A row of words for each level but the first."""
        if column not in self._bits:
            codes, rows = self.cells.codes[column], self.cells.rows
            packed = np.zeros((self.cells.sizes[column] - 1, -(-rows // 64) * 8), dtype=np.uint8)
            for level, line in enumerate(packed, 1):
                line[: -(-rows // 8)] = np.packbits(codes == level)
            self._bits[column] = packed.view(np.uint64)
        return self._bits[column]

    def _count(self, columns: Columns) -> np.ndarray:
        if 0 < len(columns) <= 2 and "pairs" in vars(self):
            table = self.pairs[self.levels(columns[0]), self.levels(columns[-1])]
            return table if len(columns) == 2 else np.diag(table)
        shape = [self.cells.sizes[column] for column in columns]
        if (
            not columns
            or self.cells.rows < _ROWS_FOR_BITS << len(columns)
            or not all(map(self._has_bits, columns))
            or math.prod(size - 1 for size in shape) > _MOST_CORNER
        ):
            return self.cells.table(columns)
        table = np.empty(shape)
        *leading, last = map(self._bits_of, columns)
        together = list(leading[0]) if leading else [np.bitwise_or.reduce(last)]
        for bits in leading[1:]:
            together = [before & level for before in together for level in bits]
        table[(slice(1, None),) * len(columns)].flat[:] = np.concatenate([_shared(bits, last) for bits in together])
        for axis in range(len(columns)):
            before, after = (slice(None),) * axis, (slice(1, None),) * (len(columns) - axis - 1)
            without = self.table(columns[:axis] + columns[axis + 1 :])
            table[*before, 0, *after] = without[*before, *after] - table[*before, 1:, *after].sum(axis)
        return table


def _shared(bits: np.ndarray, others: np.ndarray) -> np.ndarray:
    """How many cases one set has in common with each of the others."""
    step = max(_BLOCK_WORDS // len(bits), 1)
    if len(others) <= step:
        return np.add.reduce(np.bitwise_count(others & bits), axis=1, dtype=np.uint32)
    return np.concatenate([_shared(bits, others[at : at + step]) for at in range(0, len(others), step)])
