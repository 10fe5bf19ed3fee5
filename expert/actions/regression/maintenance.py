"""The saved model: writing it, reading it back, and using it on new rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, cast

import numpy as np
import pandas as pd
from scipy.special import pdtrc

from ....models import regression
from ....models.errors import DataError
from ....models.regression import Equation, Fit
from ...knowledge.documents import parse_document
from ...knowledge.literals import spelt_like
from ...tables import Table
from ..registry import Names, Numbers, Result
from .registering import action

FORMAT = 1
KIND = "regression"


@dataclass(frozen=True, eq=False)
class SavedModel(Result):
    formula: str
    purpose: str
    made: date
    review_by: date
    error_on_new_data: float
    _equation: Equation

    @property
    def response(self) -> str:
        return self._equation.response

    @property
    def equation(self) -> Equation:
        return self._equation

    def to_data(self) -> dict[str, Any]:
        about = {"formula": self.formula, "purpose": self.purpose, "made": self.made, "review_by": self.review_by}
        about["error_on_new_data"] = self.error_on_new_data
        return {"format": FORMAT, "kind": KIND, **about, "equation": self._equation.to_data()}


@action("regression.save")
def save(fit: Fit, formula: str, purpose: str, error: float, today: date, review_months: int) -> SavedModel:
    review_by = cast(date, (pd.Timestamp(today) + pd.DateOffset(months=review_months)).date())
    return SavedModel(formula, purpose, today, review_by, error, Equation.from_fit(fit))


@action("regression.read_model")
def read_model(text: str, file: str) -> SavedModel:
    """From the text of a model.yaml. A plan is never given a path to open."""
    stored = parse_document(text, file)
    if stored.get("kind") != KIND:
        raise DataError(f"{file} is not a saved regression model. Name the model.yaml of an accepted case.")
    if stored.get("format") != str(FORMAT):
        raise DataError(f"{file} was written by a newer Konsil. Update Konsil to use it.")
    try:
        made, review_by = [date.fromisoformat(stored[key]) for key in ("made", "review_by")]
        about = str(stored["formula"]), str(stored["purpose"]), made, review_by, float(stored["error_on_new_data"])
    except (KeyError, TypeError, ValueError):
        raise DataError(f"The first lines of {file} are damaged. Restore the file, or build the model again.") from None
    return SavedModel(*about, Equation.from_data(stored.get("equation")))


def _matched(equation: Equation, data: Table) -> pd.DataFrame:
    """Columns and categories are found whatever their letter case, unless that leaves a doubt."""

    names = [equation.response, *(source.column for source in equation.sources)]
    headers = _respelt(data.frame.columns, names)
    targets = [*headers.values(), *data.frame.columns]
    frame = data.frame.rename(columns={old: new for old, new in headers.items() if targets.count(new) == 1})
    for source in equation.sources:
        if source.levels and source.column in frame and frame[source.column].dtype.kind not in "fb":
            cells = frame[source.column].astype(object)
            frame = frame.assign(**{source.column: cells.replace(_respelt(cells.dropna().unique(), source.levels))})
    return frame


def _respelt(found: Iterable[Any], wanted: Sequence[str]) -> dict[Any, str]:
    return {text: name for text in found if (name := spelt_like(str(text), wanted)) not in (None, text)}


@dataclass(frozen=True, eq=False)
class Predictions(Result):
    """One value for each row of the data."""

    prediction: Numbers
    lower: Numbers
    upper: Numbers
    leverage: Numbers
    largest_leverage: float  # in the data that the model was fitted to
    outside: Sequence[Names]  # the columns that lie outside their range in that data
    high_leverage: Sequence[bool]
    reason: Sequence[str | None]  # why there is no prediction


def _predictions(found: regression.Predictions, equation: Equation, reasons: np.ndarray) -> Predictions:
    numbers = found.prediction, found.lower, found.upper, found.leverage, equation.largest_leverage
    return Predictions(*numbers, found.outside, found.high_leverage, np.where(reasons == "", None, reasons))  # pyright: ignore


@action("regression.predict")
def predict(equation: Equation, data: Table, level: float) -> Predictions:
    found = equation.predict(_matched(equation, data), level)
    return _predictions(found, equation, found.reason)


@dataclass(frozen=True, eq=False)
class Chart(Result):
    limit: float
    row: Numbers
    position: Numbers  # in time, from 1
    observed: Numbers
    error: Numbers  # observed less predicted, over s√(1 + h)
    run: Numbers  # errors in a row on one side, up to this row
    predictions: Predictions


@action("regression.control_chart")
def control_chart(equation: Equation, data: Table, tail: float, time: str | None = None) -> Chart:
    """Runs are counted in the order of the column `time`, or else of the rows."""
    found = regression.control_chart(equation, _matched(equation, data), tail)
    order = (data.frame if time is None else data.frame.sort_values(time, kind="stable")).index.to_numpy()
    place = np.argsort(order)
    runs = regression.run_lengths(found.error[order])[place]
    predictions = _predictions(found.predictions, equation, found.reason)
    return Chart(found.limit, data.rows, place + 1, found.observed, found.error, runs, predictions)


@action("regression.chance_of_signals")
def chance_of_signals(signals: int, expected: float) -> float:
    """The Poisson chance of that many signals or more."""
    return float(pdtrc(signals - 1, expected)) if signals else 1.0
