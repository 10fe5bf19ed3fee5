"""Cross-validation that repeats the choice of terms in every fold."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import nan

import numpy as np
from numpy.typing import ArrayLike

from ..display import Result
from ..errors import DataError
from .design import Design
from .grouping import content_order, unit_codes
from .least_squares import evaluate, plain_solution
from .terms import unscale

_ROUNDING = 1e-13  # An error this small beside the response comes from an exact fit.


@dataclass(frozen=True, eq=False, repr=False)
class CrossValidation(Result):
    """Numbers are in the response's original units, unless their name says fitted scale."""

    folds: int
    rmse: float
    mean_only_rmse: float  # of predicting each row by its training fold's mean
    q_squared: float
    rmse_fitted_scale: float
    q_squared_fitted_scale: float
    chosen: dict[str, int]  # in how many folds each term of the design was chosen
    predictions: np.ndarray  # held out, for each row of the design
    reason: str = ""  # why Q² is NaN


def draw_folds(design: Design, count: int | None, *, seed: int = 0, units: ArrayLike | None = None) -> np.ndarray:
    """The fold of each row, from 0. `count=None` gives each row, or each unit, a fold of its own.

    `units` is a column of the table; rows of one unit share a fold. Rows are sorted by content before the draw.
    """
    codes = np.arange(design.n) if units is None else unit_codes(design, units)
    first_seen = np.unique(codes[content_order(design, codes)], return_index=True)[1]
    if len(first_seen) < 2 or (count is not None and count < 2):
        what = "folds" if len(first_seen) > 1 else "rows" if units is None else "units"
        raise DataError(f"Validation needs at least two {what}: one to fit and one to predict.")
    shuffled = np.random.default_rng(seed).permutation(np.argsort(first_seen))
    folds = np.empty(len(shuffled), dtype=np.intp)
    folds[shuffled] = np.arange(len(shuffled)) % (count or len(shuffled))
    return folds[codes]


def random_halves(design: Design, *, seed: int = 0, units: ArrayLike | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Positions in the design of an estimation half and a prediction half."""
    folds = draw_folds(design, 2, seed=seed, units=units)
    return np.flatnonzero(folds == 0), np.flatnonzero(folds == 1)


def cross_validate(
    design: Design, folds: ArrayLike, select: Callable[[Design], Iterable[str]] | None = None
) -> CrossValidation:
    """Predicts each fold from the others, with the terms that `select` names on those others (by default all).

    A named term that the training rows cannot estimate is left out of that fold's equation.
    """
    folds = np.asarray(folds)
    labels = np.unique(folds)
    if folds.shape != (design.n,) or len(labels) < 2:
        raise DataError(f"Give a fold for each of the {design.n:,} rows used, and at least two different folds.")
    scaled, means, scaled_means = np.empty((3, design.n))
    chosen = Counter[str]()
    for label in labels:
        held = folds == label
        training = design.take(~held)
        wanted = training.names if select is None else [design.term(name).name for name in select(training)]
        model = training.select(name for name in wanted if name in training.names).without_aliased()
        chosen.update(model.names)
        scaled[held] = evaluate(model, *plain_solution(model), design.on_rows(held))
        means[held], scaled_means[held] = training.observed.mean(), training.y.mean()
    predictions = unscale(scaled, design.response_scale)
    error, baseline = rmse(design.observed, predictions), rmse(design.observed, means)
    scaled_error, scaled_baseline = rmse(design.y, scaled), rmse(design.y, scaled_means)
    varies = np.ptp(design.y) > 0
    return CrossValidation(
        folds=len(labels),
        rmse=error,
        mean_only_rmse=baseline,
        q_squared=_q_squared(error, baseline) if varies else nan,
        rmse_fitted_scale=scaled_error,
        q_squared_fitted_scale=_q_squared(scaled_error, scaled_baseline) if varies else nan,
        chosen={name: chosen[name] for name in design.names},
        predictions=predictions,
        reason="" if varies else "The response does not vary in these rows.",
    )


def rmse(observed: np.ndarray, predicted: np.ndarray) -> float:
    with np.errstate(over="ignore"):
        error = float(np.sqrt(np.square(observed - predicted).mean()))
    return 0.0 if error <= _ROUNDING * np.abs(observed).max(initial=0) else error


def _q_squared(error: float, baseline: float) -> float:
    return 1 - (error / baseline) * (error / baseline) if baseline else nan
