"""The exact conditional test of independence, by drawing tables with the observed margins."""

import numpy as np
import scipy

from ..progress import beat
from .cells import sum_n_log_n

DRAWS = 9_999
MAX_CASES = 10**9 - 1  # in a slice; numpy's sampler takes no more
_ENOUGH_HITS = 200  # Besag and Clifford (1991)
_BATCH_CELLS = 1 << 18
_TIE = 1e-9
# The chance of a table falls about as exp(-G²/2). So if the observed G²/2 is this far beyond three standard deviations
# above the largest of some hundred draws, none of the other draws would reach it either, and they are not made.
_OUT_OF_REACH, _FEWEST_FOR_REACH = 12, 200


def exact_p_value(slices: np.ndarray, random: np.random.Generator) -> float:
    """The chance of a deviance at least as large. `slices` is a stack of two-way tables of whole numbers."""
    rows, columns = slices.sum(axis=2).astype(np.int64), slices.sum(axis=1).astype(np.int64)
    free = ((rows > 0).sum(axis=1) > 1) & ((columns > 0).sum(axis=1) > 1)
    if not free.any():
        return 1.0
    # The order of the levels changes nothing. With the largest first, the empty ones need no draws.
    rows, columns = (_largest_first(totals[free]) for totals in (rows, columns))
    observed = sum_n_log_n(slices[free])  # With the margins fixed, the rest of G²/2 is too.
    bar = observed - _TIE / 2 - 1e-14 * observed
    drawn = hits = 0
    while drawn < DRAWS:
        wanted = (_ENOUGH_HITS - hits) * (drawn + 2) // (hits + 1)
        batch = min(DRAWS - drawn, max(wanted, 100), max(_BATCH_CELLS // columns.size, 1))
        values = _draw(rows, columns, batch, random)
        running = hits + np.cumsum(values >= bar)
        if running[-1] >= _ENOUGH_HITS:
            return _ENOUGH_HITS / (drawn + int(np.searchsorted(running, _ENOUGH_HITS)) + 1)
        drawn, hits = drawn + batch, int(running[-1])
        if not hits and batch >= _FEWEST_FOR_REACH and bar > values.max() + 3 * values.std() + _OUT_OF_REACH:
            break
        beat()
    return (1 + hits) / (1 + DRAWS)


def _largest_first(totals: np.ndarray) -> np.ndarray:
    totals = -np.sort(-totals, axis=1)
    return totals[:, totals.any(axis=0)]


def _draw(rows: np.ndarray, columns: np.ndarray, draws: int, random: np.random.Generator) -> np.ndarray:
    """Σ n ln n of each draw. Given the cells before it, each cell is hypergeometric (Patefield 1981)."""
    left = np.repeat(columns.T[:, :, None], draws, axis=2)
    most = int(min(rows.max(), columns.max()))
    known = scipy.special.xlogy(steps := np.arange(min(most, _BATCH_CELLS) + 1), steps)
    total = np.zeros(draws)

    def add(cells: np.ndarray) -> None:
        total[:] += (known[cells] if most < len(known) else scipy.special.xlogy(cells, cells)).sum(axis=0)

    for row in rows.T[:0:-1]:
        wanted, others = np.repeat(row[:, None], draws, axis=1), left.sum(axis=0)
        for column, totals in zip(left[:0:-1], columns.T[:0:-1], strict=True):
            others -= column
            live = np.flatnonzero((row > 0) & (totals > 0))
            cells = random.hypergeometric(column[live], others[live], wanted[live])
            column[live] -= cells
            wanted[live] -= cells
            add(cells)
        left[0] -= wanted
        add(wanted)
    for column in left:
        add(column)
    return total
