"""Finds the columns that others determine exactly, and names the relation."""

from dataclasses import dataclass

import numpy as np

from ..display import Result, Table
from .design import Design
from .triangle import ALIASED, column_norms, distinct_columns, independent_columns, solve, triangulate

# A part of a relation this much smaller than the aliased column is rounding.
_NEGLIGIBLE = 1e-7
_PARTS_WRITTEN = 8


@dataclass(frozen=True, repr=False)
class Alias(Result):
    """Column `label` of `term` equals `constant` plus the sum of `weights` times the columns that they name."""

    term: str
    label: str
    whole_term: bool  # false if the term has other columns that are not aliased
    partners: tuple[str, ...]  # the terms in the relation; none for a constant column
    relation: str
    weights: dict[str, float]
    constant: float


def aliased_terms(design: Design) -> Table[Alias]:
    """One record for each column that the earlier ones determine.

    With more coefficients than rows that holds for any column, so only constants and pairs are listed.
    """
    r, width, wide = design.triangle, design.x.shape[1], design.p > design.n
    kept = (distinct_columns if wide else independent_columns)(r, design.raw_norms, range(width))
    aliased = sorted(set(range(width)).difference(kept))
    owner = [term for term in design.terms for _ in term.columns]
    norms, found = column_norms(r), []
    for j in aliased:
        basis = [i for i in kept if i < j] if norms[j] > ALIASED * design.raw_norms[j] else []
        if wide and basis:
            basis = [basis[np.argmax(np.abs(r[:, j] @ r[:, basis]) / norms[basis])]]
        small = triangulate(r[:, [*basis, j]])
        slopes = solve(small[:-1, :-1], small[:-1, -1])
        used = {i: float(b) for i, b in zip(basis, slopes, strict=True) if abs(b) * norms[i] > _NEGLIGIBLE * norms[j]}
        parts = np.array([design.centre[j], *(-b * design.centre[i] for i, b in used.items())])
        size = np.abs(parts).sum() + norms[j] / np.sqrt(design.n)
        constant = float(parts.sum()) if abs(parts.sum()) > _NEGLIGIBLE * size else 0.0
        weights = {design.labels[i]: b for i, b in used.items()}
        term, label = owner[j], design.labels[j]
        partners = tuple(dict.fromkeys(owner[i].name for i in used))
        whole = set(term.columns).issubset(aliased)
        found.append(Alias(term.name, label, whole, partners, _relation(label, weights, constant), weights, constant))
    return Table(found)


def _relation(label: str, weights: dict[str, float], constant: float) -> str:
    pieces = [(b, name if f"{abs(b):.6g}" == "1" else f"{abs(b):.6g} * {name}") for name, b in weights.items()]
    if constant or not pieces:
        pieces.insert(0, (constant, f"{abs(constant):.6g}"))
    (first, text), *rest = pieces
    signed = [f" {'-' if b < 0 else '+'} {text}" for b, text in rest]
    if len(signed) > _PARTS_WRITTEN:
        signed[_PARTS_WRITTEN - 1 :] = [f" and {len(signed) - _PARTS_WRITTEN + 1} more parts"]
    return f"{label} = {'-' * (first < 0)}{text}{''.join(signed)}"
