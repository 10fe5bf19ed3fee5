"""Which cells get a fitted count above zero, and how many parameters can be estimated on them.

A set of whole cells is given by the cells that it uses in each clique of a junction tree. Tables of the cliques that
agree on the separators are the margins of some whole table, so linear algebra on them can stand in for that table.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from .cells import Cells, Columns
from .chordal import JunctionTree
from .scaling import projection

_MOST_EQUATIONS = 4000
_MOST_ENTRIES = 20_000_000
_MOST_PROGRAMME_ENTRIES = 400_000


class TooLarge(Exception):
    """The answer would take too long to find."""


def maximal(sets: Iterable[Iterable[int]]) -> list[Columns]:
    """Those that lie inside no other, in order."""
    kept: list[frozenset[int]] = []
    for members in sorted(set(map(frozenset, sets)), key=len, reverse=True):
        if not any(map(members.issubset, kept)):
            kept.append(members)
    return sorted(tuple(sorted(members)) for members in kept)


def parameters(generators: Sequence[Columns], sizes: Sequence[int]) -> int:
    """Each generator adds one for each cell, less those that it shares with the generators before it."""
    count = 0
    for at, generator in enumerate(generators):
        shared = maximal(map(set(generator).intersection, generators[:at]))
        count += math.prod(sizes[column] for column in generator) - parameters(shared, sizes)
    return count


def count_cells(tree: JunctionTree, used: Sequence[Cells]) -> int:
    """The number of whole cells, exactly."""
    cells = used[0].span(sorted({column for clique in tree.cliques for column in clique}))
    if all(own.rows == own.span(clique) for own, clique in zip(used, tree.cliques, strict=True)):
        return cells
    ways = [np.ones(own.rows, dtype=np.int64 if cells < 1 << 62 else object) for own in used]
    for child in range(len(used) - 1, 0, -1):
        parent = tree.parents[child]
        below, above, size = used[child].matched(used[parent], tree.separators[child])
        totals = np.zeros(size, dtype=ways[child].dtype)
        np.add.at(totals, below, ways[child])
        ways[parent] = ways[parent] * totals[above]
    return int(ways[0].sum())


class Equations:
    """Linear equations on the clique cells: the margins of the generators, and agreement on the separators."""

    def __init__(self, tree: JunctionTree, generators: Sequence[Columns], sizes: Sequence[int]) -> None:
        from scipy import sparse

        starts = np.cumsum([0, *(math.prod(sizes[column] for column in clique) for clique in tree.cliques)])
        links = range(1, len(tree.cliques))
        sums = [(tree.separators[child], ((child, 1), (tree.parents[child], -1))) for child in links]
        sums += [(generator, ((tree.home(generator), 1),)) for generator in generators]
        if sum(starts[node + 1] - starts[node] for _, terms in sums for node, _ in terms) > _MOST_ENTRIES:
            raise TooLarge
        firsts = np.cumsum([0, *(math.prod(sizes[column] for column in onto) for onto, _ in sums)])
        rows, cells, signs = [], [], []
        for (onto, terms), first in zip(sums, firsts, strict=False):
            for node, sign in terms:
                rows.append(first + projection(tree.cliques[node], onto, sizes))
                cells.append(np.arange(starts[node], starts[node + 1]))
                signs.append(np.full(len(cells[-1]), sign, dtype=float))
        self._matrix: Any = sparse.csc_array((np.concatenate(signs), (np.concatenate(rows), np.concatenate(cells))))
        self._starts, self._agreements = starts, firsts[len(links)]

    def _on(self, used: np.ndarray) -> tuple[Any, int]:
        """The equations that involve these cells, and how many of them are agreements."""
        matrix = self._matrix[:, np.flatnonzero(used)]
        rows = np.flatnonzero(np.bincount(matrix.indices))
        return matrix.tocsr()[rows], int(np.count_nonzero(rows < self._agreements))

    def rank(self, used: Sequence[np.ndarray]) -> int:
        """Of the model's design matrix on those cells. No agreement follows from the others, so they subtract."""
        from scipy.linalg import lapack

        matrix, agreements = self._on(np.concatenate(used))
        if min(matrix.shape) > _MOST_EQUATIONS:
            raise TooLarge
        square = (matrix @ matrix.T if matrix.shape[0] < matrix.shape[1] else matrix.T @ matrix).toarray()
        scale = np.sqrt(np.diag(square))
        square /= np.outer(scale, scale)
        return int(lapack.dpstrf(square, tol=1e-10)[2]) - agreements  # pyright: ignore[reportAttributeAccessIssue]

    def positive(self, seen: Sequence[np.ndarray], allowed: Sequence[np.ndarray]) -> list[np.ndarray]:
        """The cells that can hold cases in some table with the observed margins (Fienberg and Rinaldo 2012).

        The programme looks for a change of the observed table that keeps those margins and fills the most empty cells.
        """
        from scipy import optimize, sparse

        used = np.concatenate(allowed)
        matrix, _ = self._on(used)
        if matrix.nnz > _MOST_PROGRAMME_ENTRIES:
            raise TooLarge
        empty = ~np.concatenate(seen)[used]
        # The change of an empty cell is split into a part up to 1, which scores, and any rest.
        scoring = int(empty.sum())
        low = np.concatenate([np.where(empty, 0, -np.inf), np.zeros(scoring)])
        high = np.concatenate([np.full(len(empty), np.inf), np.ones(scoring)])
        result = optimize.linprog(
            np.concatenate([np.zeros(len(empty)), -np.ones(scoring)]),
            A_eq=sparse.hstack([matrix, matrix[:, np.flatnonzero(empty)]]),
            b_eq=np.zeros(matrix.shape[0]),
            bounds=np.column_stack([low, high]),
        )
        if not result.success:
            raise TooLarge
        used[np.flatnonzero(used)[empty]] = result.x[len(empty) :] > 0.5
        return np.split(used, self._starts[1:-1])
