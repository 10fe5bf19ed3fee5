"""Facts about the columns and the samples, before any recogniser is trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from ....models import regression
from ...knowledge.types import Unknown
from ...tables import Table
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .cells import numbers, training_frame
from .classes import JOIN, Labels
from .groups import Grouping, read_groups
from .lazy import recognition


@dataclass(frozen=True)
class ColumnFacts(Columns):
    """`distinct` and `empty_share` count the rows that have a class."""

    name: Sequence[str]
    kind: Sequence[Literal["number", "factor", "date"]]
    distinct: Numbers
    distinct_share: Numbers
    empty_share: Numbers
    empty_share_unlabelled: Numbers
    censored: Numbers
    grouping: Sequence[Grouping]  # how the column would put rows into groups
    whole_numbers: Sequence[bool]
    counts_rows: Sequence[bool]  # whole numbers that number the rows, or rise from each row to the next
    laid_out: Sequence[bool]  # equal values stand together, or each value has as many rows
    half_spread: Numbers  # half the distance between the quartiles, to two digits


@action("recognition.describe_columns")
def describe_columns(data: Table, labels: Labels) -> ColumnFacts:
    """One row for each column but that of the classes."""
    bounded = {name: numbers(data, name) for name in data.bounds}
    frame = data.frame.assign(**bounded).drop(columns=labels.column)
    has_class = labels.series().notna().to_numpy()
    known: Any = frame[has_class]
    empty = frame.isna()

    def grouping(column: regression.ColumnFacts) -> Grouping:
        if column.largest_group > 1:
            return "equal"
        is_measured = column.kind == "number" and not column.whole_numbers
        return "none" if is_measured or not column.distinct else read_groups(data, column.name)[0]

    def half_spread(column: regression.ColumnFacts) -> float:
        cells = known[column.name]
        spread = (cells.quantile(0.75) - cells.quantile(0.25)) or cells.std() if column.kind == "number" else np.nan
        return float(f"{spread / 2:.2g}")

    return tabled(
        ColumnFacts,
        regression.screen(frame).columns,
        distinct=lambda column: known[column.name].nunique(),
        empty_share=lambda column: empty[column.name][has_class].mean(),
        empty_share_unlabelled=lambda column: empty[column.name][~has_class].mean(),
        censored=lambda column: data.column(column.name).censored,
        counts_rows=lambda column: column.row_counter or (column.rising and column.whole_numbers),
        laid_out=lambda column: column.contiguous or column.smallest_group == column.largest_group,
        grouping=grouping,
        half_spread=half_spread,
    )


@dataclass(frozen=True)
class GroupEvidence(Columns):
    name: Sequence[str]
    groups: Numbers
    grouped_share: Numbers
    class_likeness: Numbers
    feature_likeness: Numbers


@action("recognition.group_evidence")
def group_evidence(data: Table, labels: Labels, columns: Names, features: Names, seed: int) -> GroupEvidence:
    """How alike the rows are that share a value in each of the columns."""
    if not (columns and features):
        return tabled(GroupEvidence, [])
    candidates = pd.DataFrame({name: read_groups(data, name)[1] for name in columns})
    found = recognition.group_likeness(training_frame(data, features), labels.series(), candidates, seed=seed)
    return tabled(GroupEvidence, found)


@dataclass(frozen=True)
class ClassFacts(Columns):
    name: Sequence[str]
    samples: Numbers
    share: Numbers
    groups: Numbers


@dataclass(frozen=True)
class Conflicts(Columns):
    """Rows that are equal in every feature, but not in class."""

    rows: Sequence[Names]
    classes: Sequence[Names]
    samples: Numbers


@dataclass(frozen=True, eq=False)
class Rows:
    """What the models take: a line for each row of the table, with or without a class."""

    x: pd.DataFrame
    y: pd.Series
    groups: np.ndarray | None
    data: Table


@dataclass(frozen=True, eq=False)
class Study(Result):
    rows: Rows
    features: Names  # without those that cannot tell any two samples apart
    repeated: int  # samples that repeat an earlier one's features
    classes: ClassFacts
    _conflicts: Conflicts

    @property
    def conflicts(self) -> Conflicts:
        return self._conflicts


@action("recognition.study")
def study(
    data: Table,
    labels: Labels,
    features: Names,
    categories: Names = (),
    group: str | None = None,
    equal_rows_together: bool = False,
    gap: float = 0,
) -> Study | Unknown:
    """Fixes the features, and the groups of rows that are never split between learning and testing."""
    if not features:
        return Unknown("There is no feature to learn from.")
    x, y = training_frame(data, features, categories), labels.series()
    groups = None if group is None else read_groups(data, group)[1].to_numpy()
    if equal_rows_together:
        groups = recognition.with_equal_rows(x, y, groups, gap=gap)
    found = recognition.screen(x, y, groups)
    classes = tabled(ClassFacts, found.classes, name=lambda size: size.label, samples=lambda size: size.rows)
    used = tuple(name for name in data.frame.columns if name in found.features)
    conflicts = tabled(
        Conflicts,
        found.conflicts,
        rows=lambda conflict: tuple(map(str, data.rows[list(conflict.rows)])),
        classes=lambda conflict: conflict.labels,
        samples=lambda conflict: len(conflict.rows),
    )
    return Study(Rows(x, y, groups, data), used, found.repeated, classes, conflicts)


@dataclass(frozen=True)
class NearCopies(Result):
    share: float
    sets: float


@action("recognition.near_copies")
def near_copies(study: Study, gap: float) -> NearCopies:
    found = recognition.near_copies(study.rows.x, study.rows.y, gap=gap)
    return NearCopies(found.share, found.sets)


@dataclass(frozen=True)
class SingleFeatures(Columns):
    name: Sequence[str]
    score: Numbers  # the held-out balanced accuracy of this feature alone
    separates: Sequence[bool]


@action("recognition.single_features")
def single_features(study: Study, seed: int) -> SingleFeatures:
    """Best first. The table is empty if nothing can be tested."""
    rows, is_testable = study.rows, np.count_nonzero(study.classes.groups > 1) > 1
    found = recognition.single_features(rows.x, rows.y, rows.groups, seed=seed) if is_testable else []
    return tabled(SingleFeatures, found, name=lambda one: one.feature, score=lambda one: one.balanced_accuracy)


@dataclass(frozen=True)
class Overlaps(Columns):
    name: Sequence[str]  # as `relabel` takes it
    first: Sequence[str]
    second: Sequence[str]
    overlap: Numbers


@dataclass(frozen=True)
class Compactness(Result):
    nearest: float  # the balanced accuracy of the nearest sample of another group
    shuffled: float
    p: float
    overlaps: Overlaps


@action("recognition.compactness")
def compactness(study: Study, shuffles: int, seed: int) -> Compactness:
    found = recognition.compactness(study.rows.x, study.rows.y, study.rows.groups, shuffles=shuffles, seed=seed)
    overlaps = tabled(Overlaps, found.overlaps, name=lambda pair: pair.first + JOIN + pair.second)
    return Compactness(found.balanced_accuracy, found.shuffled, found.p_value, overlaps)


@dataclass(frozen=True)
class MapPoints(Columns):
    across: Numbers
    up: Numbers
    given: Sequence[str | None]


@action("recognition.class_map")
def class_map(study: Study, seed: int) -> MapPoints:
    """A point for each row, in order of class. Rows with no class come last."""
    rows = study.rows
    given = rows.y.sort_values(kind="stable")
    points = recognition.class_map(rows.x, rows.y, rows.groups, seed=seed).points[given.index]
    return MapPoints(points[:, 0], points[:, 1], given.to_numpy(dtype=object, na_value=None).tolist())
