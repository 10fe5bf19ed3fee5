"""Shuffles a presence table so that every row and every column keeps its sum (curveball; Strona et al. 2014)."""

import numpy as np

from .arithmetic import draw, entry, ones_in

_TRADES = 20  # for each feature


def shuffled(columns: np.ndarray, dice: np.ndarray) -> np.ndarray:
    columns = columns.copy()
    if len(columns) > 1:
        _trade(columns, _TRADES * len(columns), dice)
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
