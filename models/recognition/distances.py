"""Distances between coded rows, a tile at a time, so that memory never grows with training rows × new rows."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist, pdist, squareform

from ..progress import beat

Distance = Literal["squared", "euclidean", "city-block"]

TILE_CELLS = 1 << 16  # fits a core's cache


def tiles(rows: int, width: int, cells: int = TILE_CELLS) -> Iterator[slice]:
    step = max(16, cells // max(width, 1))
    for start in range(0, max(rows, 1), step):
        beat()
        yield slice(start, start + step)


def squares(points: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", points, points)


class Ruler:
    """Measures from any rows to fixed points. A squared distance is one matrix product."""

    def __init__(self, points: np.ndarray, distance: Distance = "squared") -> None:
        self.points, self.distance = points, distance
        self._right = np.vstack([-2 * points.T, np.ones(len(points)), squares(points)])

    def __call__(self, rows: np.ndarray, factor: float = 1.0) -> np.ndarray:
        """The distances, times a factor."""
        if self.distance == "city-block":
            found = cdist(rows, self.points, "cityblock")
        else:
            left = np.column_stack([rows, squares(rows), np.ones(len(rows))])
            if self.distance == "squared":
                return (left * factor) @ self._right
            left[:, -2] -= 1e-12 * (1 + left[:, -2])  # the root would magnify rounding errors between equal rows
            found = left @ self._right
            np.sqrt(np.maximum(found, 0, out=found), out=found)
        return found if factor == 1 else np.multiply(found, factor, out=found)

    def among(self) -> np.ndarray:
        """The distances between the points themselves."""
        return squareform(pdist(self.points, "cityblock")) if self.distance == "city-block" else self(self.points)


def nearest(
    rows: np.ndarray, points: np.ndarray, count: int = 1, apart: tuple[np.ndarray, np.ndarray] | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """The positions of each row's nearest points, and their Euclidean distances.

    `apart` holds the groups of the rows and of the points. A point in a row's own group is then passed over.
    """
    right = np.vstack([-2 * points.T, squares(points)]).astype(np.float32)
    left = np.column_stack([rows, np.ones(len(rows))]).astype(np.float32)
    found = np.empty((len(rows), min(count, len(points))), dtype=np.intp)
    for tile in tiles(len(rows), len(points), 4 * TILE_CELLS):
        lengths = left[tile] @ right
        if apart:
            lengths[apart[0][tile, None] == apart[1]] = np.inf
        for place in found[tile].T:
            place[:] = lengths.argmin(axis=1)
            lengths[np.arange(len(place)), place] = np.inf
    return found, np.column_stack([np.sqrt(squares(rows - points[place])) for place in found.T])
