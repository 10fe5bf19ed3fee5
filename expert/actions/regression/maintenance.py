"""The saved model: writing it, reading it back, and using it on new rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from datetime import date
from typing import Any, cast

import numpy as np
import pandas as pd

from ....models import regression
from ....models.errors import DataError
from ....models.regression import Equation, Fit
from ...knowledge.documents import parse_document
from ...knowledge.literals import spelt_like
from ...tables import Table, as_labels, parse_number
from ..records import Maybe, maybe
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
    def lowest_response(self) -> float:
        """In the data that the model was fitted to."""
        return self._equation.response_range[0]

    @property
    def equation(self) -> Equation:
        return self._equation

    def to_data(self) -> dict[str, Any]:
        about = {"formula": self.formula, "purpose": self.purpose, "made": self.made, "review_by": self.review_by}
        about["error_on_new_data"] = self.error_on_new_data
        return {"format": FORMAT, "kind": KIND, **about, "equation": self._equation.to_data()}


@action("regression.save")
def save(
    fit: Fit, formula: str, purpose: str, error: float, today: date, review_months: int, uneven: bool = False
) -> SavedModel:
    review_by = cast(date, (pd.Timestamp(today) + pd.DateOffset(months=review_months)).date())
    return SavedModel(formula, purpose, today, review_by, error, Equation.from_fit(fit, uneven=uneven))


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
    renamed = {old: new for old, new in headers.items() if targets.count(new) == 1}
    levels = {source.column: source.levels for source in equation.sources if source.levels}
    categories = {old: levels[new] for old in data.frame.columns if (new := renamed.get(old, old)) in levels}
    cells = {name: _as_levels(data, name, wanted) for name, wanted in categories.items()}
    return data.frame.assign(**cells).rename(columns=renamed)


def _as_levels(data: Table, name: str, levels: Sequence[str]) -> pd.Series:
    """A few new rows may read as numbers, dates or yes and no, though the model's own column did not.

    So a cell that is not spelt like a level gets the one level that has its value when it is read in that way.
    """
    labels, by_value = as_labels(data, name), _levels_by_value(levels, data.column(name).kind)
    if name in data.strays:
        labels[data.strays[name].index] = data.strays[name]
    first = labels.dropna().drop_duplicates()
    values = pd.Series(data.frame[name]).loc[first.index].to_numpy(dtype=object, na_value=None)
    pairs = zip(first, values, strict=True)
    return labels.map({text: spelt_like(text, levels) or by_value.get(value, text) for text, value in pairs})


def _levels_by_value(levels: Sequence[str], kind: str) -> dict[Any, str]:
    values: list[Any] = []
    if kind == "number":
        values = [parse_number(level) for level in levels]
    elif kind in ("boolean", "date"):
        read = Table.from_frame(pd.DataFrame({"level": levels}))
        values = read.frame["level"].tolist() if read.columns[0].kind == kind else []
    counts = Counter(values)
    return {
        value: level for value, level in zip(values, levels, strict=False) if pd.notna(value) and counts[value] == 1
    }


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


@dataclass(frozen=True)
class Chances(Result):
    """How often a sound model gives as much, on a chart of this length."""

    largest_error: Maybe
    count_beyond: Maybe
    longest_run: Maybe
    mean_error: Maybe


@dataclass(frozen=True, eq=False)
class Chart(Result):
    limit: float
    row: Numbers
    position: Numbers  # in time, from 1
    observed: Numbers
    error: Numbers  # observed less predicted, over s√(1 + h)
    run: Numbers  # errors in a row on one side, up to this row
    predictions: Predictions
    chances: Chances


@action("regression.control_chart")
def control_chart(equation: Equation, data: Table, tail: float, time: str | None = None) -> Chart:
    """Runs are counted in the order of the column `time`, or else of the rows."""
    found = regression.control_chart(equation, _matched(equation, data), tail)
    order = (data.frame if time is None else data.frame.sort_values(time, kind="stable")).index.to_numpy()
    place = np.argsort(order)
    runs = regression.run_lengths(found.error[order])[place]
    predictions = _predictions(found.predictions, equation, found.reason)
    found_chances = regression.signal_chances(found, equation.df, int(runs.max(initial=0)))
    chances = Chances(*(maybe(p, "No row is on the chart.") for p in astuple(found_chances)))
    return Chart(found.limit, data.rows, place + 1, found.observed, found.error, runs, predictions, chances)
