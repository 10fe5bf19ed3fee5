"""The exact search for a large problem: sets up the compiled kernel and runs it in short slices."""

from collections.abc import Callable
from time import monotonic

import numpy as np

from .kernel import Tree, advance
from .problem import Outcome, Problem

_STEPS_IN_A_UNIT = 2_000  # the kernel counts steps of arithmetic; a unit of work takes about a microsecond
_UNITS_IN_A_SLICE = 40_000
_SECONDS_BETWEEN_REPORTS = 0.5


def search_depth_first(
    problem: Problem, time_limit: float | None, work_limit: int | None, progress: Callable[[str], None] | None
) -> Outcome:
    """The best subsets found within the limits. The clock starts once the kernel is ready."""
    tree = _root(problem)
    depth, steps = advance(tree, 0, 0, 0)
    started = reported = monotonic()
    work = 0
    while depth >= 0 and (work_limit is None or work < work_limit):
        now = monotonic()
        if time_limit is not None and now - started >= time_limit:
            break
        if progress and now - reported >= _SECONDS_BETWEEN_REPORTS:
            progress(f"Searching for the best subsets: {now - started:.0f} s so far.")
            reported = now
        work = work + _UNITS_IN_A_SLICE if work_limit is None else min(work + _UNITS_IN_A_SLICE, work_limit)
        depth, steps = advance(tree, depth, steps, work * _STEPS_IN_A_UNIT)
    members = ~tree.dropped[np.isfinite(tree.scores)]
    return Outcome(members, True, steps // _STEPS_IN_A_UNIT + 1) if depth < 0 else Outcome(members, False, work)


def _root(problem: Problem) -> Tree:
    terms, columns = len(problem.widths), len(problem.triangle)
    levels = terms + 2
    cutoffs = problem.first_cutoffs()
    tree = Tree(
        width=problem.widths,
        weight=problem.weights,
        penalty=problem.penalties,
        size=np.full(levels, terms - problem.max_size),
        group=np.full(levels, len(cutoffs) - 1),
        free=np.full(levels, terms),
        child=np.full(levels, -1),
        total=np.zeros(levels, np.int64),
        heaviest=np.zeros(levels, np.int64),
        swept=np.zeros(levels, np.int64),
        rss=np.full(levels, problem.triangle[-1, -1] ** 2),
        handicap=np.ones(levels),
        term=np.tile(np.arange(terms), (levels, 1)),
        cost=np.zeros((levels, terms)),
        share=np.zeros((levels, terms)),
        rough=np.zeros((levels, terms), bool),
        start=np.zeros((levels, terms + 1), np.int64),
        column=np.tile(np.arange(columns, dtype=np.uint32), (levels, 1)),
        b=np.zeros((levels, columns)),
        v=np.zeros((levels, columns, columns)),
        noise=np.zeros((levels, columns)),
        factor=np.zeros((levels, columns, columns)),
        factored=np.arange(levels) == 0,
        least=np.zeros((levels, columns)),
        gram=np.zeros((levels, columns, columns)),
        scores=np.full((len(cutoffs), problem.best), np.inf),
        dropped=np.zeros((len(cutoffs), problem.best, terms), bool),
        cutoff=cutoffs,
        square=np.zeros((columns, columns)),
        floats=np.zeros((4, columns)),
        integers=np.zeros((4, columns), np.int64),
    )
    tree.factor[0] = problem.triangle.T
    y_first = np.roll(problem.triangle, 1, axis=1)
    # Taking more off the diagonal than rounding can add means that no RSS from these is too high.
    tree.gram[-1] = y_first.T @ y_first - 8 * columns * np.finfo(float).eps * np.eye(columns)
    if terms <= problem.max_size:
        tree.scores[-1, 0] = tree.rss[0]  # the full model, which is alone in its group
    return tree
