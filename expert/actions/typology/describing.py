"""A typology as people read it: its types, objects and features, and the rearranged table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

import numpy as np
import pandas as pd

from ....models.errors import DataError
from ....models.spelling import caseless
from ....models.typology import Classification, Score
from ....models.typology.scoring import classes_from, group_counts, outside_blocks, score_groups
from ....models.typology.task import Task
from ..registry import Columns, Names, Numbers, Result, action

Status = Literal["typed", "mixed", "unmarked", "undecided"]


@dataclass(frozen=True)
class Answers(Columns):
    name: Sequence[str]
    answer: Sequence[str]


@dataclass(frozen=True, eq=False)
class Types(Columns):
    number: Numbers
    name: Sequence[str]
    size: Numbers
    density: Numbers
    features: Sequence[Names]
    typical: Sequence[str | None]  # the object with most of them, among those with fewest strays
    _objects: Sequence[Names]

    @property
    def objects(self) -> Sequence[Names]:
        return self._objects


@dataclass(frozen=True, eq=False)
class Features(Columns):
    name: Sequence[str]
    group: Numbers
    type: Sequence[str]
    total: Numbers
    in_type: Numbers
    type_size: Numbers
    in_transitional: Numbers


@dataclass(frozen=True, eq=False)
class Objects(Columns):
    name: Sequence[str]
    number: Numbers
    type: Sequence[str]
    status: Sequence[Status]
    between: Sequence[Names]  # the types of which it has features
    marks: Sequence[Names]  # its characteristic features, but for the strays
    strays: Sequence[Names]


@dataclass(frozen=True, eq=False)
class Typology(Result):
    informativeness: float
    general: float
    featurewise: float
    chance_probability: float
    within_guards: bool
    transitional: int
    types: Types
    _score: Score
    _names: Names  # of class 0, 1, ...
    _common: str

    @cached_property
    def features(self) -> Features:
        """In the order of the rearranged table."""
        cells, at = self._score.presences.cells, self._score.order()[1]
        classes, groups = self._score.object_classes.to_numpy(), self._score.feature_groups.to_numpy()[at]
        sizes = np.bincount(classes, minlength=len(self._names))
        return Features(
            list(self._score.presences.features[at]),
            groups,
            [self._names[k] if k else self._common for k in groups],
            cells.sum(axis=0)[at],
            np.where(groups > 0, (cells[:, at] & (classes[:, None] == groups)).sum(axis=0), np.nan),
            np.where(groups > 0, sizes[groups], np.nan),
            cells[classes == 0].sum(axis=0)[at],
        )

    @cached_property
    def objects(self) -> Objects:
        """In the order of the data."""
        score = self._score
        table, groups = score.presences.to_frame(), score.feature_groups.to_numpy()
        return describe_objects(table, groups, score.object_classes.to_numpy(), self._names)


def describe_objects(table: pd.DataFrame, groups: np.ndarray, classes: np.ndarray, names: Names) -> Objects:
    cells, features = table.to_numpy(), table.columns.to_numpy(dtype=object)
    touched, types = group_counts(cells, groups)[:, 1:] > 0, np.array(names[1 : groups.max() + 1], dtype=object)
    strays = cells & outside_blocks(classes, groups)
    return Objects(
        list(table.index),
        classes,
        [names[k] for k in classes],
        ["typed" if k else "mixed" if some else "unmarked" for k, some in zip(classes, touched.sum(1), strict=True)],
        [tuple(types[row]) for row in touched],
        [tuple(features[row]) for row in cells & (groups > 0) & ~strays],
        [tuple(features[row]) for row in strays],
    )


@action("typology.describe")
def describe(
    task: Task,
    best: Classification,
    type_word: str,
    transitional: str,
    common: str,
    names: Answers | None = None,
    moves: Answers | None = None,
) -> Typology:
    """The classification under the expert's names, and scored again if features were moved."""
    titles = list(names.answer) if names else [f"{type_word} {k}" for k in range(1, best.classes + 1)]
    taken = [caseless(title) for title in (transitional, common, *titles)]
    if twice := [title for title in titles if taken.count(caseless(title)) > 1]:
        raise DataError(f'The name "{twice[0]}" is in use twice. Give each type a name of its own.')
    groups = best.feature_groups.copy()
    for feature, place in zip(moves.name, moves.answer, strict=True) if moves else ():
        groups[feature] = [common, *titles].index(place)
    score = score_groups(task.presences, groups.to_numpy(), task.tolerance, task.guards)
    types = _types(score, titles if best.found else [])
    within_guards = score.within_guards and bool(types.size.all())
    scores = getattr(score, task.criterion), score.general, score.featurewise, score.chance_probability
    return Typology(*scores, within_guards, score.blocks[-1].size, types, score, (transitional, *titles), common)


