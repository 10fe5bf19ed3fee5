"""What held-out probabilities say about a method, under a decision rule."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table
from .intervals import balanced_interval, balanced_mean
from .members import number, one_of
from .rule import read_rule


@dataclass(frozen=True, repr=False)
class Recall(Result):
    label: Any
    rows: int
    recall: float
    precision: float


@dataclass(frozen=True, repr=False)
class Reliability(Result):
    """Rows are weighted so that the classes have the shares of the priors, which the confidence assumes."""

    low: float
    high: float
    rows: int
    confidence: float
    accuracy: float


@dataclass(frozen=True, repr=False)
class Mistake(Result):
    row: int
    label: Any
    prediction: Any
    confidence: float


@dataclass(frozen=True, repr=False, eq=False)
class Performance(Result):
    method: str
    rows: int
    balanced_accuracy: float
    low: float
    high: float
    chance: float
    accuracy: float
    commonest_accuracy: float
    mean_cost: float
    outside_share: float
    declined_share: float
    decided_accuracy: float  # plain accuracy on the rows that were not declined
    recalls: Table[Recall]
    confusion: pd.DataFrame  # a line for each true class
    reliability: Table[Reliability]
    mistakes: Table[Mistake]  # the most confident first


@dataclass(frozen=True, repr=False)
class Difference(Result):
    """The balanced accuracy of the first method minus that of the second, on the same rows."""

    first: str
    second: str
    difference: float
    low: float
    high: float


@dataclass(frozen=True, repr=False, eq=False)
class Validation(Result):
    """The arrays have an entry for each validated row, in the order of the table."""

    classes: np.ndarray
    sizes: np.ndarray  # of the classes, among all labelled rows
    fold_count: int
    untested: tuple[Any, ...]  # classes of one sample or one group: they train, but are not validated
    rows: np.ndarray = field(repr=False)  # positions in the table
    y: np.ndarray = field(repr=False)  # positions in `classes`
    groups: np.ndarray = field(repr=False)
    folds: np.ndarray = field(repr=False)
    novelty: np.ndarray = field(repr=False)
    missing_share: np.ndarray = field(repr=False)
    probabilities: dict[str, np.ndarray] = field(repr=False)  # by method, under equal priors
    objections: dict[str, np.ndarray] = field(repr=False)  # where a method's own rule declined

    def performance(
        self,
        method: str = "committee",
        *,
        priors: Any = None,
        costs: Any = None,
        level: float = 0.95,
        min_confidence: float = 0.0,
        max_novelty: float = 1.5,
        max_missing: float = 0.5,
        bins: int = 5,
        mistakes: int = 10,
    ) -> Performance:
        """Accuracies count every validated row, declined or not."""
        rule, y, labels = read_rule(priors, costs, self.classes, self.sizes), self.y, self.classes.tolist()
        decided, confidence, tie = self.decide(method, priors, costs)
        right = decided == y
        outside = (self.novelty > max_novelty) | (self.missing_share > max_missing)
        declined = outside | tie | (confidence < min_confidence) | self.objections[method]
        counts = np.bincount(y * len(labels) + decided, minlength=len(labels) ** 2).reshape(len(labels), -1)
        sizes, called = counts.sum(axis=1), counts.sum(axis=0)
        weights = rule.priors[y] / sizes[y]
        recalls = [
            Recall(labels[c], int(sizes[c]), _share(counts[c, c], sizes[c]), _share(counts[c, c], called[c]))
            for c in np.flatnonzero(sizes)
        ]
        wrong = np.flatnonzero(~right)[np.argsort(-confidence[~right], kind="stable")][:mistakes]
        return Performance(
            method,
            len(y),
            balanced_mean(right, y),
            *balanced_interval(right, y, self.groups, level),
            chance=1 / len(recalls),
            accuracy=float(right.mean()),
            commonest_accuracy=_share(sizes.max(), len(y)),
            mean_cost=_share(weights @ rule.costs[y, decided], weights.sum()),
            outside_share=float(outside.mean()),
            declined_share=float(declined.mean()),
            decided_accuracy=_share(right[~declined].sum(), (~declined).sum()),
            recalls=Table(recalls),
            confusion=pd.DataFrame(counts, index=pd.Index(labels), columns=pd.Index(labels)).loc[sizes > 0],
            reliability=_reliability(confidence, right, weights, number(bins, "bins", 1, 100, whole=True)),
            mistakes=Table(
                Mistake(int(self.rows[i]), labels[y[i]], labels[decided[i]], float(confidence[i])) for i in wrong
            ),
        )

    def difference(
        self, first: str, second: str, *, priors: Any = None, costs: Any = None, level: float = 0.95
    ) -> Difference:
        one, other = (1.0 * (self.decide(method, priors, costs)[0] == self.y) for method in (first, second))
        interval = balanced_interval(one - other, self.y, self.groups, level, lowest=-1)
        return Difference(first, second, balanced_mean(one - other, self.y), *interval)

    def decide(self, method: str, priors: Any = None, costs: Any = None) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each validated row: its decided class as a position in `classes`, the confidence, and whether it ties."""
        rule = read_rule(priors, costs, self.classes, self.sizes)
        probabilities = rule.reweigh(self.probabilities[one_of(method, tuple(self.probabilities), "the method")])
        decided, _, tie = rule.choose(probabilities)
        return decided, probabilities[np.arange(len(decided)), decided], tie


def _reliability(confidence: np.ndarray, right: np.ndarray, weights: np.ndarray, bins: int) -> Table[Reliability]:
    places, lines = np.minimum((confidence * bins).astype(int), bins - 1), []
    for place in np.unique(places).tolist():
        inside = weights * (places == place)
        means = _share(inside @ confidence, inside.sum()), _share(inside @ right, inside.sum())
        lines.append(Reliability(place / bins, (place + 1) / bins, int((places == place).sum()), *means))
    return Table(lines)


def _share(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
