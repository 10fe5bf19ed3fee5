"""The triangular factor R of a QR decomposition. It holds all that least squares needs from the rows."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg.lapack import dgeqrt, dtrtri, dtrtrs  # pyright: ignore[reportAttributeAccessIssue]

# A column is aliased when QR leaves less than this share of its raw norm. Rounding leaves about 1e-16,
# and the last power of NIST's Filip polynomial, which must be kept, leaves 5e-8.
ALIASED = 1e-11

_BLOCK_CELLS = 32_768  # a block of rows stays in the processor's cache


def row_blocks(n: int, width: int) -> Iterator[slice]:
    step = max(_BLOCK_CELLS // max(width, 1), 4 * width)
    return (slice(start, min(start + step, n)) for start in range(0, n, step))


def triangulate(matrix: np.ndarray) -> np.ndarray:
    """The square R of a matrix, with rows of zeros added if the matrix is wider than it is tall."""
    height, width = matrix.shape
    r = np.zeros((width, width))
    if height and width:
        factored = dgeqrt(min(8, height, width), matrix)[0]
        r[:height] = np.triu(factored[:width])
    return r


def triangulate_rows(x: np.ndarray, y: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """R of [x, y] - centre. Each block of rows is stacked under the R so far, so the matrix is never copied whole."""
    width = len(centre)
    r = np.empty((0, width))
    for rows in row_blocks(len(y), width):
        stack = np.empty((len(r) + rows.stop - rows.start, width), order="F")
        stack[: len(r)] = r
        np.subtract(x[rows], centre[:-1], out=stack[len(r) :, :-1])
        np.subtract(y[rows], centre[-1], out=stack[len(r) :, -1])
        r = triangulate(stack)
    return r if len(r) else np.zeros((width, width))


def invert(r: np.ndarray) -> np.ndarray:
    return dtrtri(r)[0] if r.size else r


def solve(r: np.ndarray, right: np.ndarray, *, transposed: bool = False) -> np.ndarray:
    return dtrtrs(r, right, trans=int(transposed))[0] if r.size else right


def column_norms(matrix: np.ndarray) -> np.ndarray:
    return np.hypot.reduce(matrix, axis=0, initial=0.0)


def independent_columns(r: np.ndarray, raw_norms: np.ndarray, candidates: Sequence[int]) -> list[int]:
    """The candidates that the earlier ones do not explain."""
    kept = list(candidates)
    block = r[: len(kept), : len(kept)] if kept == list(range(len(kept))) else triangulate(r[:, kept])
    start = 0
    while (weak := np.flatnonzero(np.abs(block.diagonal()) <= ALIASED * raw_norms[kept[start:]])).size:
        # An aliased column spoils the diagonal after it, so the rest is factored again without it.
        first = int(weak[0])
        start += first
        del kept[start]
        block = triangulate(block[first:, first + 1 :])
    return kept


def distinct_columns(r: np.ndarray, raw_norms: np.ndarray, candidates: Sequence[int]) -> list[int]:
    """The candidates that are neither constant nor a multiple of an earlier one. For more columns than rows."""
    norms = column_norms(r)
    varying = [j for j in candidates if norms[j] > ALIASED * raw_norms[j]]
    unit = r[r.any(axis=1)][:, varying] / norms[varying]
    cosines = np.triu(unit.T @ unit, 1)
    copies = {
        varying[j]
        for i, j in zip(*np.nonzero(np.abs(cosines) > 1 - 1e-9), strict=True)
        if np.linalg.norm(unit[:, j] - cosines[i, j] * unit[:, i]) * norms[varying[j]]
        <= ALIASED * raw_norms[varying[j]]
    }
    return [j for j in varying if j not in copies]


def log_volume(matrix: np.ndarray) -> float:
    """Half the log of det(matrix' matrix)."""
    with np.errstate(divide="ignore"):
        return float(np.log(np.abs(triangulate(matrix).diagonal())).sum())


def leverages(x: np.ndarray, means: np.ndarray, inverse: np.ndarray, floor: float) -> np.ndarray:
    """x'(X'X)^-1 x for each row, given the inverse of R. `floor` is the intercept's part: 1/n, or 0."""
    h = np.empty(len(x))
    for rows in row_blocks(*x.shape):
        z = inverse.T @ (x[rows] - means).T
        h[rows] = np.einsum("ij,ij->j", z, z)
    return h + floor
