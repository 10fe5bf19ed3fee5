"""What the two-way tables show before any model: empty cells, and columns that another one determines."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..display import Table
from .cases import Cases, Edge, Name
from .selection import check_limits

_SAMPLE_ROWS = 512


@dataclass(frozen=True)
class EmptyCell:
    edge: Edge
    levels: tuple[Any, Any]
    expected: float
    """If the two columns were independent."""


def empty_cells(cases: Cases, most: int) -> tuple[Table[EmptyCell], int]:
    """The `most` surprising ones, and how many there are in all."""
    check_limits(cases)
    observed, starts = cases.counter.pairs, cases.counter.starts
    column_of = np.repeat(cases.everything, cases.sizes)
    first, second = np.nonzero((observed == 0) & (column_of[:, None] < column_of))
    expected = observed[first, first] * observed[second, second] / cases.total

    def cell(at: int) -> EmptyCell:
        places = [(int(column_of[level]), level - starts[column_of[level]]) for level in (first[at], second[at])]
        a, b = (cases.levels[column][level] for column, level in places)
        return EmptyCell(cases.edge([column for column, _ in places]), (a, b), float(expected[at]))

    return Table(map(cell, np.argsort(-expected, kind="stable")[:most])), len(expected)


def determined(codes: dict[Name, np.ndarray], sizes: dict[Name, int]) -> dict[Name, Name]:
    """Each column whose level follows from the level of another, with that other. Of two copies, the first stays.

    Codes are from `coded`. An empty cell counts as a level, so that leaving such a column out loses nothing.
    """
    names = sorted(codes, key=lambda name: (-sizes[name], str(name)))
    if len(names) < 2:
        return {}
    rows = np.linspace(0, len(codes[names[0]]) - 1, _SAMPLE_ROWS).astype(int)
    sample, found = np.array([codes[name][rows] for name in names]), {}
    for at, name in enumerate(names):
        if name not in found:
            for other in np.flatnonzero(_follows(sample[at + 1 :], sample[at])) + at + 1:
                if names[other] not in found and _follows(codes[names[other]], codes[name]):
                    found[names[other]] = name
    return found


def _follows(columns: np.ndarray, cause: np.ndarray) -> np.ndarray:
    example = np.zeros(int(cause.max()) + 2, dtype=np.intp)
    example[cause] = np.arange(len(cause))
    return (columns == columns[..., example][..., cause]).all(axis=-1)
