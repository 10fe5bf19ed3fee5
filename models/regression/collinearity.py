"""How far the terms of a design move together. All of it comes from the centred triangle, not from the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..display import Result, Table
from .design import Design
from .triangle import ALIASED, column_norms, independent_columns, invert, log_volume, triangulate


@dataclass(frozen=True, repr=False)
class Correlation(Result):
    """Pearson's r for two numbers. With a factor it is the largest canonical correlation, which has no sign."""

    first: str
    second: str
    correlation: float


def variance_inflation(design: Design) -> np.ndarray:
    """The VIF of each term; for a factor, the GVIF of Fox and Monette (1992). NaN if centring aliases a column."""
    centred, width = design.with_intercept(), design.x.shape[1]
    if len(independent_columns(centred.triangle, centred.raw_norms, range(width))) < width:
        return np.full(len(design.terms), np.nan)
    r = centred.triangle[:-1, :-1]
    inverse = invert(r).T
    single = column_norms(r) * column_norms(inverse)
    roots = [
        single[j[0]] if len(j) == 1 else np.exp(log_volume(r[:, j]) + log_volume(inverse[:, j]))
        for j in (term.columns for term in design.terms)
    ]
    return np.square(roots)


def collinear_partners(design: Design, name: str, limit: float) -> tuple[str, ...]:
    """A few terms that alone lift this term's GVIF^(1/df) over `limit`, strongest first. None if it is not over."""
    r, own = design.with_intercept().triangle, design.term(name).columns
    columns = {term.name: term.columns for term in design.terms if term.name != name}
    volume = log_volume(r[:, own])

    def inflation(names: Sequence[str]) -> float:
        small = triangulate(r[:, [*(j for other in names for j in columns[other]), *own]])
        return np.exp(2 * (volume - log_volume(small[-len(own) :, -len(own) :])) / len(own))

    if not inflation(list(columns)) > limit:
        return ()
    chosen: list[str] = []
    while len(chosen) < len(columns) and inflation(chosen) <= limit:
        chosen.append(max((other for other in columns if other not in chosen), key=lambda t: inflation([*chosen, t])))
    for early in list(chosen):
        if inflation(rest := [other for other in chosen if other != early]) > limit:
            chosen = rest
    return tuple(chosen)


def term_correlations(design: Design, at_least: float = 0.0) -> Table[Correlation]:
    """The pairs of terms whose correlation has this size or more, largest first. A constant term is in no pair."""
    centred = design.with_intercept()
    r, bases = centred.triangle[: design.n], {}
    for term in design.terms:
        block = r[:, term.columns]
        if len(term.labels) > 1:
            kept = independent_columns(centred.triangle, centred.raw_norms, term.columns)
            bases[term.name] = np.linalg.qr(r[:, kept])[0]
        elif (norm := column_norms(block)[0]) > ALIASED * centred.raw_norms[term.columns[0]]:
            bases[term.name] = block / norm
    names = [name for name, basis in bases.items() if basis.size]
    if len(names) < 2:
        return Table()
    stacked = np.hstack([bases[name] for name in names])
    cosines, edges = stacked.T @ stacked, np.cumsum([0, *(bases[name].shape[1] for name in names)])
    values = cosines[np.ix_(edges[:-1], edges[:-1])]
    for i in (i for i, name in enumerate(names) if design.term(name).kind == "factor"):
        for j in range(len(names)):
            block = cosines[edges[i] : edges[i + 1], edges[j] : edges[j + 1]]
            values[i, j] = values[j, i] = np.linalg.norm(block, 2 if min(block.shape) > 1 else None)
    pairs = zip(*np.nonzero(np.triu(np.abs(values) >= at_least, 1)), strict=True)
    found = [Correlation(names[i], names[j], min(max(float(values[i, j]), -1.0), 1.0)) for i, j in pairs]
    return Table(sorted(found, key=lambda pair: -abs(pair.correlation)))
