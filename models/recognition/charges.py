"""The charges that training objects carry, with the fields that each object feels when its group is left out."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import cho_solve

from ..errors import DataError
from ..progress import beat
from .distances import tiles
from .factoring import add_products, factorise, invert
from .folds import draw_folds, splits
from .members import sampled
from .samples import Samples

_SWEEPS = 50


def least_squares(
    potentials: np.ndarray, samples: Samples, ridge: float, first: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Solves G·a = Y with G = K + 1 + ridge/w. Leaving out group g misses its targets by (G⁻¹)_gg⁻¹·a_g.

    Left-out fields are given for the rows from `first` on. They need only the end of the Cholesky factor.
    """
    system, targets = (potentials + 1).T, samples.targets
    system[np.diag_indices_from(system)] += ridge / samples.weights
    charges = _solve(system, targets, ridge)
    if first == len(system):
        return charges, targets[first:]
    root = np.triu(system[first:, first:].T).T
    invert(root)  # the end of G⁻¹ is rootᵀ·root
    misses = charges[first:] / np.einsum("ij,ij->j", root, root)[:, None]
    for rows in samples.once(("groups by size", first), lambda: _groups_by_size(samples.groups[first:])):
        columns = root.T[rows]
        misses[rows] = np.linalg.solve(columns @ columns.transpose(0, 2, 1), charges[first + rows])
    return charges, targets[first:] - misses


def least_squares_on_centres(
    potentials_at: Callable[[np.ndarray], np.ndarray], samples: Samples, ridge: float
) -> tuple[np.ndarray, np.ndarray]:
    """The same loss over all rows, with charges on the sampled rows alone. Left-out fields come from folds."""
    centres, _ = sampled(samples)
    folds, roots, targets = draw_folds(samples), np.sqrt(samples.weights)[:, None], samples.targets

    def columns_for(rows: np.ndarray) -> np.ndarray:
        found = np.empty((len(rows), len(centres)))
        for tile in tiles(len(rows), len(centres)):
            np.add(potentials_at(rows[tile]), 1, out=found[tile])
        return found

    among, count = columns_for(centres), folds.max() + 1
    grams, moments = np.zeros((count, *among.shape)).mT, np.zeros((count, len(centres), len(samples.classes)))
    for fold in range(count):
        rows = np.flatnonzero(folds == fold)
        for block in (rows[tile] for tile in tiles(len(rows), len(centres), 1 << 20)):
            weighted = columns_for(block)
            weighted *= roots[block]
            add_products(grams[fold], weighted)
            moments[fold] += weighted.T @ (targets[block] * roots[block])
    gram, moment = ridge * among.T, moments.sum(axis=0)
    for part in grams:
        gram += part
    gram[np.diag_indices_from(gram)] += 1e-13 * np.trace(gram)  # centres may be equal

    left_out = np.empty((len(centres), len(samples.classes)))
    for fold in np.unique(folds[centres]):
        held, others = folds[centres] == fold, np.subtract(gram, grams[fold], out=grams[fold])
        left_out[held] = among[held] @ _solve(others, moment - moments[fold], ridge)
    return _solve(gram, moment, ridge), left_out


def _solve(system: np.ndarray, right: np.ndarray, ridge: float) -> np.ndarray:
    """The system is left as its Cholesky factor."""
    if not factorise(system):
        raise DataError(f"The charges cannot be found with ridge {ridge:g}. Give a larger ridge.")
    return cho_solve((system, True), right, check_finite=False)


def corrected(potentials: np.ndarray, samples: Samples) -> tuple[np.ndarray, np.ndarray]:
    """Error correction: an object that is misjudged gives a charge to its class and takes one from the winner."""

    def sweep(rows: np.ndarray) -> np.ndarray:
        charges, fields = np.zeros((2, len(samples), len(samples.classes)))
        for _ in range(_SWEEPS):
            beat()
            errors = 0
            for i, own in zip(rows, samples.y[rows], strict=True):
                rivals = np.where(np.arange(fields.shape[1]) == own, -np.inf, fields[i])
                if rivals.max() >= fields[i, own]:
                    for target, change in ((own, 1), (rivals.argmax(), -1)):
                        charges[i, target] += change
                        fields[:, target] += change * potentials[i]
                    errors += 1
            if not errors:
                break
        return charges

    left_out = np.empty_like(samples.targets)
    for known, held in splits(samples):
        left_out[held] = potentials[held] @ sweep(known)
    return sweep(np.arange(len(samples))), left_out


def _groups_by_size(groups: np.ndarray) -> list[np.ndarray]:
    """For each size above one, a matrix with the rows of one group on each line."""
    order = np.argsort(groups, kind="stable")
    sizes = np.bincount(groups)[groups[order]]
    return [order[sizes == size].reshape(-1, size) for size in np.unique(sizes[sizes > 1])]
