"""What every classifier offers: fit, predict, decide, explain. A subclass only names its members."""

import warnings
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from ..errors import DataError
from ..threads import one_thread
from .calibration import calibrate, logarithm, softmax
from .distances import tiles
from .doubts import TableWarning, doubts
from .features import Features, as_frame, read_features
from .members import Member, Recipe, number, sampled, train_side_by_side, trained
from .novelty import far_features, novelty
from .reasons import Explanation, brief_reasons, explain_row, importance
from .rule import Rule, read_rule
from .samples import Samples, read_samples


class Recogniser(ClassifierMixin, BaseEstimator):
    """`priors` and `costs` are read at each prediction, so `set_params` changes them without a new fit."""

    priors: Any
    costs: Any
    seed: int

    def recipes(self, features: Features) -> list[Recipe]:
        raise NotImplementedError

    def keeps_constant_columns(self) -> bool:
        return False

    def objections(self, values: np.ndarray) -> np.ndarray:
        """The rows on which the method's own rule refuses to decide."""
        return np.zeros(len(values), dtype=bool)

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """With `groups`, tuning and calibration leave out whole groups. Rows without a class are left out."""
        self.fit_quietly(X, y, groups)
        for doubt in doubts(self.samples_):
            warnings.warn(doubt, TableWarning, stacklevel=2)
        return self

    @one_thread
    def fit_quietly(self, X: Any, y: Any, groups: Any = None) -> Self:
        """Without warnings. A filter for them would be shared by all threads."""
        frame = as_frame(X)
        samples = read_samples(frame, y, groups, self.seed, self.keeps_constant_columns())
        self.unlabelled_ = np.setdiff1d(np.arange(len(frame)), samples.rows)
        read_rule(self.priors, self.costs, samples.classes, samples.sizes)
        samples = samples.for_training()
        train_side_by_side(self.lessons(samples), "Learning: {done} of {total} parts done")
        return self.learn(samples).name_columns(list(map(str, frame.columns)), frame is X)

    def lessons(self, samples: Samples) -> list[tuple[Recipe, Samples]]:
        return [(recipe, samples) for recipe in self.recipes(samples.features)]

    def learn(self, samples: Samples) -> Self:
        members = [trained(*lesson) for lesson in self.lessons(samples)]
        sharpness = 1.0
        if len(members) > 1:  # a mean of probabilities is too modest
            mean = np.mean([softmax(member.sharpness * member.left_out) for member in members], axis=0)
            sharpness = calibrate(logarithm(mean), sampled(samples)[1])[0]
        return self.assemble(samples, members, sharpness)

    def assemble(self, samples: Samples, members: list[Member], sharpness: float) -> Self:
        self.samples_, self.members_, self.sharpness_ = samples, members, sharpness
        self.classes_, self.dropped_ = samples.classes, samples.dropped
        self.features_ = [feature.name for feature in samples.features]
        return self

    def name_columns(self, columns: list[str], named: bool) -> Self:
        self.columns_, self.n_features_in_ = columns, len(columns)
        vars(self).pop("feature_names_in_", None)
        if named:
            self.feature_names_in_ = np.array(columns, dtype=object)
        return self

    @property
    def settings_(self) -> dict[str, dict[str, Any]]:
        """What tuning chose, for each member."""
        return {m.name: {key: value for key, value in m.settings.items() if key != "charges"} for m in self.members_}

    @property
    def rule_(self) -> Rule:
        return read_rule(self.priors, self.costs, self.classes_, self.samples_.sizes)

    def read(self, X: Any) -> np.ndarray:
        """A DataFrame's columns are matched by name, and an array's by position."""
        check_is_fitted(self)
        frame = as_frame(X)
        if frame is not X or (not hasattr(self, "feature_names_in_") and not set(self.features_) <= set(frame)):
            if frame.shape[1] != self.n_features_in_:
                raise DataError(
                    f"X has {frame.shape[1]} features, but {type(self).__name__} is expecting "
                    f"{self.n_features_in_} features as input. Give the same columns as in training."
                )
            frame = frame.set_axis(self.columns_, axis=1)
        return read_features(self.samples_.features, frame)

    @one_thread
    def balanced_probabilities(self, values: np.ndarray) -> np.ndarray:
        """Under equal priors, for values from `read`."""
        blocks = (values[block] for block in tiles(len(values), self.samples_.z.shape[1], 1 << 22))
        means = [np.mean([member.probabilities(block) for member in self.members_], axis=0) for block in blocks]
        return softmax(self.sharpness_ * logarithm(np.vstack(means)))

    def probabilities(self, values: np.ndarray) -> np.ndarray:
        return self.rule_.reweigh(self.balanced_probabilities(values))

    def predict_proba(self, X: Any) -> np.ndarray:
        return self.probabilities(self.read(X))

    def predict(self, X: Any) -> np.ndarray:
        """Always names a class. `decide` also says when not to trust it."""
        probabilities = self.predict_proba(X)
        return self.classes_[self.rule_.choose(probabilities)[0]]

    @one_thread
    def decide(
        self,
        X: Any,
        min_confidence: float = 0.0,
        *,
        max_novelty: float = 1.5,
        max_missing: float = 0.5,
        quantile: float = 0.99,
        similar: int = 0,
        deciding: int = 0,
    ) -> pd.DataFrame:
        """For each row its class, its status and the numbers behind the status.

        With `similar` or `deciding`, also so many of the most similar training rows and of the deciding features.
        """
        values, samples = self.read(X), self.samples_
        max_novelty = np.inf if max_novelty == np.inf else number(max_novelty, "max_novelty")
        probabilities, rows = self.probabilities(values), np.arange(len(values))
        best, second, tie = self.rule_.choose(probabilities)
        ratio, neighbours = novelty(samples, values, quantile)
        unseen, unknown = samples.coding.unseen(values), samples.coding.unknown(values)
        far, empty = ratio > max_novelty, unknown.mean(axis=1) > number(max_missing, "max_missing", 0, 1)
        unsure = (probabilities[rows, best] < number(min_confidence, "min_confidence", 0, 1)) | self.objections(values)
        culprits = far_features(samples, values[far], neighbours[far], 1 - (max_novelty / ratio[far]) ** 2)
        decisions = pd.DataFrame(
            {
                "prediction": self.classes_[best],
                "confidence": probabilities[rows, best],
                "runner_up": self.classes_[second],
                "runner_up_confidence": probabilities[rows, second],
                "status": np.select([far | empty, tie, unsure], ["outside", "tie", "unsure"], "decided"),
                "tie": tie,
                "novelty": ratio,
                "missing_share": unknown.mean(axis=1),
                "blame": self.names(unknown & empty[:, None], dict(zip(rows[far], culprits, strict=True))),
                "unseen": self.names(unseen),
            }
        )
        if similar or deciding:
            counts = number(similar, "similar", 1, whole=True), number(deciding, "deciding", whole=True)
            decisions = decisions.join(brief_reasons(samples, values, best, second, *counts))
        return decisions.set_axis(X.index) if isinstance(X, pd.DataFrame) else decisions

    @one_thread
    def explain(self, X: Any, objects: int = 3) -> list[Explanation]:
        """A full account for each row. For a whole file, use `decide` with `similar` and `deciding`."""
        values = self.read(X)
        best, second, _ = self.rule_.choose(self.probabilities(values))
        return [
            explain_row(self.samples_, self.members_, self.probabilities, row[None], first, rival, objects)
            for row, first, rival in zip(values, best, second, strict=True)
        ]

    @one_thread
    def importance(self) -> pd.Series:
        """Each column's share in the decisions, largest first."""
        check_is_fitted(self)
        return importance(self.samples_, self.balanced_probabilities)

    def to_data(self) -> dict[str, Any]:
        """The fitted classifier as builtin types, training samples included. `from_data` reads it back."""
        from .storage import to_data

        check_is_fitted(self)
        return to_data(self)

    def names(self, mask: np.ndarray, chosen: dict[int, np.ndarray] | None = None) -> list[tuple[str, ...]]:
        """For each row, the names of the features in the mask, or else of the chosen ones."""
        names: list[tuple[str, ...]] = [()] * len(mask)
        masked = {row: np.flatnonzero(mask[row]) for row in np.flatnonzero(mask.any(axis=1))}
        for row, features in ((chosen or {}) | masked).items():
            names[row] = tuple(self.features_[j] for j in features)
        return names

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags
