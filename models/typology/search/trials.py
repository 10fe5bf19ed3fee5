"""The same short search on a table and on shuffles of it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from threading import Event

import numpy as np

from .climbing import climb, start_climber
from .problem import Problem, dice_for
from .schedule import FIRST_TIME
from .shuffling import shuffled

_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 4, 12
_ONES_TO_VISIT = 20_000  # A large table gets fewer attempts: its blocks, if it has any, are easier to find.
_EFFORTS = (1, 4, 16)
_STEPS_IN_A_SLICE = 10_000_000
_BATCH = 8
_MOST_THREADS = 8


def least_residuals(
    problems: Sequence[Problem], shuffles: int, seed: int, progress: Callable[[str], None]
) -> tuple[np.ndarray, np.ndarray]:
    """Table x problem: the least residual, and the try that found it. The real table comes first.

    The effort depends only on the sums, which shuffling keeps. Where nothing fits, a longer try follows. A shuffle
    gets no more tries than the real table needed, since it would rank below that in any case.
    """
    attempts = int(np.clip(_ONES_TO_VISIT // max(problems[0].ones.sum(), 1), _FEWEST_ATTEMPTS, _MOST_ATTEMPTS))
    residuals, stop = np.full((shuffles + 1, len(problems)), np.inf), Event()
    tries = np.zeros(residuals.shape, dtype=int)

    def try_tables(numbers: range) -> None:
        for number in takewhile(lambda _: not stop.is_set(), numbers):
            columns = shuffled(problems[0].columns, dice_for(seed, number, 1)) if number else problems[0].columns
            for at, problem in enumerate(problem._replace(columns=columns) for problem in problems):
                climber = start_climber(problem, dice_for(seed, number))  # on the real table, as the search began
                place = climber.place[0]
                for turn, effort in enumerate(_EFFORTS[: tries[0, at] + 1] if number else _EFFORTS):
                    while not climb(problem, climber, attempts * effort, int(place["steps"]) + _STEPS_IN_A_SLICE):
                        if stop.is_set():
                            return
                    if place["best"] < np.inf:
                        residuals[number, at], tries[number, at] = place["best"], turn
                        break

    progress(f"Comparing with chance: {shuffles:,} shuffled tables." + FIRST_TIME * (not climb.signatures))
    try_tables(range(2))  # Compiling, if it is needed, can be interrupted only here.
    batches = [range(start, min(start + _BATCH, shuffles + 1)) for start in range(2, shuffles + 1, _BATCH)]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        try:
            for batch, _ in zip(batches, pool.map(try_tables, batches), strict=True):
                progress(f"Comparing with chance: {batch[-1]:,} of {shuffles:,} shuffled tables.")
        finally:
            stop.set()
    return residuals, tries
