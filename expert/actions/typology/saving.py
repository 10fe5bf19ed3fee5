"""The saved typology: writing it, reading it back, and using it on new objects."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd

from ....models.errors import DataError
from ....models.spelling import caseless
from ....models.typology.assigning import UNDECIDED, sure_classes
from ....models.typology.guards import strays_allowed
from ...knowledge.documents import parse_document
from ...knowledge.literals import spelt_like
from ...tables import Table, as_text
from ..registry import Names, Result, action
from .describing import Places, Typology, describe_objects, places_of
from .features import Feature, Matrix, levels_of, object_table, read_features, unclear_cells
from .sheets import Layout, Sheet

FORMAT = 1
KIND = "typology"


@dataclass(frozen=True, eq=False)
class SavedTypology(Result):
    made: date
    types: Names
    tolerance: float
    layout: Layout
    _name_column: str | None
    _present_marks: Names
    _absent_marks: Names
    _features: list[Feature]
    _groups: np.ndarray
    _unused: Names  # columns of the table that gave no feature

    @property
    def present_marks(self) -> Names:
        return self._present_marks

    @property
    def absent_marks(self) -> Names:
        return self._absent_marks

    @property
    def columns(self) -> Names:
        return tuple(dict.fromkeys(feature.column for feature in self._features))

    def to_data(self) -> dict[str, Any]:
        def written(group: int) -> list[Any]:
            return [_written(f) for f, k in zip(self._features, self._groups, strict=True) if k == group]

        return {
            "format": FORMAT,
            "kind": KIND,
            "made": self.made,
            "tolerance": self.tolerance,
            "types": [{"name": name, "features": written(k)} for k, name in enumerate(self.types, 1)],
            "common": written(0),
            "table": {
                "layout": self.layout,
                **({"names": self._name_column} if self._name_column else {}),
                "unused": list(self._unused),
                "present": list(self._present_marks),
                "absent": list(self._absent_marks),
            },
        }


def _written(feature: Feature) -> Any:
    if feature.level is not None:
        return {"name": feature.name, "column": feature.column, "level": feature.level}
    if feature.measured or feature.above:
        key = "value_above" if feature.measured else "count_above"
        return {"name": feature.name, "column": feature.column, key: feature.above}
    return feature.name


def _read(stored: Any) -> Feature:
    if isinstance(stored, str):
        return Feature(str(stored), str(stored))
    name, column = _texts([stored["name"], stored["column"]])
    if "level" in stored:
        return Feature(name, column, *_texts([stored["level"]]))
    above = float(stored["value_above" if "value_above" in stored else "count_above"])
    if not np.isfinite(above):
        raise ValueError
    return Feature(name, column, above=above, measured="value_above" in stored)


def _texts(stored: Any) -> tuple[Any, ...]:
    if not (isinstance(stored, list) and all(isinstance(item, str) for item in stored)):
        raise TypeError
    return tuple(map(str, stored))


@action("typology.save")
def save(matrix: Matrix, typology: Typology, present_marks: Names, absent_marks: Names, today: date) -> SavedTypology:
    score, used = typology._score, {feature.column for feature in matrix.features}
    about = today, tuple(typology.types.name), score.tolerance, matrix.sheet.layout, matrix.sheet.name_column
    unused = tuple(name for name in matrix.sheet.columns if name not in used)
    return SavedTypology(*about, present_marks, absent_marks, matrix.features, score.feature_groups.to_numpy(), unused)


@action("typology.read_model")
def read_model(text: str, file: str) -> SavedTypology:
    """From the text of a model.yaml. A plan is never given a path to open."""
    stored: Any = parse_document(text, file)
    if stored.get("kind") != KIND:
        raise DataError(f"{file} is not a saved typology. Name the model.yaml of an accepted case.")
    if stored.get("format") != str(FORMAT):
        raise DataError(f"{file} was written by a newer Konsil. Update Konsil to use it.")
    try:
        lists, table = [stored["common"], *(entry["features"] for entry in stored["types"])], stored["table"]
        types, tolerance = _texts([entry["name"] for entry in stored["types"]]), float(stored["tolerance"])
        strays_allowed(tolerance, 0)
        if len(types) < 2 or table["layout"] not in get_args(Layout) or not all(isinstance(f, list) for f in lists):
            raise ValueError
        features = [_read(feature) for features in lists for feature in features]
        groups = np.repeat(np.arange(len(lists)), list(map(len, lists)))
        if not groups.any() or len({feature.name for feature in features}) < len(features):
            raise ValueError
        name_column = _texts([table["names"]])[0] if "names" in table else None
        about = date.fromisoformat(stored["made"]), types, tolerance, table["layout"], name_column
        return SavedTypology(
            *about, _texts(table["present"]), _texts(table["absent"]), features, groups, _texts(table["unused"])
        )
    except (KeyError, TypeError, ValueError):
        raise DataError(f"{file} is damaged. Restore the file, or make the typology again.") from None


@dataclass(frozen=True)
class Whereabouts(Result):
    headers: Names
    in_cells_of: str | None  # the first column that lists some, if none is a header
    name_column: str | None  # the column that is called as it was when the typology was made


@action("typology.find_features")
def find_features(saved: SavedTypology, data: Table, widest_list: int) -> Whereabouts:
    """Where in a table the names of the typology's features stand."""
    names = [str(name) for name in data.frame.columns]
    ours = {caseless(name) for name in saved.columns}

    def holds_some(column: str) -> bool:
        cells = as_text(data, column).dropna().unique()
        return any(
            part.strip() in ours for cell in cells for part in (caseless(cell), *re.split("[,;]", caseless(cell)))
        )

    headers = tuple(name for name, known in _matched(names, saved).items() if known not in saved._unused)
    holder = None if headers else next(filter(holds_some, names[:widest_list]), None)
    as_before = spelt_like(saved._name_column, names) if saved._name_column else None
    return Whereabouts(headers, holder, as_before if as_before != holder else None)


