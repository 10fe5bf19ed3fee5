"""The same short search on a table and on shuffles of it."""

from collections.abc import Sequence

import numpy as np

from ...progress import beat
from ...threads import in_threads
from .climbing import climb, start_climber
from .problem import Problem, dice_for
from .shuffling import shuffled

_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 4, 12
_ONES_TO_VISIT = 20_000  # A large table gets fewer attempts: its blocks, if it has any, are easier to find.
_EFFORTS = (1, 4, 16)
_STEPS_IN_A_SLICE = 10_000_000


def least_residuals(
    problems: Sequence[Problem], shuffles: int, seed: int, exclusive: Sequence[list[int]]
) -> tuple[np.ndarray, np.ndarray]:
    """Table x problem: the least residual, and the try that found it. The real table comes first.

    The effort depends only on the sums, which shuffling keeps. Where nothing fits, a longer try follows. A shuffle
    gets no more tries than the real table needed, since it would rank below that in any case.
    """
    attempts = int(np.clip(_ONES_TO_VISIT // max(problems[0].ones.sum(), 1), _FEWEST_ATTEMPTS, _MOST_ATTEMPTS))
    residuals = np.full((shuffles + 1, len(problems)), np.inf)
    tries = np.zeros(residuals.shape, dtype=int)

    def try_table(number: int) -> None:
        columns = problems[0].columns
        if number:
            columns = shuffled(columns, dice_for(seed, number, 1), exclusive, problems[0].objects)
        for at, problem in enumerate(problem._replace(columns=columns) for problem in problems):
            climber = start_climber(problem, dice_for(seed, number))  # on the real table, as the search began
            place = climber.place[0]
            for turn, effort in enumerate(_EFFORTS[: tries[0, at] + 1] if number else _EFFORTS):
                while not climb(problem, climber, attempts * effort, int(place["steps"]) + _STEPS_IN_A_SLICE):
                    beat()
                if place["best"] < np.inf:
                    residuals[number, at], tries[number, at] = place["best"], turn
                    break

    try_table(0)
    in_threads(try_table, range(1, shuffles + 1), "Comparing with chance: {done:,} of {total:,} shuffled tables.")
    return residuals, tries
