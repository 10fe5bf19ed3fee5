"""From the columns of a sheet to features that are present or absent, and what is odd about those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from ....models.errors import DataError
from ....models.spelling import caseless
from ....models.typology.presences import Presences, check_size
from ...tables import Column, Table, take_rows
from ..registry import Columns, Names, Numbers, Result, action
from .marks import ABSENT, BLANK, NUMBER, PRESENT, UNKNOWN, WORD
from .sheets import Sheet

_PLACES_NAMED = 8


@dataclass(frozen=True)
class Feature:
    """Present where its column holds the level. Without a level: where it holds a mark, or a number over `above`."""

    name: str
    column: str
    level: str | None = None
    above: float = 0
    measured: bool = False  # Any number is then a value, but a mark or a blank cell is not.


def read_features(sheet: Sheet, features: Sequence[Feature], blank_is_absent: bool) -> tuple[np.ndarray, np.ndarray]:
    """Object x feature: where each is present, and where that is not known."""
    check_size(len(sheet.objects), len(features))
    sorts, numbers = sheet.vocabulary.sorts, sheet.vocabulary.numbers
    texts = np.array([caseless(text) for text in sheet.vocabulary.texts], dtype=object)
    places = {name: at for at, name in enumerate(sheet.columns)}
    is_gap = (sorts == UNKNOWN) | ((sorts == BLANK) & (not blank_is_absent))
    present, unknown = np.zeros((2, len(features), len(sheet.objects)), dtype=bool)
    for at, feature in enumerate(features):
        codes = sheet.codes[:, places[feature.column]]
        sort, number = sorts[codes], numbers[codes]
        if feature.level is not None:
            present[at], unknown[at] = texts[codes] == caseless(feature.level), is_gap[codes]
        elif feature.measured:
            present[at], unknown[at] = number > feature.above, np.isnan(number) | (sort == UNKNOWN)
        else:
            is_mark = (sort == PRESENT) & (np.isnan(number) | (feature.above == 0))
            present[at] = (sort != ABSENT) & ((number > feature.above) | is_mark)
            unknown[at] = is_gap[codes] | (sort == WORD) | ((sort == NUMBER) & (number < 0))
    return (present & ~unknown).T, unknown.T


def levels_of(sheet: Sheet, column: str) -> list[str]:
    """In order of first appearance. Capitals make no difference."""
    vocabulary, levels = sheet.vocabulary, {}
    codes = pd.unique(sheet.codes[:, sheet.columns.index(column)])
    for code, sort in zip(codes, vocabulary.sorts[codes], strict=True):
        if sort not in (BLANK, UNKNOWN) and (sort != ABSENT or vocabulary.texts[code].isalnum()):
            levels.setdefault(caseless(vocabulary.texts[code]), vocabulary.texts[code])
    return list(levels.values())


def unclear_cells(sheet: Sheet, features: Sequence[Feature], unknown: np.ndarray) -> tuple[int, Names]:
    """How many cells of the sheet are unknown, and the first few with their places."""
    places = {name: at for at, name in enumerate(sheet.columns)}
    is_unclear = np.zeros(sheet.codes.shape, dtype=bool)
    is_unclear[:, [places[feature.column] for feature in features]] = unknown
    found = np.argwhere(is_unclear)
    texts = [sheet.vocabulary.texts[sheet.codes[row, column]] for row, column in found[:_PLACES_NAMED]]
    shown = (f'"{text}"' if text else "a blank" for text in texts)
    return len(found), tuple(f"{text} for {sheet.place(*place)}" for text, place in zip(shown, found, strict=False))


def object_table(sheet: Sheet, rows: np.ndarray) -> Table:
    """A row for each of those objects: the user's own if there is one."""
    if sheet.layout == "rows":
        return take_rows(sheet.data, sheet.lines[rows])
    texts = np.array([None, *sheet.vocabulary.texts[1:]], dtype=object)
    frame = pd.DataFrame(texts[sheet.codes[rows]], columns=pd.Index(sheet.columns), dtype=object)
    title = sheet.name_column if sheet.layout == "list" and sheet.name_column else "object"
    while title in frame:
        title += "_"
    frame.insert(0, title, np.array(sheet.objects, dtype=object)[rows])
    numbers = sheet.data.rows[sheet.lines[rows]] if sheet.layout == "list" else rows + 1
    return Table(frame, tuple(Column(str(name), "text") for name in frame), numbers, name=sheet.data.name)


