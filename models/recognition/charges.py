"""The charges that training objects carry, with the fields that each object feels when its group is left out."""

# scipy makes its BLAS and LAPACK functions at import, so a type checker cannot see them.
# pyright: reportAttributeAccessIssue=false

from collections.abc import Callable

import numpy as np
from scipy.linalg import blas, cho_factor, cho_solve, lapack

from ..errors import DataError
from ..progress import beat
from .distances import tiles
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
    beat()
    system = potentials + 1
    system.flat[:: len(system) + 1] += ridge / samples.weights
    factor, failed = lapack.dpotrf(system.T, lower=True, overwrite_a=True, clean=first < len(system))
    if failed:
        raise DataError(f"The charges cannot be found with ridge {ridge:g}. Give a larger ridge.")
    targets = samples.targets
    charges = lapack.dpotrs(factor, targets, lower=True)[0]
    if first == len(system):
        return charges, targets[first:]
    root = lapack.dtrtri(factor[first:, first:], lower=True, overwrite_c=True)[0]  # the end of G⁻¹ is rootᵀ·root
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
    folds, roots = draw_folds(samples), np.sqrt(samples.weights)[:, None]
    among = potentials_at(centres) + 1
    grams, moments = {}, {}
    for fold in np.unique(folds):
        rows = np.flatnonzero(folds == fold)
        grams[fold], moments[fold] = np.zeros_like(among, order="F"), 0.0
        for tile in tiles(len(rows), len(centres), 1 << 20):
            weighted = (potentials_at(rows[tile]) + 1) * roots[rows[tile]]
            blas.dsyrk(1.0, weighted.T, beta=1.0, c=grams[fold], lower=True, overwrite_c=True)
            moments[fold] += weighted.T @ (np.eye(len(samples.classes))[samples.y[rows[tile]]] * roots[rows[tile]])
    gram, moment = ridge * among.T + sum(grams.values()), sum(moments.values())
    gram[np.diag_indices_from(gram)] += 1e-13 * np.trace(gram)  # centres may be equal

    def solve(gram: np.ndarray, moment: np.ndarray) -> np.ndarray:
        return cho_solve(cho_factor(gram, lower=True, overwrite_a=True, check_finite=False), moment)

    left_out = np.empty((len(centres), len(samples.classes)))
    for fold in grams:
        held = folds[centres] == fold
        left_out[held] = among[held] @ solve(gram - grams[fold], moment - moments[fold])
    return solve(gram, np.asarray(moment)), left_out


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
