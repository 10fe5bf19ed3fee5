"""Turns feature values into coordinates. Everything here is learned from the training rows alone."""

from typing import Literal

import numpy as np

from .features import UNSEEN, Features

Scale = Literal["z", "rank", "none"]

MOST_LEVELS = 100  # of one category; rarer levels get no column of their own
_FARTHEST = 1e6  # standard deviations; keeps squares finite


class Coding:
    """Numbers come first, with the median in each gap. Then comes a 0/1 column for each level that repeats."""

    def __init__(self, features: Features, values: np.ndarray) -> None:
        is_category = np.array([feature.kind == "category" for feature in features])
        self.numbers, self.categories = np.flatnonzero(~is_category), np.flatnonzero(is_category)
        self._has_levels = np.array([bool(feature.levels) for feature in features])
        self._gap_level = np.array([len(feature.levels) for feature in features], dtype=float)
        self.typical = np.array([_typical(column, flag) for column, flag in zip(values.T, is_category, strict=True)])
        filled = self.filled(values)
        self._seen = {j: np.unique(filled[:, j]) for j in self.categories}
        self._levels = [_repeated(filled[:, j]) for j in self.categories]
        self._steps = [_mid_ranks(filled[:, j]) for j in self.numbers]
        self._moments = {"z": _moments(filled[:, self.numbers]), "rank": _moments(self.ranks(filled))}
        self.owners = np.concatenate([self.numbers, np.repeat(self.categories, list(map(len, self._levels)))])

    def filled(self, values: np.ndarray) -> np.ndarray:
        """A gap in a category is a level of its own."""
        filling, unknown = self.typical.copy(), np.isnan(values)
        filling[self.categories] = self._gap_level[self.categories]
        ordered = self.numbers[self._has_levels[self.numbers]]
        unknown[:, ordered] |= values[:, ordered] == UNSEEN
        return np.where(unknown, filling, values)

    def unseen(self, values: np.ndarray) -> np.ndarray:
        """A mask of the cells with a level that no training row has."""
        mask = (values == UNSEEN) & self._has_levels
        for j, seen in self._seen.items():
            mask[:, j] = ~np.isin(values[:, j], seen) & ~np.isnan(values[:, j])
        return mask

    def unknown(self, values: np.ndarray) -> np.ndarray:
        return np.isnan(values) | self.unseen(values)

    def ranks(self, filled: np.ndarray) -> np.ndarray:
        """Each number's mid-rank as a share of the training rows, interpolated between their values."""
        shares = np.empty((len(self.numbers), len(filled)))
        for share, j, (steps, ranks) in zip(shares, self.numbers, self._steps, strict=True):
            order = np.argsort(filled[:, j])  # a search for sorted values is several times as quick
            share[order] = np.interp(filled[order, j], steps, ranks)
        return shares.T

    def code(self, values: np.ndarray, scale: Scale = "z") -> np.ndarray:
        filled = self.filled(values)
        numbers = self.ranks(filled) if scale == "rank" else filled[:, self.numbers]
        if scale != "none":
            mean, deviation = self._moments[scale]
            with np.errstate(over="ignore"):
                numbers = np.clip((numbers - mean) / deviation, -_FARTHEST, _FARTHEST)
        flags = [filled[:, [j]] == levels for j, levels in zip(self.categories, self._levels, strict=True)]
        return np.hstack([numbers, *flags])

    def by_feature(self, amounts: np.ndarray) -> np.ndarray:
        """Sums amounts for the coded columns into amounts for the features, row by row."""
        totals = np.zeros((len(amounts), len(self.typical)))
        starts = np.flatnonzero(np.diff(self.owners, prepend=-1))
        totals[:, self.owners[starts]] = np.add.reduceat(amounts, starts, axis=1)
        return totals


def _typical(column: np.ndarray, is_category: bool) -> float:
    present = column[~np.isnan(column)]
    if not len(present):
        return 0.0
    return float(np.bincount(present.astype(int)).argmax() if is_category else np.median(present))


def _repeated(column: np.ndarray) -> np.ndarray:
    levels, counts = np.unique(column, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: np.clip((counts > 1).sum(), 1, MOST_LEVELS)]
    return levels[np.sort(commonest)]


def _mid_ranks(column: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    steps, counts = np.unique(column, return_counts=True)
    return steps, (np.cumsum(counts) - counts / 2) / len(column)


def _moments(numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A constant column gets an infinite deviation, so that it is 0 for every row."""
    size = np.maximum(np.abs(numbers).max(axis=0), np.finfo(float).tiny)
    scaled = numbers / size
    return scaled.mean(axis=0) * size, np.where(np.ptp(scaled, axis=0) > 0, scaled.std(axis=0) * size, np.inf)
