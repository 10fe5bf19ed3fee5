"""Shuffles a presence table so that every row and every column keeps its sum (curveball; Strona et al. 2014)."""

from collections.abc import Sequence

import numpy as np

from .arithmetic import draw, entry, ones_in
from .problem import as_bits

_TRADES = 20  # for each feature


def shuffled(
    columns: np.ndarray, dice: np.ndarray, exclusive: Sequence[list[int]] = (), objects: int = 0
) -> np.ndarray:
    """Each `exclusive` set of features is dealt out to the objects as one, so that its features still never meet."""
    columns, free = columns.copy(), np.ones(len(columns), dtype=bool)
    for at, features in enumerate(exclusive):
        cells = np.unpackbits(columns[features].view(np.uint8), axis=1, count=objects, bitorder="little")
        columns[features] = as_bits(np.random.default_rng([*dice, at]).permutation(cells, axis=1))
        free[features] = False
    if len(traded := columns[free]) > 1:
        _trade(traded, _TRADES * len(traded), dice)
        columns[free] = traded
    return columns


@entry
def _trade(columns: np.ndarray, trades: int, dice: np.ndarray) -> None:
    """Two features pool the objects that only one of them has, and deal them out again."""
    features, words = columns.shape
    for _ in range(trades):
        a, b = int(draw(dice) * features), int(draw(dice) * (features - 1))
        b += b >= a
        owed = pooled = 0
        for w in range(words):
            owed += ones_in(columns[a, w] & ~columns[b, w])
            pooled += ones_in(columns[a, w] ^ columns[b, w])
        for w in range(words):
            pool = left = columns[a, w] ^ columns[b, w]
            dealt = 0
            while left:
                bit, is_dealt = left & -left, np.int64(draw(dice) * pooled < owed)
                left, dealt, owed, pooled = left ^ bit, dealt | (bit & -is_dealt), owed - is_dealt, pooled - 1
            both = columns[a, w] & columns[b, w]
            columns[a, w], columns[b, w] = both | dealt, both | (pool ^ dealt)
