"""Puts new objects into the classes of a typology, and compares two classifications of the same objects."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result
from ..errors import DataError
from .presences import as_presences
from .scoring import Score, checked_groups, classes_from, group_counts, groups_by_name

UNDECIDED = -1


@dataclass(frozen=True, eq=False, repr=False)
class Assignment(Result):
    objects: pd.DataFrame
    """For each object its `class` (0 is transitional) and the characteristic `features` that decided it."""
    ignored: tuple[Any, ...]
    """The features that the typology does not know."""


def assign(matrix: Any, feature_groups: Any, *, tolerance: float = 0) -> Assignment:
    """The class of each new object. The matrix needs a column for every characteristic feature.

    The groups are a Series or dictionary by the names of the features, or a list in the order of the columns.
    """
    new = as_presences(matrix)
    if not isinstance(feature_groups, Mapping | pd.Series):
        feature_groups = pd.Series(checked_groups(feature_groups, new.features), new.features)
    known = dict(feature_groups.items())
    if lacking := [name for name, group in known.items() if group and name not in new.features]:
        raise DataError(f'There is no column "{lacking[0]}". Add it, with 0 where the feature is absent.')
    groups = groups_by_name({name: group for name, group in known.items() if name in new.features}, new.features)
    classes = classes_from(group_counts(new.cells, np.maximum(groups, 0)), tolerance)
    deciding = [tuple(new.features[row]) for row in new.cells & (groups > 0)]
    objects = pd.DataFrame({"class": classes, "features": deciding}, new.objects)
    return Assignment(objects, tuple(new.features[groups < 0]))


def sure_classes(cells: np.ndarray, unknown: np.ndarray, groups: np.ndarray, tolerance: float) -> np.ndarray:
    """Each object's class, or UNDECIDED if that depends on what its unknown cells hold."""
    counts, open_counts = group_counts(cells, groups), group_counts(unknown, groups)
    classes = classes_from(counts, tolerance)
    is_sure = np.ones(len(cells), dtype=bool)
    for k in range(1, counts.shape[1]):
        is_own = np.arange(counts.shape[1]) == k
        at_best = classes_from(counts + open_counts * is_own, tolerance) == k
        at_worst = classes_from(counts + open_counts * ~is_own, tolerance) == k
        is_sure &= at_best == at_worst
    return np.where(is_sure, classes, UNDECIDED)


def renumbered_like(first: Score, second: Score) -> tuple[np.ndarray, np.ndarray]:
    """The second's classes and groups under the first's numbers. Classes that share most objects are paired first."""
    size = max(len(first.blocks), len(second.blocks))
    shared = np.zeros((size, size), dtype=int)
    np.add.at(shared, (second.object_classes.to_numpy(), first.object_classes.to_numpy()), 1)
    shared[0], shared[:, 0], numbers = -1, -1, np.zeros(size, dtype=int)
    for _ in range(1, size):
        theirs, ours = divmod(int(shared.argmax()), size)
        numbers[theirs], shared[theirs], shared[:, ours] = ours, -1, -1
    return numbers[second.object_classes.to_numpy()], numbers[second.feature_groups.to_numpy()]
