"""Good subsets of every size, quickly and without proof. They stand in where an exact search was cut short."""

import numpy as np

from ...progress import beat
from ..design import Design
from .moving_model import MovingModel
from .problem import TIE, tie_penalties

_SWEEPS = 4
_EXCHANGES = 5
_CLEAR_GAIN = 1e-8


def good_subsets(design: Design, kept: np.ndarray, known: np.ndarray, rss: np.ndarray) -> np.ndarray:
    """The subsets met on sweeps up and down the sizes, with those `known` already, as a subset x term mask.

    Each step adds the best term, or drops the weakest, so the first two sweeps are plain forward and backward
    selection. Later sweeps also exchange terms, and go on from the best subset of each size so far.
    `rss` holds the known subsets' shares of the total sum of squares.
    """
    met = {frozenset(np.flatnonzero(row).tolist()): share for row, share in zip(known, rss.tolist(), strict=True)}
    model = MovingModel(design, np.flatnonzero(kept).tolist())
    met[frozenset(model.terms)] = model.rss
    for sweep in range(_SWEEPS):
        leaders = {len(subset): subset for subset in sorted(met, key=met.__getitem__, reverse=True)}
        for _ in range(np.sum(~kept)):
            beat("Looking for good subsets of each size")
            (_drop_weakest if sweep % 2 else _add_best)(model, kept)
            met[frozenset(model.terms)] = model.rss
            if sweep >= 2:
                _exchange(model, kept, met)
                if met[leader := leaders[len(model.terms)]] < model.rss - _CLEAR_GAIN * (model.rss + TIE):
                    for term in sorted(set(model.terms) - leader):
                        model.remove(term)
                    model.add(*sorted(leader.difference(model.terms)))
                    _exchange(model, kept, met)
    members = np.zeros((len(met), len(kept)), bool)
    for row, subset in zip(members, met, strict=True):
        row[list(subset)] = True
    return members


def _add_best(model: MovingModel, kept: np.ndarray) -> None:
    terms, _, rss = model.additions()
    if terms.size:
        model.add(int(terms[np.argmin((rss + TIE) * (1 - tie_penalties(len(kept))[terms]))]))
    else:  # on the very edge of aliasing, the order of entry can make the last terms look aliased
        model.add(min(set(range(len(kept))).difference(model.terms)))


def _drop_weakest(model: MovingModel, kept: np.ndarray) -> None:
    terms, cost = model.removals()
    scores = (model.rss + cost + TIE) * (1 + tie_penalties(len(kept))[terms])
    model.remove(int(terms[np.argmin(np.where(kept[terms], np.inf, scores))]))


def _exchange(model: MovingModel, kept: np.ndarray, met: dict[frozenset[int], float]) -> None:
    for _ in range(_EXCHANGES):
        leaving, entering, rss = model.best_exchange(~kept)
        if rss > model.rss - _CLEAR_GAIN * (model.rss + TIE):
            return
        model.remove(leaving)
        model.add(entering)
        met[frozenset(model.terms)] = model.rss
