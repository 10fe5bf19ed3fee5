"""Subset search and stepwise selection."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ....models import regression
from ....models.regression import Design
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result
from .registering import action


@dataclass(frozen=True, eq=False)
class Subsets(Columns):
    terms: Sequence[Names]
    size: Numbers
    coefficients: Numbers
    rank: Numbers
    rss: Numbers
    s2: Numbers
    r_squared: Numbers
    adjusted_r_squared: Numbers
    cp: Numbers
    aic: Numbers
    sbc: Numbers
    _found: regression.Subsets

    @property
    def max_vif(self) -> Numbers:
        return self._found.max_vif

    @property
    def press(self) -> Numbers:
        return self._found.press

    @property
    def next_gain(self) -> Numbers:
        """What the best subset of the next size adds to R²; 0 for the largest."""
        sizes = self.size if self._found.by == "terms" else self.coefficients
        best = self.rank == 1
        following = np.minimum(np.searchsorted(sizes[best], sizes, side="right"), best.sum() - 1)
        return self.r_squared[best][following] - self.r_squared


@dataclass(frozen=True, eq=False)
class Search(Result):
    proven: bool
    work: int
    _found: regression.Subsets

    @cached_property
    def table(self) -> Subsets:
        return _table(self._found)

    @property
    def found(self) -> regression.Subsets:
        return self._found


def _table(found: regression.Subsets) -> Subsets:
    names = ("size", "coefficients", "rank", "rss", "s2", "r_squared", "adjusted_r_squared", "cp", "aic", "sbc")
    return Subsets(terms=found.terms, **{name: getattr(found, name) for name in names}, _found=found)


@action("regression.best_subsets")
def best_subsets(
    design: Design,
    best: int,
    by: Literal["terms", "coefficients"],
    keep: Names = (),
    max_size: int | None = None,
    work_limit: int | None = None,
    time_limit: float | None = None,
) -> Search:
    """A limit on work, unlike one on time, gives the same result on every computer."""
    limits = {"max_size": max_size, "work_limit": work_limit, "time_limit": time_limit}
    found = regression.search_hierarchical(design, best=best, by=by, keep=keep, **limits)
    return Search(found.proven, found.work, found)


@action("regression.add_subsets")
def add_subsets(found: regression.Subsets, forward: Names, backward: Names, both: Names) -> Subsets:
    """A search's subsets together with those that stepwise selection found."""
    return _table(found.including(terms for terms in (forward, backward, both) if terms))


@action("regression.score_subset")
def score_subset(design: Design, terms: Names) -> Subsets:
    return _table(regression.score_subsets(design, [terms]))


@dataclass(frozen=True)
class Steps(Columns):
    action: Sequence[Literal["add", "remove"]]
    term: Sequence[str]
    f: Numbers
    p: Numbers


@dataclass(frozen=True, eq=False)
class Stepwise(Result):
    terms: Names  # in column order, with those that a chosen square or interaction is made from
    stopped: str
    steps: Steps


@action("regression.stepwise")
def stepwise(
    design: Design,
    direction: Literal["both", "forward", "backward"],
    enter: float,
    stay: float,
    keep: Names = (),
    max_terms: int | None = None,
) -> Stepwise:
    found = regression.step_through(design, direction=direction, enter=enter, stay=stay, keep=keep, max_terms=max_terms)
    return Stepwise(regression.with_parents(design, found.terms), found.reason, tabled(Steps, found.steps))
