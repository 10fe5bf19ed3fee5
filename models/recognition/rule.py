"""The decision rule: priors reweigh the probabilities, and the class of least expected cost is chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ..errors import DataError, suggestion
from .members import number, one_of


@dataclass(frozen=True, eq=False)
class Rule:
    priors: np.ndarray
    costs: np.ndarray  # [true class, decided class]

    def reweigh(self, probabilities: np.ndarray) -> np.ndarray:
        """From probabilities under equal priors."""
        weighted = np.maximum(probabilities, 1e-300) * self.priors
        return weighted / weighted.sum(axis=1, keepdims=True)

    def choose(self, probabilities: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The best class, the second best, and whether they tie. Among equals the first class wins."""
        losses = probabilities @ (self.costs / self.costs.max())
        rows = np.arange(len(losses))
        least = losses.min(axis=1, keepdims=True) + 1e-12
        best = (losses <= least).argmax(axis=1)
        losses[rows, best] = np.inf
        second = losses.argmin(axis=1)
        return best, second, losses[rows, second] <= least[:, 0]


def read_rule(priors: Any, costs: Any, classes: np.ndarray, sizes: np.ndarray) -> Rule:
    return Rule(_priors(priors, classes, sizes), _costs(costs, classes))


def class_position(label: Any, classes: np.ndarray, what: str) -> int:
    """A class may also be named by its text, so "1" finds the class 1 or 1.0."""
    labels = classes.tolist()
    if label in labels:
        return labels.index(label)
    for position, known in enumerate(labels):
        if str(label) in (str(known), *([str(int(known)), str(known).lower()] if not isinstance(known, str) else [])):
            return position
    raise DataError(f'The {what} name the class "{label}", which no sample has. {suggestion(str(label), labels)}')


def _priors(priors: Any, classes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    if priors is None or isinstance(priors, str):
        observed = one_of(priors or "equal", ("equal", "observed"), "priors") == "observed"
        priors = sizes if observed else np.ones(len(classes))
    given = _by_class(priors, classes, "priors")
    if lacking := [label for position, label in enumerate(classes) if position not in given]:
        raise DataError(f'The priors leave out the class "{lacking[0]}". Give a share for each class.')
    shares = np.array([number(given[c], f'The prior of class "{label}"') for c, label in enumerate(classes)])
    if not shares.any():
        raise DataError("All the priors are 0. Give a share above 0 for at least one class.")
    return shares / shares.sum()


def _costs(costs: Any, classes: np.ndarray) -> np.ndarray:
    """An error that is not listed costs 1."""
    matrix = 1 - np.eye(len(classes))
    costs = costs.to_dict("index") if isinstance(costs, pd.DataFrame) else costs
    for true, line in ({} if costs is None else _by_class(costs, classes, "costs")).items():
        for decided, cost in _by_class(line, classes, "costs").items():
            matrix[true, decided] = number(cost, f'The cost of taking "{classes[true]}" for "{classes[decided]}"')
    if not matrix.any():
        raise DataError("All the costs are 0. Give a cost above 0 for at least one error.")
    return matrix


def _by_class(given: Any, classes: np.ndarray, what: str) -> dict[int, Any]:
    if isinstance(given, Mapping | pd.Series):
        return {class_position(label, classes, what): value for label, value in given.items()}
    if not isinstance(given, list | tuple | np.ndarray) or len(given) != len(classes):
        raise DataError(
            f"Give the {what} by class name, or as a list with one entry for each of {len(classes)} classes."
        )
    return dict(enumerate(given))
