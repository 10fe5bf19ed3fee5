"""A fitted equation as plain data, with all that is needed to predict without the rows it came from."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from ..display import Result
from ..errors import DataError
from .fitting import Fit
from .prediction import Predictions, predict
from .scatter import Scatter, uneven_scatter
from .terms import INTERCEPT, Recipe, Scale, scaled_name


@dataclass(frozen=True)
class Source:
    """A data column that the equation reads, with the range or the levels that it had in the fit."""

    column: str
    range: tuple[float, float] | None
    levels: tuple[str, ...]


@dataclass(frozen=True)
class EquationTerm:
    name: str
    labels: tuple[str, ...]
    coefficients: tuple[float, ...]
    recipe: Recipe


@dataclass(frozen=True, repr=False)
class Equation(Result):
    """`triangle` holds each row of the predictors' R from its diagonal on; with `means` it gives leverages."""

    __pydantic_config__: ClassVar = {"extra": "forbid", "allow_inf_nan": False}

    response: str
    response_scale: Scale
    response_range: tuple[float, float]
    intercept: float | None
    terms: tuple[EquationTerm, ...]
    sources: tuple[Source, ...]
    n: int
    df: int
    s: float
    largest_leverage: float
    means: tuple[float, ...]
    triangle: tuple[tuple[float, ...], ...]
    scatter: Scatter | None = None  # if it is not `s` everywhere

    @classmethod
    def from_fit(cls, fit: Fit, *, uneven: bool = False) -> "Equation":
        design, sources = fit.design, {}
        for part in (part for term in design.terms for part in term.recipe.parts):
            values = design.source(part.column)
            levels = tuple(part.levels[code] for code in np.unique(values)) if part.levels else ()
            span = None if levels else (float(values.min()), float(values.max()))
            sources[part.column] = Source(part.column, span, levels)
        slopes = fit.slopes.tolist()
        return cls(
            response=design.response,
            response_scale=design.response_scale,
            response_range=(float(design.observed.min()), float(design.observed.max())),
            intercept=fit.constant if design.intercept else None,
            terms=tuple(
                EquationTerm(t.name, t.labels, tuple(slopes[j] for j in t.columns), t.recipe) for t in design.terms
            ),
            sources=tuple(sources.values()),
            n=fit.n,
            df=fit.df,
            s=fit.s,
            largest_leverage=float(fit.leverage.max()),
            means=tuple(design.centre[:-1].tolist()),
            triangle=tuple(tuple(row[i:]) for i, row in enumerate(design.triangle[:-1, :-1].tolist())),
            scatter=uneven_scatter(fit) if uneven else None,
        )

    def to_data(self) -> dict[str, Any]:
        """Dicts, lists, text and numbers only."""
        return _with_lists(asdict(self))

    @classmethod
    def from_data(cls, data: Any) -> "Equation":
        from pydantic import TypeAdapter, ValidationError

        try:
            equation = TypeAdapter(cls).validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise _damaged(
                ".".join(map(str, first["loc"])) or "its top", _PLAINER.get(first["type"], first["msg"])
            ) from None
        for place, problem in equation._faults():
            raise _damaged(place, problem)
        return equation

    def predict(self, frame: pd.DataFrame, level: float) -> Predictions:
        """Predicts each row of a raw table, with a prediction interval. Columns are found by name."""
        return predict(self, frame, level)

    def _faults(self) -> Iterator[tuple[str, str]]:
        k, sources = sum(len(term.coefficients) for term in self.terms), {s.column: s for s in self.sources}
        for i, source in enumerate(self.sources):
            if bool(source.levels) == bool(source.range) or (source.range and source.range[0] > source.range[1]):
                yield f"sources.{i}", "A column needs either levels, or a range from low to high"
        for i, term in enumerate(self.terms):
            parts, cells = term.recipe.parts, term.recipe.cells
            if not (parts and len(term.labels) == len(term.coefficients) == len(cells) > 0):
                yield f"terms.{i}", "A term needs parts, and one label and one cell for each coefficient"
            for j, part in enumerate(parts):
                source = sources.get(part.column)
                if not source or bool(source.levels) != bool(part.levels) or set(source.levels) - set(part.levels):
                    yield f"terms.{i}", f'Column "{part.column}" does not match the list of sources'
                if any(len(cell) != len(parts) or not 0 <= cell[j] < max(len(part.levels), 1) for cell in cells):
                    yield f"terms.{i}", "Each cell needs one valid level number for each part"
        if len({(part.column, part.levels) for term in self.terms for part in term.recipe.parts}) != len(self.sources):
            yield "sources", "Each source must be used, and with the same levels in every term"
        if len(self.means) != k:
            yield "means", f"There must be {k} means, one for each coefficient"
        if [len(row) for row in self.triangle] != list(range(k, 0, -1)) or not all(row[0] for row in self.triangle):
            yield "triangle", f"There must be {k} rows, each one shorter than the last, and none may start with 0"
        if not 0 < self.df == self.n - k - (self.intercept is not None):
            yield "df", "It must be positive, and equal n less the number of coefficients"
        if self.s < 0:
            yield "s", "It cannot be negative"
        if self.scatter and not (self.scatter.fitted[0] < self.scatter.fitted[1] and min(self.scatter.s) > 0):
            yield "scatter", "It needs two fitted values from low to high, and a positive s for each"
        if not 0 <= self.largest_leverage <= 1:
            yield "largest_leverage", "It must lie between 0 and 1"

    def _shown(self) -> Iterator[tuple[str, Any]]:
        yield from {"response": scaled_name(self.response, self.response_scale), "rows": self.n, "s": self.s}.items()
        values = {} if self.intercept is None else {INTERCEPT: self.intercept}
        values |= {s: value for term in self.terms for s, value in zip(term.labels, term.coefficients, strict=True)}
        yield "coefficients", pd.DataFrame({"estimate": values})


_PLAINER = {
    "missing": "This entry is missing",
    "unexpected_keyword_argument": "This entry is not known",
    "dataclass_type": "A set of named entries is needed here",
    "tuple_type": "A list is needed here",
}


def _damaged(place: str, problem: str) -> DataError:
    return DataError(f"The saved equation is damaged at {place}. {problem}. Restore the file, or fit the model again.")


def _with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_lists(item) for key, item in value.items()}
    return [_with_lists(item) for item in value] if isinstance(value, tuple) else value
