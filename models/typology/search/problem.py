"""A search problem as arrays that compiled code can read. Sets of objects are bits, 64 to a word."""

from typing import NamedTuple

import numpy as np

from ..guards import Guards, strays_allowed
from ..scoring import x_log_x

TIE = 1e-9  # residuals that differ by less are equal


class Problem(NamedTuple):
    columns: np.ndarray  # feature x word
    ones: np.ndarray  # in each column
    allowed: np.ndarray  # for each feature, bit k is set if it may be in group k
    everyone: np.ndarray
    xlogx: np.ndarray
    strays: np.ndarray  # see strays_allowed
    objects: int
    classes: int
    smallest: int
    cap: int  # on transitional objects
    featurewise: bool


def pose_problem(
    cells: np.ndarray, classes: int, featurewise: bool, tolerance: float, guards: Guards, known: np.ndarray
) -> Problem:
    """`known` holds a group for each feature, or -1."""
    objects, features = cells.shape
    ones = cells.sum(axis=0, dtype=np.int64)
    free = np.where(ones > 0, 2 ** (classes + 1) - 1, 1)  # A feature that never occurs could only pad a block.
    return Problem(
        as_bits(cells.T),
        ones,
        np.where(known < 0, free, 1 << np.maximum(known, 0)).astype(np.int64),
        as_bits(np.ones((1, objects), dtype=bool))[0],
        x_log_x(np.arange((objects if featurewise else cells.size) + 1)),
        strays_allowed(tolerance, features),
        objects,
        classes,
        guards.smallest(objects),
        guards.most_transitional(objects),
        featurewise,
    )


def as_bits(rows: np.ndarray) -> np.ndarray:
    padded = np.zeros((len(rows), -(-rows.shape[1] // 64) * 64), dtype=bool)
    padded[:, : rows.shape[1]] = rows
    return np.packbits(padded, axis=1, bitorder="little").view("<i8").astype(np.int64, copy=False)


def dice_for(*seeds: int) -> np.ndarray:
    return np.random.SeedSequence(seeds).generate_state(1, np.uint64)
