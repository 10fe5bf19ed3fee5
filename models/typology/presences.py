"""A table of objects by features, each present or absent, with its names."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..errors import DataError

MAX_CELLS = 20_000_000


@dataclass(frozen=True, eq=False)
class Presences:
    cells: np.ndarray  # object x feature, true where present
    objects: pd.Index
    features: pd.Index

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.cells, self.objects, self.features)


def as_presences(matrix: Any) -> Presences:
    """From a DataFrame with the objects as its index, an array or a list of rows. Cells are 0/1 or false/true."""
    if isinstance(matrix, Presences):
        return matrix
    if hasattr(matrix, "toarray"):  # a sparse matrix
        check_size(*matrix.shape)
        matrix = matrix.toarray()
    try:
        frame = pd.DataFrame(matrix)
    except (ValueError, TypeError):
        raise DataError(
            "The matrix must be a table, with a row for each object and a column for each feature."
        ) from None
    if not frame.size:
        raise DataError("The matrix is empty. It needs a row for each object and a column for each feature.")
    check_size(*frame.shape)
    for kind, names in (("object", frame.index), ("feature", frame.columns)):
        if names.has_duplicates:
            raise DataError(f'More than one {kind} is called "{names[names.duplicated()][0]}". Give each its own name.')
    cells = frame.to_numpy()
    if cells.dtype.kind not in "biuf":
        cells = np.where(frame.isna(), np.nan, frame.to_numpy(dtype=object))
    if len(wrong := np.argwhere((cells != 0) & (cells != 1))):
        row, column = wrong[0]
        raise DataError(_what_is_wrong(frame, int(row), int(column), len(wrong)))
    return Presences(cells == 1, frame.index, frame.columns)


def check_size(objects: int, features: int) -> None:
    if objects * features > MAX_CELLS:
        raise DataError(
            f"There are {objects:,} objects and {features:,} features, and the limit is {MAX_CELLS:,} cells. "
            "Leave out the rarest features, or use a sample of the objects."
        )


def _what_is_wrong(frame: pd.DataFrame, row: int, column: int, count: int) -> str:
    cell, place = frame.iat[row, column], f'Object "{frame.index[row]}", feature "{frame.columns[column]}"'
    others = f" There are {count:,} such cells in all." if count > 1 else ""
    if pd.isna(cell) is True:
        return f"{place}: the cell is empty.{others} Put in 0 if it is absent, or leave out the object or the feature."
    if isinstance(cell, str) and frame.iloc[:, column].is_unique:
        remedy = f"If this column names the objects, make it the index: matrix.set_index({frame.columns[column]!r})."
    else:
        remedy = "Turn the cells into presences first. For counts, use: matrix > 0."
    shown = f'"{cell}"' if isinstance(cell, str) else cell
    return f"{place}: {shown} is not 0, 1, true or false.{others} {remedy}"
