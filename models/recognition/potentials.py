"""Potential functions (Aizerman, Braverman and Rozonoer 1964).

Every training object is a charge. The field of class c at x is Σ_i a_ic·K(x, x_i), and the strongest field wins.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import charges
from .calibration import least_loss, logarithm, softened
from .distances import Distance, Ruler, tiles
from .folds import splits
from .members import Member, number, sampled
from .packing import pack, unpack
from .samples import MATRIX_ROWS, TUNING_ROWS, Samples
from .spaces import Space, learned_weights, narrow, stretched, whitening

GRIDS = {  # widths, ridges
    "squared": ((0.15, 0.5, 2.0), (0.01, 0.3)),
    "euclidean": ((0.5, 2.0), (0.01, 0.3)),
    "city-block": ((0.3, 1.5), (0.03, 0.5)),
}
_HONEST_FOLDS = 3


@dataclass(frozen=True)
class PotentialRecipe:
    coding: str = "z"
    distance: Distance = "squared"
    feature_weights: str | tuple[float, ...] = "equal"
    potential: str = "exponential"
    charges: str = "least-squares"
    width: float | None = None
    ridge: float | None = None

    @property
    def counts(self) -> bool:
        """Whether each object simply adds its potential to its own class."""
        return self.charges in ("sum", "mean")

    def tune(self, samples: Samples) -> "Potentials":
        rows, part = sampled(samples, TUNING_ROWS)
        space = self.space(samples)
        (width, ridge), left_out = least_loss(self._candidates(space(part.values), part), part)
        member = Potentials(self, samples, width, ridge)
        if len(rows) < len(samples):
            left_out = member.solution[1]
        elif self.feature_weights in ("learned", "matrix") or self.coding == "whitened":
            left_out = self._honest(samples, width, ridge)
        member.left_out = left_out
        return member

    def build(self, samples: Samples, settings: Mapping[str, Any]) -> "Potentials":
        member = Potentials(self, samples, number(settings["width"], "width", 1e-9), number(settings["ridge"], "ridge"))
        if "charges" in settings:
            shape = (len(member.centres), len(samples.classes))
            member.solved = unpack(settings["charges"], shape, "charges"), np.empty(0)
        return member

    def space(self, samples: Samples) -> Space:
        def find() -> Space:
            base = self._base(samples)
            part = samples if self.feature_weights == "equal" else sampled(samples, TUNING_ROWS)[1]
            stretch = self._learn(base(part.values), part)
            return base if stretch is None else base.then(stretch)

        return samples.once(("space", self), find)

    def shape(self, falls: np.ndarray, rough: bool = False) -> np.ndarray:
        """The potential, from minus the distance in widths. Works in place. Seven digits take a third of the time."""
        if self.potential == "exponential":
            return np.exp(falls, out=falls, dtype=np.float32 if rough else None)
        return np.reciprocal(np.subtract(1, falls, out=falls), out=falls)

    def solve(
        self, potentials: np.ndarray, samples: Samples, ridge: float, first: int = 0
    ) -> tuple[np.ndarray, np.ndarray]:
        """The charges, and the left-out scores of the rows from `first` on."""
        if self.charges == "least-squares":
            return charges.least_squares(potentials, samples, ridge, first)
        if self.charges == "corrected":
            found, left_out = charges.corrected(potentials, samples)
            return found, left_out[first:]
        return self.counted(samples), self.count_others(potentials[first:], samples.groups[first:], samples)

    def counted(self, samples: Samples) -> np.ndarray:
        return samples.targets / (np.maximum(samples.sizes, 1) if self.charges == "mean" else 1)

    def count_others(self, potentials: np.ndarray, groups: np.ndarray, samples: Samples) -> np.ndarray:
        others, targets = groups[:, None] != samples.groups, samples.once("targets", lambda: samples.targets)
        fields = (potentials * others) @ targets
        return softened(logarithm(fields / np.maximum(others @ targets, 1) if self.charges == "mean" else fields))

    def _base(self, samples: Samples) -> Space:
        scale = "rank" if self.coding == "rank" else "none" if self.coding == "none" else "z"
        full = self.coding == "whitened" or self.feature_weights == "matrix"
        if isinstance(self.feature_weights, tuple):
            return Space(samples.coding, scale, np.array(self.feature_weights)[samples.coding.owners])
        return narrow(samples, scale) if full else Space(samples.coding, scale)

    def _learn(self, points: np.ndarray, samples: Samples) -> np.ndarray | None:
        if self.coding == "whitened":
            return whitening(points, samples)
        if self.feature_weights in ("learned", "matrix"):
            power = 0.5 if self.distance == "city-block" else 0.25
            return learned_weights(points, samples, power, self.feature_weights == "matrix")
        return None

    def _falls(self, points: np.ndarray, width: float = 1.0) -> np.ndarray:
        lengths = Ruler(points, self.distance).among()
        lengths *= -1 / (width * _mean(lengths))
        return lengths

    def _candidates(self, points: np.ndarray, samples: Samples) -> Iterator[tuple[tuple[float, float], np.ndarray]]:
        widths, ridges = GRIDS[self.distance]
        if self.charges != "least-squares":
            widths, ridges = (0.01, 0.03, 0.1, 0.3, 1.0), (0.0,)
        falls = self._falls(points)
        for width in widths if self.width is None else (self.width,):
            potentials = self.shape(falls * (1 / width), rough=self.ridge is None)
            for ridge in ridges if self.ridge is None else (self.ridge,):
                yield (width, ridge), self.solve(potentials, samples, ridge)[1]

    def _honest(self, samples: Samples, width: float, ridge: float) -> np.ndarray:
        """Left-out scores in spaces learned without the row. The space learned from all rows flatters them."""
        points, left_out = self._base(samples)(samples.values), np.empty_like(samples.targets)
        for known, held in splits(samples, _HONEST_FOLDS):
            order = np.concatenate([known, held])
            falls = self._falls(stretched(points[order], self._learn(points[known], samples.on(known))), width)
            potentials = self.shape(falls, rough=self.ridge is None)
            left_out[held] = self.solve(potentials, samples.on(order), ridge, len(known))[1]
        return left_out


class Potentials(Member):
    solved: tuple[np.ndarray, np.ndarray] | None = None  # Python 3.11's cached_property admits one thread at a time

    def __init__(self, recipe: PotentialRecipe, samples: Samples, width: float, ridge: float) -> None:
        self.recipe, self.samples, self.width, self.ridge = recipe, samples, width, ridge
        weights = recipe.feature_weights if isinstance(recipe.feature_weights, str) else "given"
        self.name = f"potentials ({recipe.coding}, {weights} weights)"
        self.space = recipe.space(samples)
        self.centres = np.arange(len(samples)) if recipe.counts else sampled(samples)[0]
        self.ruler = Ruler(self.space(samples.values[self.centres]), recipe.distance)
        part = self.space(sampled(samples, TUNING_ROWS)[1].values)
        self.mean_distance = _mean(Ruler(part, recipe.distance).among())

    @property
    def solution(self) -> tuple[np.ndarray, np.ndarray]:
        """The charges on the centres, and the left-out scores of the sampled rows."""
        self.solved = self.solved or self._solve()
        return self.solved

    def _solve(self) -> tuple[np.ndarray, np.ndarray]:
        recipe, samples = self.recipe, self.samples
        rows, part = sampled(samples)
        points = self.space(samples.values)
        if recipe.counts:
            pieces = [rows[tile] for tile in tiles(len(rows), len(samples))]
            scores = [recipe.count_others(self.at(points[piece]), samples.groups[piece], samples) for piece in pieces]
            return recipe.counted(samples), np.vstack(scores)
        if len(samples) > MATRIX_ROWS and recipe.charges == "least-squares":
            return charges.least_squares_on_centres(lambda some: self.at(points[some]), samples, self.ridge)
        first = 0 if len(samples) > TUNING_ROWS else len(part)  # tuning has scored the rows of a small table
        return recipe.solve(self.at(points[rows]), part, self.ridge, first)

    @property
    def settings(self) -> dict[str, Any]:  # pyright: ignore[reportIncompatibleVariableOverride]
        slow = len(self.centres) < len(self.samples)
        return {"width": self.width, "ridge": self.ridge} | ({"charges": pack(self.solution[0])} if slow else {})

    def at(self, points: np.ndarray, rough: bool = False) -> np.ndarray:
        return self.recipe.shape(self.ruler(points, -1 / (self.width * self.mean_distance)), rough)

    def fields(self, values: np.ndarray) -> np.ndarray:
        points, found = self.space(values), np.ascontiguousarray(self.solution[0])
        rough = len(self.centres) < len(self.samples)  # centres are an approximation already
        fields = np.vstack([self.at(points[tile], rough) @ found for tile in tiles(len(points), len(found))])
        return fields + found.sum(axis=0) if self.recipe.charges == "least-squares" else fields

    def scores(self, values: np.ndarray) -> np.ndarray:
        return softened(logarithm(self.fields(values))) if self.recipe.counts else self.fields(values)

    def pull(self, row: np.ndarray, decided: int, rival: int) -> np.ndarray:
        pulls, found = np.zeros(len(self.samples)), self.solution[0]
        pulls[self.centres] = self.at(self.space(row))[0] * (found[:, decided] - found[:, rival])
        return pulls


def _mean(lengths: np.ndarray) -> float:
    return mean if (mean := float(lengths.mean())) > 1e-14 else 1.0
