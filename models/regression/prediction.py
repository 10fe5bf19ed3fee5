"""Applies a saved equation to new rows, and charts its errors on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ..columns import named_columns, read_column, read_levels
from ..display import Result
from ..errors import DataError, suggestion
from .significance import EXACT_FIT, student_limit
from .terms import Scale, build_matrix, outside_domain, rescale, unscale
from .triangle import invert, leverages

if TYPE_CHECKING:
    from .equation import Equation

_LEVERAGE_ROUNDING = 1e-6  # so that the fit's own farthest row is never flagged


class _PerRow(Result):
    def to_frame(self) -> pd.DataFrame:
        """One row for each row of the table."""
        return pd.DataFrame({name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)})

    def _shown(self) -> Iterator[tuple[str, Any]]:
        yield from ((name, value) for name, value in vars(self).items() if isinstance(value, float))
        frame = self.to_frame()
        yield "rows", len(frame)
        yield "first rows", frame.head(20)


@dataclass(frozen=True, eq=False, repr=False)
class Predictions(_PerRow):
    """One entry for each row, in original units. A row that cannot be predicted has NaN, and a `reason`."""

    prediction: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    leverage: np.ndarray
    outside: np.ndarray  # tuples of the columns that lie outside their range in the fit
    high_leverage: np.ndarray  # above the largest in the fit
    hidden_extrapolation: np.ndarray  # high leverage, though each value alone is in range
    reason: np.ndarray


@dataclass(frozen=True, eq=False, repr=False)
class ControlChart(_PerRow):
    """`error` is observed less predicted on the fitted scale, over its standard error. The limits are ±`limit`.

    `run` counts the errors in a row on one side, up to each row. A row with no error has 0 and breaks no run.
    """

    limit: float
    mean_leverage: float  # of the mean of the charted rows, which sets the error that they all share
    observed: np.ndarray
    error: np.ndarray
    beyond: np.ndarray
    run: np.ndarray
    reason: np.ndarray
    predictions: Predictions  # its intervals are the limits in original units


def predict(equation: "Equation", frame: pd.DataFrame, level: float) -> Predictions:
    return _predict(equation, frame, level)[0]


def control_chart(equation: "Equation", frame: pd.DataFrame, tail: float) -> ControlChart:
    """Charts new observations in the order of the table. `tail` is the chance of passing each one of the limits."""
    if not 0 < tail < 0.5:
        raise DataError(f"The tail probability is {tail:g}, but it must lie between 0 and 0.5. Write 1% as 0.01.")
    predictions, scaled, x = _predict(equation, frame, 1 - 2 * tail)
    reasons = predictions.reason.copy()
    series = _needed(named_columns(frame), equation.response)
    observed = _numbers(equation.response, series, {equation.response_scale}, reasons)
    if not equation.s:
        reasons[reasons == ""] = EXACT_FIT
    spread = _spread(equation, scaled, predictions.leverage) if equation.s else np.nan
    errors = (rescale(observed, equation.response_scale) - scaled) / spread
    limit = student_limit(1 - 2 * tail, equation.df)
    charted, beyond = ~np.isnan(errors), np.abs(errors) > limit
    shared = float(_leverages(equation, x[charted].mean(axis=0)[None])[0]) if charted.any() else np.nan
    return ControlChart(limit, shared, observed, errors, beyond, run_lengths(errors), reasons, predictions)


def run_lengths(errors: np.ndarray) -> np.ndarray:
    """How many errors in a row have had this sign. A zero ends a run; a NaN is passed over."""
    known = ~np.isnan(errors)
    signs = np.sign(errors[known])
    steps = np.arange(len(signs))
    starts = np.maximum.accumulate(np.where(np.diff(signs, prepend=0) != 0, steps, 0))
    runs = np.zeros(len(errors), dtype=int)
    runs[known] = (steps - starts + 1) * (signs != 0)
    return runs


def _predict(equation: "Equation", frame: pd.DataFrame, level: float) -> tuple[Predictions, np.ndarray, np.ndarray]:
    """The predictions, the same on the fitted scale, and the columns of the terms."""
    values, outside, reasons = _read_sources(equation, frame)
    slopes = np.array([value for term in equation.terms for value in term.coefficients])
    with np.errstate(over="ignore", invalid="ignore"):
        x = build_matrix([term.recipe for term in equation.terms], values, len(frame))
        scaled = (equation.intercept or 0.0) + x @ slopes
        h = _leverages(equation, x)
    overflow = ~np.isfinite(unscale(scaled, equation.response_scale)) | ~np.isfinite(h)
    for row in np.flatnonzero(overflow & (reasons == "")):
        names = ", ".join(f'"{name}"' for name in outside[row]) or "This row"
        reasons[row] = f"{names} lies too far outside the data to give a number."
    scaled[reasons != ""] = h[reasons != ""] = np.nan
    margin = student_limit(level, equation.df) * _spread(equation, scaled, h)
    centre, lower, upper = (unscale(scaled + side * margin, equation.response_scale) for side in (0, -1, 1))
    high = h > equation.largest_leverage * (1 + _LEVERAGE_ROUNDING)
    return Predictions(centre, lower, upper, h, outside, high, high & ~outside.astype(bool), reasons), scaled, x


def _spread(equation: "Equation", scaled: np.ndarray, h: np.ndarray) -> np.ndarray:
    """The standard error of a new observation: its own scatter, and that of the equation."""
    return np.hypot(equation.scatter.at(scaled) if equation.scatter else equation.s, equation.s * np.sqrt(h))


def _leverages(equation: "Equation", x: np.ndarray) -> np.ndarray:
    r = np.zeros((len(equation.means),) * 2)
    r[np.triu_indices(len(r))] = [value for row in equation.triangle for value in row]
    return leverages(x, np.array(equation.means), invert(r), (equation.intercept is not None) / equation.n)


def _read_sources(equation: "Equation", frame: pd.DataFrame) -> tuple[dict[str, np.ndarray], np.ndarray, np.ndarray]:
    """Each source column's values; and for each row its columns out of range, and what is wrong with it."""
    columns, values = named_columns(frame), {}
    reasons, outside = np.full(len(frame), "", dtype=object), np.empty(len(frame), dtype=object)
    outside.fill(())
    for source in equation.sources:
        name, series = source.column, _needed(columns, source.column)
        parts = [part for term in equation.terms for part in term.recipe.parts if part.column == name]
        if source.range:
            values[name] = numbers = _numbers(name, series, {part.scale for part in parts}, reasons)
            for row in np.flatnonzero((numbers < source.range[0]) | (numbers > source.range[1])):
                outside[row] += (name,)
            continue
        found = read_levels(name, series)
        known = {level: code for code, level in enumerate(parts[0].levels) if level in source.levels}
        values[name] = np.array([*(known.get(level, -1) for level in found.levels), -1])[found.values]
        _note(reasons, found.missing, f'"{name}" has no exact value.')
        for row in np.flatnonzero((values[name] < 0) & ~found.missing):
            _note(reasons, row, f'"{name}" is "{found.levels[found.values[row]]}", which the model has never seen.')
    return values, outside, reasons


