"""A list of subsets with their statistics, each worked out when it is first asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd

from ...checks import check_choice
from ...display import Result
from ..design import Design
from .batch import Fits
from .checks import can_be_fitted, check_fit_possible, term_mask
from .problem import TIE, ranked, term_widths, tie_penalties

By = Literal["terms", "coefficients"]

_TABLE = ("size", "rank", "terms", "rss", "r_squared", "adjusted_r_squared", "cp", "aic", "sbc", "press")


@dataclass(frozen=True, eq=False, repr=False)
class Subsets(Result):
    """Each statistic is an array with one value for each subset. What is undefined is NaN.

    `rank` orders by RSS the subsets that have the same number of terms, or of coefficients, as `by` says.
    """

    _fits: Fits
    _rows: np.ndarray  # which of the fits, in what order
    rank: np.ndarray
    by: By
    proven: bool
    work: int

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def design(self) -> Design:
        return self._fits.design

    @cached_property
    def members(self) -> np.ndarray:
        """Subset x term, true if the term is in."""
        return self._fits.members[self._rows]

    @cached_property
    def terms(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(compress(self.design.names, row)) for row in self.members.tolist())

    @cached_property
    def size(self) -> np.ndarray:
        return self.members.sum(axis=1)

    @cached_property
    def coefficients(self) -> np.ndarray:
        """p, which counts the intercept."""
        return self.members @ term_widths(self.design) + self.design.intercept

    @cached_property
    def rss(self) -> np.ndarray:
        return self._fits.rss[self._rows]

    @cached_property
    def s2(self) -> np.ndarray:
        return self.rss / (self.design.n - self.coefficients)

    @cached_property
    def r_squared(self) -> np.ndarray:
        return np.maximum(1 - self.rss / (self._fits.total or np.nan), 0)

    @cached_property
    def adjusted_r_squared(self) -> np.ndarray:
        n = self.design.n
        return 1 - (1 - self.r_squared) * (n - self.design.intercept) / (n - self.coefficients)

    @cached_property
    def cp(self) -> np.ndarray:
        """NaN if the full model cannot be fitted, or fits exactly. For the full model itself it is exactly p."""
        design, p = self.design, self.coefficients
        full = self._fits.full_rss() if can_be_fitted(design) else 0.0
        return self.rss / (full or np.nan) * (design.n - design.p) + (2 * p - design.n)

    @cached_property
    def aic(self) -> np.ndarray:
        return self._misfit + 2 * self.coefficients

    @cached_property
    def sbc(self) -> np.ndarray:
        return self._misfit + np.log(self.design.n) * self.coefficients

    @property
    def _misfit(self) -> np.ndarray:
        return self.design.n * np.log(np.where(self.rss > 0, self.rss, np.nan) / self.design.n)

    @cached_property
    def max_vif(self) -> np.ndarray:
        """The largest GVIF^(1/df) among a subset's terms."""
        return self._fits.max_vif()[self._rows]

    @cached_property
    def press(self) -> np.ndarray:
        """The only statistic that reads the rows."""
        return self._fits.press()[self._rows]

    @cached_property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame({name: getattr(self, name) for name in _TABLE} | {"terms": list(self.terms)})

    def including(self, subsets: Iterable[Iterable[str]]) -> "Subsets":
        """These subsets and some more, sorted and ranked again. A subset that is here already is not repeated."""
        members = np.unique(np.vstack([self.members, _checked_members(self.design, subsets)]), axis=0)
        return sorted_subsets(self.design, members, self.by, self.proven, self.work)

    def _shown(self) -> Iterator[tuple[str, Any]]:
        lost = len(self.design.origin.left_out)
        yield "rows", f"{self.design.n:,}" + (f" ({lost:,} left out for empty cells)" if lost else "")
        yield "proven", "yes" if self.proven else "no, there may be better subsets"
        yield "table", self.table[[name for name in _TABLE if name != "terms"] + ["terms"]]


def score_subsets(design: Design, subsets: Iterable[Iterable[str]], *, by: By = "terms") -> Subsets:
    """The statistics of the given subsets, in the order given. Cp's yardstick is the whole design."""
    check_choice("by", by, get_args(By))
    fits = Fits(design, _checked_members(design, subsets))
    order, rank = _ranking(fits, by)
    return Subsets(fits, np.arange(len(order)), rank[np.argsort(order)], by, False, 0)


def sorted_subsets(
    design: Design, members: np.ndarray, by: By, proven: bool, work: int, best: int | None = None
) -> Subsets:
    """The subsets in rising order of size and rank; if `best` is given, only up to that rank."""
    fits = Fits(design, members)
    order, rank = _ranking(fits, by)
    shown = rank <= (best or len(rank))
    return Subsets(fits, order[shown], rank[shown], by, proven, work)


def _ranking(fits: Fits, by: By) -> tuple[np.ndarray, np.ndarray]:
    members = fits.members
    scores = (fits.rss / (fits.total or 1) + TIE) * (1 + ~members @ tie_penalties(members.shape[1]))
    return ranked(scores, members.sum(axis=1) if by == "terms" else members @ term_widths(fits.design))


def _checked_members(design: Design, subsets: Iterable[Iterable[str]]) -> np.ndarray:
    masks = [term_mask(design, subset) for subset in subsets]
    if not can_be_fitted(design):
        for mask in masks:
            check_fit_possible(design.select(compress(design.names, mask)))
    return np.array(masks, dtype=bool).reshape(len(masks), len(design.terms))
