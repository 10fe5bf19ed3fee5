"""The expert's choices about deciding: the methods, the class shares, the costs and when to decline."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ....models.errors import DataError
from ..registry import Columns, Numbers, action
from .lazy import Classifier, recognition

Method = Literal["committee", "potential", "bayes", "zhuravlev", "by_hand"]


@dataclass(frozen=True)
class Answers(Columns):
    """A number that the expert gave for each class or feature."""

    name: Sequence[str]
    answer: Numbers

    def by_name(self) -> dict[str, float]:
        return dict(zip(map(str, self.name), self.answer.tolist(), strict=True))


class Limits(BaseModel):
    """Past these, a sample is not classified. They are saved with the model."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    min_confidence: float = Field(ge=0, le=1)
    max_novelty: float = Field(ge=0)
    max_missing: float = Field(ge=0, le=1)
    quantile: float = Field(ge=0, le=1)


@dataclass(frozen=True, eq=False)
class Policy:
    priors: Any
    costs: dict[str, dict[str, float]] | None
    limits: Limits


@action("recognition.policy")
def policy(
    shares: Literal["equal", "observed", "given"],
    min_confidence: float,
    max_novelty: float,
    max_missing: float,
    quantile: float,
    given_shares: Answers | None = None,
    miss_costs: Answers | None = None,
) -> Policy:
    """`miss_costs` says what it costs to take a sample of each class for any other."""
    missed = miss_costs.by_name() if miss_costs else {}
    costs = {true: {other: cost for other in missed if other != true} for true, cost in missed.items()}
    try:
        limits = Limits(
            min_confidence=min_confidence, max_novelty=max_novelty, max_missing=max_missing, quantile=quantile
        )
    except ValidationError as error:
        fault = error.errors()[0]
        raise DataError(f"The limit {fault['loc'][0]} cannot be {fault['input']:g}. {fault['msg']}.") from None
    return Policy(given_shares.by_name() if given_shares and shares == "given" else shares, costs or None, limits)


@action("recognition.hand_rule")
def hand_rule(thresholds: Answers, support: int) -> Classifier:
    """Estimate calculation with nothing left to tune, so that a person can count the votes."""
    return Classifier(recognition.ZhuravlevClassifier(support=support, thresholds=thresholds.by_name()))


def classifiers(by_hand: Classifier | None) -> "dict[str, recognition.Recogniser]":
    tuned = {name: recognition.METHODS[name]() for name in ("committee", "potential", "bayes", "zhuravlev")}
    return tuned if by_hand is None else tuned | {"by_hand": by_hand.model}
