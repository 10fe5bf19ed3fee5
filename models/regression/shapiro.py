"""The Shapiro-Wilk test, by the approximations of Royston (1992, 1995).

scipy.stats has it too, but importing that takes longer than a whole consultation.
"""

from math import asin, exp, log, pi, sqrt

import numpy as np
import scipy
from numpy.polynomial.polynomial import polyval

# Each is a polynomial, from its constant term up.
_OUTER_WEIGHTS = (
    (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)
_SMALL = (0.544, -0.39978, 0.025054, -0.0006714), (1.3822, -0.77857, 0.062767, -0.0020322)  # mean and log SD, in n
_LARGE = (-1.5861, -0.31082, -0.083751, 0.0038915), (-0.4803, -0.082676, 0.0030302)  # in log n


def shapiro_wilk(ordered: np.ndarray) -> tuple[float, float]:
    """W and its p-value, for 3 to 5,000 values in rising order."""
    n, centred = len(ordered), ordered - ordered.mean()
    w = min(float((_weights(n) @ centred) ** 2 / (centred @ centred)), 1 - 1e-16)
    if n == 3:
        return w, max(6 / pi * asin(sqrt(w)) - 2, 0.0)
    if n < 12:
        score, (mean, spread) = -log(0.459 * n - 2.273 - log(1 - w)), (polyval(n, each) for each in _SMALL)
    else:
        score, (mean, spread) = log(1 - w), (polyval(log(n), each) for each in _LARGE)
    return w, float(scipy.special.ndtr((mean - score) / exp(spread)))


def _weights(n: int) -> np.ndarray:
    """Normal scores of length 1, with the one or two at each end corrected."""
    scores = scipy.special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    scores /= np.linalg.norm(scores)
    count = 0 if n == 3 else 1 if n < 6 else 2
    outer = scores[:count] - [polyval(1 / sqrt(n), each) for each in _OUTER_WEIGHTS[:count]]
    inner = scores[count : n - count]
    return np.concatenate([outer, inner * np.sqrt((1 - 2 * outer @ outer) / (inner @ inner)), -outer[::-1]])
