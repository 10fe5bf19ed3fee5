"""Iterative refinement of a least-squares solution, with sums and products in twice the working precision.

Plain QR loses digits on ill-conditioned columns. Only float64 is used, as long double differs between machines.
"""

import numpy as np

from .design import Design
from .triangle import invert, row_blocks, solve, triangulate

_SPLITTER = 2.0**27 + 1
_BLOCK_CELLS = 16_000  # the temporary arrays of a block stay in the processor's cache


def refine(design: Design, constant: float, slopes: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
    """Twice adds (X'X)^-1 X'e to the coefficients. Returns the constant, the slopes and the residuals."""
    r, means = design.triangle[:-1, :-1], design.centre[:-1]
    errors, step, level = design.y, np.zeros_like(slopes), 0.0
    for _ in range(2):
        errors, gradient = _errors_and_gradient(design, np.append(slopes, constant))
        total = gradient[-1] if design.intercept else 0.0
        step = solve(r, solve(r, gradient[:-1] - means * total, transposed=True))
        level = float(total / design.n - means @ step)
        constant, slopes = constant + level, slopes + step
    # The last step may be too small to change a coefficient, yet it still belongs in the residuals.
    return float(constant), slopes, errors - (design.x @ step + level)


def refine_inverse(design: Design, inverse: np.ndarray) -> np.ndarray:
    """A better inverse of R. X R^-1 should be orthonormal, so its own triangle shows what the first QR got wrong."""
    columns = np.vstack([design.x.T, np.ones(design.n)])
    weights = np.vstack([inverse, -design.centre[:-1] @ inverse])
    z = np.column_stack([np.add(*_dot(columns, column)) for column in weights.T])
    return inverse @ invert(triangulate(z - z.mean(axis=0) * design.intercept))


def _errors_and_gradient(design: Design, coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """e = y - Xb and X'e, where the last column of X holds ones."""
    weights = np.append(-coefficients, 1.0)
    errors, pieces = np.empty(design.n), []
    for rows in row_blocks(design.n, len(weights), _BLOCK_CELLS):
        block = np.column_stack([design.x[rows], np.ones(rows.stop - rows.start), design.y[rows]])
        high, low = _dot(block.T, weights)
        errors[rows] = rounded = high + low
        pieces += [*_dot(block, rounded), ((high - rounded) + low) @ block]
    high, low = _sum(np.array(pieces))
    return errors, (high + low)[:-1]


def _dot(matrix: np.ndarray, vector: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """vector @ matrix as an unrounded sum of two parts, from the error-free products of Dekker (1971)."""
    products = matrix * vector[:, None]
    (a, a_low), (b, b_low) = _split(matrix), _split(vector[:, None])
    lost = ((a * b - products) + a * b_low + a_low * b) + a_low * b_low
    high, low = _sum(products)
    return high, low + lost.sum(axis=0)


def _split(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scaled = values * _SPLITTER
    high = scaled - (scaled - values)
    return high, values - high


def _sum(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Column sums in two parts. Adding a large power of two rounds all values to one grid, where sums are exact."""
    grid = np.ldexp(1.0, np.frexp(np.abs(values).max(axis=0) * (len(values) + 2))[1])
    high = (values + grid) - grid
    return high.sum(axis=0), (values - high).sum(axis=0)
