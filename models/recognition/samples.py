"""Labelled samples as arrays, in a seeded order that does not depend on the order of the table's rows."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from sklearn.utils import column_or_1d

from ..columns import gaps, read_column, read_levels
from ..errors import DataError
from .coding import Coding
from .features import Features, as_frame, choose_features, plain, read_features

Value = TypeVar("Value")

MOST_CLASSES = 500
TUNING_ROWS = 1000  # settings are chosen on at most so many rows
MATRIX_ROWS = 2000  # no square matrix is larger


@dataclass(frozen=True, eq=False)
class Samples:
    features: Features
    classes: np.ndarray
    values: np.ndarray = field(repr=False)
    y: np.ndarray = field(repr=False)  # positions in `classes`
    groups: np.ndarray = field(repr=False)  # 0, 1, ... in order of appearance; without groups, one for each row
    rows: np.ndarray = field(repr=False)  # positions in the user's table
    dropped: dict[str, str]
    _kept: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.y)

    def once(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """What several methods need from the same samples is worked out once."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.y, minlength=len(self.classes))

    @cached_property
    def weights(self) -> np.ndarray:
        """Each class weighs the same in all, and the mean weight is 1."""
        return len(self) / (np.count_nonzero(self.sizes) * self.sizes[self.y])

    @property
    def targets(self) -> np.ndarray:
        return np.eye(len(self.classes))[self.y]

    @cached_property
    def grouped(self) -> bool:
        return self.groups.max() + 1 < len(self)

    @cached_property
    def class_groups(self) -> np.ndarray:
        """In how many groups each class occurs."""
        pairs = np.unique(self.groups * len(self.classes) + self.y)
        return np.bincount(pairs % len(self.classes), minlength=len(self.classes))

    @property
    def testable(self) -> np.ndarray:
        """The rows whose class is still known when their group is left out."""
        return self.class_groups[self.y] > 1

    @cached_property
    def patterns(self) -> np.ndarray:
        """Rows that are equal in every feature have the same number."""
        return np.unique(np.nan_to_num(self.values, nan=np.inf), axis=0, return_inverse=True)[1].ravel()

    @cached_property
    def coding(self) -> Coding:
        return Coding(self.features, self.values)

    @cached_property
    def z(self) -> np.ndarray:
        return self.coding.code(self.values)

    def spread(self, most: int) -> np.ndarray:
        """The positions of at most so many rows, taken from the classes in turn, so that rare ones stay whole."""
        turn = pd.Series(self.y).groupby(self.y).cumcount().to_numpy()
        return np.sort(np.argsort(turn, kind="stable")[:most])

    def on(self, rows: np.ndarray) -> "Samples":
        """Some of the rows, with the same list of classes."""
        groups = pd.factorize(self.groups[rows])[0]
        return replace(self, values=self.values[rows], y=self.y[rows], groups=groups, rows=self.rows[rows])

    def for_training(self) -> "Samples":
        """Without the classes that have no row, and without groups that leave no two classes to tune on."""
        present, y = np.unique(self.y, return_inverse=True)
        groups = self.groups if (self.class_groups > 1).sum() > 1 else np.arange(len(self))
        return replace(self, classes=self.classes[present], y=y, groups=groups)


def read_samples(table: Any, labels: Any, groups: Any = None, seed: int = 0, keep_constant: bool = False) -> Samples:
    """Rows without a class are left out. A row without a group is a group by itself."""
    frame = as_frame(table)
    classes, y = read_labels(labels, len(frame))
    rows = np.flatnonzero(y >= 0)
    features, dropped = choose_features(_checked(frame).iloc[rows], keep_constant)
    values, y, codes = read_features(features, frame)[rows], y[rows], read_groups(groups, len(frame))[rows]
    order = np.lexsort([codes, y, *values.T])[shuffler(seed).permutation(len(y))]
    codes = np.where(codes[order] < 0, -1 - np.arange(len(y)), codes[order])
    return Samples(features, classes, values[order], y[order], pd.factorize(codes)[0], rows[order], dropped)


def shuffler(seed: int) -> np.random.RandomState:
    """The one generator whose stream numpy keeps the same in every version."""
    if not isinstance(seed, int | np.integer) or not 0 <= seed < 2**32:
        raise DataError(f"The seed must be a whole number from 0 to {2**32 - 1}, not {seed}.")
    return np.random.RandomState(seed)


def read_labels(labels: Any, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The classes in sort order, and each row's position among them, or -1 where the cell is empty."""
    if labels is None:
        raise DataError("Learning requires y to be passed, but the target y is None. Give the class of each row.")
    source = f'Column "{labels.name}"' if getattr(labels, "name", None) else "The list of classes"
    codes, found = pd.factorize(_one_per_row(labels, count, "classes"))
    names = [name.item() if isinstance(name, np.generic) else name for name in found.tolist()]
    known = sorted((name for name in names if str(name).strip()), key=lambda name: (isinstance(name, str), name))
    if fractions := [name for name in known if isinstance(name, float) and not name.is_integer()]:
        raise DataError(
            f"{source} holds continuous numbers, such as {fractions[0]}, not classes. "
            "Choose a column of classes, or use regression."
        )
    if twice := [text for text, count in Counter(map(str, known)).items() if count > 1]:
        raise DataError(f'{source} has "{twice[0]}" both as a number and as text. Write each class in one way.')
    if len(known) < 2:
        held = f'only one class, "{known[0]}"' if known else "no class"
        raise DataError(f"{source} has {held}. Recognition needs samples of at least two classes.")
    if len(known) > MOST_CLASSES:
        raise DataError(f"{source} has {len(known):,} classes, and the limit is {MOST_CLASSES}. Is it an identifier?")
    position = {name: code for code, name in enumerate(known)}
    return class_array(known), np.array([*(position.get(name, -1) for name in names), -1])[codes]


def class_array(labels: list[Any]) -> np.ndarray:
    plain_numbers = {type(label) for label in labels} in ({int}, {float}, {bool})
    return np.array(labels, dtype=None if plain_numbers else object)


def read_groups(groups: Any, count: int) -> np.ndarray:
    """Letter case and spacing do not part a group. A row with no group gets −1."""
    if groups is None:
        return np.full(count, -1)
    found = read_levels("", _one_per_row(groups, count, "groups"))
    return np.append(pd.factorize(pd.Series(map(plain, found.levels), dtype=object))[0], -1)[found.values]


def _one_per_row(given: Any, count: int, what: str) -> pd.Series:
    if not isinstance(given, pd.Series):
        try:
            array = np.asarray(given, dtype=object if isinstance(given, list | tuple) else None)
            given = pd.Series(column_or_1d(array, warn=True))
        except ValueError:
            raise DataError(f"The {what} must be one column, with a value for each row.") from None
    if len(given) != count:
        raise DataError(f"The table has {count:,} rows, but {len(given):,} {what} are given. Give one for each row.")
    return given


def _checked(frame: pd.DataFrame) -> pd.DataFrame:
    """Finds an infinite value before rows are left out, so that the error has the right row."""
    gaps(read_column(str(name), series) for name, series in frame.items() if series.dtype.kind == "f")
    return frame
