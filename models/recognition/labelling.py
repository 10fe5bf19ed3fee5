"""Which unlabelled rows would teach a recogniser most."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..display import Result, Table
from ..threads import one_thread
from .distances import squares
from .novelty import novelty, usual_distance
from .recogniser import Recogniser


@dataclass(frozen=True, repr=False)
class Candidate(Result):
    row: int  # position among the rows given
    prediction: Any
    runner_up: Any
    uncertainty: float  # 1 minus the gap between the two highest probabilities
    novelty: float
    worth: float


@one_thread
def worth_labelling(
    model: Recogniser, X: Any, count: int = 10, *, max_novelty: float = 1.5, quantile: float = 0.99
) -> Table[Candidate]:
    """Takes the most uncertain or novel row, discounts the rows near it, and repeats.

    Novelty counts from the usual distance, and in full at `max_novelty`. Gaps lower a row's worth.
    """
    values, samples, labels = model.read(X), model.samples_, model.classes_.tolist()
    probabilities = model.probabilities(values)
    best, second, _ = model.rule_.choose(probabilities)
    uncertainty = 1 - np.diff(np.sort(probabilities, axis=1)[:, -2:], axis=1)[:, 0]
    ratio, points = novelty(samples, values, quantile)[0], samples.coding.code(values)
    strangeness = np.clip((ratio - 1) / max(max_novelty - 1, 1e-9), 0, 1)
    base = np.maximum(uncertainty, strangeness) * (1 - samples.coding.unknown(values).mean(axis=1))
    worth, chosen, reach = base.copy(), [], usual_distance(samples, quantile)
    while len(chosen) < count and worth.any():
        i = int(worth.argmax())
        numbers = float(uncertainty[i]), float(ratio[i]), float(worth[i])
        chosen.append(Candidate(i, labels[best[i]], labels[second[i]], *numbers))
        worth = np.minimum(worth, base * -np.expm1(-squares(points - points[i]) / reach**2))
    return Table(chosen)
