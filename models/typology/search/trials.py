"""The same short search on a table and on shuffles of it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np

from .climbing import climb, start_climber
from .problem import Problem, dice_for
from .shuffling import shuffled

_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 4, 12
_ONES_TO_VISIT = 20_000  # A large table gets fewer attempts: its blocks, if it has any, are easier to find.
_STEPS_IN_A_SLICE = 10_000_000
_BATCH = 8
_MOST_THREADS = 8


def least_residuals(
    problems: Sequence[Problem], shuffles: int, seed: int, progress: Callable[[str], None]
) -> np.ndarray:
    """Table x problem; infinite where nothing fits. The real table comes first. The problems share one table.

    The effort depends only on the sums, which shuffling keeps. So the real table has no advantage.
    """
    attempts = int(np.clip(_ONES_TO_VISIT // max(problems[0].ones.sum(), 1), _FEWEST_ATTEMPTS, _MOST_ATTEMPTS))
    residuals, stop = np.full((shuffles + 1, len(problems)), np.inf), Event()

    def try_tables(numbers: range) -> None:
        for number in numbers:
            columns = shuffled(problems[0].columns, dice_for(seed, number)) if number else problems[0].columns
            for at, problem in enumerate(problem._replace(columns=columns) for problem in problems):
                climber = start_climber(problem, dice_for(seed, number, problem.classes))
                while not climb(problem, climber, attempts, int(climber.place["steps"][0]) + _STEPS_IN_A_SLICE):
                    if stop.is_set():
                        return
                residuals[number, at] = climber.place["best"][0]
            if stop.is_set():
                return

    progress(f"Comparing with chance: {shuffles:,} shuffled tables.")
    try_tables(range(2))  # Compiling, if it is needed, can be interrupted only here.
    batches = [range(start, min(start + _BATCH, shuffles + 1)) for start in range(2, shuffles + 1, _BATCH)]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        try:
            for batch, _ in zip(batches, pool.map(try_tables, batches), strict=True):
                progress(f"Comparing with chance: {batch[-1]:,} of {shuffles:,} shuffled tables.")
        finally:
            stop.set()
    return residuals
