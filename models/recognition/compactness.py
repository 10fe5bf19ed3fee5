"""Do like objects share a class? All three families assume that they do."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..display import Result, Table
from ..progress import beat
from ..threads import one_thread
from .distances import nearest
from .intervals import balanced_mean
from .members import number
from .samples import Samples, read_samples, shuffler
from .validation import testable


@dataclass(frozen=True, repr=False)
class Overlap(Result):
    """The share of each class whose nearest object is of the other class, averaged over the two."""

    first: Any
    second: Any
    overlap: float


@dataclass(frozen=True, repr=False)
class Compactness(Result):
    balanced_accuracy: float  # of the nearest object outside the own group
    shuffled: float  # its mean when the labels are shuffled
    shuffles: int
    p_value: float
    overlaps: Table[Overlap]  # largest first; pairs that never meet are left out


@one_thread
def compactness(X: Any, y: Any, groups: Any = None, *, shuffles: int = 199, seed: int = 0) -> Compactness:
    samples = testable(read_samples(X, y, groups, seed))
    neighbours = _neighbours(samples)
    labels, tested = samples.classes.tolist(), samples.class_groups > 1

    def accuracy(y: np.ndarray) -> float:
        beat()
        return balanced_mean((y[neighbours] == y)[tested[y]], y[tested[y]])

    seen, shuffle, random = accuracy(samples.y), _Shuffle(samples), shuffler(seed)
    count = number(shuffles, "The number of shuffles", 1, 100_000, whole=True)
    chance = np.array([accuracy(shuffle(random)) for _ in range(count)])
    shares = np.zeros((len(labels), len(labels)))
    np.add.at(shares, (samples.y, samples.y[neighbours]), 1 / samples.sizes[samples.y])
    both = np.triu(shares + shares.T, 1) * np.outer(tested, tested) / 2
    overlaps = [Overlap(labels[a], labels[b], float(both[a, b])) for a, b in np.argwhere(both)]
    p_value = (1 + int((chance >= seen - 1e-12).sum())) / (count + 1)
    return Compactness(seen, float(chance.mean()), count, p_value, Table(sorted(overlaps, key=lambda o: -o.overlap)))


def _neighbours(samples: Samples) -> np.ndarray:
    """Equal rows take each other in turn. If they all took the first of them, its one label would decide the test."""
    found = nearest(samples.z, samples.z, apart=(samples.groups, samples.groups))[0][:, 0]
    order = np.argsort(samples.patterns, kind="stable")
    rows, following = order[:-1], order[1:]
    fits = (samples.patterns[rows] == samples.patterns[following]) & (samples.groups[rows] != samples.groups[following])
    found[rows[fits]] = following[fits]
    return found


class _Shuffle:
    """Groups of one class swap labels as wholes. The labels of mixed groups move in runs, so they stay clustered."""

    def __init__(self, samples: Samples) -> None:
        self._y, groups = samples.y, samples.groups
        self._labels = np.empty(groups.max() + 1, dtype=int)
        self._labels[groups] = samples.y
        mixed = np.bincount(groups, samples.y != self._labels[groups]) > 0
        self._pure, self._groups = np.flatnonzero(~mixed), groups
        self._mixed_rows = np.flatnonzero(mixed[groups])[np.argsort(groups[mixed[groups]], kind="stable")]

    def __call__(self, random: np.random.RandomState) -> np.ndarray:
        labels, rows = self._labels.copy(), self._mixed_rows
        labels[self._pure] = random.permutation(labels[self._pure])
        y = labels[self._groups]
        if len(rows):
            places = random.permutation(len(labels))[self._groups[rows]] + random.random_sample(len(rows))
            y[rows] = self._y[rows[np.argsort(places)]]
        return y