@dataclass(frozen=True)
class Thresholds(Columns):
    name: Sequence[str]
    answer: Numbers


@dataclass(frozen=True, eq=False)
class Matrix:
    """Presences, with the way in which they were made from a sheet."""

    sheet: Sheet
    rows: np.ndarray  # of the sheet
    features: list[Feature]
    presences: Presences

    def only(self, rows: np.ndarray, columns: np.ndarray) -> "Matrix":
        cells, objects, names = self.presences.cells, self.presences.objects, self.presences.features
        kept = Presences(cells[rows][:, columns], pd.Index(objects[rows]), pd.Index(names[columns]))
        return Matrix(self.sheet, self.rows[rows], [self.features[at] for at in np.flatnonzero(columns)], kept)


@dataclass(frozen=True, eq=False)
class Prepared(Result):
    objects: int
    features: int
    presences: int
    empty_objects: Names
    empty_features: Names
    single_features: Names
    twin_features: Names  # those that repeat an earlier one
    twins: Names  # the same, each with the earlier one
    _matrix: Matrix

    @property
    def matrix(self) -> Matrix:
        return self._matrix

    @property
    def object_names(self) -> Names:
        return tuple(self._matrix.presences.objects)

    @property
    def feature_names(self) -> Names:
        return tuple(self._matrix.presences.features)


@dataclass(frozen=True, eq=False)
class Coded(Result):
    unknown_cells: int
    first_unknown: Names
    objects_with_unknown: Names
    features_with_unknown: Names
    _matrix: Matrix

    @property
    def matrix(self) -> Matrix:
        """An unknown cell is not a presence."""
        return self._matrix


@action("typology.code")
def code(
    sheet: Sheet,
    columns: Names,
    categories: Names,
    thresholds: Thresholds,
    count_above: float,
    blank: Literal["absent", "not_recorded"],
) -> Coded:
    limits, used = dict(zip(thresholds.name, thresholds.answer.tolist(), strict=True)), set(columns)

    def features_of(column: str) -> Iterator[Feature]:
        if column in categories:
            yield from (Feature(f"{column}: {level}", column, level) for level in levels_of(sheet, column))
        elif column in limits:
            yield Feature(f"{column} > {limits[column]:.6g}", column, above=limits[column], measured=True)
        else:
            yield Feature(column, column, above=count_above)

    features = [feature for column in sheet.columns if column in used for feature in features_of(column)]
    objects, names = pd.Index(sheet.objects, dtype=object), pd.Index([f.name for f in features], dtype=object)
    if names.has_duplicates:
        raise DataError(f'Two features would be called "{names[names.duplicated()][0]}". Rename one of the columns.')
    present, unknown = read_features(sheet, features, blank == "absent")
    matrix = Matrix(sheet, np.arange(len(objects)), features, Presences(present, objects, names))
    affected = tuple(objects[unknown.sum(axis=1) > 0]), tuple(names[unknown.sum(axis=0) > 0])
    return Coded(*unclear_cells(sheet, features, unknown), *affected, matrix)


@action("typology.leave_out")
def leave_out(matrix: Matrix, objects: Names, features: Names) -> Prepared:
    matrix = matrix.only(~matrix.presences.objects.isin(objects), ~matrix.presences.features.isin(features))
    cells, rows, names = matrix.presences.cells, matrix.presences.objects, matrix.presences.features
    ones, first = cells.sum(axis=0), {}
    originals = [first.setdefault(column.tobytes(), name) for name, column in zip(names, cells.T, strict=True)]
    twins = {name: twin for name, twin, count in zip(names, originals, ones, strict=True) if name != twin and count > 1}
    odd = tuple(rows[cells.sum(axis=1) == 0]), tuple(names[ones == 0]), tuple(names[ones == 1]), tuple(twins)
    pairs = tuple(f"{name} (like {twin})" for name, twin in twins.items())
    return Prepared(len(rows), len(names), int(ones.sum()), *odd, pairs, matrix)


@action("typology.objects")
def objects_of(matrix: Matrix) -> Table:
    return object_table(matrix.sheet, matrix.rows)
