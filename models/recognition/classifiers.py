"""The three families and their committee, as scikit-learn classifiers. A setting left at None is tuned."""

from collections.abc import Iterable
from typing import Any, cast

import numpy as np
import pandas as pd

from ..errors import DataError
from ..threads import one_thread
from .densities import BayesRecipe
from .estimates import Estimates, ZhuravlevRecipe
from .features import Features, feature_position, per_feature
from .members import Recipe, number, one_of, optional
from .potentials import GRIDS, PotentialRecipe, Potentials
from .recogniser import Recogniser


class PotentialClassifier(Recogniser):
    """Potential functions: each training object is a charge, and the class with the strongest field wins.

    With d = distance/(width × mean distance), the `potential` is exp(−d) or, if "rational", 1/(1 + d).
    `feature_weights` is "learned", "matrix" (learned directions), "equal", or a factor for each column.
    """

    def __init__(
        self,
        *,
        potential: str = "exponential",
        distance: str = "squared",
        width: float | None = None,
        charges: str = "least-squares",
        ridge: float | None = None,
        coding: str = "z",
        feature_weights: Any = "learned",
        priors: Any = None,
        costs: Any = None,
        seed: int = 0,
    ) -> None:
        self.potential, self.distance, self.width, self.charges, self.ridge = potential, distance, width, charges, ridge
        self.coding, self.feature_weights = coding, feature_weights
        self.priors, self.costs, self.seed = priors, costs, seed

    def recipes(self, features: Features) -> list[Recipe]:
        if isinstance(self.feature_weights, str):
            weights = one_of(self.feature_weights, ("learned", "matrix", "equal"), "feature_weights")
        else:
            weights = per_feature(features, self.feature_weights, "feature_weights", 1.0)
        recipe = PotentialRecipe(
            one_of(self.coding, ("z", "rank", "whitened", "none"), "coding"),
            one_of(self.distance, tuple(GRIDS), "distance"),
            "equal" if self.coding == "whitened" else weights,
            one_of(self.potential, ("exponential", "rational"), "potential"),
            one_of(self.charges, ("least-squares", "sum", "mean", "corrected"), "charges"),
            optional(self.width, "width", 1e-9),
            optional(self.ridge, "ridge", 1e-9),
        )
        return [recipe]

    @one_thread
    def fields(self, X: Any) -> np.ndarray:
        """The field of each class at each row."""
        values = self.read(X)
        return cast(Potentials, self.members_[0]).fields(values)


