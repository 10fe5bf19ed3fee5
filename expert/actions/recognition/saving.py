"""The recogniser that is kept: training it, writing it as plain data, and reading it back."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ....models.errors import DataError
from ...knowledge.documents import parse_document
from ..registry import Columns, Names, Numbers, Result, action
from .lazy import Classifier, recognition
from .policy import Limits, Method, Policy, classifiers
from .screening import Study
from .validation import Performance

FORMAT = 1
KIND = "recognition"


class _About(BaseModel):
    """All that model.yaml says beside the classifier itself."""

    model_config = ConfigDict(allow_inf_nan=False, frozen=True)

    label: str
    method: Method
    made: date
    balanced_accuracy: float = Field(ge=0, le=1)
    accuracy_low: float
    accuracy_high: float
    limits: Limits
    units: dict[str, str]
    sample_names: list[str]


@dataclass(frozen=True, eq=False)
class SavedModel(Result):
    label: str
    method: Method
    samples: int
    balanced_accuracy: float
    _about: _About
    _classifier: Classifier

    @property
    def classes(self) -> Names:
        return tuple(map(str, self._classifier.model.classes_))

    @property
    def features(self) -> Names:
        return tuple(self._classifier.model.features_)

    def to_data(self) -> dict[str, Any]:
        about = self._about.model_dump()
        names = {"sample_names": about.pop("sample_names")}
        holds = f"This file holds the {self.samples} training samples. Share it only as you would share the data."
        head = {"format": FORMAT, "kind": KIND, "notice": holds}
        return head | about | {"recogniser": self._classifier.model.to_data()} | names


def _saved(about: _About, classifier: "recognition.Recogniser") -> SavedModel:
    return SavedModel(
        about.label, about.method, len(about.sample_names), about.balanced_accuracy, about, Classifier(classifier)
    )


@action("recognition.train")
def train(study: Study, method: Method, seed: int, by_hand: Classifier | None = None) -> Classifier:
    rows, known = study.rows, study.rows.y.notna().to_numpy()
    classifier = copy.deepcopy(classifiers(by_hand)[method])
    groups = None if rows.groups is None else rows.groups[known]
    classifier.set_params(seed=seed).fit_quietly(rows.x[known], rows.y[known], groups)  # the plan has its own findings
    return Classifier(classifier)


@action("recognition.save")
def save(
    classifier: Classifier,
    study: Study,
    method: Method,
    policy: Policy,
    performance: Performance,
    today: date,
    names: Sequence[str | None] | None = None,
) -> SavedModel:
    """A sample with no name is called by its row in the file."""
    data, known = study.rows.data, np.flatnonzero(study.rows.y.notna()).tolist()
    about = _About(
        label=str(study.rows.y.name),
        method=method,
        made=today,
        balanced_accuracy=performance.balanced_accuracy,
        accuracy_low=performance.low,
        accuracy_high=performance.high,
        limits=policy.limits,
        units={name: unit for name in classifier.model.features_ if (unit := data.column(name).unit)},
        sample_names=[(names[row] if names else None) or f"row {data.rows[row]}" for row in known],
    )
    return _saved(about, copy.copy(classifier.model).set_params(priors=policy.priors, costs=policy.costs))


@action("recognition.read_model")
def read_model(text: str, file: str = "model.yaml") -> SavedModel:
    """From the text of a model.yaml. A plan is never given a path to open."""
    stored, remedy = parse_document(text, file), "Restore the file, or train the recogniser again."
    if stored.get("kind") != KIND:
        raise DataError(f'{file} is not a saved recogniser. Name a file from "konsil learn", or from an accepted case.')
    if not str(stored.get("format")).isdigit():
        raise DataError(f'{file} is damaged at "format". {remedy}')
    if stored.get("format") != str(FORMAT):
        raise DataError(f"{file} was written by a newer Konsil. Update Konsil to use it.")
    try:
        about, classifier = _About.model_validate(stored), recognition.from_data(stored.get("recogniser"))
    except ValidationError as error:
        raise DataError(f'{file} is damaged at "{error.errors()[0]["loc"][0]}". {remedy}') from None
    except DataError as error:
        raise DataError(f"{file}: {error}") from None
    if len(about.sample_names) <= classifier.samples_.rows.max():
        raise DataError(f'{file} is damaged at "sample_names". {remedy}')
    return _saved(about, classifier)


@dataclass(frozen=True)
class Importance(Columns):
    name: Sequence[str]
    share: Numbers


@action("recognition.importance")
def importance(classifier: Classifier) -> Importance:
    """Largest first."""
    shares = classifier.model.importance()
    return Importance(list(map(str, shares.index)), shares.to_numpy())
