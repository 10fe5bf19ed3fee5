"""One fit, and its diagnostics."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import scipy

from ....models import regression
from ....models.regression import Design, Fit, Significance, Term
from ....models.regression.terms import Part, scaled_name, unscale
from ...knowledge.types import Unknown
from ...knowledge.wording import number_text
from ...tables import Table
from ..records import Maybe, maybe, tabled
from ..registry import Columns, Names, Numbers, Result
from .designs import with_categories
from .registering import action

ErrorKind = Literal["ordinary", "robust", "clustered", "larger"]


@dataclass(frozen=True, eq=False)
class Model(Result):
    fit: Fit
    equation: str
    terms: Names
    predictors: Names  # the data columns behind the terms
    rows: int
    coefficients: int
    exact: bool
    rss: float
    s: float
    r_squared: Maybe
    adjusted_r_squared: Maybe
    f: Maybe
    p: Maybe

    @property
    def unbroken_equation(self) -> str:
        """For display: a line can end only between two terms. A browser would also end one after a hyphen."""
        pieces = (re.sub(r"(?<!\S)- ", "\N{MINUS SIGN} ", piece) for piece in _equation_pieces(self.fit))
        return " ".join(piece.replace(" ", "\N{NO-BREAK SPACE}") for piece in pieces)

    @property
    def baselines(self) -> Names:
        """The categories that have no coefficient, because the others are compared with them."""
        design = self.fit.design
        return tuple(f"{level} for {term.name}" for term in design.terms if (level := _baseline(term)))

    @cached_property
    def press(self) -> Maybe:
        return maybe(self.fit.press, "One row alone sets a coefficient, as when a category has only one row.")


@action("regression.fit")
def fit(design: Design, terms: Names | None = None) -> Model:
    found = regression.fit_design(design if terms is None else design.select(terms))
    sources = tuple(dict.fromkeys(source for term in found.design.terms for source in term.sources))
    shares = (
        maybe(r, found.undefined.get("r_squared") if r != r else "")
        for r in (found.r_squared, found.adjusted_r_squared)
    )
    test = (maybe(number, found.overall.reason) for number in (found.overall.statistic, found.overall.p))
    return Model(
        found,
        " ".join(_equation_pieces(found)),
        found.design.names,
        sources,
        found.n,
        found.p,
        found.exact,
        found.rss,
        found.s,
        *shares,
        *test,
    )


def _baseline(term: Term) -> str | None:
    return term.levels[0] if term.levels and (0,) not in term.recipe.cells else None


def _equation_pieces(found: Fit) -> list[str]:
    def factor(part: Part, code: int) -> str:
        if part.levels:
            return f"[{part.column} is {part.levels[code]}]"
        name = scaled_name(part.column, part.scale)
        return f"({name} {'-' if part.centre > 0 else '+'} {number_text(abs(part.centre), 5)})" if part.centre else name

    design = found.design
    products = [
        [factor(*pair) for pair in zip(t.recipe.parts, cell, strict=True)]
        for t in design.terms
        for cell in t.recipe.cells
    ]
    pieces = [number_text(found.constant, 5)] * design.intercept
    for slope, factors in zip(found.slopes.tolist(), products, strict=True):
        product = f"{factors[0]}²" if factors == factors[:1] * 2 else " × ".join(factors)
        pieces.append(f"{'-' if slope < 0 else '+'} {number_text(abs(slope), 5)} × {product}")
    first, *rest = pieces or ["0"]
    return [f"{scaled_name(design.response, design.response_scale)} = {first.removeprefix('+ ')}", *rest]


@dataclass(frozen=True)
class Collinearity(Columns):
    name: Sequence[str]
    vif: Numbers  # for a factor GVIF^(1/df), so that one limit serves all terms
    gvif: Numbers
    partners: Sequence[Names]


@action("regression.collinearity")
def collinearity(fit: Fit, limit: float) -> Collinearity:
    """`partners` are a few terms that alone lift a term's VIF over the limit."""
    return tabled(
        Collinearity,
        fit.terms,
        vif=lambda term: term.vif_per_df,
        gvif=lambda term: term.vif,
        partners=lambda term: fit.partners(term.name, limit) if term.vif_per_df > limit else (),
    )


@dataclass(frozen=True)
class Coefficients(Columns):
    name: Sequence[str]
    column: Sequence[str | None]  # the data column, if this coefficient alone tells how the response goes with it
    term: Sequence[str]
    baseline: Sequence[str | None]  # the category, if this coefficient alone tells how another differs from it
    estimate: Numbers
    standard_error: Numbers
    t: Numbers
    p: Numbers
    lower: Numbers
    upper: Numbers


@action("regression.coefficients")
def coefficients(
    fit: Fit, level: float, errors: ErrorKind, data: Table, unit: str | None = None
) -> Coefficients | Unknown:
    if errors in ("clustered", "larger"):
        if unit is None:
            return Unknown("Clustered errors need a column that names the units.")
        larger = errors == "larger"
        table = regression.clustered_errors(fit, data.frame[unit], level, at_least_ordinary=larger).coefficients
    else:
        table = regression.hc3_errors(fit, level).coefficients if errors == "robust" else fit.coefficient_table(level)
    combined = {name for term in fit.design.terms if term.parents for name in (term.name, *term.parents)}
    alone = {t.name: t.sources[0] for t in fit.design.terms if t.kind == "number" and t.name not in combined}
    baselines = {t.name: _baseline(t) for t in fit.design.terms if t.name not in combined}
    return tabled(
        Coefficients,
        table,
        name=lambda row: row.label,
        column=lambda row: alone.get(row.term),
        baseline=lambda row: baselines.get(row.term),
    )


