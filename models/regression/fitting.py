"""A least-squares fit and its diagnostics. Each is worked out when it is first asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import nan, sqrt
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result, Table, rows_text
from ..errors import DataError
from .aliasing import aliased_terms
from .coefficients import Coefficient, TermSummary, t_tests, tabulate
from .collinearity import collinear_partners, variance_inflation
from .design import Design, build_design
from .least_squares import accurate_inverse, accurate_solution, condition, evaluate
from .significance import EXACT_FIT, TOO_FEW_ROWS, Significance, f_test
from .terms import INTERCEPT, scaled_name, unscale
from .triangle import column_norms, leverages, solve, triangulate


@dataclass(frozen=True, eq=False, repr=False)
class Fit(Result):
    """Statistics are on the fitted scale, and arrays follow `design.rows`. `undefined` explains each NaN."""

    design: Design
    constant: float
    slopes: np.ndarray
    residuals: np.ndarray

    @property
    def n(self) -> int:
        return self.design.n

    @property
    def p(self) -> int:
        return self.design.p

    @property
    def df(self) -> int:
        return self.n - self.p

    @property
    def rows_left_out(self) -> np.ndarray:
        """Positions in the table of the rows with an empty cell. `design.origin.missing` names the columns."""
        return self.design.origin.left_out

    @cached_property
    def rss(self) -> float:
        return float(np.square(self.residuals).sum())

    @property
    def exact(self) -> bool:
        return self.rss == 0

    @property
    def why_untestable(self) -> str:
        """Why the residuals can show nothing, if so."""
        return EXACT_FIT if self.exact else TOO_FEW_ROWS if self.df < 2 else ""

    @property
    def s(self) -> float:
        return sqrt(self.rss / self.df)

    @cached_property
    def explained(self) -> float:
        """The sum of squares that the terms explain."""
        return float(np.square(self.design.triangle[:-1, -1]).sum())

    @property
    def r_squared(self) -> float:
        constant_response = self.exact and self.design.intercept and not np.ptp(self.design.y)
        total = self.explained + self.rss
        return nan if constant_response or not total else self.explained / total

    @property
    def adjusted_r_squared(self) -> float:
        return 1 - (1 - self.r_squared) * (self.n - self.design.intercept) / self.df

    @cached_property
    def overall(self) -> Significance:
        """The F test of all terms together."""
        if not self.design.terms:
            return Significance(reason="The model has no terms to test.")
        return f_test(self.explained, len(self.slopes), self.rss, self.df)

    @property
    def labels(self) -> tuple[str, ...]:
        return (INTERCEPT,) * self.design.intercept + self.design.labels

    @cached_property
    def estimates(self) -> np.ndarray:
        """`coefficients` as a plain array."""
        return np.append(self.constant, self.slopes) if self.design.intercept else self.slopes

    @cached_property
    def errors(self) -> np.ndarray:
        """`standard_errors` as a plain array."""
        spread = column_norms(self.inverse.T)
        if self.design.intercept:
            at_zero = self.design.centre[:-1] @ self.inverse
            spread = np.append(sqrt(1 / self.n + at_zero @ at_zero), spread)
        return self.s * spread

    @cached_property
    def coefficients(self) -> pd.Series:
        return pd.Series(self.estimates, self.labels)

    @cached_property
    def standard_errors(self) -> pd.Series:
        return pd.Series(self.errors, self.labels)

    @cached_property
    def t_values(self) -> pd.Series:
        return pd.Series(t_tests(self.estimates, self.errors, self.df)[0], self.labels)

    @cached_property
    def p_values(self) -> pd.Series:
        return pd.Series(t_tests(self.estimates, self.errors, self.df)[1], self.labels)

    def coefficient_table(self, level: float) -> Table[Coefficient]:
        """Each coefficient with its t test and its confidence interval."""
        return tabulate(self.design, self.estimates, self.errors, self.df, level)

    @cached_property
    def inflation(self) -> np.ndarray:
        """`vif` as a plain array."""
        return variance_inflation(self.design)

    @cached_property
    def vif(self) -> pd.Series:
        return pd.Series(self.inflation, self.design.names)

    @cached_property
    def terms(self) -> Table[TermSummary]:
        found = []
        for term, vif in zip(self.design.terms, self.inflation.tolist(), strict=True):
            at = list(term.columns)
            scaled = solve(triangulate(self.inverse[at].T), self.slopes[at], transposed=True)
            test = f_test(float(scaled @ scaled), len(at), self.rss, self.df)
            found.append(TermSummary(term.name, len(at), test.statistic, test.p, vif, vif ** (1 / len(at))))
        return Table(found)

    def partners(self, name: str, limit: float) -> tuple[str, ...]:
        """A few terms that alone lift this term's `vif_per_df` over `limit`. None if it is not over."""
        return () if np.isnan(self.inflation).any() else collinear_partners(self.design, name, limit)

    @cached_property
    def inverse(self) -> np.ndarray:
        """The inverse of the predictors' triangle."""
        return accurate_inverse(self.design)

    @cached_property
    def fitted(self) -> np.ndarray:
        return self.design.y - self.residuals

    @cached_property
    def leverage(self) -> np.ndarray:
        h = leverages(self.design.x, self.design.centre[:-1], self.inverse, self.design.intercept / self.n)
        h[h > 1 - 1e-13 * max(condition(self.design), 100)] = 1  # within the rounding of h
        return h

    @cached_property
    def _room(self) -> np.ndarray:
        return np.where(self.leverage < 1, 1 - self.leverage, nan)

    @cached_property
    def press_residuals(self) -> np.ndarray:
        """Each row's error when the other rows predict it."""
        return self.residuals / self._room

    @cached_property
    def press(self) -> float:
        return float(np.square(self.press_residuals).sum())

    @cached_property
    def standardised_residuals(self) -> np.ndarray:
        return self.residuals / ((self.s or nan) * np.sqrt(self._room))

    @cached_property
    def studentised_residuals(self) -> np.ndarray:
        """Each residual over the s of the other rows. It is infinite if those fit exactly."""
        r = self.standardised_residuals
        if self.df < 2:
            return np.full(self.n, nan)
        rest = self.df - r**2
        with np.errstate(divide="ignore"):
            return r * np.sqrt((self.df - 1) / np.where(rest < 1e-13 * self.df, 0, rest))

    @cached_property
    def cooks_distance(self) -> np.ndarray:
        return self.standardised_residuals**2 * self.leverage / (self._room * (self.p or nan))

    @cached_property
    def undefined(self) -> dict[str, str]:
        """The reason for each statistic that is NaN, or that holds a NaN."""
        scaled = ["standardised_residuals", "studentised_residuals", "cooks_distance"]
        reasons = {"overall": self.overall.reason} if self.overall.reason else {}
        if (alone := self.design.rows[self.leverage == 1]).size:
            reason = f"The other rows cannot predict {rows_text(alone)} (leverage 1), as when a level has only one row."
            reasons |= dict.fromkeys(["press", "press_residuals", *scaled], reason)
        if not self.p:
            reasons["cooks_distance"] = "The model has no coefficients."
        if self.df < 2:
            reasons["studentised_residuals"] = "Without any one row, the others fit exactly."
        if self.exact:
            reasons |= dict.fromkeys(["t_values", "p_values", "terms", *scaled], EXACT_FIT)
        if np.isnan(self.r_squared):
            reasons |= dict.fromkeys(["r_squared", "adjusted_r_squared"], "The response does not vary in these rows.")
        if np.isnan(self.inflation).any():
            reasons["vif"] = "The terms add up to a constant, so a VIF needs a model with an intercept."
        return reasons

    @cached_property
    def basis(self) -> np.ndarray:
        """Orthonormal columns that span the centred predictors."""
        return (self.design.x - self.design.centre[:-1]) @ self.inverse

    def residualise(self, values: np.ndarray) -> np.ndarray:
        """What the model's terms leave unexplained of other columns."""
        for _ in range(2):  # the second pass removes what rounding left
            values = values - values.mean(axis=0) * self.design.intercept
            values = values - self.basis @ (self.basis.T @ values)
        return values

    def predict(
        self, parent: Design, positions: Sequence[int] | np.ndarray | None = None, *, original: bool = True
    ) -> np.ndarray:
        """Predicts rows of a design that this fit's was taken or selected from; by default in original units."""
        for term in self.design.terms:
            if parent.term(term.name).recipe.parts != term.recipe.parts:
                raise DataError(f'"{term.name}" is made differently in the two designs. Use an Equation to predict.')
        other = parent if positions is None else parent.on_rows(positions)
        values = evaluate(self.design, self.constant, self.slopes, other)
        return unscale(values, self.design.response_scale) if original else values

    def _shown(self) -> Iterator[tuple[str, Any]]:
        yield "response", scaled_name(self.design.response, self.design.response_scale)
        lost = f" ({len(self.rows_left_out):,} left out for empty cells)" if len(self.rows_left_out) else ""
        yield "rows", f"{self.n:,}{lost}"
        yield from ((name, getattr(self, name)) for name in ("s", "r_squared", "adjusted_r_squared", "press"))
        columns = {"estimate": self.coefficients, "standard_error": self.standard_errors}
        yield "coefficients", pd.DataFrame(columns | {"t": self.t_values, "p": self.p_values})
        yield "terms", self.terms
        yield from (("note", reason) for reason in dict.fromkeys(self.undefined.values()))


