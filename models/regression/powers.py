"""The power of the response that suits a model best (Box and Cox 1964)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import nan

import numpy as np
import scipy

from ..display import Result
from ..progress import beat
from .fitting import Fit
from .significance import check_probability

WIDEST_POWER = 5.0


@dataclass(frozen=True, repr=False)
class BoxCox(Result):
    """`power` and its interval lie within -5 to 5. `at` holds the log-likelihood of each power asked for."""

    power: float = nan
    lower: float = nan
    upper: float = nan
    log_likelihood: float = nan
    at: dict[float, float] = field(default_factory=dict)
    reason: str = ""


def box_cox(fit: Fit, level: float, powers: Iterable[float] = (0, 0.5, 1)) -> BoxCox:
    """Profiles -n/2 ln(RSS/n) plus the log Jacobian, for the response in its original units on the fit's terms."""
    check_probability(level, "level")
    if reason := _obstacle(fit):
        return BoxCox(at=dict.fromkeys(powers, nan), reason=reason)
    from scipy.optimize import brentq, minimize_scalar

    likelihood = _profile(fit)
    grid = np.linspace(-WIDEST_POWER, WIDEST_POWER, 11)
    start = max(grid, key=likelihood)
    bounds = np.clip([start - 1, start + 1], -WIDEST_POWER, WIDEST_POWER)
    found = minimize_scalar(lambda power: -likelihood(power), bounds=bounds, options={"xatol": 1e-8})
    best = float(max(found.x, start, key=likelihood))  # pyright: ignore
    top = likelihood(best)
    cut = top - scipy.special.chdtri(1, 1 - level) / 2
    lower, upper = (
        edge if likelihood(edge) >= cut else float(brentq(lambda power: likelihood(power) - cut, edge, best, xtol=1e-9))  # pyright: ignore
        for edge in (-WIDEST_POWER, WIDEST_POWER)
    )
    return BoxCox(best, lower, upper, top, {power: likelihood(power) for power in powers})


def _obstacle(fit: Fit) -> str:
    if fit.design.observed.min() <= 0:
        return f'"{fit.design.response}" has values of zero or less, and powers need positive values.'
    if not fit.design.intercept:
        return "Powers can be compared only in a model with an intercept."
    return fit.why_untestable


def _profile(fit: Fit) -> Callable[[float], float]:
    # Dividing by the geometric mean takes care of the Jacobian, and keeps high powers in range.
    logs = np.log(fit.design.observed)
    mean = logs.mean()
    logs = logs - mean

    def likelihood(power: float) -> float:
        beat()
        with np.errstate(over="ignore", invalid="ignore"):
            left = fit.residualise(np.expm1(power * logs) / power if power else logs)
            variance = np.nan_to_num(left @ left / fit.n, nan=np.finfo(float).max)
        return float(-fit.n * (np.log(max(variance, np.finfo(float).tiny)) / 2 + mean))

    return likelihood
