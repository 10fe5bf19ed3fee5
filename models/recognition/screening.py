"""Facts about a labelled table, before any method is trained. Numbers only: the plan judges them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table
from ..progress import beat
from .doubts import lookalikes
from .folds import splits
from .intervals import balanced_mean
from .samples import read_samples
from .validation import testable


@dataclass(frozen=True, repr=False)
class ClassSize(Result):
    label: Any
    rows: int
    share: float
    groups: int


@dataclass(frozen=True, repr=False)
class Conflict(Result):
    """Rows that are equal in every feature, but not in class."""

    rows: tuple[int, ...]
    labels: tuple[Any, ...]


@dataclass(frozen=True, repr=False)
class Screening(Result):
    rows: int
    unlabelled: int
    features: tuple[str, ...]
    dropped: dict[str, str]
    missing: dict[str, float]  # the share of gaps, for each feature that has any
    classes: Table[ClassSize]
    lookalikes: tuple[tuple[Any, ...], ...]  # labels that differ only in letter case or spaces
    repeated: int  # rows that repeat an earlier row's features
    conflicts: Table[Conflict]


@dataclass(frozen=True, repr=False)
class SingleFeature(Result):
    feature: str
    balanced_accuracy: float
    separates: bool  # each level has one class, or each class has a range of the numbers to itself


def screen(X: Any, y: Any, groups: Any = None) -> Screening:
    samples = read_samples(X, y, groups)
    labels, names = samples.classes.tolist(), tuple(feature.name for feature in samples.features)
    kinds = samples.patterns
    table = pd.DataFrame({"kind": kinds, "y": samples.y, "row": samples.rows}).sort_values("row")
    mixed = table[np.asarray(table.groupby("kind")["y"].transform("nunique")) > 1]
    counts = zip(labels, samples.sizes.tolist(), samples.class_groups.tolist(), strict=True)
    return Screening(
        len(samples),
        len(y) - len(samples),
        names,
        samples.dropped,
        {name: float(share) for name, share in zip(names, np.isnan(samples.values).mean(axis=0), strict=True) if share},
        Table(ClassSize(label, size, size / len(samples), groups) for label, size, groups in counts),
        lookalikes(labels),
        len(samples) - int(kinds.max()) - 1,
        Table(
            Conflict(tuple(equal["row"].tolist()), tuple(labels[c] for c in np.unique(equal["y"])))
            for _, equal in mixed.groupby("kind", sort=False)
        ),
    )


def single_features(X: Any, y: Any, groups: Any = None, *, seed: int = 0) -> Table[SingleFeature]:
    """The held-out balanced accuracy of each feature alone, best first. A value near 1 suggests a leak."""
    samples = testable(read_samples(X, y, groups, seed))
    found, tested = [], samples.testable
    folds = [(known, held, samples.on(known).weights) for known, held in splits(samples)]
    for feature, column in zip(samples.features, samples.values.T, strict=True):
        decided = np.empty_like(samples.y)
        for known, held, weights in folds:
            beat()
            guess = _by_level if feature.kind == "category" else _by_interval
            decided[held] = guess(column[known], samples.y[known], weights, column[held])
        accuracy = balanced_mean((decided == samples.y)[tested], samples.y[tested])
        found.append(SingleFeature(feature.name, accuracy, _separates(column, samples.y, feature.kind == "category")))
    return Table(sorted(found, key=lambda single: -single.balanced_accuracy))


def _separates(column: np.ndarray, y: np.ndarray, is_category: bool) -> bool:
    steps, pairs = np.unique(np.nan_to_num(column, nan=np.inf), return_inverse=True)
    classes = np.unique(pairs * len(y) + y) % len(y)  # in order of value
    return len(classes) == len(steps) and (is_category or int(np.count_nonzero(np.diff(classes))) < len(np.unique(y)))


def _by_level(column: np.ndarray, y: np.ndarray, weights: np.ndarray, new: np.ndarray) -> np.ndarray:
    codes = pd.factorize(np.concatenate([column, new]), use_na_sentinel=False)[0]
    votes = np.zeros((codes.max() + 1, y.max() + 1))
    np.add.at(votes, (codes[: len(y)], y), weights)
    return votes.argmax(axis=1)[codes[len(y) :]]


def _by_interval(column: np.ndarray, y: np.ndarray, weights: np.ndarray, new: np.ndarray) -> np.ndarray:
    from sklearn.tree import DecisionTreeClassifier

    # The tree works in single precision, which would merge close values such as long serial numbers.
    steps = np.unique(np.append(column[~np.isnan(column)], new[~np.isnan(new)]))
    if not len(steps):
        return np.zeros(len(new), dtype=int)
    ranks, new_ranks = (np.where(np.isnan(v), np.nan, np.searchsorted(steps, v))[:, None] for v in (column, new))
    tree = DecisionTreeClassifier(max_leaf_nodes=2 * (int(y.max()) + 1), random_state=0)
    return tree.fit(ranks, y, weights).predict(new_ranks)
