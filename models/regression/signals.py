"""How often a sound model gives a control chart with signals like these, at this chart's length."""

from dataclasses import dataclass
from math import nan

import numpy as np
import scipy

from ..display import Result
from .prediction import ControlChart

_QUANTILES = (np.arange(400) + 0.5) / 400


@dataclass(frozen=True, repr=False)
class SignalChances(Result):
    """Each is a p-value for the chart as a whole. All are NaN for an empty chart."""

    largest_error: float = nan
    count_beyond: float = nan  # of errors beyond the limits
    longest_run: float = nan
    mean_error: float = nan


def signal_chances(chart: ControlChart, df: int, longest_run: int) -> SignalChances:
    """`df` is the model's. Its s and its coefficients are only estimates, and every row on the chart shares their
    errors. So the chances of the count and of the run are averaged over what those errors may be.
    """
    errors = chart.error[~np.isnan(chart.error)]
    if not (rows := len(errors)):
        return SignalChances()
    largest = min(2 * rows * scipy.special.stdtr(df, -np.abs(errors).max()), 1)

    true_limits = chart.limit * np.sqrt(scipy.special.chdtri(df, _QUANTILES) / df)
    count = scipy.special.bdtrc(int(chart.beyond.sum()) - 1, rows, 2 * scipy.special.ndtr(-true_limits)).mean()

    above = scipy.special.ndtr(scipy.special.ndtri(_QUANTILES) * np.sqrt(chart.mean_leverage))
    expected = sum(side**longest_run * (1 + (rows - longest_run) * (1 - side)) for side in (above, 1 - above))
    run = np.mean(-np.expm1(-expected))

    unscaled = errors * np.sqrt(1 + chart.predictions.leverage[~np.isnan(chart.error)])
    shift = 2 * scipy.special.stdtr(df, -abs(unscaled.mean()) / np.sqrt(1 / rows + chart.mean_leverage))
    return SignalChances(float(largest), float(count), float(run), float(shift))
