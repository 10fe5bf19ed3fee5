"""The triangular factor R of a QR decomposition. It holds all that least squares needs from the rows."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar

import numpy as np
import scipy

from ..progress import beat
from ..threads import one_thread

T = TypeVar("T")

# A column is aliased when QR leaves less than this share of its raw norm. Rounding leaves about 1e-16,
# and the last power of NIST's Filip polynomial, which must be kept, leaves 5e-8.
ALIASED = 1e-11

# BLAS shares a middling job between threads, and on a busy machine each such call can wait milliseconds for them.
# So products are made in a few large blocks, and reflections in slices too small to be shared.
_BLOCK_CELLS = 250_000
_CELLS_WORTH_A_THREAD = 4_000_000
_SLICE_ROWS = 1_100
_SAFE_TO_INVERT = 1e3  # by how much a product with the inverse may lose against a triangular solve
_PANEL = 8  # columns that LAPACK reflects at a time


def in_halves(work: Callable[[slice], T], n: int, width: int) -> list[T]:
    """A large job is shared with a second thread. The halves are the same on every computer, and so is the result."""
    if n * width < _CELLS_WORTH_A_THREAD:
        return [work(slice(0, n))]
    with ThreadPoolExecutor(1) as aside:
        second = aside.submit(np.errstate(**np.geterr())(work), slice(n // 2, n))
        return [work(slice(0, n // 2)), second.result()]


def row_blocks(n: int, width: int, cells: int = _BLOCK_CELLS) -> Iterator[slice]:
    step = max(cells // max(width, 1), 4 * width)
    with one_thread if n > step else nullcontext():  # numpy and scipy each have BLAS threads, which crowd each other.
        for start in range(0, n, step):
            beat()
            yield slice(start, min(start + step, n))


def triangulate(matrix: np.ndarray, onto: np.ndarray | None = None) -> np.ndarray:
    """The square R of a matrix, with rows of zeros if it is wider than tall. `onto` is the R of earlier rows."""
    height, width = matrix.shape
    r, start, step = onto, 0, max(_SLICE_ROWS, 4 * width)
    if r is None:
        r, start = np.zeros((width, width)), step
        if not matrix.size:
            return r
        r[:height] = np.triu(scipy.linalg.lapack.dgeqrt(min(_PANEL, height, width), matrix[:step])[0][:width])
    for at in range(start, height, step):
        beat()
        r = scipy.linalg.lapack.dtpqrt(0, min(_PANEL, width), r, matrix[at : at + step])[0]
    return r


def triangulate_rows(x: np.ndarray, y: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """R of [x, y] - centre. Each block of rows is folded into the R so far, so the matrix is never copied whole."""
    first, *second = in_halves(lambda rows: _folded(x[rows], y[rows], centre), len(y), len(centre))
    return triangulate(second[0], first) if second else first


def _folded(x: np.ndarray, y: np.ndarray, centre: np.ndarray) -> np.ndarray:
    width, r = len(centre), None
    for rows in row_blocks(len(y), width):
        block = np.empty((rows.stop - rows.start, width), order="F")
        np.subtract(x[rows], centre[:-1], out=block[:, :-1])
        np.subtract(y[rows], centre[-1], out=block[:, -1])
        r = triangulate(block) if r is None else _add_rows(r, block)
    return np.zeros((width, width)) if r is None else r


def _add_rows(r: np.ndarray, block: np.ndarray) -> np.ndarray:
    """R of [r; block], which is [I; Z] r for Z = block r^-1.

    If the block is like the rows before it, Z is small and [I; Z] is well conditioned, whatever the data's own
    condition. Its triangle is then as accurate by Cholesky as by reflections, and quicker.
    """
    blas, lengths, inverse = scipy.linalg.blas, column_norms(r), invert(r)
    with np.errstate(all="ignore"):
        is_safe = (
            r.diagonal().all() and (np.abs(inverse) @ np.abs(r) * lengths[:, None] / lengths).max() < _SAFE_TO_INVERT
        )
        z = (
            inverse.T @ block.T if is_safe else blas.dtrsm(1.0, r, block, side=1).T
        )  # Only numpy lets another thread run.
        gram = z @ z.T
    if not gram.trace() < 2 * len(r):  # also true of NaN, from an aliased column
        return triangulate(block, r)
    return blas.dtrmm(1.0, scipy.linalg.lapack.dpotrf(gram + np.eye(len(r)))[0], r)


def invert(r: np.ndarray) -> np.ndarray:
    return scipy.linalg.lapack.dtrtri(r)[0] if r.size else r


def solve(r: np.ndarray, right: np.ndarray, *, transposed: bool = False) -> np.ndarray:
    return scipy.linalg.lapack.dtrtrs(r, right, trans=int(transposed))[0] if r.size else right


def column_norms(matrix: np.ndarray) -> np.ndarray:
    return np.hypot.reduce(matrix[matrix.any(axis=1)], axis=0, initial=0.0)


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
    return np.concatenate(in_halves(lambda rows: _distances(x[rows], means, inverse), *x.shape)) + floor


def _distances(x: np.ndarray, means: np.ndarray, inverse: np.ndarray) -> np.ndarray:
    h = np.zeros(len(x))
    for rows in row_blocks(*x.shape) if x.size else ():
        z = inverse.T @ (x[rows] - means).T
        np.einsum("ji,ji->i", z, z, out=h[rows])
    return h
