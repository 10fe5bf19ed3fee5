"""Tests the methods on samples that they have not seen, and sums up the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
import pandas as pd

from ...tables import Table
from ..records import Maybe, maybe, tabled
from ..registry import Columns, Numbers, Result, action
from .lazy import Classifier, recognition
from .policy import Method, Policy, classifiers
from .screening import Study


@dataclass(frozen=True, eq=False)
class HeldOut:
    validation: "recognition.Validation"
    data: Table
    run: Callable[..., "recognition.Validation"]  # tests other methods on the same folds

    def performance(self, method: str, policy: Policy, level: float, mistakes: int = 0) -> "recognition.Performance":
        options = {"priors": policy.priors, "costs": policy.costs, **policy.limits.model_dump(exclude={"quantile"})}
        return self.validation.performance(method, level=level, mistakes=mistakes, **options)


@action("recognition.validate")
def validate(study: Study, folds: int, quantile: float, seed: int) -> HeldOut:
    """All learning and tuning is done again in each fold."""
    rows = study.rows
    run = partial(recognition.validate, rows.x, rows.y, rows.groups, folds=folds, seed=seed, quantile=quantile)
    return HeldOut(run(methods=classifiers(None)), rows.data, run)


@action("recognition.validate_by_hand")
def validate_by_hand(held_out: HeldOut, by_hand: Classifier) -> HeldOut:
    """Adds the expert's own rule to the methods that were tested."""
    old, new = held_out.validation, held_out.run(methods={"by_hand": by_hand.model})
    both = replace(old, probabilities=old.probabilities | new.probabilities, objections=old.objections | new.objections)
    return replace(held_out, validation=both)


@dataclass(frozen=True)
class Comparison(Columns):
    """`lead` is a method's balanced accuracy less the committee's, on the same samples."""

    name: Sequence[Method]
    score: Numbers
    low: Numbers
    high: Numbers
    plain_score: Numbers
    lead: Numbers
    lead_low: Numbers


@action("recognition.compare")
def compare(held_out: HeldOut, policy: Policy, level: float) -> Comparison:
    validation = held_out.validation
    leads = {
        name: validation.difference(name, "committee", priors=policy.priors, costs=policy.costs, level=level)
        for name in validation.probabilities
    }
    return tabled(
        Comparison,
        [held_out.performance(name, policy, level) for name in leads],
        name=lambda found: found.method,
        score=lambda found: found.balanced_accuracy,
        plain_score=lambda found: found.accuracy,
        lead=lambda found: leads[found.method].difference,
        lead_low=lambda found: leads[found.method].low,
    )


@dataclass(frozen=True)
class Recalls(Columns):
    name: Sequence[str]
    samples: Numbers
    recall: Numbers
    precision: Numbers
    taken_for: Sequence[str | None]  # the commonest wrong class


@dataclass(frozen=True)
class Confusion(Columns):
    given: Sequence[str]
    predicted: Sequence[str]
    samples: Numbers
    share: Numbers  # of the given class


@dataclass(frozen=True)
class Reliability(Columns):
    low: Numbers
    high: Numbers
    samples: Numbers
    stated: Numbers
    right: Numbers


@dataclass(frozen=True)
class Mistakes(Columns):
    """The most confident first."""

    row: Numbers  # in the file
    name: Sequence[str | None]
    given: Sequence[str]
    predicted: Sequence[str]
    stated: Numbers


@dataclass(frozen=True, eq=False)
class Performance(Result):
    tested: int
    folds: int
    balanced_accuracy: float
    low: float
    high: float
    chance: float
    accuracy: float
    commonest_accuracy: float
    declined_share: float
    decided_accuracy: Maybe
    recalls: Recalls
    reliability: Reliability
    _confusion: pd.DataFrame
    _mistakes: Mistakes
    _decided: tuple[list[str | None], np.ndarray]

    @property
    def prediction(self) -> Sequence[str | None]:
        """For each row of the table, from the fold that had not seen it."""
        return self._decided[0]

    @property
    def confidence(self) -> Numbers:
        return self._decided[1]

    @property
    def mistakes(self) -> Mistakes:
        return self._mistakes

    @cached_property
    def confusion(self) -> Confusion:
        table = self._confusion
        counts = table.to_numpy(dtype=float)
        given, predicted = np.repeat(table.index, table.shape[1]), np.tile(table.columns, len(table))
        shares = counts / counts.sum(axis=1, keepdims=True)
        return Confusion(given.tolist(), predicted.tolist(), counts.ravel(), shares.ravel())


@action("recognition.performance")
def performance(
    held_out: HeldOut, method: Method, policy: Policy, level: float, names: Sequence[str | None] | None = None
) -> Performance:
    """`names` says what each sample is called."""
    validation, data = held_out.validation, held_out.data
    found = held_out.performance(method, policy, level, len(validation.rows))
    prediction, confidence = np.full(len(data.rows), None, dtype=object), np.full(len(data.rows), np.nan)
    decided, confidence[validation.rows], _ = validation.decide(method, policy.priors, policy.costs)
    prediction[validation.rows] = validation.classes[decided]

    def taken_for(recall: recognition.Recall) -> str | None:
        wrong = found.confusion.loc[recall.label].drop(recall.label)
        return wrong.idxmax() if wrong.any() else None

    named = {"samples": lambda line: line.rows}
    stated = {"stated": lambda line: line.confidence}
    mistakes = tabled(
        Mistakes,
        found.mistakes,
        row=lambda mistake: data.rows[mistake.row],
        name=lambda mistake: names[mistake.row] if names else None,
        given=lambda mistake: mistake.label,
        predicted=lambda mistake: mistake.prediction,
        **stated,
    )
    return Performance(
        found.rows,
        validation.fold_count,
        *(found.balanced_accuracy, found.low, found.high, found.chance, found.accuracy, found.commonest_accuracy),
        found.declined_share,
        maybe(found.decided_accuracy, "Every sample was declined."),
        tabled(Recalls, found.recalls, name=lambda recall: recall.label, taken_for=taken_for, **named),
        tabled(Reliability, found.reliability, right=lambda line: line.accuracy, **named, **stated),
        found.confusion,
        mistakes,
        (prediction.tolist(), confidence),
    )
