"""Tail probabilities of chi-square, also where they are too small for a float."""

import math

import numpy as np
import scipy

_SMALLEST = 1e-280
_TERMS = 10


def p_value(deviance: float, df: int) -> float:
    return float(scipy.special.chdtrc(float(min(df, 10**300)), deviance)) if df > 0 else 1.0


def log_p_values(deviance: np.ndarray, df: np.ndarray) -> np.ndarray:
    """0 where there are no degrees of freedom."""
    p = np.where(df > 0, scipy.special.chdtrc(np.maximum(df, 1), deviance), 1.0)
    logs = np.log(np.maximum(p, _SMALLEST))
    for at in np.flatnonzero(p < _SMALLEST):
        logs[at] = _log_far_tail(float(df[at]) / 2, float(deviance[at]) / 2)
    return logs


def _log_far_tail(a: float, x: float) -> float:
    """Legendre's continued fraction for the incomplete gamma function. This far out, a few terms are exact."""
    below = x + 2 * _TERMS + 1 - a
    for k in range(_TERMS, 0, -1):
        below = x + 2 * k - 1 - a - k * (k - a) / below
    return a * math.log(x) - x - math.lgamma(a) - math.log(below)
