"""The exact search for a small problem, in numpy. It is over before numba could start.

The terms are decided one at a time, for a whole batch of partial subsets at once.
Each partial subset carries the triangle of [y, the undecided terms], with its chosen terms taken out.
Only rotations are used, so an ill-conditioned design needs no special care.
"""

import numpy as np

from ..triangle import invert, triangulate
from .problem import Outcome, Problem, ranked

# Past either limit, a dozen searches (one for each fold of a validation) cost more than starting numba.
MAX_TERMS = 24
MAX_CELLS = 18_000_000

_CELLS_IN_A_UNIT = 100
_CELLS_WORTH_PRUNING = 30_000
_ROUNDING = 1e-9


def search_breadth_first(problem: Problem) -> Outcome | None:
    """The best subsets, or None if the problem turns out to be too large for this method."""
    terms = len(problem.widths)
    if terms > MAX_TERMS:
        return None
    order, triangle = _order_terms(problem)
    leaders = _Leaders(problem, order)
    batch = triangle[:, :, None]
    codes = groups = np.zeros(1, np.int64)  # bit i of a code says whether order[i] is in
    cells = 0
    for decided, term in enumerate(order):
        if batch.size > _CELLS_WORTH_PRUNING:
            leaders.offer(codes, groups, batch[0, 0] ** 2, decided)
            hopeful = leaders.hopeful(codes, groups, batch, decided)
            batch, codes, groups = batch.take(hopeful, axis=2), codes[hopeful], groups[hopeful]
        width = int(problem.widths[term])
        cells += batch.size * width
        if cells + 4 * batch.size > MAX_CELLS:  # the later steps seldom take less than four times this one
            return None
        chosen = batch
        for _ in range(width):
            chosen = _take_out_last(chosen)
        batch = np.concatenate([batch[:-width, :-width], chosen], axis=2)
        codes = np.concatenate([codes, codes + (1 << decided)])
        groups = np.concatenate([groups, groups + problem.weights[term]])
    leaders.offer(codes, groups, batch[0, 0] ** 2, terms)
    return Outcome(leaders.members(leaders.codes), True, cells // _CELLS_IN_A_UNIT + 1)


def _order_terms(problem: Problem) -> tuple[np.ndarray, np.ndarray]:
    """The order of deciding, and the triangle of [y, the terms in reverse of that order].

    Wide terms come first, while the batch is small. Then come large t values, which prune best.
    """
    owner = np.repeat(np.arange(len(problem.widths)), problem.widths)
    inverse = invert(problem.triangle[:-1, :-1])
    squared_t = (inverse @ problem.triangle[:-1, -1]) ** 2 / (inverse**2).sum(axis=1)
    order = np.lexsort((-np.bincount(owner, squared_t), -problem.widths))
    columns = np.argsort(-np.argsort(order)[owner], kind="stable")
    return order, triangulate(problem.triangle[:, np.append(-1, columns)])


def _take_out_last(batch: np.ndarray) -> np.ndarray:
    """The triangles of what is left of the other columns after regression on the last one.

    This is the chain of Givens rotations that folds the last column into the top row, in closed form.
    """
    last = batch[:, -1]
    tails = batch * last[:, None]
    if batch.shape[2] < 32:
        np.add.accumulate(tails[::-1], axis=0, out=tails[::-1])
    else:  # accumulate works cell by cell, which is slow on a long batch
        for row in range(len(tails) - 2, -1, -1):
            tails[row] += tails[row + 1]
    squares, rest = tails[:, -1], tails[1:, :-1]
    rest *= (last[:-1] / squares[1:])[:, None]
    np.subtract(batch[:-1, :-1], rest, out=rest)
    rest *= np.sqrt(squares[1:] / squares[:-1])[:, None]
    return rest


def _rss_with_all(batch: np.ndarray) -> np.ndarray:
    """The RSS if every undecided term were chosen: 1 over the squared length of the first row of R's inverse."""
    row = np.empty(batch.shape[1:])
    row[0] = 1 / batch[0, 0]
    for j in range(1, len(row)):
        row[j] = -np.einsum("ib,ib->b", row[:j], batch[:j, j]) / batch[j, j]
    return 1 / np.einsum("ib,ib->b", row, row)


class _Leaders:
    """The best subsets met so far in each group."""

    def __init__(self, problem: Problem, order: np.ndarray) -> None:
        self.problem, self.order = problem, order
        self.weights = problem.weights[order]
        self.cutoffs = problem.first_cutoffs()
        self.codes, self.groups, self.scores = np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0)
        self.first_new_code = 0

    def offer(self, codes: np.ndarray, groups: np.ndarray, rss: np.ndarray, decided: int) -> None:
        """Considers each partial subset as it stands, unless it was offered before."""
        problem = self.problem
        new = np.flatnonzero((rss < self.cutoffs[groups]) & (codes >= self.first_new_code))
        new = new[np.bitwise_count(codes[new]) <= problem.max_size]
        scores = rss[new] * (1 + ~self.members(codes[new]) @ problem.penalties)
        scores = np.concatenate([self.scores, scores])
        groups = np.concatenate([self.groups, groups[new]])
        order, rank = ranked(scores, groups)
        last, order = order[rank == problem.best], order[rank <= problem.best]
        self.cutoffs[groups[last]] = scores[last]
        self.codes = np.concatenate([self.codes, codes[new]])[order]
        self.groups, self.scores, self.first_new_code = groups[order], scores[order], 1 << decided

    def hopeful(self, codes: np.ndarray, groups: np.ndarray, batch: np.ndarray, decided: int) -> np.ndarray:
        """The positions of the partial subsets that could still become leaders by gaining terms."""
        weight = int(self.weights[decided:].sum())
        cutoffs = self.cutoffs * (1 + _ROUNDING)
        # Leaders only improve by gaining undecided terms, so a group's cutoff holds for heavier groups too.
        allowed = cutoffs if self.problem.max_size >= len(self.order) else cutoffs[: self.problem.max_size + 1]
        for gain in self.weights[decided:].tolist():
            np.minimum(allowed[gain:], allowed[:-gain], out=allowed[gain:])
        gains = np.arange(self.weights[decided:].min(), weight + 1)
        easiest = cutoffs[np.arange(len(cutoffs) - weight)[:, None] + gains].max(axis=1)
        hope = _rss_with_all(batch) < easiest[groups]
        return np.flatnonzero(hope & (np.bitwise_count(codes) < self.problem.max_size))

    def members(self, codes: np.ndarray) -> np.ndarray:
        return codes[:, None] & (1 << np.argsort(self.order)) != 0
