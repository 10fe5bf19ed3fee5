"""Whether chance could have given such a classification: a permutation test that repeats the search."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..checks import whole_number
from ..errors import DataError
from .search.problem import TIE
from .task import Task

MAX_PERMUTATIONS = 100_000


@dataclass(frozen=True)
class Chance:
    """What the search finds in shuffled tables, for one number of classes. Where nothing fits, that counts as 0."""

    classes: int
    real: float
    """What the same short search finds in the real table."""
    mean: float
    spread: float
    """The standard deviation."""
    highest: float
    fitting: int
    """How many shuffled tables allow a classification at all."""
    as_good: int
    p_value: float
    adjusted_p_value: float
    """Allows for the other numbers of classes that were tried with it."""


def compare_with_chance(task: Task, classes: Sequence[int], permutations: int, seed: int = 0) -> list[Chance]:
    permutations = checked_permutations(permutations, 1)
    found, tries = np.zeros((2, permutations + 1, len(classes)))
    if possible := [at for at, count in enumerate(classes) if task.has_room_for(count)]:
        from .search.trials import least_residuals  # starts numba

        problems = [task.problem(classes[at]) for at in possible]
        seed = whole_number("seed", seed, 0)
        residuals, tries[:, possible] = least_residuals(problems, permutations, seed, task.exclusive)
        found[:, possible] = np.maximum(task.entropy - residuals, 0)

    # Each table's place among them all, 1 for the best. Ties take the worst of their places. A result from an earlier
    # try ranks above any from a later one, so that the real table gains nothing by its longer tries.
    merits = found + (found > 0) * (tries.max() - tries) * (1 + task.entropy)
    places = np.column_stack([len(v) - np.searchsorted(np.sort(v), v - TIE * (1 + v)) for v in merits.T])
    best_places = places.min(axis=1)
    return [
        Chance(
            classes=count,
            real=float(values[0]),
            mean=float(values[1:].mean()),
            spread=float(values[1:].std(ddof=min(permutations - 1, 1))),
            highest=float(values[1:].max()),
            fitting=int(np.count_nonzero(values[1:])),
            as_good=int(place) - 1,
            p_value=int(place) / len(values),
            adjusted_p_value=float(np.mean(best_places <= place)),
        )
        for count, values, place in zip(classes, found.T, places[0], strict=True)
    ]


def checked_permutations(permutations: int, least: int) -> int:
    if whole_number("permutations", permutations, least) > MAX_PERMUTATIONS:
        raise DataError(f"The test takes at most {MAX_PERMUTATIONS:,} permutations. Ask for fewer.")
    return int(permutations)