class ZhuravlevClassifier(Recogniser):
    """Estimate calculation. Its six elements are:

    1. `support`: a size (all sets of so many features), "all", or a list of lists of columns.
    2. Proximity: `tolerance` (a share of the ranks) or `thresholds` (in each column's units), and `mismatches`.
    3. `object_weights` and `feature_weights`.
    4. `class_mean`: whether a class's votes are divided by its size.
    5. `set_weights`, for listed sets.
    6. The winner must lead by `min_lead` votes and hold `min_share` of all votes, or `decide` says "unsure".
    """

    def __init__(
        self,
        *,
        support: Any = None,
        tolerance: float | None = None,
        thresholds: Any = None,
        mismatches: int = 0,
        object_weights: Any = None,
        feature_weights: Any = None,
        class_mean: bool = True,
        set_weights: Any = None,
        min_lead: float = 0.0,
        min_share: float = 0.0,
        priors: Any = None,
        costs: Any = None,
        seed: int = 0,
    ) -> None:
        self.support, self.tolerance, self.thresholds, self.mismatches = support, tolerance, thresholds, mismatches
        self.object_weights, self.feature_weights, self.set_weights = object_weights, feature_weights, set_weights
        self.class_mean, self.min_lead, self.min_share = class_mean, min_lead, min_share
        self.priors, self.costs, self.seed = priors, costs, seed

    def keeps_constant_columns(self) -> bool:
        """An expert's rule may name any column, and must give the votes that a count by hand gives."""
        return self.thresholds is not None or self.feature_weights is not None or _is_list(self.support)

    def recipes(self, features: Features) -> list[Recipe]:
        support, set_weights, weights = self._support(features), _weights(self.set_weights, "set"), self.feature_weights
        if set_weights and not (isinstance(support, tuple) and len(support) == len(set_weights)):
            raise DataError("set_weights needs a list of support sets, and one weight for each set.")
        self._limits()
        recipe = ZhuravlevRecipe(
            support,
            optional(self.tolerance, "tolerance", 0, 1),
            None if self.thresholds is None else per_feature(features, self.thresholds, "thresholds", np.nan),
            number(self.mismatches, "mismatches", 0, len(features), whole=True),
            None if weights is None else per_feature(features, weights, "feature_weights", 1.0),
            _weights(self.object_weights, "object"),
            set_weights,
            bool(self.class_mean),
        )
        return [recipe]

    def estimates(self, X: Any) -> pd.DataFrame:
        """Each class's estimate Γ for each row, in votes."""
        return pd.DataFrame(np.exp(self._log_estimates(self.read(X))[0]), columns=self.classes_)

    def votes(self, X: Any) -> np.ndarray:
        """The votes of each training row (columns) for each of a few rows."""
        values, found = self.read(X), self.samples_.rows
        votes = np.zeros((len(values), found.max() + 1))
        votes[:, found] = np.exp([self._member.object_log_votes(row[None]) for row in values])
        return votes

    def decide(self, X: Any, min_confidence: float = 0.0, **limits: Any) -> pd.DataFrame:
        """Adds `support_size`. It is below the usual size where no object would have voted otherwise."""
        decisions = super().decide(X, min_confidence, **limits)
        return decisions.assign(support_size=self._log_estimates(self.read(X))[1]) if self._member.size else decisions

    def objections(self, values: np.ndarray) -> np.ndarray:
        lead, share = self._limits()
        if not lead and not share:
            return super().objections(values)
        logs = np.sort(self._log_estimates(values)[0], axis=1)
        top = np.maximum(logs[:, -1], -1e300)
        shares = np.exp(logs - top[:, None])
        with np.errstate(divide="ignore"):
            narrow = top + np.log(shares[:, -1] - shares[:, -2]) < np.log(lead) - 1e-9
        return narrow | (shares.sum(axis=1) * share > 1 + 1e-9) | np.isinf(logs[:, -1])

    @property
    def _member(self) -> Estimates:
        return cast(Estimates, self.members_[0])

    @one_thread
    def _log_estimates(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        logs, sizes = self._member.log_estimates(values, [self._member.size])
        return logs[0], sizes[0]

    def _limits(self) -> tuple[float, float]:
        return number(self.min_lead, "min_lead"), number(self.min_share, "min_share", 0, 1)

    def _support(self, features: Features) -> int | tuple[tuple[int, ...], ...] | None:
        if _is_list(self.support):
            named = [names if _is_list(names) else [names] for names in self.support]
            sets = tuple(tuple(sorted({feature_position(features, name, "support sets") for name in s})) for s in named)
            if not sets or not all(sets):
                raise DataError("A support set is empty. Name at least one column in each set.")
            return sets
        if self.support is None or self.support == "all":
            return None if self.support is None else 0
        return number(self.support, "The size of the support sets", 1, len(features), whole=True)


class BayesClassifier(Recogniser):
    """Normal class densities with covariance (1−g)·[(1−b)·pooled + b·own] + g·(mean variance)·I (Friedman 1989).

    b is `blend` and g is `shrinkage`. With `independent`, this is naive Bayes, and a category's levels are counted.
    """

    def __init__(
        self,
        *,
        blend: float | None = None,
        shrinkage: float | None = None,
        independent: bool = False,
        priors: Any = None,
        costs: Any = None,
        seed: int = 0,
    ) -> None:
        self.blend, self.shrinkage, self.independent = blend, shrinkage, independent
        self.priors, self.costs, self.seed = priors, costs, seed

    def recipes(self, features: Features) -> list[Recipe]:
        blend, shrinkage = optional(self.blend, "blend", 0, 1), optional(self.shrinkage, "shrinkage", 0, 1)
        return [BayesRecipe(blend, shrinkage, bool(self.independent))]


class CommitteeClassifier(Recogniser):
    """The plain mean of the probabilities of five potentials, normal densities and Zhuravlev's estimates."""

    def __init__(self, *, priors: Any = None, costs: Any = None, seed: int = 0) -> None:
        self.priors, self.costs, self.seed = priors, costs, seed

    def recipes(self, features: Features) -> list[Recipe]:
        return [
            PotentialRecipe("z", "squared", "equal"),
            PotentialRecipe("z", "squared", "learned"),
            PotentialRecipe("rank", "city-block", "learned"),
            PotentialRecipe("z", "euclidean", "matrix"),
            PotentialRecipe("whitened", "squared", "equal"),
            BayesRecipe(),
            ZhuravlevRecipe(),
        ]


METHODS: dict[str, type[Recogniser]] = {
    "potential": PotentialClassifier,
    "zhuravlev": ZhuravlevClassifier,
    "bayes": BayesClassifier,
    "committee": CommitteeClassifier,
}


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _weights(given: Any, owner: str) -> tuple[float, ...] | None:
    if given is None:
        return None
    if not _is_list(given):
        raise DataError(f"{owner}_weights must be a list with one number for each {owner}.")
    return tuple(number(weight, f"Each of the {owner}_weights") for weight in given)
