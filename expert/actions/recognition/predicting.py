"""Uses a saved recogniser on the rows of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd

from ....models.progress import report
from ...tables import Table
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .cells import new_rows
from .lazy import recognition
from .reasons import Reasons
from .saving import SavedModel

Status = Literal["decided", "unsure", "tie", "outside"]

_BLOCK = 20_000  # rows between two reports of progress


@dataclass(frozen=True, eq=False)
class Predictions(Result):
    """The properties have one value for each row. A declined row has a `best_guess`, but no `prediction`."""

    empty_columns: Names
    _decisions: pd.DataFrame  # for the rows that were asked about
    _reasons: Reasons
    _size: int

    @property
    def prediction(self) -> Sequence[str | None]:
        return self._each(self._decisions["prediction"][self._decisions["status"] == "decided"])

    @property
    def best_guess(self) -> Sequence[str | None]:
        return self._each(self._decisions["prediction"])

    @property
    def confidence(self) -> Numbers:
        """The calibration says nothing about a sample that lies outside."""
        return self._inside["confidence"].reindex(range(self._size)).to_numpy(dtype=float)

    @property
    def runner_up(self) -> Sequence[str | None]:
        return self._each(self._inside["runner_up"])

    @property
    def status(self) -> Sequence[Status]:
        return self._each(self._decisions["status"])

    @property
    def unseen(self) -> Sequence[Names]:
        """The features with a category that no training sample has."""
        return self._each(self._decisions["unseen"], ())

    @property
    def unreadable(self) -> Sequence[Names]:
        """The features that should hold a number, but hold something else."""
        return self._each(self._decisions["unreadable"], ())

    @property
    def bounded(self) -> Sequence[Names]:
        """The features whose cell gives only a limit, such as "< 0.5"."""
        return self._each(self._decisions["bounded"], ())

    @cached_property
    def reason(self) -> Sequence[str | None]:
        return self._each(pd.Series(self._reasons.of(self._decisions), self._decisions.index, dtype=object))

    @property
    def _inside(self) -> Any:
        return self._decisions[self._decisions["status"] != "outside"]

    def _each(self, cells: Any, otherwise: Any = None) -> Any:
        found = np.empty(self._size, dtype=object)
        found.fill(otherwise)
        found[cells.index] = cells.to_numpy(dtype=object)
        return found


@action("recognition.predict")
def predict(
    model: SavedModel,
    data: Table,
    only: Sequence[bool] | None = None,
    min_confidence: float | None = None,
    max_novelty: float | None = None,
    similar: int = 3,
    deciding: int = 3,
) -> Predictions:
    """`only` picks the rows. A limit that is not given is the one that was saved with the model."""
    classifier, about = model._classifier.model, model._about
    given = {"min_confidence": min_confidence, "max_novelty": max_novelty}
    limits = about.limits.model_copy(update={name: limit for name, limit in given.items() if limit is not None})
    new = new_rows(classifier, data, about.units)
    frame, unreadable = new.frame, new.unreadable
    rows = np.arange(len(frame)) if only is None else np.flatnonzero(only)

    def blocks() -> Iterator[pd.DataFrame]:
        for start in range(0, max(len(rows), 1), _BLOCK):
            if start:
                report(f"Classifying: {start:,} of {len(rows):,} rows done")
            block = frame.iloc[rows[start : start + _BLOCK]]
            yield classifier.decide(block, **limits.model_dump(), similar=similar, deciding=deciding)

    bounded = new.bounds.notna().reindex(columns=frame.columns, fill_value=False).to_numpy(dtype=bool)
    masks = {"unreadable": unreadable, "bounded": bounded, "empty": frame.isna().to_numpy() & ~unreadable}
    decisions = pd.concat(blocks()).assign(**{name: classifier.names(mask[rows]) for name, mask in masks.items()})
    return Predictions(
        tuple(name for name, cells in frame.iloc[rows].items() if len(rows) and cells.isna().all()),  # pyright: ignore
        decisions,
        Reasons(classifier, about.sample_names, limits, new),
        len(frame),
    )


@dataclass(frozen=True)
class WorthLabelling(Columns):
    row: Numbers  # in the file
    name: Sequence[str | None]
    likely: Sequence[str]
    rival: Sequence[str]
    uncertainty: Numbers
    novelty: Numbers


@action("recognition.worth_labelling")
def worth_labelling(
    model: SavedModel, data: Table, only: Sequence[bool], count: int, names: Sequence[str | None] | None = None
) -> WorthLabelling:
    """Among the rows that `only` picks, those whose class would teach the recogniser most. The best comes first."""
    classifier, limits, rows = model._classifier.model, model._about.limits, np.flatnonzero(only)
    frame = new_rows(classifier, data, model._about.units).frame.iloc[rows]
    found = recognition.worth_labelling(
        classifier, frame, count, max_novelty=limits.max_novelty, quantile=limits.quantile
    )
    return tabled(
        WorthLabelling,
        found,
        row=lambda candidate: data.rows[rows[candidate.row]],
        name=lambda candidate: names[int(rows[candidate.row])] if names else None,
        likely=lambda candidate: candidate.prediction,
        rival=lambda candidate: candidate.runner_up,
    )


@dataclass(frozen=True)
class PredictionList(Columns):
    row: Numbers  # in the file
    name: Sequence[str | None]
    predicted: Sequence[str | None]
    stated: Numbers
    because: Sequence[str | None]


@action("recognition.list_predictions")
def list_predictions(
    predictions: Predictions, data: Table, names: Sequence[str | None] | None = None
) -> PredictionList:
    """The rows that were asked about, as a table to show."""
    rows: Any = predictions._decisions.index.tolist()
    name, predicted, because = (
        [None if cells is None else cells[row] for row in rows]
        for cells in (names, predictions.prediction, predictions.reason)
    )
    return PredictionList(data.rows[rows], name, predicted, predictions.confidence[rows], because)
