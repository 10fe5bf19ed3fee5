"""How the scatter about an equation changes with the fitted value."""

from dataclasses import dataclass

import numpy as np
import scipy

from .fitting import Fit


@dataclass(frozen=True)
class Scatter:
    """The standard deviation at the lowest and the highest fitted value. Between them it follows a straight line."""

    fitted: tuple[float, float]
    s: tuple[float, float]

    def at(self, fitted: np.ndarray) -> np.ndarray:
        """Beyond the data the line goes on where it rises, and is level where it would fall."""
        slope = (self.s[1] - self.s[0]) / (self.fitted[1] - self.fitted[0])
        return np.maximum(self.s[0] + slope * (fitted - self.fitted[0]), min(self.s))


def uneven_scatter(fit: Fit) -> Scatter | None:
    """By normal likelihood, from the standardised residuals. None if the fitted values or the residuals do not vary.

    A standard normal prior on the log ratio of the two ends keeps a lucky row at one end from giving a scatter of zero.
    """
    low, high = float(fit.fitted.min()), float(fit.fitted.max())
    if fit.exact or not low < high:
        return None
    known = np.isfinite(fit.standardised_residuals)
    squares = fit.standardised_residuals[known] ** 2
    place = (fit.fitted[known] - low) / (high - low)

    def profile(log_ratio: float) -> tuple[float, float]:
        """The misfit for that ratio of the ends, and the best scatter at the low end."""
        shape = 1 + np.expm1(log_ratio) * place
        variance = np.mean(squares / shape**2)
        return np.log(variance) + 2 * np.mean(np.log(shape)) + log_ratio**2 / len(place), np.sqrt(variance)

    best = scipy.optimize.minimize_scalar(lambda log_ratio: profile(log_ratio)[0], bounds=(-10, 10)).x  # pyright: ignore
    first = fit.s * profile(best)[1]
    return Scatter((low, high), (float(first), float(first * np.exp(best))))
