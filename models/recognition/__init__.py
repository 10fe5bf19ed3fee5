"""Recognition: classifiers that tune themselves, their validation and checks. See docs/recognition-methods.md."""

from .classifiers import METHODS, BayesClassifier, CommitteeClassifier, PotentialClassifier, ZhuravlevClassifier
from .compactness import Compactness, Overlap, compactness
from .doubts import TableWarning, lookalikes
from .features import Feature, plain
from .grouping import GroupLikeness, NearCopies, group_likeness, near_copies, with_equal_rows
from .labelling import Candidate, worth_labelling
from .mapping import ClassMap, class_map
from .performance import Difference, Mistake, Performance, Recall, Reliability, Validation
from .reasons import Effect, Explanation, Vote, Witness
from .recogniser import Recogniser
from .screening import (
    ClassSize,
    Conflict,
    Screening,
    SingleFeature,
    screen,
    single_features,
)
from .storage import from_data
from .validation import assign_folds, validate

__all__ = [
    "METHODS",
    "BayesClassifier",
    "Candidate",
    "ClassMap",
    "ClassSize",
    "CommitteeClassifier",
    "Compactness",
    "Conflict",
    "Difference",
    "Effect",
    "Explanation",
    "Feature",
    "GroupLikeness",
    "Mistake",
    "NearCopies",
    "Overlap",
    "Performance",
    "PotentialClassifier",
    "Recall",
    "Recogniser",
    "Reliability",
    "Screening",
    "SingleFeature",
    "TableWarning",
    "Validation",
    "Vote",
    "Witness",
    "ZhuravlevClassifier",
    "assign_folds",
    "class_map",
    "compactness",
    "from_data",
    "group_likeness",
    "lookalikes",
    "near_copies",
    "plain",
    "screen",
    "single_features",
    "validate",
    "with_equal_rows",
    "worth_labelling",
]
