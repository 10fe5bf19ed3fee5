"""A model that gains and loses one term at a time, and knows what each possible move would do to its RSS."""

from collections.abc import Iterable

import numpy as np
import scipy

from ..design import Design
from ..triangle import ALIASED, column_norms, invert, solve
from .blocks import fits_exactly, orthonormalise, regress_on_blocks
from .problem import TIE, term_widths


class MovingModel:
    """Holds [x, y], rotated so that the model's own columns form a triangle in the top rows.

    Below those rows lies what the model leaves unexplained of every other column. Terms are known by
    their position in the design, and sums of squares are shares of the total.
    """

    def __init__(self, design: Design, terms: Iterable[int] = ()) -> None:
        norms = column_norms(design.triangle)
        norms[norms == 0] = 1
        self.widths = term_widths(design)
        self.terms: list[int] = []
        self._blocks = [term.columns for term in design.terms]
        self._starts = np.cumsum(self.widths) - self.widths
        self._columns: list[int] = []
        self._matrix = design.triangle[: design.n] / norms
        self._raw_norms = design.raw_norms / norms
        self.add(*terms)

    @property
    def width(self) -> int:
        return len(self._columns)

    @property
    def rss(self) -> float:
        left = self._matrix[self.width :, -1]
        return float(left @ left)

    @property
    def exact(self) -> bool:
        return self.is_rounding(self.rss)

    def is_rounding(self, squares: float) -> bool:
        """Whether a sum of squares is too small to tell from nothing in this model."""
        top = self._matrix[: self.width]
        slopes = solve(top[:, self._columns], top[:, -1])
        return bool(fits_exactly(squares, slopes, self._raw_norms[[*self._columns, -1]]))

    def add(self, *terms: int) -> None:
        top = self.width
        self.terms += terms
        self._columns += [column for term in terms for column in self._blocks[term]]
        self._restore_triangle(top, len(self._matrix))

    def remove(self, term: int) -> None:
        top, bottom = self._columns.index(self._blocks[term][0]), self.width
        self.terms.remove(term)
        del self._columns[top : top + len(self._blocks[term])]
        self._restore_triangle(top, bottom)

    def additions(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The terms that could enter, being aliased with none that are in; how far each lowers RSS; and to what."""
        below = self._matrix[self.width :]
        gain, rss = np.zeros((2, len(self.widths)))
        possible = np.ones(len(self.widths), bool)
        possible[self.terms] = False
        for width in np.unique(self.widths[possible]):
            terms = np.flatnonzero(possible & (self.widths == width))
            columns = self._starts[terms] + np.arange(width)[:, None]
            blocks = below.T[columns]
            possible[terms] = (orthonormalise(blocks) > ALIASED * self._raw_norms[columns]).all(axis=0)
            gain[terms], rss[terms] = regress_on_blocks(blocks, below[:, -1])
        terms = np.flatnonzero(possible)
        return terms, gain[terms], rss[terms]

    def removals(self) -> tuple[np.ndarray, np.ndarray]:
        """The terms that are in, and how far the loss of each raises RSS."""
        top, inverse = self._matrix[: self.width], self._inverse()
        terms = np.array(self.terms, dtype=np.int64)
        widths = self.widths[terms]
        starts, cost = np.cumsum(widths) - widths, np.zeros(len(terms))
        for width in np.unique(widths):
            # A term's rows of the inverse span the directions that it alone brings to the model.
            blocks = inverse[starts[widths == width] + np.arange(width)[:, None]]
            orthonormalise(blocks)
            cost[widths == width] = regress_on_blocks(blocks, top[:, -1])[0]
        return terms, cost

    def best_exchange(self, movable: np.ndarray) -> tuple[int, int, float]:
        """Among the one-column terms marked `movable`: the term to take out, the term to put in, and the RSS then."""
        inside = np.isin(np.arange(len(self.widths)), self.terms)
        leaving, entering = (np.flatnonzero(movable & (self.widths == 1) & side) for side in (inside, ~inside))
        if not (leaving.size and entering.size):
            return -1, -1, np.inf
        top, below = self._matrix[: self.width], self._matrix[self.width :]
        own = self._inverse()[[self._columns.index(column) for column in self._starts[leaving]]]
        orthonormalise(own[None])
        # A term that leaves hands its own direction back to what is unexplained of each other column.
        columns = self._starts[entering]
        freed, freed_y = own @ top[:, columns], own @ top[:, -1:]
        products = below[:, -1] @ below[:, columns] + freed * freed_y
        squares = np.square(below[:, columns]).sum(axis=0) + freed**2
        rss = self.rss + freed_y**2 - products**2 / squares
        i, j = np.argwhere(rss <= rss.min() + TIE * self.rss)[0]
        return int(leaving[i]), int(entering[j]), float(rss[i, j])

    def _inverse(self) -> np.ndarray:
        return invert(np.triu(self._matrix[: self.width, self._columns]))

    def _restore_triangle(self, top: int, bottom: int) -> None:
        if columns := self._columns[top:]:
            rows = self._matrix[top:bottom]
            reflectors, scales = scipy.linalg.lapack.dgeqrf(rows[:, columns], lwork=64 * len(columns))[:2]
            # Q' rows, done as rows' Q because LAPACK stores matrices by column.
            rows[:] = scipy.linalg.lapack.dormqr("R", "N", reflectors, scales, rows.T, 64 * rows.shape[1])[0].T
