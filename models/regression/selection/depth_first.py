"""The exact search for a large problem: runs the compiled kernel in short slices."""

from time import monotonic

import numpy as np

from ...progress import beat
from .kernel import advance
from .problem import Outcome, Problem
from .tree import plant

_STEPS_IN_A_UNIT = 1_600  # the kernel counts steps of arithmetic; a unit of work takes about a microsecond
_UNITS_IN_A_SLICE = 40_000


def search_depth_first(problem: Problem, time_limit: float | None, work_limit: int | None) -> Outcome:
    """The best subsets found within the limits. The clock starts once the kernel is ready."""
    tree = plant(problem)
    depth, steps = advance(tree, 0, 0, 0)
    started = monotonic()
    work = 0
    while depth >= 0 and (work_limit is None or work < work_limit):
        now = monotonic()
        if time_limit is not None and now - started >= time_limit:
            break
        beat(f"Searching for the best subsets: {now - started:.0f} s so far.")
        work = work + _UNITS_IN_A_SLICE if work_limit is None else min(work + _UNITS_IN_A_SLICE, work_limit)
        depth, steps = advance(tree, depth, steps, work * _STEPS_IN_A_UNIT)
    members = ~tree.dropped[np.isfinite(tree.scores)]
    return Outcome(members, True, steps // _STEPS_IN_A_UNIT + 1) if depth < 0 else Outcome(members, False, work)
