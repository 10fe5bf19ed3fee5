"""Whether a response is related to its terms at all, tested in four ways before any term is chosen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import nan

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..display import Result
from ..progress import beat
from .comparison import EXPLAINED
from .design import Design
from .grouping import unit_codes
from .significance import f_test
from .triangle import ALIASED, independent_columns, invert, triangulate


@dataclass(frozen=True, repr=False)
class Evidence(Result):
    """Each is the smallest p-value of its kind, times the number of such tests; NaN if none could be made."""

    together: float  # all terms at once
    alone: float  # each term by itself
    ranks: float  # each number's ranks, which shows any relation that only rises or only falls
    humps: float  # the square of each number's centred ranks, which shows a peak or a trough


@dataclass(frozen=True)
class _Stratum:
    """One layer of the variation, in which the response's errors are independent of each other."""

    project: Callable[[np.ndarray], np.ndarray]
    df: int
    units: np.ndarray | None = None  # if given, rows of one unit may still drift together


@dataclass(frozen=True)
class _Test:
    gain: float
    width: int
    variance: float
    df: int
    effect: float = 1.0  # how many times drift inside the units raises the variance of the coefficients
    units: float = 0  # the effective number behind that figure; 0 if rows cannot drift

    def p(self, usual_effect: float = 1.0) -> float:
        effect, df = max(self.effect, usual_effect, 1) if self.units else 1, self.df
        if effect > 1:  # Satterthwaite: the variance beyond the ordinary one is measured on the units, not the rows.
            df = int(np.clip(1 / ((1 - 1 / effect) ** 2 / max(self.units - 1, 1) + 1 / effect**2 / df), 1, df))
        return f_test(self.gain, self.width, self.variance * effect * df, df).p


def evidence(design: Design, *, spare_rows: int, ranked: bool = False, units: ArrayLike | None = None) -> Evidence:
    """F tests of the response on the terms. The test of all terms needs `spare_rows` degrees of freedom left.

    `ranked` puts normal scores in place of the response in every test, for a response with long tails. With `units`
    (a column of the table), each test is made between the units and within them, as in a split-plot design. The test
    within them also allows for errors that drift together.
    """
    scores = normal_scores(design.y)
    y = scores if ranked else design.y
    codes = None if units is None else unit_codes(design, units)
    tests: dict[str, list[_Test]] = {"together": [], "alone": [], "ranks": [], "humps": []}
    strata, strongest = _strata(scores, codes), {}
    for kind, columns in _trials(design):
        response, spare = scores if kind in ("ranks", "humps") else y, spare_rows if kind == "together" else 1
        for test, residuals in filter(None, (_test(stratum, columns, response, spare) for stratum in strata)):
            tests[kind].append(test)
            if residuals is not None and test.p() < strongest.get(kind, (np.inf,))[0]:
                strongest[kind] = test.p(), residuals / np.sqrt(test.variance)
    usual = _usual_effects(design, strata[-1], {kind: residuals for kind, (_, residuals) in strongest.items()})
    found = {kind: [test.p(usual.get(kind, 1.0)) for test in made] for kind, made in tests.items()}
    return Evidence(**{kind: min(min(p) * len(p), 1.0) if p else nan for kind, p in found.items()})


def normal_scores(values: np.ndarray) -> np.ndarray:
    """The quantiles of a bell curve, in the order of the values. Equal values share a score."""
    return scipy.special.ndtri(_ranks(values))


def _ranks(values: np.ndarray) -> np.ndarray:
    _, position, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return ((np.cumsum(sizes) - (sizes - 1) / 2) / (len(values) + 1))[position]


def _trials(design: Design) -> Iterator[tuple[str, np.ndarray]]:
    if design.terms and design.p < design.n:
        yield "together", design.x
    for term in design.terms:
        beat()
        columns = design.x[:, term.columns]
        yield "alone", columns
        if term.kind == "number":
            ranks = _ranks(columns[:, 0])[:, None]
            if ((ranks > ranks.min()) & (ranks < ranks.max())).any():
                yield "ranks", ranks
                yield "humps", (ranks - 0.5) ** 2


