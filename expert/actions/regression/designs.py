"""Makes the design that all models are compared on, and changes its scales."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Literal

import pandas as pd

from ....models import regression
from ....models.errors import DataError, suggestion
from ....models.regression import Design, Term
from ....models.regression.grouping import unit_codes
from ....models.regression.least_squares import is_exact
from ....models.spelling import caseless
from ...tables import Table
from ..records import Maybe, maybe, tabled
from ..registry import Columns, Names, Numbers, Result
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
    minimum: Numbers
    maximum: Numbers
    distinct: Numbers
    skewness: Numbers


@dataclass(frozen=True)
class ResponseFacts(Result):
    minimum: float
    distinct: int
    kurtosis: Maybe


@dataclass(frozen=True, eq=False)
class Prepared(Result):
    design: Design
    rows: int
    rows_lost: int
    coefficients: int
    aliased: Aliases
    terms: TermFacts
    response: ResponseFacts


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
    frame = with_categories(data, predictors, categories)
    in_order = [name for name in frame.columns if name in predictors]
    design = regression.build_design(frame, response, in_order, intercept=intercept)
    pairs = [_pair(text, design.names, data) for text in interactions]
    design = regression.transform(design, squares=squares, interactions=pairs)
    aliased = regression.aliased_terms(design)
    dropped = {alias.label for alias in aliased}
    design = design.keep_columns([j for j, label in enumerate(design.labels) if label not in dropped])
    lost = len(design.origin.left_out)
    return Prepared(design, design.n, lost, design.p, tabled(Aliases, aliased), *_facts(design))


def with_categories(data: Table, columns: Names, codes: Names = ()) -> pd.DataFrame:
    """Among these columns, codes become categories, and true and false become the file's own words for them."""
    changed = {column.name: data.frame[column.name].astype("category") for column in map(data.column, codes)}
    for column in map(data.column, columns):
        if column.kind == "boolean":
            truths = data.frame[column.name].astype("Int8").fillna(-1).to_numpy(dtype=int)
            words = pd.Index(column.words or ("no", "yes"))
            changed[column.name] = pd.Series(pd.Categorical.from_codes(truths, words, ordered=True), data.frame.index)
    return data.frame.assign(**changed) if changed else data.frame


def _pair(text: str, predictors: Names, data: Table) -> tuple[str, str]:
    """A column's name may itself hold a colon, so each place is tried."""
    names = [*data.frame.columns, *predictors]
    known = {caseless(name): name for name in names} | {name: name for name in names}
    problem = "Write two of their names with a colon between, like a:b."
    for at in (at for at, sign in enumerate(text) if sign in ":*×"):
        sides = [side.strip() for side in (text[:at], text[at + 1 :])]
        first, second = (known.get(side) or known.get(caseless(side), side) for side in sides)
        wrong = next((name for name in (first, second) if name not in predictors), None)
        if wrong is None:
            return first, second
        if wrong not in known:
            problem = f'There is no predictor "{wrong}". {suggestion(wrong, predictors)}'
        elif data.column(wrong).kind == "date":
            problem = (
                f'"{wrong}" holds dates, which cannot be a predictor. Add a column such as the year, and use that.'
            )
        else:
            problem = f'"{wrong}" is not among the predictors. Add it to them first.'
    raise DataError(f'"{text}" is not a pair of predictors. {problem}')


def _facts(design: Design) -> tuple[TermFacts, ResponseFacts]:
    columns = {term.name: _as_column(design, term) for term in design.terms}
    frame = pd.DataFrame({design.response: design.y} | columns, copy=False)
    response, *terms = regression.screen(frame, design.response).columns
    kurtosis = maybe(response.kurtosis, "The response does not vary.")
    return tabled(TermFacts, terms), ResponseFacts(response.minimum, response.distinct, kurtosis)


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
    kept: Names  # those made from the forced columns
    _design: Design

    @cached_property
    def exact(self) -> bool:
        """Whether the full model leaves no residual."""
        return self.rows > self.coefficients and is_exact(self._design)


@action("regression.shape")
def shape(design: Design, forced: Names = ()) -> Shape:
    kept = (term.name for term in design.terms if not term.parents and term.sources[0] in forced)
    return Shape(design.n, design.p, design.names, tuple(kept), design)


@action("regression.with_parents")
def with_parents(design: Design, terms: Names) -> Names:
    """These terms, and those that a square or an interaction among them is made from."""
    return regression.with_parents(design, terms)


@action("regression.columns_behind")
def columns_behind(design: Design, terms: Names) -> Names:
    return tuple(dict.fromkeys(source for term in design.terms if term.name in terms for source in term.sources))


@action("regression.count_units")
def count_units(design: Design, data: Table, unit: str) -> int:
    return int(unit_codes(design, data.frame[unit]).max()) + 1


@dataclass(frozen=True)
class Evidence(Result):
    """Four p-values, each of which allows for the number of terms."""

    together: Maybe
    alone: Maybe
    ranks: Maybe
    humps: Maybe


@action("regression.evidence")
def evidence(design: Design, spare_rows: int, ranked: bool, data: Table, unit: str | None = None) -> Evidence:
    units = None if unit is None else data.frame[unit]
    found = regression.evidence(design, spare_rows=spare_rows, ranked=ranked, units=units)
    return Evidence(*(maybe(p, "There are too few rows, or no such terms.") for p in astuple(found)))


@dataclass(frozen=True)
class Pairs(Columns):
    first: Sequence[str]
    second: Sequence[str]
    correlation: Numbers


@action("regression.correlated_pairs")
def correlated_pairs(design: Design, at_least: float) -> Pairs:
    return tabled(Pairs, regression.term_correlations(design, at_least))
