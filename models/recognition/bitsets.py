"""Counts matching features for 64 training objects at once. Imported only for large jobs, as it needs numba."""

from functools import partial
from typing import Any, cast

import numpy as np

from ..compiling import entry
from .distances import tiles

_TABLE_WORDS = 1 << 22  # 32 MB of bit sets at a time

_compiled = partial(entry, _nrt=True)  # the counting allocates its own arrays


class Voters:
    """The training objects as bits. Each class starts at a new word."""

    def __init__(self, columns: np.ndarray, reach: np.ndarray, y: np.ndarray, classes: int) -> None:
        sizes = np.bincount(y, minlength=classes)
        self._starts = np.concatenate([[0], np.cumsum(-(-sizes // 64))])
        self._order = np.argsort(y, kind="stable")
        self._places = np.arange(len(y)) + np.repeat(64 * self._starts[:-1] - (np.cumsum(sizes) - sizes), sizes)
        self._columns, self._reach, self._sizes = columns[:, self._order], reach, sizes
        if columns.dtype.kind == "i" and (span := int(columns.max()) + 3) < 1024:
            self._whole = self._table([np.arange(-1, span - 1)] * len(columns))
        else:
            self._whole = None

    def tally(self, new: np.ndarray) -> np.ndarray:
        """For each new row and class, how many objects match in 0, 1, ... features."""
        if self._whole is not None:
            table, offsets = self._whole
            return self._count(table, np.minimum(new.T + 1, offsets[1] - 1) + offsets[:-1])
        pieces = []
        for tile in tiles(new.shape[1], len(new) * self._starts[-1], _TABLE_WORDS):
            found = [np.unique(line, return_inverse=True) for line in new[:, tile]]
            table, offsets = self._table([values for values, _ in found])
            pieces.append(self._count(table, np.column_stack([codes for _, codes in found]) + offsets[:-1]))
        return np.concatenate(pieces)

    def _table(self, values: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        """For each feature and each of its sorted values, the set of objects that match it."""
        offsets = np.cumsum([0, *map(len, values)])
        table = np.zeros((offsets[-1] + 1, self._starts[-1]), dtype=np.uint64)
        for known, column, reach, offset in zip(values, self._columns, self._reach, offsets, strict=False):
            # An object matches a run of the values. Its bit is switched on where the run starts and off after it.
            for ends, side in ((column - reach, "left"), (column + reach, "right")):
                if self._columns.dtype.kind == "i" and known[-1] - known[0] + 1 == len(known):
                    lines = np.clip(ends - known[0] + (side == "right"), 0, len(known))
                else:
                    lines = np.searchsorted(known, ends, cast(Any, side))
                _switch(table, lines + offset, self._places)
        return np.bitwise_xor.accumulate(table, axis=0), offsets

    def _count(self, table: np.ndarray, lines: np.ndarray) -> np.ndarray:
        counts = _count(table, np.ascontiguousarray(lines), self._starts)
        counts[:, :, 0] = self._sizes - counts.sum(axis=2)
        return counts


@_compiled
def _switch(table: np.ndarray, lines: np.ndarray, places: np.ndarray) -> None:
    for i in range(len(lines)):
        table[lines[i], places[i] >> 6] ^= np.uint64(1) << np.uint64(places[i] & 63)


@_compiled
def _ones(word: Any) -> Any:
    """The number of set bits. LLVM knows this pattern, and uses the processor's own instruction."""
    word = word - ((word >> np.uint64(1)) & np.uint64(0x5555555555555555))
    word = (word & np.uint64(0x3333333333333333)) + ((word >> np.uint64(2)) & np.uint64(0x3333333333333333))
    word = (word + (word >> np.uint64(4))) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return (word * np.uint64(0x0101010101010101)) >> np.uint64(56)


@_compiled
def _count(table: np.ndarray, lines: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Adds up the features' bit sets in binary, four digits at a time, and counts the objects at each sum."""
    rows, features = lines.shape
    words, depth = table.shape[1], max(4, int(np.log2(features)) + 1)
    counts = np.zeros((rows, len(starts) - 1, features + 1))
    digits, carry = np.zeros((depth, words), np.uint64), np.zeros(words, np.uint64)
    high, ones = np.zeros(words, np.uint64), np.zeros(words, np.uint64)
    d0, d1, d2, d3 = digits[0], digits[1], digits[2], digits[3]
    full, none = ~np.uint64(0), np.uint64(0)
    for row in range(rows):
        digits[:] = 0
        for j in range(0, features, 2):
            first, second = table[lines[row, j]], table[lines[row, j + 1] if j + 1 < features else len(table) - 1]
            for w in range(words):
                either = first[w] ^ second[w]
                c1 = (first[w] & second[w]) | (either & d0[w])
                c2 = c1 & d1[w]
                c3 = c2 & d2[w]
                carry[w] = c3 & d3[w]
                d0[w] ^= either
                d1[w] ^= c1
                d2[w] ^= c2
                d3[w] ^= c3
            for d in range(4, depth):
                digit = digits[d]
                for w in range(words):
                    digit[w], carry[w] = digit[w] ^ carry[w], digit[w] & carry[w]
        for r in range(features + 1):
            if r & 15 == 0:
                high[:] = full
                for d in range(4, depth):
                    flip, digit = none if r >> d & 1 else full, digits[d]
                    for w in range(words):
                        high[w] &= digit[w] ^ flip
            if r == 0:
                continue  # the padding bits have no matches either
            f0, f1 = none if r & 1 else full, none if r & 2 else full
            f2, f3 = none if r & 4 else full, none if r & 8 else full
            for w in range(words):
                ones[w] = _ones(high[w] & (d0[w] ^ f0) & (d1[w] ^ f1) & (d2[w] ^ f2) & (d3[w] ^ f3))
            for c in range(len(starts) - 1):
                total = none
                for w in range(np.uint64(starts[c]), np.uint64(starts[c + 1])):
                    total += ones[w]
                counts[row, c, r] = total
    return counts
