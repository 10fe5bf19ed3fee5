"""How a model does on rows that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

import numpy as np
import pandas as pd

from ....models import regression
from ....models.progress import report
from ....models.regression import Design, Fit, GroupFit
from ...knowledge.types import Unknown
from ...tables import Table
from ..records import Maybe, maybe
from ..registry import Columns, Goal, Names, Numbers, Result
from .fits import Test, as_test
from .registering import action


@dataclass(frozen=True)
class Chosen(Columns):
    name: Sequence[str]
    times: Numbers


@dataclass(frozen=True)
class HeldOut(Columns):
    row: Numbers
    observed: Numbers
    predicted: Numbers


@dataclass(frozen=True, eq=False)
class CrossValidation(Result):
    """All in the response's own units."""

    folds: int
    error: float
    error_of_mean: float
    q_squared: Maybe
    chosen: Chosen
    _held_out: HeldOut

    @property
    def held_out(self) -> HeldOut:
        return self._held_out


@action("regression.cross_validate")
def cross_validate(
    design: Design,
    select: Goal[Design, Names],
    folds: int,
    data: Table,
    seed: int,
    unit: str | None = None,
) -> CrossValidation:
    """Chooses the terms again in each fold. Where `select` has no answer, the fold is predicted by the mean."""
    drawn = regression.draw_folds(design, folds, seed=seed, units=None if unit is None else data.frame[unit])
    numbers, total = count(1), int(drawn.max()) + 1

    def terms(training: Design) -> Names:
        report(f"Choosing the terms again without part {next(numbers)} of {total}")
        return (select(training) or ()) if training.terms and np.ptp(training.y) else ()

    found = regression.cross_validate(design, drawn, terms)
    chosen = Chosen(list(found.chosen), np.array(list(found.chosen.values())))
    held_out = HeldOut(data.rows[design.rows], design.observed, found.predictions)
    q_squared = maybe(found.q_squared, found.reason)
    return CrossValidation(found.folds, found.rmse, found.mean_only_rmse, q_squared, chosen, held_out)


@dataclass(frozen=True)
class SideBySide(Columns):
    name: Sequence[str]
    group: Sequence[str]
    estimate: Numbers


def _side_by_side(groups: Sequence[GroupFit]) -> SideBySide:
    cells = [(name, f"{g.name} ({g.rows} rows)", value) for g in groups for name, value in g.coefficients.items()]
    return SideBySide([cell[0] for cell in cells], [cell[1] for cell in cells], np.array([cell[2] for cell in cells]))


@dataclass(frozen=True, eq=False)
class Halves(Result):
    error: Maybe  # of predicting one half from the other, in the response's own units
    error_ratio: Maybe  # that error over the first half's s
    likeness: Maybe  # the ratio of the halves' determinants
    coefficients: SideBySide


@action("regression.split_in_half")
def split_in_half(
    fit: Fit, method: Literal["duplex", "random"], data: Table, seed: int, unit: str | None = None
) -> Halves | Unknown:
    design = fit.design
    if not design.terms or design.n < 4:
        return Unknown("The model has no terms, or there are too few rows to split.")
    if method == "duplex":
        split = regression.duplex_design(design)
        halves, likeness = (split.estimation, split.prediction), maybe(split.determinant_ratio, split.reason)
    else:
        halves = regression.random_halves(design, seed=seed, units=None if unit is None else data.frame[unit])
        likeness = Unknown("A random split is not compared in this way.")
    found = regression.compare_halves(design, *halves)
    error, ratio = (maybe(number, found.reason) for number in (found.rmse, found.error_ratio))
    return Halves(error, ratio, likeness, _side_by_side([found.estimation, found.prediction]))


@dataclass(frozen=True, eq=False)
class Stability(Result):
    test: Test
    s_ratio: Maybe  # the s of one pooled fit over that of separate fits
    groups: int
    small_groups: Names
    rows_without_group: int
    coefficients: SideBySide


@action("regression.stability")
def stability(fit: Fit, data: Table, column: str, spare_rows: int, periods: int | None = None) -> Stability:
    """Chow's test over the values of a column, or over that many `periods` of it."""
    cells = pd.Series(data.frame[column])
    groups = cells if periods is None else regression.periods(cells, periods)
    found = regression.chow_test(fit.design, groups, spare_rows=spare_rows)
    return Stability(
        test=as_test(found.test),
        s_ratio=maybe(found.s_ratio, found.test.reason),
        groups=len(found.groups),
        small_groups=tuple(found.small_groups),
        rows_without_group=found.rows_without_group,
        coefficients=_side_by_side(found.groups),
    )
