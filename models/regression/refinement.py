"""Iterative refinement of a least-squares solution, with sums and products in nearly twice the working precision.

Plain QR loses digits on ill-conditioned columns. Only float64 is used, as long double differs between machines.
Each factor is cut into slices of so few digits that BLAS multiplies them without rounding (Ozaki et al. 2012).
"""

from collections.abc import Iterator
from math import fsum

import numpy as np

from .design import Design
from .triangle import in_halves, invert, row_blocks, solve, triangulate

_BLOCK_CELLS = 64_000  # the slices of a block stay near the processor


def refine(design: Design, constant: float, slopes: np.ndarray, passes: int) -> tuple[float, np.ndarray, np.ndarray]:
    """Each pass adds (X'X)^-1 X'e to the coefficients. Returns the constant, the slopes and the residuals."""
    r, means = design.triangle[:-1, :-1], design.centre[:-1]
    errors, step, level = design.y, np.zeros_like(slopes), 0.0
    for _ in range(passes):
        errors, gradient = _errors_and_gradient(design, np.append(-slopes, [1, -constant]))
        total = gradient[-1] if design.intercept else 0.0
        step = solve(r, solve(r, gradient[:-2] - means * total, transposed=True))
        level = float(total / design.n - means @ step)
        constant, slopes = constant + level, slopes + step
    # The last step may be too small to change a coefficient, yet it still belongs in the residuals.
    return float(constant), slopes, errors - (design.x @ step + level)


def refine_inverse(design: Design, inverse: np.ndarray) -> np.ndarray:
    """A better inverse of R. X R^-1 should be orthonormal, so its own triangle shows what the first QR got wrong."""
    weights = np.vstack([inverse, np.zeros(len(inverse)), -design.centre[:-1] @ inverse])
    z = np.empty(design.x.shape)
    for rows, block, units in _sliced_blocks(design):
        for column, weight in zip(z.T, weights.T, strict=True):
            column[rows] = np.add(*_sum(_slices(weight * units, len(units) ** 0.5) @ block))
    return inverse @ invert(triangulate(z - z.mean(axis=0) * design.intercept))


def _errors_and_gradient(design: Design, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """e = X·weights and X'e, where X is [x, y, 1]."""
    errors, pieces = np.empty(design.n), []

    def work(half: slice) -> None:
        for rows, block, units in _sliced_blocks(design, half):
            high, low = _sum(_slices(weights * units, len(units) ** 0.5) @ block)
            errors[half][rows] = rounded = high + low
            parts = _slices(rounded)
            parts[-1] += (high - rounded) + low
            pieces.append((parts @ block.mT).reshape(-1, len(units)) * units)

    in_halves(work, *design.x.shape)  # fsum is exact, so the order of the pieces does not matter.
    return errors, np.array([fsum(column) for column in np.vstack(pieces).T.tolist()])


def _sliced_blocks(design: Design, part: slice = slice(None)) -> Iterator[tuple[slice, np.ndarray, np.ndarray]]:
    """Blocks of [x, y, 1] as slice x column x row, in units that leave each column shorter than 1."""
    units = _power_of_two_over(np.append(design.raw_norms, design.n**0.5))
    x, y = design.x[part], design.y[part]
    for rows in row_blocks(len(y), len(units), _BLOCK_CELLS):
        block = np.empty((3, len(units), rows.stop - rows.start))
        np.multiply(x[rows].T, 1 / units[:-2, None], out=block[-1, :-2])
        block[-1, -2], block[-1, -1] = y[rows] / units[-2], 1 / units[-1]
        yield rows, _cut(block, 1.0), units


def _slices(vector: np.ndarray, room: float = 1.0) -> np.ndarray:
    """`room` is the length of the vectors that it will meet."""
    largest, slices = np.abs(vector).max() or 1.0, np.empty((3, len(vector)))
    slices[-1] = vector
    return _cut(slices, _power_of_two_over(float(np.linalg.norm(vector / largest)) * largest * room), room)


def _cut(slices: np.ndarray, length: float | np.ndarray, room: float = 1.0) -> np.ndarray:
    """The last slice holds vectors of at most this length. It hands 26 binary digits of that to each of the others.

    No sum of products of two such slices needs more than a float's 53 digits, by Cauchy and Schwarz.
    """
    for part in slices[:-1]:
        shift = 1.5 * 2.0**26 * length  # adding it rounds all values to one grid
        np.subtract(np.add(slices[-1], shift, out=part), shift, out=part)
        slices[-1] -= part
        length = length * 2.0**-26 * _power_of_two_over(slices.shape[-1] ** 0.5 * room)
    return slices


def _sum(products: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Over all pairs of slices, in two parts. On the grid of a large power of two, the sum is exact."""
    values = products.reshape(-1, products.shape[-1])
    grid = _power_of_two_over(np.abs(values).max(axis=0) * (len(values) + 2))
    high = (values + grid) - grid
    return high.sum(axis=0), (values - high).sum(axis=0)


def _power_of_two_over(values: float | np.ndarray) -> np.ndarray:
    return np.ldexp(1.0, np.frexp(values)[1])