def _needed(columns: Mapping[str, pd.Series], name: str) -> pd.Series:
    if name not in columns:
        hint = suggestion(name, columns)
        hint = hint if hint.endswith("?") else "Add it, or rename the column that holds these values."
        raise DataError(f'The model needs a column "{name}", and the table has none. {hint}')
    return columns[name]


def _numbers(name: str, series: pd.Series, scales: set[Scale], reasons: np.ndarray) -> np.ndarray:
    """The column as numbers. A cell that cannot be used becomes NaN, and its row gets a reason."""
    column = read_column(name, series)
    numbers = column.values.astype(float)
    if column.kind != "number":
        parsed = np.asarray(pd.to_numeric(pd.Series([*column.levels, None]), errors="coerce"), dtype=float)
        numbers = parsed[column.values]
    faults = {"has no exact value": column.missing, "is not a number": np.isnan(numbers) & ~column.missing}
    faults["is infinite"] = np.isinf(numbers)
    for scale, text in (("log", "is zero or less, so it has no logarithm"), ("sqrt", "is negative, so it has no root")):
        if scale in scales:
            faults[text] = outside_domain(numbers, scale) & np.isfinite(numbers)
    for text, rows in faults.items():
        _note(reasons, rows, f'"{name}" {text}.')
        numbers[rows] = np.nan
    return numbers


def _note(reasons: np.ndarray, rows: np.ndarray | np.integer, text: str) -> None:
    for row in np.flatnonzero(rows) if rows.ndim else [rows]:
        reasons[row] = f"{reasons[row]} {text}".lstrip()
