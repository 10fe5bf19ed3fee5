"""The search for subsets, reduced to numbers: what both search methods start from and hand back."""

from typing import NamedTuple

import numpy as np

from ..design import Design
from ..triangle import column_norms, triangulate

# Subsets whose RSS agree to about ten digits are tied, since rounding alone could order them either way.
TIE = 1e-10


class Problem(NamedTuple):
    """The terms that may be left out, once the kept terms are taken out of them and of the response.

    Subsets compete within a group, which is the sum of their terms' weights. The lowest score wins:
    the RSS times (1 + the penalties of the terms left out).
    """

    triangle: np.ndarray  # R of [the terms' columns, y], in units that give each column length 1
    widths: np.ndarray  # columns in each term
    weights: np.ndarray
    penalties: np.ndarray
    max_size: int
    best: int

    def first_cutoffs(self) -> np.ndarray:
        """The score to beat in each group: any at first, but none where `max_size` puts the group out of reach."""
        cutoffs = np.full(self.weights.sum() + 1, np.inf)
        cutoffs[np.sort(self.weights)[::-1][: self.max_size].sum() + 1 :] = -np.inf
        return cutoffs


class Outcome(NamedTuple):
    members: np.ndarray  # subset x term, true if the term is in
    proven: bool
    work: int


def pose_problem(design: Design, kept: np.ndarray, max_size: int, best: int, *, by_width: bool) -> Problem:
    """`kept` marks the terms that are in every subset."""
    widths = term_widths(design)
    fixed = np.repeat(kept, widths)
    triangle = design.triangle / column_norms(design.triangle)
    if taken := int(fixed.sum()):
        order = np.append(np.argsort(~fixed, kind="stable"), -1)
        triangle = triangulate(triangle[:, order])[taken:, taken:]
    triangle[-1, -1] = np.sqrt(triangle[-1, -1] ** 2 + TIE)  # so that exact fits tie too
    weights = widths if by_width else np.ones_like(widths)
    penalties = tie_penalties(len(widths))
    return Problem(triangle, widths[~kept], weights[~kept], penalties[~kept], max_size - int(kept.sum()), best)


def term_widths(design: Design) -> np.ndarray:
    return np.array([len(term.columns) for term in design.terms], dtype=np.int64)


def tie_penalties(terms: int) -> np.ndarray:
    """Tiny costs of leaving out each term, which settle a tie in favour of the earlier columns.

    No two sets have the same sum, because no two have the same product of (position + pi).
    """
    return TIE * np.log((terms + np.pi) / (np.arange(terms) + np.pi))


def ranked(scores: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The order by group and then by score; and in that order, each subset's rank in its group, from 1."""
    order = np.lexsort((scores, groups))
    groups = groups[order]
    return order, np.arange(1, len(order) + 1) - np.searchsorted(groups, groups)
