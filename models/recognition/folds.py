"""Folds that keep each group whole and spread each class evenly."""

from collections.abc import Iterator

import numpy as np

from .samples import Samples


def draw_folds(samples: Samples, count: int = 5) -> np.ndarray:
    """Each row's fold. The samples are in a seeded order already, so dealing them out is a random draw."""
    if not samples.grouped:
        return np.argsort(np.argsort(samples.y, kind="stable")) % count
    shares = np.zeros((samples.groups.max() + 1, len(samples.classes)))
    np.add.at(shares, (samples.groups, samples.y), 1 / samples.sizes[samples.y])
    held, folds = np.zeros((count, len(samples.classes))), np.empty(len(shares), dtype=int)
    for group in np.argsort(-shares.max(axis=1), kind="stable"):
        # The fold with least of this group's classes takes it. Among equals, the smallest does.
        folds[group] = np.argmin(held @ (shares[group] + 1e-9))
        held[folds[group]] += shares[group]
    return folds[samples.groups]


def splits(samples: Samples, count: int = 5) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The positions of the training rows and of the held-out rows, for each fold."""
    folds = samples.once(("folds", count), lambda: draw_folds(samples, count))
    return ((np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds))
