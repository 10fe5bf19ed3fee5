"""Statistical recognition: regularised normal densities (Friedman 1989), or independent features."""

# scipy makes its BLAS and LAPACK functions at import, so a type checker cannot see them.
# pyright: reportAttributeAccessIssue=false

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from scipy.linalg import blas, lapack

from ..progress import beat
from .calibration import least_loss, softened
from .distances import squares
from .folds import splits
from .members import Member, number, sampled
from .samples import Samples
from .spaces import Space, class_means, narrow

BLENDS = (0.0, 0.5, 0.9)
SHRINKAGES = (0.001, 0.03, 0.3, 0.8)


@dataclass(frozen=True)
class BayesRecipe:
    blend: float | None = None
    shrinkage: float | None = None
    independent: bool = False

    def tune(self, samples: Samples) -> "Densities":
        blends = BLENDS if self.blend is None else (self.blend,)
        grid = list(product(blends, SHRINKAGES if self.shrinkage is None else (self.shrinkage,)))
        points, (rows, part) = self.space(samples)(samples.values), sampled(samples)
        logs = np.zeros((len(grid), len(rows), len(samples.classes)))
        for known, held in splits(samples):
            wanted = np.isin(rows, held)
            logs[:, wanted] = self.log_densities(samples, points, known, points[rows[wanted]], grid)
        (blend, shrinkage), left_out = least_loss(zip(grid, map(softened, logs), strict=True), part)
        member = Densities(self, samples, blend, shrinkage)
        member.left_out = left_out
        return member

    def build(self, samples: Samples, settings: Mapping[str, Any]) -> "Densities":
        blend, shrinkage = number(settings["blend"], "blend", 0, 1), number(settings["shrinkage"], "shrinkage", 0, 1)
        return Densities(self, samples, blend, shrinkage)

    def space(self, samples: Samples) -> Space:
        return Space(samples.coding) if self.independent else narrow(samples)

    def log_densities(
        self, samples: Samples, points: np.ndarray, known: Any, new: np.ndarray, grid: Sequence[tuple[float, float]]
    ) -> np.ndarray:
        """For each blend b and shrinkage g, with covariance (1−g)·[(1−b)·pooled + b·own] + g·mean variance·I."""
        points, y, classes = points[known], samples.y[known], len(samples.classes)
        logs = np.full((len(grid), len(new), classes), -np.inf)
        if self.independent:
            numbers = len(samples.coding.numbers)
            logs[:] = _level_logs(points[:, numbers:], y, new[:, numbers:], samples)
            points, new = points[:, :numbers], new[:, :numbers]
        else:
            logs[:, :, np.unique(y)] = 0
        if not points.size or not len(new):
            return logs
        means = class_means(points, y, classes)
        residuals = points - means[y]
        pooled = self._covariance(residuals)
        round_one = np.eye(len(pooled)) * max(pooled.diagonal().mean(), 1e-6)
        shared = {}
        for c in np.unique(y):
            beat()
            own, offsets = self._covariance(residuals[y == c]), np.asfortranarray(new - means[c])
            for log, (blend, shrinkage) in zip(logs, grid, strict=True):
                if blend or shrinkage not in shared:
                    mixed = (1 - shrinkage) * ((1 - blend) * pooled + blend * own) + max(shrinkage, 1e-8) * round_one
                    factor = lapack.dpotrf(mixed.T, lower=True, overwrite_a=True)[0]
                    shared |= {} if blend else {shrinkage: factor}
                else:
                    factor = shared[shrinkage]
                whitened = blas.dtrsm(1.0, factor, offsets, side=1, lower=1, trans_a=1)
                log[:, c] -= squares(whitened) / 2 + np.log(factor.diagonal()).sum()
        return logs

    def _covariance(self, residuals: np.ndarray) -> np.ndarray:
        return np.diag((residuals**2).mean(axis=0)) if self.independent else residuals.T @ residuals / len(residuals)


class Densities(Member):
    name = "bayes"

    def __init__(self, recipe: BayesRecipe, samples: Samples, blend: float, shrinkage: float) -> None:
        self.recipe, self.samples, self.space = recipe, samples, recipe.space(samples)
        self.settings = {"blend": blend, "shrinkage": shrinkage}
        self._points = self.space(samples.values)

    def scores(self, values: np.ndarray) -> np.ndarray:
        grid = [(self.settings["blend"], self.settings["shrinkage"])]
        return softened(self.recipe.log_densities(self.samples, self._points, slice(None), self.space(values), grid)[0])


def _level_logs(flags: np.ndarray, y: np.ndarray, new: np.ndarray, samples: Samples) -> np.ndarray:
    """The log probability of each row's levels in each class, with one added to every count."""
    owners = samples.coding.owners[len(samples.coding.numbers) :]
    members = np.eye(len(samples.classes))[y]
    sizes = members.sum(axis=0)
    shares = (flags.T @ members + 1) / (sizes + np.bincount(owners)[owners][:, None])
    return np.where(sizes > 0, new @ np.log(shares), -np.inf)
