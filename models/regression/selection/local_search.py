"""Good subsets of every size, quickly and without proof. They stand in where an exact search was cut short."""

import numpy as np

from ..design import Design
from .moving_model import MovingModel
from .problem import TIE, tie_penalties

_SWEEPS = 4


def good_subsets(design: Design, kept: np.ndarray, known: np.ndarray, rss: np.ndarray) -> np.ndarray:
    """The subsets met on sweeps up and down the sizes, as rows of a subset x term mask.

    Each step adds the best term, or drops the weakest. The first two sweeps are plain forward and backward
    selection. In later ones, each step starts from the best subset of its size so far, which may be one of
    those `known` already; `rss` holds their shares of the total sum of squares.
    """
    fixed = np.flatnonzero(kept).tolist()
    handicap = 1 - tie_penalties(len(kept))
    met = {frozenset(np.flatnonzero(row).tolist()): share for row, share in zip(known, rss.tolist(), strict=True)}
    model = MovingModel(design, fixed)
    met[frozenset(fixed)] = model.rss
    for sweep in range(_SWEEPS):
        leaders = {len(subset): subset for subset in sorted(met, key=met.__getitem__, reverse=True)}
        for _ in range(len(kept) - len(fixed)):
            if sweep % 2 == 0:
                terms, _, left = model.additions()
                if not terms.size:  # on the very edge of aliasing, the order of entry can matter
                    terms = left = np.setdiff1d(np.arange(len(kept)), model.terms)[:1]
                model.add(int(terms[np.argmin((left + TIE) * handicap[terms])]))
            else:
                terms, cost = model.removals()
                terms, cost = terms[~kept[terms]], cost[~kept[terms]]
                model.remove(int(terms[np.argmin((model.rss + cost + TIE) / handicap[terms])]))
            met[frozenset(model.terms)] = model.rss
            if sweep >= 2 and met[leader := leaders[len(model.terms)]] < model.rss:
                for term in sorted(set(model.terms) - leader):
                    model.remove(term)
                model.add(*sorted(leader.difference(model.terms)))
    members = np.zeros((len(met), len(kept)), bool)
    for row, subset in zip(members, met, strict=True):
        row[list(subset)] = True
    return members
