"""DUPLEX (Snee 1977): two halves that each cover the whole region of the predictors."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import nan

import numpy as np
import pandas as pd

from ..columns import Column, choose_predictors, named_columns
from ..display import Result
from ..errors import DataError
from ..progress import beat
from .design import Design, assemble
from .grouping import content_order
from .triangle import invert, log_volume

# The work grows with the square of the rows. A larger table is dealt at random into lots, and each lot is split.
EXACT_ROWS = 10_000
LOT_ROWS = 500

_TIE = 1e-10  # squared distances this close, beside the largest squared length, differ only by rounding
_BLOCK_ROWS = 128


@dataclass(frozen=True, eq=False, repr=False)
class Duplex(Result):
    """`determinant_ratio` is (det cov(estimation) / det cov(prediction))^(1/k). One lot means plain DUPLEX."""

    estimation: np.ndarray
    prediction: np.ndarray
    determinant_ratio: float
    lots: int
    rows_left_out: np.ndarray  # positions in the table of the rows with an empty cell
    reason: str = ""  # why the ratio is NaN


def duplex(data: pd.DataFrame, predictors: Iterable[str] | None = None) -> Duplex:
    """Splits the complete rows. The halves are positions in `data`, from 0."""
    columns = choose_predictors(named_columns(data), None, predictors)
    design = assemble(Column("", "number", np.zeros(len(data))), columns)
    return _duplex(design, design.rows)


def duplex_design(design: Design) -> Duplex:
    """Splits the rows of a design. The halves are positions in the design, as `take` needs them."""
    return _duplex(design, np.arange(design.n))


def _duplex(design: Design, positions: np.ndarray) -> Duplex:
    design = design.with_intercept().without_aliased()
    if design.n < 4 or not design.terms:
        raise DataError("DUPLEX needs at least four complete rows, and a predictor that varies.")
    z = (design.x - design.centre[:-1]) @ invert(design.triangle[:-1, :-1])
    lots = [np.arange(design.n)]
    if design.n > EXACT_ROWS:
        shuffled = np.random.default_rng(0).permutation(content_order(design))
        lots = np.split(shuffled, range(LOT_ROWS, design.n - LOT_ROWS + 1, LOT_ROWS))
    first = np.empty(design.n, dtype=bool)
    for lot in lots:
        beat()
        first[lot] = _split(z[lot])
    halves, ratio = [design.on_rows(first), design.on_rows(~first)], nan
    if all(half.without_aliased() is half for half in halves):
        a, b = (2 * log_volume(half.triangle[:-1, :-1]) / z.shape[1] - np.log(half.n - 1) for half in halves)
        ratio = float(np.exp(a - b))
    reason = "One half does not vary in every direction, as when it lacks a level." if np.isnan(ratio) else ""
    return Duplex(positions[first], positions[~first], ratio, len(lots), design.origin.left_out, reason)


def _split(z: np.ndarray) -> np.ndarray:
    """A mask of the estimation half."""
    n, squares = len(z), np.einsum("ij,ij->i", z, z)
    tie = _TIE * squares.max()
    # The squared distances from row i to all rows are left[i] @ right.
    left = np.column_stack([z, squares, np.ones(n)])
    right = np.vstack([-2 * z.T, np.ones(n), squares])
    first, gaps = np.zeros(n, dtype=bool), np.full((2, n), np.inf)  # from each free row to each half's nearest member
    nearest = list(gaps)

    def give(row: int, half: int) -> None:
        first[row] = half == 0
        np.minimum(nearest[half], left[row] @ right, out=nearest[half])
        gaps[:, row] = -np.inf

    for half in (0, 1):
        free = np.flatnonzero(gaps[0] > -np.inf)
        for index in _farthest_pair(left[free], right[:, free], tie):
            give(free[index], half)
    for turn in range(n - 4):
        gap = nearest[turn % 2]
        give(int((gap >= gap[gap.argmax()] - tie).argmax()), turn % 2)
    return first


def _farthest_pair(left: np.ndarray, right: np.ndarray, tie: float) -> tuple[int, int]:
    starts = range(0, len(left), _BLOCK_ROWS)
    reach = np.concatenate([(left[at : at + _BLOCK_ROWS] @ right[:, at:]).max(axis=1) for at in starts])
    one = int((reach >= reach.max() - tie).argmax())
    distances = left[one] @ right
    distances[one] = -np.inf
    return one, int((distances >= distances.max() - tie).argmax())
