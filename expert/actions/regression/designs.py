"""Makes the design that all models are compared on, and changes its scales."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import pandas as pd

from ....models import regression
from ....models.errors import DataError
from ....models.regression import Design, Term
from ...tables import Table
from ..registry import Columns, Names, Numbers, Result
from .records import tabled
from .registering import action

ScaleName = Literal["none", "log", "sqrt"]


@dataclass(frozen=True)
class Aliases(Columns):
    term: Sequence[str]
    whole_term: Sequence[bool]
    partners: Sequence[Names]
    relation: Sequence[str]


@dataclass(frozen=True)
class TermFacts(Columns):
    """Each term by itself, on the rows in use. The range and skewness are those of a plain number."""

    name: Sequence[str]
    correlation: Numbers
    p: Numbers
    minimum: Numbers
    maximum: Numbers
    distinct: Numbers
    skewness: Numbers


@dataclass(frozen=True, eq=False)
class Prepared(Result):
    design: Design
    rows: int
    rows_lost: int
    coefficients: int
    aliased: Aliases
    terms: TermFacts


@action("regression.prepare")
def prepare(
    data: Table,
    response: str,
    predictors: Names,
    categories: Names = (),
    squares: Names = (),
    interactions: Names = (),
    intercept: bool = True,
) -> Prepared:
    """Fixes the rows once, and leaves out each column that the earlier ones determine."""
    frame = data.frame.astype(dict.fromkeys(categories, "category")) if categories else data.frame
    in_order = [name for name in frame.columns if name in predictors]
    design = regression.build_design(frame, response, in_order, intercept=intercept)
    design = regression.transform(design, squares=squares, interactions=[_pair(t, design.names) for t in interactions])
    aliased = regression.aliased_terms(design)
    dropped = {alias.label for alias in aliased}
    design = design.keep_columns([j for j, label in enumerate(design.labels) if label not in dropped])
    lost = len(design.origin.left_out)
    return Prepared(design, design.n, lost, design.p, tabled(Aliases, aliased), _term_facts(design))


def _pair(text: str, names: Names) -> tuple[str, str]:
    """A column's name may itself hold a colon, so each place is tried."""
    known = {name.casefold(): name for name in names} | {name: name for name in names}
    for at in (at for at, sign in enumerate(text) if sign in ":*×"):
        sides = [known.get(side.strip()) or known.get(side.strip().casefold()) for side in (text[:at], text[at + 1 :])]
        if sides[0] and sides[1]:
            return sides[0], sides[1]
    raise DataError(f'"{text}" is not a pair of predictors. Write two of their names with a colon between, like a:b.')


def _term_facts(design: Design) -> TermFacts:
    columns = {term.name: _as_column(design, term) for term in design.terms}
    frame = pd.DataFrame({design.response: design.y} | columns)
    facts = regression.screen(frame, design.response).columns if design.n > 1 else []
    return tabled(TermFacts, [column for column in facts if not column.is_response])


def _as_column(design: Design, term: Term) -> object:
    if term.levels:
        return pd.Categorical(design.source(term.sources[0]))
    if len(term.columns) == 1:
        return design.x[:, term.columns[0]]
    return pd.array([None] * design.n, dtype="string")  # An interaction with a factor has no one correlation.


@action("regression.transform")
def transform(
    design: Design, response_scale: ScaleName = "none", logs: Names = (), roots: Names = (), squares: Names = ()
) -> Design:
    return regression.transform(
        design,
        response_scale="same" if response_scale == "none" else response_scale,
        scales={**dict.fromkeys(logs, "log"), **dict.fromkeys(roots, "sqrt")},
        squares=squares,
    )


@dataclass(frozen=True, eq=False)
class Shape(Result):
    rows: int
    coefficients: int  # with the intercept
    terms: Names
    kept: Names  # those made from the forced columns, and those that a square or an interaction needs
    _design: Design

    @cached_property
    def exact(self) -> bool:
        """Whether the full model leaves no residual."""
        return self.rows > self.coefficients and regression.fit_design(self._design).exact


@action("regression.shape")
def shape(design: Design, forced: Names = ()) -> Shape:
    parents = {parent for term in design.terms for parent in term.parents}
    kept = (t.name for t in design.terms if t.name in parents or (not t.parents and t.sources[0] in forced))
    return Shape(design.n, design.p, design.names, tuple(kept), design)


@dataclass(frozen=True)
class Pairs(Columns):
    first: Sequence[str]
    second: Sequence[str]
    correlation: Numbers


@action("regression.correlated_pairs")
def correlated_pairs(design: Design, at_least: float) -> Pairs:
    return tabled(Pairs, regression.term_correlations(design, at_least))
