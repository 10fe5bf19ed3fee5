"""What the three families have in common: a recipe is tuned into a member, which scores the classes."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import numpy as np

from ..errors import DataError, suggestion
from ..threads import in_threads
from .calibration import calibrate, softmax
from .samples import MATRIX_ROWS, Samples

_PARALLEL_FROM = 400  # rows; below this, threads only wait for each other


class Member:
    """`settings` holds what tuning chose. With the samples and the recipe, it is all that a member is built from."""

    name: str
    settings: dict[str, Any]
    sharpness = 1.0
    left_out: np.ndarray  # scores for the rows of `sampled(samples)`; only after tuning

    def scores(self, values: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def pull(self, row: np.ndarray, decided: int, rival: int) -> np.ndarray | None:
        """How far each training sample moves one row towards the decided class and away from its rival."""
        return None

    def probabilities(self, values: np.ndarray) -> np.ndarray:
        return softmax(self.sharpness * self.scores(values))


class Recipe(Protocol):
    def tune(self, samples: Samples) -> Member: ...

    def build(self, samples: Samples, settings: Mapping[str, Any]) -> Member: ...


def sampled(samples: Samples, most: int = MATRIX_ROWS) -> tuple[np.ndarray, Samples]:
    """At most so many rows, as positions and as samples. Confidence is calibrated on the default number."""
    rows = samples.once(("rows", most), lambda: samples.spread(most))
    return rows, samples if len(samples) <= most else samples.once(("sample", most), lambda: samples.on(rows))


def trained(recipe: Recipe, samples: Samples) -> Member:
    """Classifiers that train on the same samples share their members."""

    def train() -> Member:
        member = recipe.tune(samples)
        member.sharpness = calibrate(member.left_out, sampled(samples)[1])[0]
        return member

    return samples.once(recipe, train)


def train_side_by_side(jobs: Iterable[tuple[Recipe, Samples]], text: str, threads: int | None = None) -> None:
    """Each member is kept with its samples, where `trained` will find it."""
    distinct = list(dict.fromkeys(jobs))
    is_small = max(len(samples) for _, samples in distinct) < _PARALLEL_FROM
    in_threads(lambda job: trained(*job), distinct, text, threads or (1 if is_small else None))


def one_of(value: Any, choices: tuple[str, ...], what: str) -> Any:
    if not isinstance(value, str) or value not in choices:
        raise DataError(f'"{value}" is not a choice for {what}. {suggestion(str(value), choices)}')
    return value


def number(value: Any, what: str, low: float = 0, high: float = np.inf, whole: bool = False) -> Any:
    """A setting as a number within its limits. It may be given as text."""
    try:
        found = float(value)
    except (TypeError, ValueError):
        found = np.nan
    if not (np.isfinite(found) and low <= found <= high) or (whole and not found.is_integer()):
        limits = f"{low:g} or more" if np.isinf(high) else f"from {low:g} to {high:g}"
        raise DataError(f'{what} must be a {"whole " if whole else ""}number, {limits}. It is "{value}".')
    return int(found) if whole else found


def optional(value: Any, what: str, low: float = 0, high: float = np.inf) -> float | None:
    return None if value is None else number(value, what, low, high)
