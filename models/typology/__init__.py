"""Types of object in a table of presences. See docs/typology-methods.md."""

from .assigning import Assignment, assign
from .chance import Chance
from .classifying import Candidate, Classification, classify, compare_classes
from .guards import Guards
from .scoring import Block, Score, score

__all__ = [
    "Assignment",
    "Block",
    "Candidate",
    "Chance",
    "Classification",
    "Guards",
    "Score",
    "assign",
    "classify",
    "compare_classes",
    "score",
]
