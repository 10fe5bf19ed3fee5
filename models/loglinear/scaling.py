"""Iterative proportional fitting on a junction tree (Jiroušek and Přeučil 1995): one table for each clique."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..errors import DataError
from ..progress import beat
from .cells import MAX_CELLS, Columns, too_large
from .chordal import JunctionTree

_BLOCK_CELLS = 4096
_MOST_INDICES = 8 * MAX_CELLS
_TINY = 1e-300  # makes 0/0 come out as 0
_REMEDY = "Use fewer terms or columns, or merge some levels."


class NotConverged(DataError):
    """The fitted margins did not reach the observed ones, so there is no result."""


def projection(columns: Columns, onto: Columns, sizes: Sequence[int]) -> np.ndarray:
    """For each cell of a flat table, its cell in the flat margin."""
    places = np.zeros(1, dtype=np.intp)
    stride = 1
    for column in reversed(columns):
        step = stride if column in onto else 0
        places = (np.arange(sizes[column])[:, None] * step + places).ravel()
        stride *= sizes[column] if step else 1
    return places


class Scaling:
    """The joint table is the product of the clique tables over that of the separators, and is never built.

    A walk around the tree brings each table up to date as it arrives, so that its margins can be scaled there.
    """

    def __init__(self, tree: JunctionTree, generators: Sequence[Columns], sizes: Sequence[int]) -> None:
        self._sizes, self._cliques = sizes, len(tree.cliques)
        if (cells := sum(map(self._span, tree.cliques))) > MAX_CELLS:
            raise too_large(cells, "This model", _REMEDY)
        self._nodes, self._separators, self._parents = [*tree.cliques], [*tree.separators], [*tree.parents]
        held: dict[int, list[Columns]] = {}
        for generator in generators:
            held.setdefault(tree.home(generator), []).append(generator)
        for node in list(held):
            self._hang_blocks(node, held)
        uses = [*(node for node, own in held.items() for _ in own), *range(len(self._nodes)), *self._parents]
        if sum(self._span(self._nodes[node]) for node in uses) > _MOST_INDICES:
            raise DataError(f"This model has too many terms for a table of {cells:,} cells. {_REMEDY}")
        self._margins = {
            node: [(generator, projection(self._nodes[node], generator, sizes)) for generator in own]
            for node, own in held.items()
        }
        self._walk = list(self._steps())

    def _span(self, columns: Columns | set[int]) -> int:
        return math.prod(self._sizes[column] for column in columns)

    def _hang_blocks(self, node: int, held: dict[int, list[Columns]]) -> None:
        """Small generators of a large clique share a small table, so that the large one is passed only once."""
        if self._span(self._nodes[node]) <= 2 * _BLOCK_CELLS:
            return
        waiting = held.pop(node)
        while waiting:
            block = set(waiting[0])
            while larger := [g for g in waiting if not block >= set(g) and self._span(block | set(g)) <= _BLOCK_CELLS]:
                block.update(min(larger, key=lambda generator: len(block.union(generator))))
            held[len(self._nodes)] = [generator for generator in waiting if block.issuperset(generator)]
            waiting = [generator for generator in waiting if not block.issuperset(generator)]
            self._nodes.append(tuple(sorted(block)))
            self._separators.append(self._nodes[-1])
            self._parents.append(node)

    def _steps(self) -> Iterator[tuple[int, np.ndarray, int, np.ndarray, int]]:
        """From which table and to which, each with its projection, and over which separator."""
        children: dict[int, list[int]] = {}
        for node in range(1, len(self._nodes)):
            children.setdefault(self._parents[node], []).append(node)
        path: list[tuple[int, np.ndarray, int, np.ndarray, int]] = []
        node = 0
        while children.get(node) or path:
            if children.get(node):
                child = children[node].pop()
                above, below = (projection(self._nodes[n], self._separators[child], self._sizes) for n in (node, child))
                path.append((child, below, node, above, child))
                step = node, above, child, below, child
            else:
                step = path.pop()
            node = step[2]
            yield step

    def _start(self, allowed: Sequence[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
        """The same count in every cell that all the cliques allow."""
        tables, separators = [], []
        for node, (columns, separator) in enumerate(zip(self._nodes, self._separators, strict=True)):
            cells = allowed[node] if node < self._cliques else np.ones(self._span(columns))
            tables.append(cells * (self._span(separator) / self._span(columns)))
            separators.append(np.ones(self._span(separator)))
        self._sweep(tables, separators, {})
        return tables, separators

    def _sweep(
        self, tables: list[np.ndarray], separators: list[np.ndarray], wanted: Mapping[int, list]
    ) -> list[np.ndarray]:
        """One walk around the tree. Returns each margin as it was found."""
        found = []

        def scale(node: int) -> None:
            beat()
            table = tables[node]
            for places, target in wanted.get(node, ()):
                found.append(margin := np.bincount(places, table))
                table *= (target / (margin + _TINY))[places]

        scale(0)
        for source, out_of, target, into, link in self._walk:
            margin = np.bincount(out_of, tables[source])
            tables[target] *= (margin / (separators[link] + _TINY))[into]
            separators[link] = margin
            if target == link:
                scale(target)
        return found

    def reachable(self, allowed: Sequence[np.ndarray]) -> list[np.ndarray]:
        """The clique cells that are part of some whole cell which every clique allows."""
        tables, separators = self._start(allowed)
        self._sweep(tables, separators, {})
        return [table > 0 for table in tables[: self._cliques]]

    def fit(
        self, observed: Mapping[Columns, np.ndarray], allowed: Sequence[np.ndarray], tolerance: float, max_sweeps: int
    ) -> tuple[list[np.ndarray], int]:
        """The flat fitted table of each clique, and the number of sweeps."""
        wanted = {node: [(places, observed[g]) for g, places in own] for node, own in self._margins.items()}
        order = [0, *(target for _, _, target, _, link in self._walk if target == link)]
        targets = np.concatenate([target for node in order for _, target in wanted.get(node, ())])
        tables, separators = self._start(allowed)
        gap = math.inf
        for sweep in range(1, max_sweeps + 1):
            gap = np.abs(np.concatenate(self._sweep(tables, separators, wanted)) - targets).max()
            if gap <= tolerance:
                self._sweep(tables, separators, {})
                return tables[: self._cliques], sweep
        raise NotConverged(
            f"The fit has not converged after {max_sweeps:,} rounds: a margin is still off by {gap:.2g} cases. "
            f"The table probably has too many empty cells for this model. {_REMEDY}"
        )
