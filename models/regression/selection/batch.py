"""The least-squares fits of many subsets at once, each by its own QR of the design's triangle."""

from collections.abc import Callable
from functools import cached_property
from itertools import compress, pairwise

import numpy as np

from ..collinearity import variance_inflation
from ..design import Design
from ..triangle import column_norms, row_blocks
from .blocks import fits_exactly, orthonormalise
from .problem import term_widths

_CELLS_IN_A_BATCH = 1_000_000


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
        self.design, self.members, self.widths = design, members, term_widths(design)
        self.norms = column_norms(design.triangle)
        self.norms[self.norms == 0] = 1
        self.unit = design.triangle[: design.n] / self.norms
        places = np.ones((len(members), len(self.norms)), np.int8)
        places[:, :-1] = 2 * ~members.repeat(self.widths, axis=1)
        counts = members @ self.widths
        self.columns = np.argsort(places, axis=1, kind="stable")[:, : counts.max(initial=0) + 1]
        r = np.linalg.qr(self.unit.T[self.columns].mT, mode="r")
        each = np.arange(len(members))
        self.used = np.arange(r.shape[1] - 1) < counts[:, None]
        self._effects = r[each, :-1, counts] * self.used
        self._share_left = r[each, counts, counts] ** 2
        self._r = np.where(self.used[:, None, :], r[:, :-1, :-1], np.eye(r.shape[1] - 1))

    @cached_property
    def inverse(self) -> np.ndarray:
        """Each subset's inverse of R, with one row for each column of [x, y]: zero where it is not in the subset."""
        inverse = np.zeros((len(self.members), len(self.norms), self.used.shape[1]))
        compact = np.linalg.inv(self._r) * self.used[:, None, :]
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
        inverse = self.inverse / self.norms[:, None]
        to_basis = inverse.mT[self.used]  # rows: the orthonormal directions of one subset after another
        to_residual = np.column_stack([-self.slopes, np.ones(subsets)]) / self.norms * self.norms[-1]
        ends = np.cumsum(self.used.sum(axis=1)).tolist()
        condition = np.sqrt(self._column_vifs.max(axis=1))
        rounding = 1e-13 * np.maximum(condition, 100)[:, None]
        press = np.zeros(subsets)
        for rows in row_blocks(design.n, len(self.norms)):
            centred = np.vstack([design.x[rows].T, design.y[rows]]) - design.centre[:, None]
            room = np.empty((subsets, centred.shape[1]))
            for subset, (start, end) in enumerate(pairwise([0, *ends])):
                basis = to_basis[start:end] @ centred
                np.einsum("ij,ij->j", basis, basis, out=room[subset])
            room = 1 - design.intercept / design.n - room
            errors = to_residual @ centred / np.where(room > rounding, room, np.nan)
            press += np.vecdot(errors, errors)
        return press