def fit(data: pd.DataFrame, response: str, predictors: Iterable[str] | None = None, *, intercept: bool = True) -> Fit:
    """Least squares of `response` on `predictors` (by default all other columns but dates), on the complete rows."""
    return fit_design(build_design(data, response, predictors, intercept=intercept))


def fit_design(design: Design) -> Fit:
    """Refuses a design with too few rows or an aliased column."""
    if design.n <= design.p:
        lost = design.origin.missing
        gaps = f' Column "{max(lost, key=lost.__getitem__)}" loses most rows to empty cells.' if lost else ""
        widest = max(design.terms, key=lambda term: len(term.columns), default=None)
        levels = f' "{widest.name}" alone needs {len(widest.columns):,}.' if widest and len(widest.columns) > 1 else ""
        raise DataError(
            f"The model has {design.p:,} coefficient{'s' * (design.p != 1)}, so it needs at least {design.p + 1:,} "
            f"complete rows, and the data has {design.n:,}.{levels} Use fewer predictors, or add rows.{gaps}"
        )
    for alias in aliased_terms(design):
        if alias.partners:
            raise DataError(
                f'"{alias.term}" can be worked out exactly from other predictors: {alias.relation}. '
                "Their effects cannot be told apart. Leave one of them out."
            )
        raise DataError(f'"{alias.label}" is the same in every row used, so it explains nothing. Leave it out.')
    return Fit(design, *accurate_solution(design))
