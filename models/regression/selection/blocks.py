"""Least squares on many small blocks of columns at once."""

import numpy as np

from ..least_squares import ROUNDING


def orthonormalise(blocks: np.ndarray) -> np.ndarray:
    """Modified Gram-Schmidt in place, on column x block x row. Returns the length that was left of each column."""
    lengths = np.empty(blocks.shape[:-1])
    for i, column in enumerate(blocks):
        lengths[i] = np.sqrt(np.vecdot(column, column))
        column /= np.where(lengths[i] > 0, lengths[i], 1)[..., None]
        blocks[i + 1 :] -= np.vecdot(blocks[i + 1 :], column)[..., None] * column
    return lengths


def regress_on_blocks(blocks: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The explained and the residual sum of squares for each orthonormal block."""
    explained, residual = np.zeros(blocks.shape[1]), target
    for column in blocks:
        effect = np.vecdot(column, residual)
        explained += effect**2
        residual = residual - effect[:, None] * column
    return explained, np.vecdot(residual, residual)


def fits_exactly(rss: np.ndarray | float, slopes: np.ndarray, raw_norms: np.ndarray) -> np.ndarray:
    """`raw_norms` are the uncentred lengths of the columns that `slopes` belong to, and last that of y."""
    return np.sqrt(rss) <= ROUNDING * (np.abs(slopes) @ raw_norms[:-1] + raw_norms[-1])
