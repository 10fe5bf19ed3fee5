"""Facts about a labelled table, before any method is trained. Numbers only: the plan judges them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table
from .distances import nearest, one_thread, squares
from .features import plain
from .folds import splits
from .intervals import balanced_mean
from .samples import Samples, read_samples
from .spaces import class_means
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


@dataclass(frozen=True, repr=False)
class GroupLikeness(Result):
    """The two likenesses are about 0 if the groups are arbitrary, and 1 if the rows of a group are copies."""

    groups: int
    largest: int
    grouped_share: float  # of the rows, those that share their group with another
    same_class: float  # the chance that another row of a row's group has its class
    same_class_expected: float
    class_likeness: float
    feature_likeness: float  # beyond what a shared class explains
    nearest_in_group: float  # the share of rows whose nearest row is in their group
    nearest_in_group_expected: float


def screen(X: Any, y: Any, groups: Any = None) -> Screening:
    samples = read_samples(X, y, groups)
    labels, names = samples.classes.tolist(), tuple(feature.name for feature in samples.features)
    spellings: dict[str, list[Any]] = {}
    for label in labels:
        spellings.setdefault(plain(label).replace(" ", ""), []).append(label)
    kinds = np.unique(np.nan_to_num(samples.values, nan=np.inf), axis=0, return_inverse=True)[1].ravel()
    table = pd.DataFrame({"kind": kinds, "y": samples.y, "row": samples.rows}).sort_values("row")
    mixed = table[table.groupby("kind")["y"].transform("nunique") > 1]
    counts = zip(labels, samples.sizes.tolist(), samples.class_groups.tolist(), strict=True)
    return Screening(
        len(samples),
        len(y) - len(samples),
        names,
        samples.dropped,
        {name: float(share) for name, share in zip(names, np.isnan(samples.values).mean(axis=0), strict=True) if share},
        Table(ClassSize(label, size, size / len(samples), groups) for label, size, groups in counts),
        tuple(tuple(alike) for alike in spellings.values() if len(alike) > 1),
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
            guess = _by_level if feature.kind == "category" else _by_interval
            decided[held] = guess(column[known], samples.y[known], weights, column[held])
        found.append(SingleFeature(feature.name, balanced_mean((decided == samples.y)[tested], samples.y[tested])))
    return Table(sorted(found, key=lambda single: -single.balanced_accuracy))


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


@one_thread
def group_likeness(X: Any, y: Any, groups: Any) -> GroupLikeness:
    """How much more alike the rows of one group are than other rows. Leave the group column out of X."""
    samples = read_samples(X, y, groups)
    count, sizes = len(samples), np.bincount(samples.groups)
    mates = sizes[samples.groups] - 1
    expected = float((samples.sizes[samples.y] - 1).mean() / (count - 1))
    if not mates.any():
        return GroupLikeness(len(sizes), 1, 0.0, np.nan, expected, np.nan, np.nan, 0.0, 0.0)
    _, cells, cell_sizes = np.unique(samples.groups * count + samples.y, return_inverse=True, return_counts=True)
    same = float(((cell_sizes[cells] - 1)[mates > 0] / mates[mates > 0]).mean())
    rows = np.arange(count)
    neighbours = nearest(samples.z, samples.z, apart=(rows, rows))[0][:, 0]
    return GroupLikeness(
        len(sizes),
        int(sizes.max()),
        float((mates > 0).mean()),
        same,
        expected,
        (same - expected) / (1 - expected),
        _feature_likeness(samples, cells),
        float((samples.groups[neighbours] == samples.groups).mean()),
        float(mates.mean() / (count - 1)),
    )


def _feature_likeness(samples: Samples, cells: np.ndarray) -> float:
    """One minus the variance within a group and class, over the variance within a class."""
    z, classes = samples.z, len(samples.classes)
    in_class = squares(z - class_means(z, samples.y, classes)[samples.y]).sum()
    in_cell = squares(z - pd.DataFrame(z).groupby(cells).transform("mean").to_numpy()).sum()
    free = len(z) - cells.max() - 1
    return float(1 - (in_cell / free) / (in_class / (len(z) - classes))) if free and in_class > 1e-12 else np.nan
