"""The limits that keep a classification from degenerating."""

import math
from dataclasses import dataclass
from numbers import Real

import numpy as np

from ..checks import whole_number
from ..errors import DataError

_DIGITS = 9  # 0.1 * 30 is a little over 3


@dataclass(frozen=True)
class Guards:
    smallest_class: int = 2
    """Every class has at least this many objects,"""
    smallest_share: float = 0.1
    """and at least this share of all objects."""
    transitional_share: float = 0.3
    """At most this share of the objects is transitional."""

    def __post_init__(self) -> None:
        whole_number("smallest_class", self.smallest_class, 1)
        for name in ("smallest_share", "transitional_share"):
            if not (isinstance(share := getattr(self, name), Real) and 0 <= float(share) <= 1):
                raise DataError(f"{name} is {share!r}, but it must be a share from 0 to 1.")

    def smallest(self, objects: int) -> int:
        return max(int(self.smallest_class), math.ceil(round(self.smallest_share * objects, _DIGITS)))

    def most_transitional(self, objects: int) -> int:
        return math.floor(round(self.transitional_share * objects, _DIGITS))


def strays_allowed(tolerance: float, features: int) -> np.ndarray:
    """How many of an object's 0, 1, 2, ... characteristic features may belong to other classes than its own."""
    if not (isinstance(tolerance, Real) and 0 <= round(float(tolerance), 6) < 0.5):
        raise DataError(f"tolerance is {tolerance!r}, but it must be a share from 0 to under 0.5.")
    return np.floor(np.round(float(tolerance) * np.arange(features + 2), _DIGITS)).astype(np.int64)