def _matched(found: Sequence[str], saved: SavedTypology) -> dict[str, str]:
    """Our name for each of theirs, whatever the letter case, unless that leaves a doubt."""
    ours = dict.fromkeys([*saved.columns, *saved._unused])
    spare = sorted(ours.keys() - set(found))
    matched = {name: name if name in ours else spelt_like(name, spare) for name in found}
    targets = pd.Series(matched, dtype=object).dropna().drop_duplicates(keep=False)
    return {str(theirs): str(name) for theirs, name in targets.items()}


@dataclass(frozen=True, eq=False)
class Assigned(Result):
    lacking: Names  # characteristic features for which there is no column
    recognised: int  # columns that give a feature of the typology
    new_features: Names
    unknown_cells: int
    first_unknown: Names
    places: Places


@action("typology.assign")
def assign(
    saved: SavedTypology,
    sheet: Sheet,
    blank: Literal["absent", "not_recorded"],
    lacking_is_absent: bool,
    transitional: str,
) -> Assigned:
    matched = _matched(sheet.columns, saved)
    new = [name for name in sheet.columns if name not in matched]
    sheet = replace(sheet, columns=[matched.get(name, name) for name in sheet.columns])
    columns, is_marker = set(matched.values()), saved._groups > 0
    is_given = np.array([feature.column in columns for feature in saved._features])
    given = [saved._features[at] for at in np.flatnonzero(is_given & is_marker)]
    present, unknown = np.zeros((2, len(sheet.objects), len(is_given)), dtype=bool)
    present[:, is_given & is_marker], unclear = read_features(sheet, given, blank == "absent")
    unknown[:, is_given & is_marker], unknown[:, ~is_given] = unclear, not lacking_is_absent

    levels = {(f.column, caseless(f.level)) for f in saved._features if f.level is not None}
    for column in (name for name in dict.fromkeys(sorted(column for column, _ in levels)) if name in columns):
        new += [f"{column}: {level}" for level in levels_of(sheet, column) if (column, caseless(level)) not in levels]
    classes = sure_classes(present, unknown, saved._groups, saved.tolerance)
    table = pd.DataFrame(present, pd.Index(sheet.objects), pd.Index([feature.name for feature in saved._features]))
    objects = describe_objects(table, saved._groups, np.maximum(classes, 0), (transitional, *saved.types))
    lacking = tuple(table.columns[~is_given & is_marker])
    gaps = unclear_cells(sheet, given, unclear)
    return Assigned(lacking, int(is_given.sum()), tuple(new), *gaps, places_of(objects, classes == UNDECIDED))


@action("typology.all_objects")
def all_objects(sheet: Sheet) -> Table:
    return object_table(sheet, np.arange(len(sheet.objects)))
