"""Loading a plan reads these actions' annotations. scikit-learn takes a second to import, so it waits for a run."""

import importlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any


class _Package:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Any:
        return getattr(importlib.import_module(f"....models.{self._name}", __package__), member)


if TYPE_CHECKING:
    from ....models import recognition, regression
else:
    recognition, regression = _Package("recognition"), _Package("regression")

__all__ = ["Classifier", "recognition", "regression"]


@dataclass(frozen=True, eq=False)
class Classifier:
    """A classifier as a value that a plan can pass on."""

    model: "recognition.Recogniser"
