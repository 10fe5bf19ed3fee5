"""Times a Konsil fit with its VIFs and PRESS beside the bare fit of statsmodels. The target is 5 times as fast.

    python benchmarks/least_squares.py [ROWS [PREDICTORS]]

Konsil starts from the DataFrame. statsmodels gets a ready array that already has its column of ones.
"""

import sys
import tracemalloc
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from konsil.models import regression
from timing import duration, heading, in_turn, marked, needs, rounded, row

TARGET = 5
NEIGHBOUR_CORRELATIONS = (0.0, 0.9, 0.9999999)  # the last is so collinear that Konsil refines its solution


def make_table(rows: int, predictors: int, correlation: float) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    x = rng.normal(size=(predictors, rows))
    for j in range(1, predictors):
        x[j] = correlation * x[j - 1] + np.sqrt(1 - correlation**2) * x[j]
    y = rng.normal(size=predictors) @ x + rng.normal(size=rows)
    return pd.DataFrame(x.T + 10).add_prefix("x").assign(y=y)


def with_konsil(table: pd.DataFrame) -> np.ndarray:
    fit = regression.fit(table, "y")
    assert np.isfinite([fit.press, *fit.vif, *fit.standard_errors]).all()
    return fit.estimates


def with_statsmodels(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    from statsmodels.regression.linear_model import OLS

    return OLS(y, x).fit().params


def peak_megabytes(job: Callable[[], np.ndarray]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main(rows: int = 1_000_000, predictors: int = 30) -> None:
    size = f"{rows:,} × {predictors}, correlation"
    heading(size, "A fit with VIFs and PRESS", "statsmodels' bare fit", f"Times as fast (target {TARGET})", "Peak MB")
    for correlation in NEIGHBOUR_CORRELATIONS:
        table = make_table(rows, predictors, correlation)
        x = np.column_stack([np.ones(rows), table.drop(columns="y")])
        job = partial(with_konsil, table)
        ours, theirs = in_turn(job, partial(with_statsmodels, x, table["y"].to_numpy()), runs=3)
        np.testing.assert_allclose(ours.result, theirs.result, rtol=1e-6)
        ratio = theirs.seconds / ours.seconds
        times = duration(ours.seconds), duration(theirs.seconds)
        row(correlation, *times, marked(rounded(ratio), ratio >= TARGET), rounded(peak_megabytes(job)))


if __name__ == "__main__" and needs("statsmodels"):
    main(*map(int, sys.argv[1:]))
