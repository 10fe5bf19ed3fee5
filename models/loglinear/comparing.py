"""Tests a model against a larger one that contains it."""

from dataclasses import dataclass

import numpy as np

from ..display import Result
from ..errors import DataError
from .cases import written
from .chance import p_value
from .fitting import Fit, observed_margins, positive_cells
from .scaling import Scaling
from .support import Equations, TooLarge


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    deviance: float
    df: int
    adjusted_df: int
    """The extra parameters that can be estimated on the cells which the smaller model fits above zero."""
    p_value: float
    notes: tuple[str, ...]


def compare(smaller: Fit, larger: Fit) -> Comparison:
    """The likelihood ratio test of the terms that only `larger` has. A small p-value says that they are needed."""
    _check_nested(smaller, larger)
    df = adjusted = smaller.df - larger.df
    notes = [note for note in smaller.notes if note in smaller.data.notes]
    if smaller.adjusted_df != smaller.df or not smaller.df_is_adjusted:
        try:
            adjusted = _extra_parameters(smaller, larger)
        except (TooLarge, DataError):
            notes.append("The table is too large to adjust the degrees of freedom for its empty cells.")
    if larger.adjusted_df != larger.df or any(own.rows < own.span(list(own.codes)) for own in larger.clique_fits):
        notes.append("The larger model has empty margins, so the p-value is only a rough guide.")
    deviance = max(smaller.deviance - larger.deviance, 0.0)
    return Comparison(deviance, df, adjusted, p_value(deviance, adjusted), tuple(notes))


def _check_nested(smaller: Fit, larger: Fit) -> None:
    one, other = smaller.data, larger.data
    if one.named(smaller.columns) != other.named(larger.columns):
        raise DataError("The two models must name the same columns. Give a lone column a generator of its own.")
    same_cases = np.isclose(one.sum_n_log_n(smaller.columns), other.sum_n_log_n(larger.columns), rtol=1e-12)
    barred = [{fit.data.named(c): cells.tolist() for c, cells in fit.impossible.items()} for fit in (smaller, larger)]
    if not (same_cases and np.isclose(one.total, other.total, rtol=1e-12) and barred[0] == barred[1]):
        raise DataError("The two models must be fitted to the same cases, with the same impossible cells.")
    for generator in smaller.generators:
        if not any(set(generator) <= set(wider) for wider in larger.generators):
            term = written(generator)
            raise DataError(f"The second model must contain the first, but it lacks {term}. Give the smaller first.")


def _extra_parameters(smaller: Fit, larger: Fit) -> int:
    cases, tree = larger.data, larger.tree
    terms = list(map(cases.places, smaller.generators))
    scaling = Scaling(tree, terms, cases.sizes)
    used, is_certain = positive_cells(cases, tree, scaling, observed_margins(cases, tree, terms), larger.impossible)
    if not is_certain:
        raise TooLarge
    return Equations(tree, larger.terms, cases.sizes).rank(used) - Equations(tree, terms, cases.sizes).rank(used)
