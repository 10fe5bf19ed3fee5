"""The search for types, and its comparison with chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....models.errors import DataError
from ....models.typology import Chance, Classification, Guards
from ....models.typology.assigning import renumbered_like
from ....models.typology.chance import compare_with_chance
from ....models.typology.classifying import candidates, search_classes
from ....models.typology.task import MAX_CLASSES, Criterion, Task, checked_classes, set_task
from ...knowledge.types import Unknown
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .features import Matrix


@action("typology.numbers")
def numbers(up_to: int) -> Names:
    """The items of a question that is asked for each type."""
    return tuple(str(number) for number in range(1, min(up_to, MAX_CLASSES) + 1))


@dataclass(frozen=True)
class Markers(Columns):
    name: Sequence[str]
    answer: Sequence[Names]


@dataclass(frozen=True, eq=False)
class Posed(Result):
    smallest_type: int
    most_transitional: int
    _task: Task

    @property
    def task(self) -> Task:
        return self._task


@action("typology.pose")
def pose(
    matrix: Matrix,
    criterion: Criterion,
    tolerance: float,
    smallest_class: int,
    smallest_share: float,
    transitional_share: float,
    common: Names,
    markers: Markers,
) -> Posed:
    known = dict.fromkeys(common, 0)
    for group, names in enumerate(markers.answer, 1):
        for name in names or ():
            if known.setdefault(name, group) != group:
                raise DataError(f'"{name}" is given two places. A feature is common, or it marks one type.')
    guards, objects = Guards(smallest_class, smallest_share, transitional_share), len(matrix.rows)
    words: dict[str, list[int]] = {}
    for at, feature in enumerate(matrix.features):
        if feature.level is not None:
            words.setdefault(feature.column, []).append(at)
    task = replace(set_task(matrix.presences, criterion, tolerance, guards, known), exclusive=tuple(words.values()))
    return Posed(guards.smallest(objects), guards.most_transitional(objects), task)


@dataclass(frozen=True, eq=False)
class Search(Result):
    classes: int
    found: bool
    proven: bool
    informativeness: float
    gap: float | Unknown
    work: int
    cut_short: bool
    starts: int
    hits: int
    _best: Classification

    @property
    def best(self) -> Classification:
        return self._best


@action("typology.search")
def search(
    task: Task,
    classes: int,
    patience: int,
    seed: int,
    work_limit: int | None = None,
    time_limit: float | None = None,
) -> Search:
    """A limit on work, unlike one on time, gives the same result on every computer."""
    best = search_classes(task, classes, seed=seed, time_limit=time_limit, work_limit=work_limit, patience=patience)
    gap = Unknown("No proof was tried.") if best.gap is None else best.gap
    effort = best.work, best.cut_short, best.starts, best.hits
    return Search(best.classes, best.found, best.proven, best.informativeness, gap, *effort, best)


@dataclass(frozen=True, eq=False)
class Chances(Columns):
    classes: Numbers
    real: Numbers
    mean: Numbers
    spread: Numbers
    highest: Numbers
    fitting: Numbers
    as_good: Numbers
    p_value: Numbers
    adjusted_p_value: Numbers


@dataclass(frozen=True, eq=False)
class Shuffled(Result):
    table: Chances
    _chances: list[Chance]


@action("typology.shuffle")
def shuffle(task: Task, fewest: int, most: int, shuffles: int, seed: int) -> Shuffled:
    counts = range(checked_classes(fewest), max(fewest, min(most, MAX_CLASSES)) + 1)
    chances = compare_with_chance(task, counts, shuffles, seed)
    return Shuffled(tabled(Chances, chances), chances)


@dataclass(frozen=True)
class Candidates(Columns):
    classes: Numbers
    found: Sequence[bool]
    informativeness: Numbers
    excess: Numbers
    spread: Numbers
    p_value: Numbers
    adjusted_p_value: Numbers
    transitional_share: Numbers


@action("typology.compare")
def compare(task: Task, shuffled: Shuffled, work_limit: int, seed: int) -> Candidates:
    return tabled(Candidates, candidates(task, shuffled._chances, seed, work_limit))


@dataclass(frozen=True)
class SecondOpinion(Result):
    """What the other criterion would place differently."""

    objects: Names
    in_other_type: Names  # those of the objects that are transitional by neither criterion
    features: Names


@action("typology.second_opinion")
def second_opinion(task: Task, best: Classification, work_limit: int, seed: int) -> SecondOpinion | Unknown:
    other = search_classes(task.by_other_criterion(), best.classes, seed=seed, work_limit=work_limit, prove=False)
    if not other.found:
        return Unknown("A short search by the other measure found no types.")
    classes, groups = renumbered_like(best, other)
    ours, objects, features = best.object_classes.to_numpy(), task.presences.objects, task.presences.features
    crossed = (classes != ours) & (np.minimum(classes, ours) > 0)
    moved = groups != best.feature_groups.to_numpy()
    return SecondOpinion(tuple(objects[classes != ours]), tuple(objects[crossed]), tuple(features[moved]))
