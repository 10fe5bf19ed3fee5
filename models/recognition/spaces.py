"""The spaces in which distances are measured: codings, whitening and learned feature weights."""

from dataclasses import dataclass

import numpy as np
from sklearn.utils.extmath import randomized_svd

from .charges import least_squares
from .coding import Coding, Scale
from .distances import Ruler
from .members import sampled
from .samples import TUNING_ROWS, Samples

MOST_AXES = 200  # methods that need a full covariance work on at most so many principal axes
_ROUNDS, _WIDTH, _RIDGE = 2, 2.0, 0.01
_GRADIENTS = 5000  # rows × classes; more of them add time and little else


@dataclass(frozen=True, eq=False)
class Space:
    """A coding, followed by a weight for each coordinate or by a matrix."""

    coding: Coding
    scale: Scale = "z"
    stretch: np.ndarray | None = None

    def __call__(self, values: np.ndarray) -> np.ndarray:
        return stretched(self.coding.code(values, self.scale), self.stretch)

    def then(self, stretch: np.ndarray) -> "Space":
        if self.stretch is not None:
            by_row = self.stretch.ndim < stretch.ndim
            stretch = self.stretch[:, None] * stretch if by_row else stretched(self.stretch, stretch)
        return Space(self.coding, self.scale, stretch)


def stretched(points: np.ndarray, stretch: np.ndarray | None) -> np.ndarray:
    return points if stretch is None else points * stretch if stretch.ndim == 1 else points @ stretch


def narrow(samples: Samples, scale: Scale = "z") -> Space:
    """The coding, on its principal axes if it has more columns than there are rows, or very many."""

    def find() -> Space:
        space = Space(samples.coding, scale)
        points = space(sampled(samples)[1].values)
        if points.shape[1] <= min(len(points), MOST_AXES):
            return space
        return space.then(
            randomized_svd(points - points.mean(axis=0), min(len(points), MOST_AXES), random_state=0)[2].T
        )

    return samples.once(("narrow", scale), find)


def class_means(points: np.ndarray, y: np.ndarray, classes: int) -> np.ndarray:
    flags = np.eye(classes)[y]
    return flags.T @ points / np.maximum(flags.sum(axis=0), 1)[:, None]


def whitening(points: np.ndarray, samples: Samples) -> np.ndarray:
    """The matrix that makes the pooled covariance round, after shrinking it by columns/rows."""
    residuals = points - class_means(points, samples.y, len(samples.classes))[samples.y]
    pooled = residuals.T @ residuals / len(points)
    shrink = min(0.9, len(pooled) / len(points))
    return _power((1 - shrink) * pooled + shrink * (pooled.diagonal().mean() + 1e-9) * np.eye(len(pooled)), -0.5)


def learned_weights(points: np.ndarray, samples: Samples, power: float, full: bool) -> np.ndarray:
    """Stretches the directions in which the fields change most (after Radhakrishnan et al. 2024).

    M is the mean outer product of the fields' gradients at the objects. The result is M, or its diagonal, to a power.
    """
    stretch, own_group = np.ones(points.shape[1]), samples.grouped and samples.groups[:, None] == samples.groups
    most = max(_GRADIENTS // len(samples.classes), 2 * len(samples.classes))
    rows, part = sampled(samples, most) if most < len(samples) else (slice(None), samples)
    for _ in range(_ROUNDS):
        moved = stretched(points, stretch)
        lengths = Ruler(moved, "euclidean").among()
        potentials = lengths * (-1 / (_WIDTH * lengths.mean() or 1))
        np.exp(potentials, out=potentials, dtype=np.float32)  # seven digits are plenty here
        charges, _ = least_squares(potentials, samples, _RIDGE, len(samples))
        lengths[(lengths == 0) | own_group] = np.inf
        slopes = np.divide(potentials, lengths, out=potentials)[rows]
        products = 0.0
        for charge in charges.T[: 1 if charges.shape[1] == 2 else None]:  # two classes have opposite gradients
            gradients = slopes @ (charge[:, None] * moved) - (slopes @ charge)[:, None] * moved[rows]
            gradients = stretched(gradients, stretch.T) * np.sqrt(part.weights)[:, None]
            products += gradients.T @ gradients if full else (gradients**2).sum(axis=0)
        products = np.asarray(products)
        if not (size := (products.diagonal() if full else products).mean()) > 1e-20:
            break
        stretch = _power(products / size, power) if full else (products / size) ** power
    return stretch


def relevant(samples: Samples) -> Space:
    """The z coding with learned weights: samples are near in it if they agree in what matters for the class."""

    def find() -> Space:
        rows, part = sampled(samples, TUNING_ROWS)
        return Space(samples.coding, "z", learned_weights(samples.z[rows], part, 0.5, False))

    return samples.once("relevant", find)


def _power(matrix: np.ndarray, power: float) -> np.ndarray:
    sizes, axes = np.linalg.eigh(matrix)
    return (axes * np.maximum(sizes, 1e-10 * sizes.max()) ** power) @ axes.T
