"""The least-squares fits of many subsets at once, each by its own QR of the design's triangle."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress

import numpy as np

from ...progress import beat
from ..collinearity import variance_inflation
from ..design import Design
from ..triangle import column_norms, row_blocks
from .blocks import fits_exactly, orthonormalise
from .problem import term_widths

_CELLS_IN_A_BATCH = 1_000_000
_LARGEST_PRODUCT = 250_000


class Fits:
    """The fits of the subsets in a subset x term mask. A long list is done in batches, to bound the memory."""

    def __init__(self, design: Design, members: np.ndarray) -> None:
        self.design, self.members = design, members
        self.total = float(np.square(design.triangle[:, -1]).sum())
        self._step = max(1, _CELLS_IN_A_BATCH // design.triangle.size)
        self._only = _Batch(design, members) if len(members) <= self._step else None
        self.rss = self._gather(_Batch.rss)

    def full_rss(self) -> float:
        full = self.rss[self.members.all(axis=1)]
        return float((full if full.size else Fits(self.design, np.ones((1, len(self.design.terms)), bool)).rss)[0])

    def max_vif(self) -> np.ndarray:
        if self.design.intercept:
            return self._gather(_Batch.max_vif)
        # A VIF is about centred columns, which may be aliased although the raw ones are not.
        subsets = (self.design.select(compress(self.design.names, row)) for row in self.members)
        return np.array([np.max(variance_inflation(d) ** (1 / term_widths(d)), initial=1) for d in subsets])

    def press(self) -> np.ndarray:
        return np.where(self.rss > 0, 1, 0) * self._gather(_Batch.press)

    def _gather(self, statistic: "Callable[[_Batch], np.ndarray]") -> np.ndarray:
        if self._only:
            return statistic(self._only)
        parts = np.split(self.members, range(self._step, len(self.members), self._step))
        return np.concatenate([statistic(_Batch(self.design, part)) for part in parts])


class _Batch:
    """Each subset's columns come first in its matrix, then y, then other columns to make all equally wide."""

    def __init__(self, design: Design, members: np.ndarray) -> None:
        beat()
        self.design, self.members, self.widths = design, members, term_widths(design)
        self.norms = column_norms(design.triangle)
        self.norms[self.norms == 0] = 1
        self.unit = design.triangle[: design.n] / self.norms
        places = np.ones((len(members), len(self.norms)), np.int8)
        places[:, :-1] = 2 * ~members.repeat(self.widths, axis=1)
        counts = members @ self.widths
        self.columns = np.argsort(places, axis=1, kind="stable")[:, : counts.max(initial=0) + 1]
        r = np.asarray(np.linalg.qr(self.unit.T[self.columns].mT, mode="r"))
        each = np.arange(len(members))
        self.used: np.ndarray = np.arange(self.columns.shape[1] - 1) < counts[:, None]
        self._effects = r[each, :-1, counts] * self.used
        self._share_left = r[each, counts, counts] ** 2
        self._r: np.ndarray = r[:, :-1, :-1]

    @cached_property
    def inverse(self) -> np.ndarray:
        """Each subset's inverse of R, with one row for each column of [x, y]: zero where it is not in the subset."""
        inverse = np.zeros((len(self.members), len(self.norms), self._r.shape[1]))
        compact = np.zeros(self._r.shape)
        pivots = self.used / np.where(self.used, self._r.diagonal(axis1=1, axis2=2), 1)
        steps = self._r * -pivots[:, :, None]
        for i in reversed(range(self._r.shape[1])):  # back substitution, which is quicker than a general inverse
            compact[:, i, i] = pivots[:, i]
            np.matmul(steps[:, i : i + 1, i + 1 :], compact[:, i + 1 :, i + 1 :], out=compact[:, i : i + 1, i + 1 :])
        inverse[np.arange(len(inverse))[:, None], self.columns[:, :-1]] = compact
        return inverse

    @cached_property
    def slopes(self) -> np.ndarray:
        return np.vecdot(self.inverse[:, :-1], self._effects[:, None, :])

    def rss(self) -> np.ndarray:
        """Exactly 0 for an exact fit."""
        exact = fits_exactly(self._share_left, self.slopes, self.design.raw_norms / self.norms)
        return np.where(exact, 0, self._share_left * self.norms[-1] ** 2)

    def max_vif(self) -> np.ndarray:
        """The largest GVIF^(1/df) among each subset's terms; 1 for a subset with no terms."""
        starts = np.cumsum(self.widths) - self.widths
        largest = self._column_vifs[:, starts[self.widths == 1]].max(axis=1, initial=1)
        for width in set(self.widths.tolist()) - {1}:
            columns = starts[self.members.any(axis=0) & (self.widths == width)] + np.arange(width)[:, None]
            # GVIF is the squared volume of a term's columns times that of its rows in the inverse of R.
            lengths = orthonormalise(self.inverse.swapaxes(0, 1)[columns])
            lengths *= orthonormalise(self.unit.T[columns])[..., None]
            largest = np.maximum(largest, (lengths ** (2 / width)).prod(axis=0).max(axis=0, initial=1))
        return largest

    @cached_property
    def _column_vifs(self) -> np.ndarray:
        return np.vecdot(self.inverse, self.inverse)

    def press(self) -> np.ndarray:
        """NaN where a row has leverage 1."""
        design, subsets = self.design, len(self.members)
        directions, builds_on_last = self._leverage_directions()
        to_residual = np.column_stack([-self.slopes, np.ones(subsets)]) / self.norms * self.norms[-1]
        condition = np.sqrt(self._column_vifs.max(axis=1))
        rounding = 1e-13 * np.maximum(condition, 100)[:, None, None]
        press = np.zeros(subsets)
        for tiles in _centred_tiles(design):
            room = np.empty((subsets, len(tiles), tiles.shape[2]))
            for subset, to_basis in enumerate(directions):
                beat()
                basis = to_basis @ tiles
                np.einsum("tij,tij->tj", basis, basis, out=room[subset])
                if builds_on_last[subset]:
                    room[subset] += room[subset - 1]
            np.subtract(1 - design.intercept / design.n, room, out=room)
            room[room <= rounding] = np.nan
            errors = (to_residual[:, None, None] @ tiles)[:, :, 0] / room
            press += np.einsum("stj,stj->s", errors, errors)
        return press

    def _leverage_directions(self) -> tuple[list[np.ndarray], list[bool]]:
        """For each subset, the combinations of columns whose squares add up to a row's leverage.

        A subset that is the one before it plus a column needs only the one direction that this column brings.
        """
        inverse = self.inverse / self.norms[:, None]
        directions = [own.T[:count] for own, count in zip(inverse, self.used.sum(axis=1).tolist(), strict=True)]
        present = self.members.repeat(self.widths, axis=1).astype(np.int8)
        change = np.diff(present, axis=0, prepend=present[:1])
        builds_on_last = (change.sum(axis=1) == 1) & (change >= 0).all(axis=1)
        for subset, column in np.argwhere(change * builds_on_last[:, None]).tolist():
            row = self.inverse[subset, column]
            directions[subset] = (inverse[subset] @ row)[None] / self._column_vifs[subset, column] ** 0.5
        return directions, builds_on_last.tolist()


def _centred_tiles(design: Design) -> Iterator[np.ndarray]:
    """Blocks of [x, y] - centre as tile x column x row, filled up with rows of zeros.

    BLAS does a product this small on one thread. On a busy machine, waking its other threads for each
    subset has taken a hundred times as long as the arithmetic.
    """
    width = len(design.centre)
    length = min(max(_LARGEST_PRODUCT // width**2, 32), 256, design.n)
    for rows in row_blocks(design.n, width):
        count = rows.stop - rows.start
        block = np.zeros((width, count + -count % length))
        np.subtract(design.x[rows].T, design.centre[:-1, None], out=block[:-1, :count])
        block[-1, :count] = design.y[rows] - design.centre[-1]
        yield np.ascontiguousarray(block.reshape(width, -1, length).swapaxes(0, 1))
