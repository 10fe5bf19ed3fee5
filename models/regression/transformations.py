"""New designs on the same rows: other scales, centred squares and interactions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import nan
from typing import Literal

import numpy as np

from ..display import Result, Table, rows_text
from ..errors import DataError, suggestion
from ..progress import beat
from .comparison import COVERED, EXPLAINED
from .design import Design, check_size
from .fitting import Fit
from .significance import EXACT_FIT, f_test
from .terms import INTERCEPT, Part, Recipe, Scale, Term, build_matrix, outside_domain, rescale, scaled_name, unused_name
from .triangle import independent_columns


@dataclass(frozen=True, repr=False)
class SquareScore(Result):
    """The partial F test of adding the centred square of `term`, and how far that rests on one row."""

    term: str
    f: float
    p: float
    p_without_a_row: float  # the largest p that leaving out one row can give
    largest_share: float  # of one row in what the data say about the square's coefficient
    reason: str


def transform(
    design: Design,
    *,
    response_scale: Scale | Literal["same"] = "same",
    scales: Mapping[str, Scale] | None = None,
    squares: Iterable[str] = (),
    interactions: Iterable[Sequence[str]] = (),
) -> Design:
    """`scales` maps a data column to "log", "sqrt" or None, in every term made from it.

    `squares` names terms and `interactions` pairs of terms, by their names before or after `scales`. Numbers are
    centred before they are multiplied. New terms come last, and one that is there already is not added again.
    """
    if response_scale != "same":
        _check_scale(design, design.response, design.observed, response_scale)
        design = replace(design, response_scale=response_scale, y=rescale(design.observed, response_scale))
    scales, pairs = scales or {}, [*((name, name) for name in squares), *interactions]
    if not scales and not pairs:
        return design
    values = {column: design.source(column) for term in design.terms for column in term.sources}
    factors = {part.column for term in design.terms for part in term.recipe.parts if part.levels}
    for column, scale in scales.items():
        if column not in values:
            raise DataError(f'No term is made from a column "{column}". {suggestion(column, values)}')
        if column in factors:
            raise DataError(f'"{column}" holds categories, so it has no {scale}. Choose a column of numbers.')
        _check_scale(design, column, values[column], scale)

    taken = {INTERCEPT, *design.origin.values, *design.names, *design.labels}
    known = {}
    for term in design.terms:
        parts = [replace(part, scale=scales.get(part.column, part.scale)) for part in term.recipe.parts]
        same = tuple(parts) == term.recipe.parts
        known[term.name] = term if same else _new_term(parts, term.recipe.cells, term.parents, values, taken)
    terms = [replace(term, parents=tuple(known[name].name for name in term.parents)) for term in known.values()]
    known |= {term.name: term for term in terms}
    for pair in pairs:
        parts, cells, parents = _product(pair, known)
        if all(_ingredients(parts) != _ingredients(term.recipe.parts) for term in terms):
            terms.append(_new_term(parts, cells, parents, values, taken))
            known[terms[-1].name] = terms[-1]

    edges = np.cumsum([0, *(len(term.labels) for term in terms)])
    terms = [replace(term, columns=tuple(range(edges[i], edges[i + 1]))) for i, term in enumerate(terms)]
    check_size(terms, design.n)
    x = build_matrix([term.recipe for term in terms], values, design.n)
    return _without_empty_cells(replace(design, x=x, terms=tuple(terms)), terms[len(design.terms) :])


def score_squares(fit: Fit, design: Design | None = None) -> Table[SquareScore]:
    """Tests the centred square of each plain or rescaled number in the fit, best first.

    `design` is one that the fit's was selected from. Its other numbers are then tested too, each with its square.
    """
    design = design or fit.design
    plain = [term for term in design.terms if term.kind == "number" and len(term.recipe.parts) == 1]
    scores = [_score_square(fit, term.name, design.x[:, term.columns[0]]) for term in plain]
    return Table(sorted(scores, key=lambda score: np.inf if score.reason else -score.f))


def _score_square(fit: Fit, name: str, column: np.ndarray) -> SquareScore:
    beat()
    centred = column - column.mean()
    square, residuals, room, df = fit.residualise(centred**2), fit.residuals, 1 - fit.leverage, fit.df - 1
    if name not in fit.design.names and (length := np.linalg.norm(line := fit.residualise(column))):
        line /= length
        square, residuals = (values - line * (line @ values) for values in (square, residuals))
        room, df = room - line**2, df - 1
    if fit.exact or np.linalg.norm(square) <= EXPLAINED * np.linalg.norm(centred**2):
        return SquareScore(name, nan, nan, nan, nan, EXACT_FIT if fit.exact else COVERED)
    size, product, rss = float(square @ square), float(square @ residuals), float(residuals @ residuals)
    floor = rss * float(np.finfo(float).eps)  # If the square explains the rest, F is as large as rounding allows.
    test = f_test(product**2 / size, 1, max(rss - product**2 / size, floor), df)
    # Leaving out a row takes its own part, over 1 - h, from each sum of products.
    room = np.where(room > EXPLAINED, room, np.inf)
    shares = square**2 / room / size
    gains = (product - square * residuals / room) ** 2 / (size * np.where(shares < 1 - EXPLAINED, 1 - shares, np.inf))
    rests = np.maximum(rss - residuals**2 / room - gains, floor)
    weakest = int(np.argmin(gains / (rests + floor)))
    without = f_test(gains[weakest], 1, rests[weakest], df - 1)
    return SquareScore(name, test.statistic, test.p, without.p, min(float(shares.max()), 1.0), test.reason)


def _check_scale(design: Design, column: str, values: np.ndarray, scale: Scale) -> None:
    if scale not in (None, "log", "sqrt"):
        raise DataError(f'"{scale}" is not a scale. {suggestion(str(scale), ["log", "sqrt"])}')
    if (bad := np.flatnonzero(outside_domain(values, scale))).size:
        raise DataError(
            f'Column "{column}" is {values[bad[0]]:g} in {rows_text(design.rows[bad[:1]])} of the data, '
            f"and that has no {scale}. Keep the column as it is, or correct the value."
        )


def _product(
    pair: Sequence[str], known: Mapping[str, Term]
) -> tuple[list[Part], list[tuple[int, ...]], tuple[str, ...]]:
    if isinstance(pair, str) or len(pair) != 2:
        raise DataError(f"An interaction needs the names of two terms, not {pair!r}.")
    for name in pair:
        if name not in known:
            raise DataError(f'There is no term "{name}". {suggestion(name, known)}')
    first, second = known[pair[0]], known[pair[1]]
    parts = [*first.recipe.parts, *second.recipe.parts]
    for part in parts:
        if part.levels and sum(other.column == part.column for other in parts) > 1:
            raise DataError(f'"{part.column}" holds categories, so it has no square. Choose a column of numbers.')
    cells = [a + b for a, b in product(first.recipe.cells, second.recipe.cells)]
    # A model without an intercept has a column for one baseline level, which a product must not repeat.
    contrasts = [cell for cell in cells if all(code or not part.levels for code, part in zip(cell, parts, strict=True))]
    return parts, contrasts or cells, tuple(dict.fromkeys([first.name, second.name]))


def _ingredients(parts: Iterable[Part]) -> list[tuple[str, str]]:
    return sorted((part.column, part.scale or "") for part in parts)


def _new_term(
    parts: Sequence[Part],
    cells: Sequence[tuple[int, ...]],
    parents: tuple[str, ...],
    values: Mapping[str, np.ndarray],
    taken: set[str],
) -> Term:
    if len(parts) > 1:
        parts = [p if p.levels else replace(p, centre=float(rescale(values[p.column], p.scale).mean())) for p in parts]

    def title(pieces: list[str]) -> str:
        text = f"{pieces[0]}^{len(parts)}" if len(parts) > 1 and len(set(parts)) == 1 else ":".join(pieces)
        is_column = len(parts) == 1 and not parts[0].scale and text != INTERCEPT
        taken.add(text := text if is_column else unused_name(text, taken))
        return text

    def piece(part: Part, code: int) -> str:
        return f"{part.column}[{part.levels[code]}]" if part.levels else scaled_name(part.column, part.scale)

    name = title([scaled_name(part.column, part.scale) for part in parts])
    kind = "factor" if any(part.levels for part in parts) else "number"
    labels = tuple(title(list(map(piece, parts, cell))) for cell in cells) if kind == "factor" else (name,)
    sources = tuple(dict.fromkeys(part.column for part in parts))
    return Term(name, kind, (), labels, (), sources, parents, Recipe(tuple(parts), tuple(cells)))


def _without_empty_cells(design: Design, added: Sequence[Term]) -> Design:
    """A combination of levels that the data lacks has no coefficient. A term aliased whole stays, to be reported."""
    dropped = set()
    for term in (term for term in added if term.kind == "factor"):
        columns = sorted(j for name in (*term.parents, term.name) for j in design.term(name).columns)
        aliased = set(term.columns).difference(independent_columns(design.triangle, design.raw_norms, columns))
        dropped |= aliased if len(aliased) < len(term.columns) else set()
    return design.keep_columns([j for j in range(design.x.shape[1]) if j not in dropped])
