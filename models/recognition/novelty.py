"""How unlike the training samples a row is, and which features make it so."""

import numpy as np

from .distances import nearest
from .members import number
from .samples import MATRIX_ROWS, Samples


def usual_distance(samples: Samples, quantile: float = 0.99) -> float:
    """A high quantile of the distance from a training sample to the nearest different one of another group."""

    def find() -> np.ndarray:
        rows = np.sort(np.unique(samples.z, axis=0, return_index=True)[1])
        points, groups = samples.z[rows], samples.groups[rows]
        groups = groups if len(np.unique(groups)) > 1 else rows
        return nearest(points[:MATRIX_ROWS], points, apart=(groups[:MATRIX_ROWS], groups))[1]

    return float(np.quantile(samples.once("nearest distances", find), number(quantile, "quantile", 0, 1))) or 1.0


def novelty(samples: Samples, values: np.ndarray, quantile: float = 0.99) -> tuple[np.ndarray, np.ndarray]:
    """Each row's distance to the nearest training sample, as a multiple of the usual one, and that sample."""
    found, lengths = nearest(samples.coding.code(values), samples.z)
    return lengths[:, 0] / usual_distance(samples, quantile), found[:, 0]


def far_features(samples: Samples, values: np.ndarray, neighbours: np.ndarray, excess: np.ndarray) -> list[np.ndarray]:
    """The fewest features without which each row would be near enough, worst first.

    `excess` is the share of the squared distance to the neighbour that must go.
    """
    parts = samples.coding.by_feature((samples.coding.code(values) - samples.z[neighbours]) ** 2)
    order = np.argsort(-parts, axis=1, kind="stable")
    running = np.take_along_axis(parts, order, axis=1).cumsum(axis=1)
    counts = (running < excess[:, None] * running[:, -1:]).sum(axis=1) + 1
    return [line[:count] for line, count in zip(order, counts, strict=True)]
