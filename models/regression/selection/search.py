"""The best subsets of each size. docs/subset-search.md explains the method."""

from collections.abc import Iterable
from typing import get_args

import numpy as np
import pandas as pd

from ...checks import check_choice, check_time_limit, whole_number
from ...errors import DataError
from ...progress import Progress, watching
from ..design import Design, build_design
from .batch import Fits
from .breadth_first import search_breadth_first
from .checks import check_fit_possible, size_limit, term_mask
from .local_search import good_subsets
from .problem import pose_problem
from .subsets import By, Subsets, sorted_subsets

MAX_TERMS = 200
MAX_COEFFICIENTS = 500
MAX_BEST = 10_000

_FEWER = "Use fewer predictors, or the plan model-building, which can choose among them one at a time."


def search_subsets(
    design: Design,
    *,
    best: int = 1,
    max_size: int | None = None,
    keep: Iterable[str] = (),
    by: By = "terms",
    time_limit: float | None = None,
    work_limit: int | None = None,
    progress: Progress | None = None,
) -> Subsets:
    """The `best` subsets with the least RSS for each number of terms, or of coefficients.

    Every subset has the terms in `keep`, and at most `max_size` terms in all. A search that a limit cuts
    short is not `proven`; giving its `work` as `work_limit` repeats it exactly. A small search always finishes.
    """
    check_choice("by", by, get_args(By))
    kept = term_mask(design, keep)
    max_size = size_limit("max_size", max_size, kept)
    best = min(whole_number("best", best, 1), 2 ** int(np.sum(~kept)))
    work_limit = None if work_limit is None else whole_number("work_limit", work_limit, 0)
    _check_limits(design, kept, best, time_limit)
    check_fit_possible(design)

    problem = pose_problem(design, kept, max_size, best, by_width=by == "coefficients")
    if not (outcome := search_breadth_first(problem)):
        from .depth_first import search_depth_first  # starts numba

        with watching(progress):
            outcome = search_depth_first(problem, time_limit, work_limit)

    members = np.tile(kept, (len(outcome.members), 1))
    members[:, ~kept] = outcome.members
    if not outcome.proven:
        found = Fits(design, members)
        members = good_subsets(design, kept, members, found.rss / found.total)
    sizes = members.sum(axis=1)
    members = members[(sizes > 0) & (sizes <= max_size)]
    return sorted_subsets(design, members, by, outcome.proven, outcome.work, best)


def best_subsets(
    data: pd.DataFrame,
    response: str,
    predictors: Iterable[str] | None = None,
    *,
    best: int = 1,
    max_size: int | None = None,
    keep: Iterable[str] = (),
    time_limit: float | None = 60,
    progress: Progress | None = None,
) -> Subsets:
    """The best subsets of `predictors` (by default all other columns but dates), on the complete rows."""
    design = build_design(data, response, predictors)
    return search_subsets(design, best=best, max_size=max_size, keep=keep, time_limit=time_limit, progress=progress)


def _check_limits(design: Design, kept: np.ndarray, best: int, time_limit: float | None) -> None:
    check_time_limit(time_limit)
    if best > MAX_BEST:
        raise DataError(f"The search can keep the best {MAX_BEST:,} subsets of each size at most. Ask for fewer.")
    if design.n <= design.p:
        raise DataError(
            f"Comparing all subsets needs more complete rows than the full model has coefficients ({design.p:,}), "
            f"and the data has {design.n:,}. {_FEWER}"
        )
    if (terms := int(np.sum(~kept))) > MAX_TERMS or design.p > MAX_COEFFICIENTS:
        raise DataError(
            f"There are {terms:,} terms to choose from, and {design.p:,} coefficients. The search takes at most "
            f"{MAX_TERMS} terms and {MAX_COEFFICIENTS} coefficients. {_FEWER}"
        )
    if design.triangle[:, -1].any():
        return
    raise DataError(f'The response "{design.response}" is the same in every row used, so there is nothing to explain.')
