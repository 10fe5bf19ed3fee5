"""Loading a plan reads these actions' annotations. scikit-learn takes a second to import, so it waits for a run."""

import importlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any


class _Package:
    def __getattr__(self, member: str) -> Any:
        return getattr(importlib.import_module("....models.recognition", __package__), member)


if TYPE_CHECKING:
    from ....models import recognition
else:
    recognition = _Package()

__all__ = ["Classifier", "recognition"]


@dataclass(frozen=True, eq=False)
class Classifier:
    """A classifier as a value that a plan can pass on."""

    model: "recognition.Recogniser"
