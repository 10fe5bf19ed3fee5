"""What a grouping of the features says about the objects, and how informative that is. All by definition."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table
from ..errors import DataError, suggestion
from .guards import Guards, strays_allowed
from .presences import Presences, as_presences


@dataclass(frozen=True)
class Block:
    """A class with its characteristic features. Number 0 holds the transitional objects and the common features."""

    number: int
    size: int
    objects: tuple[Any, ...]
    features: tuple[Any, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Score(Result):
    general: float
    featurewise: float
    chance_probability: float
    """Of exactly these class sizes, if the features were independent. It is not a p-value."""
    within_guards: bool
    blocks: Table[Block]
    feature_groups: pd.Series = field(repr=False)
    """0 for a common feature."""
    object_classes: pd.Series = field(repr=False)
    """0 for a transitional object."""
    log_chance_probability: float = field(repr=False)
    tolerance: float = field(repr=False)
    presences: Presences = field(repr=False)

    @property
    def strays(self) -> list[tuple[Any, Any]]:
        """Each object of a class that has a feature of another class, with that feature."""
        rows, columns = np.nonzero(self.presences.cells & outside_blocks(self.object_classes, self.feature_groups))
        return list(zip(self.presences.objects[rows], self.presences.features[columns], strict=True))

    def order(self) -> tuple[np.ndarray, np.ndarray]:
        """Positions of the objects and the features: block by block with 0 last, each block by falling sums."""
        cells, classes, groups = self.presences.cells, self.object_classes.to_numpy(), self.feature_groups.to_numpy()
        own = cells & (classes[:, None] == groups)
        leaning = group_counts(cells, groups)[:, 1:].argmax(axis=1) if groups.any() else classes
        row_sums = np.where(classes > 0, own.sum(axis=1), cells[:, groups > 0].sum(axis=1))
        column_sums = np.where(groups > 0, own.sum(axis=0), cells.sum(axis=0))
        rows = np.lexsort((-row_sums, leaning, row_sums == 0, classes, classes == 0))
        return rows, np.lexsort((-column_sums, groups, groups == 0))

    def rearranged(self) -> pd.DataFrame:
        """The table with its blocks on the diagonal."""
        rows, columns = self.order()
        return self.presences.to_frame().iloc[rows, columns].astype(int)


def score(matrix: Any, feature_groups: Any, *, tolerance: float = 0, guards: Guards | None = None) -> Score:
    """Scores the classification that follows from a group for each feature: 1, 2, ..., or 0 for a common one.

    The groups are a list in the order of the columns, or a Series or dictionary by their names.

    >>> round(score([[1, 0, 1], [1, 0, 0], [0, 1, 1], [0, 1, 0]], [1, 2, 0]).general, 3)
    5.545
    """
    presences = as_presences(matrix)
    groups = checked_groups(feature_groups, presences.features)
    return score_groups(presences, groups, tolerance, guards or Guards())


def score_groups(presences: Presences, groups: np.ndarray, tolerance: float, guards: Guards) -> Score:
    cells, objects = presences.cells, len(presences.objects)
    classes = classes_from(group_counts(cells, groups), tolerance)
    sizes = np.bincount(classes, minlength=groups.max() + 1)

    # Each column falls into three parts: in its class, among the transitional objects, and elsewhere.
    ones, is_marker = cells.sum(axis=0), groups > 0
    own, own_cells = (cells & (classes[:, None] == groups)).sum(axis=0) * is_marker, sizes[groups] * is_marker
    border, border_cells = cells[classes == 0].sum(axis=0) * is_marker, sizes[0] * is_marker
    rest, rest_cells = ones - own - border, objects - own_cells - border_cells
    by_column = entropy(own, own_cells) + entropy(border, border_cells) + entropy(rest, rest_cells)
    by_block = (
        entropy(np.bincount(groups, own), np.bincount(groups, own_cells)).sum()
        + entropy(border.sum(), border_cells.sum())
        + entropy(np.bincount(is_marker, rest), np.bincount(is_marker, rest_cells)).sum()
    )

    log_chance = _log_chance(ones / objects, groups, sizes)
    blocks = [
        Block(k, int(sizes[k]), tuple(presences.objects[classes == k]), tuple(presences.features[groups == k]))
        for k in (*range(1, len(sizes)), 0)
    ]
    return Score(
        general=max(float(entropy(ones.sum(), cells.size) - by_block), 0.0),
        featurewise=max(float((entropy(ones, objects) - by_column).sum()), 0.0),
        chance_probability=math.exp(log_chance),
        within_guards=bool(
            sizes[0] <= guards.most_transitional(objects)
            and len(sizes) > 2
            and sizes[1:].min() >= guards.smallest(objects)
        ),
        blocks=Table(blocks),
        feature_groups=pd.Series(groups, presences.features, name="group"),
        object_classes=pd.Series(classes, presences.objects, name="class"),
        log_chance_probability=log_chance,
        tolerance=float(tolerance),
        presences=presences,
    )


def group_counts(cells: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each object, how many features it has in group 0, 1, ..."""
    return np.column_stack([cells[:, groups == k].sum(axis=1) for k in range(groups.max() + 1)])