def _types(score: Score, titles: list[str]) -> Types:
    (rows, columns), table = score.order(), score.presences
    classes, groups = score.object_classes.to_numpy()[rows], score.feature_groups.to_numpy()[columns]
    blocks = [(rows[classes == k], columns[groups == k]) for k in range(1, len(titles) + 1)]
    # Within a type, the marks of other types are strays. The objects come with most marks of their own first.
    marked = table.cells[:, columns[groups > 0]].sum(axis=1)
    strays = [marked[own] - table.cells[np.ix_(own, marks)].sum(axis=1) for own, marks in blocks]
    return Types(
        np.arange(1, len(titles) + 1),
        titles,
        np.array([len(own) for own, _ in blocks]),
        np.array([table.cells[np.ix_(own, marks)].mean() if len(own) else np.nan for own, marks in blocks]),
        [tuple(table.features[marks]) for _, marks in blocks],
        [
            str(table.objects[own[few.argmin()]]) if len(own) else None
            for (own, _), few in zip(blocks, strays, strict=True)
        ],
        [tuple(table.objects[np.sort(own)]) for own, _ in blocks],
    )


@dataclass(frozen=True)
class Portraits(Columns):
    name: Sequence[str]
    size: Numbers
    typical: Sequence[str | None]
    objects: Sequence[Names]
    always: Sequence[Names]
    mostly: Sequence[Names]
    sometimes: Sequence[Names]


@action("typology.portray")
def portray(typology: Typology, mostly_above: float) -> Portraits:
    """Each type's features, by the share of its objects that have them."""
    types, features = typology.types, typology.features
    names, shares = np.array(features.name, dtype=object), features.in_type / np.maximum(features.type_size, 1)
    bands = (shares == 1, (shares > mostly_above) & (shares < 1), (shares > 0) & (shares <= mostly_above))
    lists = ([tuple(names[band & (features.group == k)]) for k in types.number] for band in bands)
    return Portraits(types.name, types.size, types.typical, types.objects, *lists)


@dataclass(frozen=True, eq=False)
class Places(Result):
    """One value for each row of the plan's table."""

    name: Sequence[str]
    type: Sequence[str | None]
    status: Sequence[Status]
    marks: Sequence[Names]
    strays: Sequence[Names]


@action("typology.places")
def places(typology: Typology) -> Places:
    return places_of(typology.objects, np.zeros(len(typology.objects.name), dtype=bool))


def places_of(objects: Objects, is_undecided: np.ndarray) -> Places:
    def each(cells: Sequence[Any], if_undecided: Any = ...) -> Any:
        column = np.fromiter(cells, dtype=object, count=len(cells))
        return column if if_undecided is ... else np.where(is_undecided, if_undecided, column)

    outcomes = each(objects.type, None), each(objects.status, "undecided")
    return Places(each(objects.name), *outcomes, each(objects.marks), each(objects.strays))


@action("typology.nearly_typed")
def nearly_typed(best: Classification, tolerance: float) -> Names:
    """The transitional objects that this tolerance would put in a type."""
    classes = classes_from(group_counts(best.presences.cells, best.feature_groups.to_numpy()), tolerance)
    return tuple(best.presences.objects[(classes > 0) & (best.object_classes.to_numpy() == 0)])


@dataclass(frozen=True, eq=False)
class Cells(Columns):
    row: Sequence[str]
    column: Sequence[str]
    row_group: Sequence[str]
    column_group: Sequence[str]
    share: Numbers
    stray: Sequence[bool]


@dataclass(frozen=True, eq=False)
class Picture(Result):
    objects_in_a_row: int
    features_in_a_column: int
    _cells: Cells

    @property
    def cells(self) -> Cells:
        return self._cells


@action("typology.picture")
def picture(typology: Typology, most_rows: int, most_columns: int) -> Picture:
    """The rearranged table. If it is too large, neighbours in one block share a row or a column.

    Of the empty cells, only those of the first row and column are listed. They fix the order.
    """
    score = typology._score
    (rows, columns), table = score.order(), score.presences
    classes, groups = score.object_classes.to_numpy()[rows], score.feature_groups.to_numpy()[columns]
    tops, heights, row_names = _bands(classes, list(table.objects[rows]), most_rows)
    lefts, widths, column_names = _bands(groups, list(table.features[columns]), most_columns)
    sums = np.add.reduceat(np.add.reduceat(table.cells[rows][:, columns], tops, 0, dtype=np.int32), lefts, 1)
    is_listed = sums > 0
    is_listed[0], is_listed[:, 0] = True, True
    row, column = np.nonzero(is_listed)
    cells = Cells(
        [row_names[at] for at in row],
        [column_names[at] for at in column],
        [typology._names[k] for k in classes[tops][row]],
        [typology._names[k] if k else typology._common for k in groups[lefts][column]],
        (sums / np.outer(heights, widths))[row, column],
        (outside_blocks(classes[tops], groups[lefts]) & (sums > 0))[row, column].tolist(),
    )
    return Picture(int(heights.max()), int(widths.max()), cells)


def _bands(blocks: np.ndarray, names: list[str], most: int) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """Where each band starts, how many lines it holds, and its name."""
    edges = [0, *np.flatnonzero(np.diff(blocks)) + 1, len(blocks)]
    step = 1 if len(blocks) <= most else -(-2 * len(blocks) // max(most, 1))  # With names lost, half as many will do.
    starts = np.concatenate([np.arange(start, end, step) for start, end in pairwise(edges)])
    sizes = np.diff(starts, append=len(blocks))
    return (
        starts,
        sizes,
        [names[at] + f" +{size - 1}" * (size > 1) for at, size in zip(starts, sizes.tolist(), strict=True)],
    )
