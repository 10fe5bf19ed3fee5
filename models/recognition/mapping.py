"""A map of the samples in two dimensions.

Axes fitted to the labels would separate even random labels. So each sample is placed by the class fields of a
fold that never saw it, and the map shows the main directions of those fields.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..display import Result
from ..threads import one_thread
from .features import as_frame, read_features
from .folds import splits
from .members import sampled
from .potentials import PotentialRecipe, Potentials
from .samples import TUNING_ROWS, Samples, read_samples
from .validation import testable

_RECIPE = PotentialRecipe("z", "euclidean", "matrix", width=2.0, ridge=0.3)


@dataclass(frozen=True, repr=False, eq=False)
class ClassMap(Result):
    points: np.ndarray = field(repr=False)  # two coordinates for each row of the table, labelled or not
    shown_share: float  # of the spread of the class fields
    field_axes: int  # 1 with two classes: the second axis is then the main direction of the features


@one_thread
def class_map(X: Any, y: Any, groups: Any = None, *, seed: int = 0) -> ClassMap:
    """Rows without a class are placed too."""
    samples = testable(read_samples(X, y, groups, seed))
    values, pairs = read_features(samples.features, as_frame(X)), list(splits(samples))
    folds = np.arange(len(values)) % len(pairs)
    for fold, (_, held) in enumerate(pairs):
        folds[samples.rows[held]] = fold
    fields = np.empty((len(values), len(samples.classes)))
    for fold, (known, _) in enumerate(pairs):
        part = sampled(samples.on(known), TUNING_ROWS)[1]
        found = Potentials(_RECIPE, part, 2.0, 0.3).fields(values[folds == fold])
        # Folds may lack a class. It gets the neutral field there, or its absence would mark the fold's rows.
        fields[folds == fold] = np.where(part.sizes > 0, found - 1 / np.count_nonzero(part.sizes), 0)
    points, spreads = _main_axes(fields, samples)
    if len(samples.classes) == 2:
        other = _main_axes(samples.coding.code(values), samples)[0][:, 0]
        points[:, 1] = other * points[samples.rows, 0].std() / (other[samples.rows].std() or 1)
    return ClassMap(points, float(spreads[:2].sum() / (spreads.sum() or 1)), min(2, len(samples.classes) - 1))


def _main_axes(points: np.ndarray, samples: Samples) -> tuple[np.ndarray, np.ndarray]:
    known = points[samples.rows[:TUNING_ROWS]]
    _, spreads, axes = np.linalg.svd(known - known.mean(axis=0), full_matrices=False)
    axes = axes[:2] * np.sign(axes[:2] @ np.sqrt(np.arange(1, points.shape[1] + 1)))[:, None]
    return (points - known.mean(axis=0)) @ axes.T, spreads**2
