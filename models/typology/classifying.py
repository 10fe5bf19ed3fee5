"""The most informative classification. docs/typology-methods.md explains the method."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..checks import check_time_limit, whole_number
from ..display import Table
from ..errors import DataError
from ..progress import Progress, watching
from .chance import Chance, checked_permutations, compare_with_chance
from .guards import Guards
from .scoring import Score, classes_from, group_counts, score_groups
from .task import Criterion, Task, checked_classes, set_task

PATIENCE = 200_000


@dataclass(frozen=True, eq=False, repr=False)
class Classification(Score):
    """If nothing is `found`, every feature is common and every object transitional."""

    classes: int
    criterion: Criterion
    found: bool
    proven: bool
    """That no classification is more informative, or else that none fits."""
    gap: float | None
    """The best classification is at most this much more informative. None if no proof was begun."""
    work: int
    starts: int
    """How many fresh starts the heuristic finished,"""
    hits: int
    """and how many of them ended at this result."""
    cut_short: bool
    """Whether a limit on time or work ended the search."""
    p_value: float | None = None
    convincing: bool | None = None

    @property
    def informativeness(self) -> float:
        """By the criterion of the search."""
        return getattr(self, self.criterion)

    def _shown(self) -> Iterator[tuple[str, Any]]:
        first = (
            "found",
            "proven",
            "classes",
            "criterion",
            *(("gap", "work", "starts", "hits") if not self.proven else ()),
        )
        scores = ("general", "featurewise", "chance_probability", "p_value", "convincing", "blocks")
        return ((name, getattr(self, name)) for name in first + scores * self.found)


def classify(
    matrix: Any,
    classes: int = 2,
    *,
    criterion: Criterion = "general",
    tolerance: float = 0,
    permutations: int = 0,
    seed: int = 0,
    time_limit: float | None = 60,
    work_limit: int | None = None,
    guards: Guards | None = None,
    known: Mapping[Any, int] | None = None,
    significance: float = 0.05,
    progress: Progress | None = None,
) -> Classification:
    """Finds `classes` types of object, each marked by features that no other type has.

    `known` gives some features their group beforehand. With `permutations`, the search is repeated on shuffled
    tables; the limits do not count that. A search that a limit cuts short is not `proven`, and giving its `work`
    as `work_limit` repeats it exactly.

    >>> found = classify([[1, 0, 1], [1, 0, 0], [1, 0, 0], [0, 1, 1], [0, 1, 0]])
    >>> found.object_classes.tolist(), found.proven
    ([1, 1, 1, 2, 2], True)
    """
    task, permutations = set_task(matrix, criterion, tolerance, guards, known), checked_permutations(permutations, 0)
    if task.known.max() > checked_classes(classes):
        raise DataError(f"A feature is known to be in group {task.known.max()}, but there are only {classes} classes.")
    with watching(progress):
        best = search_classes(task, classes, seed=seed, time_limit=time_limit, work_limit=work_limit)
        if not permutations:
            return best
        p = compare_with_chance(task, [best.classes], permutations, seed)[0].p_value if best.found else 1.0
    return replace(best, p_value=p, convincing=best.found and p <= significance)


def search_classes(
    task: Task,
    classes: int,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    work_limit: int | None = None,
    patience: int = PATIENCE,
    prove: bool = True,
) -> Classification:
    """Where no proof is tried, the search ends after `patience` units of work that find nothing better."""
    classes, seed = checked_classes(classes), whole_number("seed", seed, 0)
    work_limit = None if work_limit is None else whole_number("work_limit", work_limit, 0)
    check_time_limit(time_limit)
    groups, ending = None, {"proven": True, "gap": 0.0, "work": 0, "starts": 0, "hits": 0, "cut_short": False}
    if task.has_room_for(classes):
        from .search.schedule import Limits, search  # starts numba

        limits = Limits(time_limit, work_limit, patience, prove)
        ending = dict(vars(search(task.problem(classes), task.presences.cells, seed, limits)))
        groups = ending.pop("groups")
    numbered = np.zeros(len(task.known), int) if groups is None else _numbered(task, groups)
    scored = score_groups(task.presences, numbered, task.tolerance, task.guards)
    return Classification(**vars(scored), classes=classes, criterion=task.criterion, found=groups is not None, **ending)


def _numbered(task: Task, groups: np.ndarray) -> np.ndarray:
    """By falling size of the class, then by its first object. A group with a known feature keeps its number."""
    classes = classes_from(group_counts(task.presences.cells, groups), task.tolerance)
    numbers = np.arange(groups.max() + 1)
    free = np.setdiff1d(numbers[1:], task.known)
    numbers[sorted(free, key=lambda k: (-np.sum(classes == k), np.argmax(classes == k)))] = free
    return numbers[groups]


@dataclass(frozen=True)
class Candidate:
    """The best classification found for one number of classes, against those of shuffled tables."""

    classes: int
    found: bool
    informativeness: float
    excess: float
    """Over the mean of the shuffled tables."""
    spread: float
    """Their standard deviation."""
    p_value: float
    adjusted_p_value: float
    """Allows for having tried several numbers of classes."""
    transitional_share: float


def compare_classes(
    matrix: Any,
    classes: Iterable[int] = (2, 3, 4, 5),
    *,
    criterion: Criterion = "general",
    tolerance: float = 0,
    permutations: int = 199,
    seed: int = 0,
    work_limit: int = 100_000,
    guards: Guards | None = None,
    known: Mapping[Any, int] | None = None,
    progress: Progress | None = None,
) -> Table[Candidate]:
    """A short search for each number of classes. Informativeness rises with that number by chance alone."""
    task = set_task(matrix, criterion, tolerance, guards, known)
    if not (isinstance(classes, Iterable) and (counts := sorted(set(map(checked_classes, classes))))):
        raise DataError("classes must hold the numbers of classes to compare, such as (2, 3, 4).")
    with watching(progress):
        return candidates(task, compare_with_chance(task, counts, permutations, seed), seed, work_limit)


def candidates(task: Task, chances: Sequence[Chance], seed: int, work_limit: int) -> Table[Candidate]:
    results = [search_classes(task, c.classes, seed=seed, work_limit=work_limit, prove=False) for c in chances]
    return Table(
        Candidate(
            best.classes,
            best.found,
            best.informativeness,
            best.informativeness - chance.mean,
            chance.spread,
            chance.p_value,
            chance.adjusted_p_value,
            float(np.mean(best.object_classes == 0)),
        )
        for best, chance in zip(results, chances, strict=True)
    )