def _strata(y: np.ndarray, codes: np.ndarray | None) -> list[_Stratum]:
    if codes is None or len(sizes := np.bincount(codes)) == len(y):
        return [_Stratum(lambda x: x - x.mean(axis=0), len(y) - 1)]

    def means(x: np.ndarray) -> np.ndarray:
        return np.column_stack([np.bincount(codes, column) / sizes for column in x.T])

    # A small unit's mean varies more than a large one's. The two parts of that variance give the weights.
    centres = means(y[:, None])[:, 0]
    within = np.square(y - centres[codes]).sum() / (len(y) - len(sizes))
    between = max(centres.var() - np.mean(within / sizes), 0)
    weights = 1 / (between + within / sizes) if within else np.ones(len(sizes))

    def weighted(x: np.ndarray) -> np.ndarray:
        x = means(x)
        return (x - np.average(x, axis=0, weights=weights)) * np.sqrt(weights)[:, None]

    return [_Stratum(weighted, len(sizes) - 1), _Stratum(lambda x: x - means(x)[codes], len(y) - len(sizes), codes)]


def _test(stratum: _Stratum, columns: np.ndarray, y: np.ndarray, spare: int) -> tuple[_Test, np.ndarray | None] | None:
    """With its residuals, if they may drift."""
    both = np.column_stack([columns, y])
    layer = stratum.project(both)
    r, norms = triangulate(layer), np.linalg.norm(both, axis=0)
    kept, total = independent_columns(r, norms, range(columns.shape[1])), np.square(r[:, -1]).sum()
    if not kept or stratum.df - len(kept) < spare or np.sqrt(total) <= ALIASED * norms[-1]:
        return None
    r, df = triangulate(r[:, [*kept, -1]]), stratum.df - len(kept)
    # A perfect relation is the strongest evidence there is, so its p is tiny and not unknown.
    gain, rss = np.square(r[:-1, -1]).sum(), max(r[-1, -1] ** 2, total * np.finfo(float).eps ** 2)
    if stratum.units is None:
        return _Test(gain, len(kept), rss / df, df), None
    basis = layer[:, kept] @ invert(r[:-1, :-1])
    residuals = layer[:, -1] - basis @ r[:-1, -1]
    return _Test(gain, len(kept), rss / df, df, *_design_effect(basis, residuals, stratum.units, rss / df)), residuals


def _design_effect(basis: np.ndarray, residuals: np.ndarray, units: np.ndarray, variance: float) -> tuple[float, float]:
    """The jackknife over the units: the variance over the ordinary one, and their effective number."""
    shares = np.array([np.bincount(units, column**2) for column in basis.T])
    scores = np.array([np.bincount(units, column * residuals) for column in basis.T])
    spread = np.square(scores / np.where(shares < 1 - EXPLAINED, 1 - shares, np.inf)).sum() / len(scores)
    return spread / variance, len(shares) / np.square(shares).sum()


def _usual_effects(design: Design, stratum: _Stratum, residuals: dict[str, np.ndarray]) -> dict[str, float]:
    """From few units, a term's own design effect often comes out far too small. So the standardised residuals of the
    strongest test of each kind are also held against every other column, which gives a mean effect.
    """
    if stratum.units is None:
        return {}
    effects: dict[str, list[float]] = {}
    for kind, columns in _trials(design):
        if kind != "together" and kind in residuals:
            for column, raw in zip(stratum.project(columns).T, columns.T, strict=True):
                if (length := np.linalg.norm(column)) > ALIASED * np.linalg.norm(raw):
                    scores = np.bincount(stratum.units, column * residuals[kind]) / length
                    effects.setdefault(kind, []).append(float(scores @ scores))
    usual = {kind: float(np.mean(each)) for kind, each in effects.items()}
    return usual | {"together": usual.get("alone", 1.0)}