def classes_from(counts: np.ndarray, tolerance: float) -> np.ndarray:
    """An object is in its leading group's class, unless too many of its characteristic features are in others."""
    marks = np.column_stack([np.zeros(len(counts), int), counts[:, 1:]])
    total = marks.sum(axis=1)
    is_clear = total - marks.max(axis=1) <= strays_allowed(tolerance, total.max(initial=0))[total]
    return np.where(is_clear, marks.argmax(axis=1), 0)


def outside_blocks(classes: Any, groups: Any) -> np.ndarray:
    classes, groups = np.asarray(classes)[:, None], np.asarray(groups)
    return (classes > 0) & (groups > 0) & (classes != groups)


def x_log_x(x: Any) -> np.ndarray:
    return x * np.log(np.maximum(x, 1))


def entropy(ones: Any, cells: Any) -> np.ndarray:
    """Of that many cells, in nats."""
    return x_log_x(cells) - x_log_x(ones) - x_log_x(cells - ones)


def _log_chance(shares: np.ndarray, groups: np.ndarray, sizes: np.ndarray) -> float:
    with np.errstate(divide="ignore"):
        lacks = np.bincount(groups, np.log1p(-shares))[1:]  # the log chance of having no feature of each group
        pure = np.log(-np.expm1(lacks)) + [np.delete(lacks, k).sum() for k in range(len(lacks))]
        chances = np.append(np.log1p(-min(np.exp(pure).sum(), 1.0)), pure)
    ways = math.lgamma(sizes.sum() + 1) - sum(math.lgamma(size + 1) for size in sizes)
    return min(ways + float(sizes[sizes > 0] @ chances[sizes > 0]), 0.0)


def checked_groups(given: Any, features: pd.Index) -> np.ndarray:
    if isinstance(given, pd.Series):  # One that merely counts its items is a list.
        is_list = isinstance(given.index, pd.RangeIndex) and not given.index.isin(features).all()
        given = given.tolist() if is_list else given.to_dict()
    if isinstance(given, Mapping):
        groups = groups_by_name(given, features)
        if (groups < 0).any():
            raise DataError(f'Feature "{features[groups.argmin()]}" has no group. Give it one, or 0 if it is common.')
    elif np.array(given, dtype=object).ndim != 1 or len(given) != len(features):
        raise DataError(f"feature_groups must hold one group for each of the {len(features):,} features.")
    else:
        groups = groups_by_name(dict(zip(features, given, strict=True)), features)
    if len(used := np.unique(groups[groups > 0])) < 2:
        raise DataError("A classification needs two groups or more, numbered 1, 2, ... besides the common group 0.")
    if used[-1] > len(used):
        unused = np.flatnonzero(used != np.arange(1, len(used) + 1))[0] + 1
        raise DataError(f"No feature is in group {unused}. Number the groups 1, 2, ... without a gap.")
    return groups


def groups_by_name(given: Mapping[Any, Any], features: pd.Index) -> np.ndarray:
    """-1 for a feature that is not named."""
    groups, places = np.full(len(features), -1), {name: at for at, name in enumerate(features)}
    for name, group in given.items():
        if name not in places:
            raise DataError(f'There is no feature "{name}". {suggestion(name, features)}')
        if not (isinstance(group, int | float | np.integer | np.floating) and 0 <= group < 2**31 and group % 1 == 0):
            raise DataError(f'Feature "{name}" has the group "{group}", but a group is a whole number, 0 or more.')
        groups[places[name]] = group
    return groups
