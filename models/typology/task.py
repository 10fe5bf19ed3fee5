"""What is to be searched for: a table, a criterion, and what the expert has laid down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import numpy as np

from ..checks import check_choice, whole_number
from ..errors import DataError
from .guards import Guards, strays_allowed
from .presences import Presences, as_presences
from .scoring import entropy, groups_by_name
from .search.problem import Problem, pose_problem

Criterion = Literal["general", "featurewise"]
MAX_CLASSES = 60  # a feature's allowed groups are the bits of one word


@dataclass(frozen=True, eq=False)
class Task:
    presences: Presences
    criterion: Criterion
    tolerance: float
    guards: Guards
    known: np.ndarray  # a group for each feature, or -1
    exclusive: tuple[list[int], ...] = ()  # sets of features that exclude each other, as the words of one column do

    @property
    def entropy(self) -> float:
        """Of the table as it is. Informativeness is this less the residual."""
        cells = self.presences.cells
        if self.criterion == "featurewise":
            return float(entropy(cells.sum(axis=0), len(cells)).sum())
        return float(entropy(cells.sum(), cells.size))

    def has_room_for(self, classes: int) -> bool:
        """Whether there are enough objects and features, whatever their pattern."""
        cells = self.presences.cells
        objects, features = cells.any(axis=1).sum(), (cells.any(axis=0) & (self.known != 0)).sum()
        enough = classes * self.guards.smallest(len(cells)) <= objects and self.known.max() <= classes <= features
        return bool(enough and len(cells) - objects <= self.guards.most_transitional(len(cells)))

    def problem(self, classes: int) -> Problem:
        if classes > MAX_CLASSES:
            raise DataError(f"The search can find at most {MAX_CLASSES} classes. Ask for fewer.")
        is_featurewise = self.criterion == "featurewise"
        return pose_problem(self.presences.cells, classes, is_featurewise, self.tolerance, self.guards, self.known)

    def by_other_criterion(self) -> "Task":
        return replace(self, criterion="general" if self.criterion == "featurewise" else "featurewise")


def set_task(
    matrix: Any,
    criterion: Criterion = "general",
    tolerance: float = 0,
    guards: Guards | None = None,
    known: Mapping[Any, int] | None = None,
) -> Task:
    check_choice("criterion", criterion, get_args(Criterion))
    strays_allowed(tolerance, 0)
    presences = as_presences(matrix)
    if not (known is None or hasattr(known, "items")):
        raise DataError('known must give features their group by name, such as {"pot": 0, "sword": 1}.')
    groups = groups_by_name({} if known is None else known, presences.features)
    if (unseen := (groups > 0) & ~presences.cells.any(axis=0)).any():
        raise DataError(f'No object has "{presences.features[unseen.argmax()]}", so it cannot mark a type.')
    return Task(presences, criterion, float(tolerance), guards or Guards(), groups)


def checked_classes(classes: int) -> int:
    return whole_number("classes", classes, 2)