@dataclass(frozen=True, eq=False)
class RowFacts(Columns):
    """`observed` and `predicted` are in the response's own units; the rest is on the fitted scale."""

    row: Numbers
    _fit: Fit

    @property
    def observed(self) -> Numbers:
        return self._fit.design.observed

    @property
    def predicted(self) -> Numbers:
        return unscale(self._fit.fitted, self._fit.design.response_scale)

    @property
    def fitted(self) -> Numbers:
        return self._fit.fitted

    @property
    def residual(self) -> Numbers:
        return self._fit.standardised_residuals

    @property
    def normal_score(self) -> Numbers:
        ranks = np.argsort(np.argsort(self.residual))
        return scipy.special.ndtri((ranks + 0.5) / max(np.count_nonzero(~np.isnan(self.residual)), 1))

    @property
    def leverage(self) -> Numbers:
        return self._fit.leverage

    @property
    def cook(self) -> Numbers:
        return self._fit.cooks_distance

    @property
    def press_share(self) -> Numbers:
        return self._fit.press_residuals**2 / (self._fit.press or np.nan)


@action("regression.rows")
def row_facts(fit: Fit, data: Table) -> RowFacts:
    return RowFacts(data.rows[fit.design.rows], fit)


@dataclass(frozen=True)
class Tests(Columns):
    name: Sequence[Literal["normality", "spread", "curvature", "outlier", "lack_of_fit", "serial_correlation"]]
    statistic: Numbers
    p: Numbers
    adjusted_p: Numbers


@dataclass(frozen=True, eq=False)
class ResidualTests(Result):
    """Each test by name is its p-value after Holm's adjustment."""

    normality: Maybe
    spread: Maybe
    curvature: Maybe
    outlier: Maybe
    lack_of_fit: Maybe
    serial_correlation: Maybe
    outlier_row: int | None
    durbin_watson: Maybe
    table: Tests


@action("regression.residual_tests")
def residual_tests(fit: Fit, data: Table, time: str | None = None, unit: str | None = None) -> ResidualTests:
    found = regression.residual_tests(fit, *(None if name is None else data.frame[name] for name in (time, unit)))
    return ResidualTests(
        **{test.name: maybe(test.adjusted_p, test.reason) for test in found.tests},
        outlier_row=None if found.outlier_row is None else int(data.rows[found.outlier_row]),
        durbin_watson=maybe(found.durbin_watson, found["serial_correlation"].reason),
        table=tabled(Tests, found.tests),
    )


@dataclass(frozen=True)
class Power(Result):
    power: float
    lower: float
    upper: float
    log_likelihood_of_log: float
    log_likelihood_of_root: float


@action("regression.box_cox")
def box_cox(fit: Fit, level: float) -> Power | Unknown:
    found = regression.box_cox(fit, level, (0, 0.5))
    return (
        Unknown(found.reason)
        if found.reason
        else Power(found.power, found.lower, found.upper, found.at[0], found.at[0.5])
    )


@dataclass(frozen=True)
class Squares(Columns):
    term: Sequence[str]
    f: Numbers
    p: Numbers
    p_without_a_row: Numbers
    largest_share: Numbers


@action("regression.score_squares")
def score_squares(fit: Fit, design: Design) -> Squares:
    """The test of adding the centred square of each number in the design that has none yet, best first."""
    squared = {t.parents[0] for t in design.terms if len(t.parents) == 1}
    return tabled(Squares, [s for s in regression.score_squares(fit, design) if not s.reason and s.term not in squared])


@dataclass(frozen=True)
class Test(Result):
    f: Maybe
    p: Maybe


def as_test(test: Significance) -> Test:
    return Test(maybe(test.statistic, test.reason), maybe(test.p, test.reason))


@action("regression.compare")
def compare(smaller: Fit, larger: Fit) -> Test:
    """The partial F test of the terms that only the larger fit has."""
    return as_test(regression.partial_f(smaller, larger))


@dataclass(frozen=True)
class Points(Columns):
    value: Numbers
    residual: Numbers


@dataclass(frozen=True, eq=False)
class Addition(Result):
    rows: int
    test: Test
    points: Points


@action("regression.try_variable")
def try_variable(fit: Fit, data: Table, column: str) -> Addition | Unknown:
    """Tests a column as one more term, on those rows of the fit where it is known."""
    design = fit.design
    both = design.take(np.flatnonzero(data.frame[column].notna().to_numpy()[design.rows]))
    if both.n <= design.p + 1 or not np.ptp(both.y):
        return Unknown(f"Too few rows of the model have a value for {column}.")
    candidate = regression.build_design(with_categories(data, (column,)), design.response, [column])
    candidate = candidate.on_rows(np.isin(candidate.rows, both.rows))
    term: Term = candidate.terms[0]
    found = regression.added_variable(regression.fit_design(both), candidate, term.name)
    return Addition(both.n, as_test(found.test), Points(np.asarray(found.values, dtype=float), found.residuals))
