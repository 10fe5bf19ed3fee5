"""Turns scores into probabilities, softmax(sharpness × score), with the sharpness fitted to left-out scores."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from ..progress import beat
from .samples import Samples

Choice = TypeVar("Choice")

_SHARPNESS = (1e-3, 1e3)
_WIDEST_GAP = 1e3


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def logarithm(amounts: np.ndarray) -> np.ndarray:
    return np.log(np.maximum(amounts, np.finfo(float).tiny))


def softened(logs: np.ndarray) -> np.ndarray:
    """Scores from log votes or log densities, whose large gaps would otherwise rule the fit."""
    logs = np.maximum(logs, -1e300)
    return -np.log1p(np.minimum(logs.max(axis=1, keepdims=True) - logs, _WIDEST_GAP) / 4)


def calibrate(scores: np.ndarray, samples: Samples) -> tuple[float, float]:
    """The sharpness of least class-balanced log loss, and that loss. It is convex, so Newton's method finds it."""
    beat()
    rows = samples.testable if samples.testable.any() else np.ones(len(samples), dtype=bool)
    scores, weights = scores[rows] - scores[rows].max(axis=1, keepdims=True), samples.weights[rows]
    weights = weights / weights.sum()
    doubt = 1 / (len(scores) + 2)  # keeps the sharpness finite when no row is wrong
    wanted = weights @ ((1 - doubt) * scores[np.arange(len(scores)), samples.y[rows]] + doubt * scores.mean(axis=1))
    scores = np.ascontiguousarray(scores.T)
    (low, high), sharpness, loss = _SHARPNESS, 3.0, np.inf
    for _ in range(40):
        odds = np.exp(sharpness * scores)
        total = odds.sum(axis=0)
        loss = weights @ np.log(total) - sharpness * wanted
        mean = (odds * scores).sum(axis=0) / total
        slope, bend = weights @ mean - wanted, weights @ ((odds * scores**2).sum(axis=0) / total - mean**2)
        low, high = (low, sharpness) if slope > 0 else (sharpness, high)
        step = slope / max(bend, 1e-12)
        if abs(step) < 1e-4 * sharpness or high < 1.01 * low:
            break
        sharpness = sharpness - step if low < sharpness - step < high else np.sqrt(low * high)
    return float(sharpness), float(loss)


def least_loss(candidates: Iterable[tuple[Choice, np.ndarray]], samples: Samples) -> tuple[Choice, np.ndarray]:
    """The candidate with the best left-out scores. Rounding lets the first of equals win on every machine."""
    return min(candidates, key=lambda candidate: round(calibrate(candidate[1], samples)[1], 8))
