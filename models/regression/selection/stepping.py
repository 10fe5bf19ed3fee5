"""Forward, backward and stepwise selection by partial F. The F values are stopping rules, not tests."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from math import exp, inf, log, log1p, nan
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
import pandas as pd
import scipy

from ...checks import check_choice
from ...display import Result, Table
from ...errors import DataError
from ...progress import beat
from ..design import Design, build_design
from .checks import check_fit_possible, size_limit, term_mask
from .moving_model import MovingModel
from .problem import TIE

Direction = Literal["both", "forward", "backward"]
Stop = Literal["settled", "recurred", "max_terms", "no_rows", "exact_fit"]

_NO_RSS = 1e-28  # a share of the total sum of squares that can only be rounding

_REASONS: dict[Stop, str] = {
    "settled": "No further step meets the rules for entering and staying.",
    "recurred": "The next step would return to an earlier set of terms.",
    "max_terms": "The model has the largest number of terms allowed.",
    "no_rows": "There are too few rows for another term.",
    "exact_fit": "The model fits the data exactly.",
}


@dataclass(frozen=True)
class Step:
    """Unpacks as (action, term, F, p). F and p are NaN for a term that an exact fit does not need."""

    action: Literal["add", "remove"]
    term: str
    f: float
    p: float

    def __iter__(self) -> Iterator[Any]:
        return iter(astuple(self))


@dataclass(frozen=True, repr=False)
class Stepwise(Result):
    """`terms` are in the order in which they entered. `stopped` is a code, and `reason` says the same in words."""

    terms: tuple[str, ...]
    steps: Table[Step]
    stopped: Stop

    @property
    def reason(self) -> str:
        return _REASONS[self.stopped]

    def _shown(self) -> Iterator[tuple[str, Any]]:
        yield from {"terms": self.terms or "(none)", "steps": self.steps, "stopped": self.reason}.items()


class _Move(NamedTuple):
    log_p: float
    term: int
    f: float


def step_through(
    design: Design,
    *,
    direction: Direction = "both",
    enter: float = 0.15,
    stay: float = 0.15,
    keep: Iterable[str] = (),
    max_terms: int | None = None,
) -> Stepwise:
    """Each step removes the weakest term if its p is over `stay`, or else adds the best if its p is under `enter`.

    `backward` starts with every term and the others with `keep`. `max_terms` counts the kept terms too.
    """
    check_choice("direction", direction, get_args(Direction))
    for name, level in (("enter", enter), ("stay", stay)):
        if not 0 <= level <= 1:
            raise DataError(f"{name} is {level}, but it must lie between 0 and 1. Write 15% as 0.15.")
    kept = term_mask(design, keep)
    limit = size_limit("max_terms", max_terms, kept)
    start = np.flatnonzero(kept | (direction == "backward")).tolist()
    check_fit_possible(design.select(design.names[term] for term in start))
    model = MovingModel(design, start)
    steps, seen = [], {frozenset(start)}
    while True:
        beat()
        df = design.n - design.intercept - model.width
        weakest = None if direction == "forward" else _weakest(model, df, kept)
        if weakest and (weakest.log_p > _log(stay) or len(model.terms) > limit):
            action, move = "remove", weakest
        elif model.exact:
            stopped = "exact_fit"
            break
        elif direction == "backward" or not (move := _strongest(model, df)) or move.log_p >= _log(enter):
            stopped = "no_rows" if direction != "backward" and _lacks_rows(model, df) else "settled"
            break
        elif len(model.terms) >= limit:
            stopped = "max_terms"
            break
        else:
            action = "add"
        if (subset := frozenset(model.terms) ^ {move.term}) in seen:
            stopped = "recurred"
            break
        seen.add(subset)
        (model.add if action == "add" else model.remove)(move.term)
        f, p = move.f, exp(move.log_p)
        if model.exact:
            f, p = (inf, 0.0) if action == "add" else (nan, nan)
        steps.append(Step(action, design.names[move.term], f, p))
    return Stepwise(tuple(design.names[term] for term in model.terms), Table(steps), stopped)


def _strongest(model: MovingModel, df: int) -> _Move | None:
    terms, gain, rss = model.additions()
    room = model.widths[terms] < df
    terms, gain, rss = terms[room], gain[room], rss[room]
    widths = model.widths[terms]
    f = gain / widths / (np.maximum(rss, _NO_RSS) / (df - widths))
    moves = []
    for width in np.unique(widths).tolist():
        at = np.flatnonzero(widths == width)
        best = at[np.argmax(rss[at] <= _tied_with(rss[at].min()))]  # a tie goes to the earlier column
        moves.append(_Move(_log_p(float(f[best]), width, df - width), int(terms[best]), float(f[best])))
    return min(moves, default=None)


def _weakest(model: MovingModel, df: int, kept: np.ndarray) -> _Move | None:
    terms, cost = model.removals()
    terms, cost = terms[~kept[terms]], cost[~kept[terms]]
    widths, exact, moves = model.widths[terms], model.exact, []
    for width in np.unique(widths).tolist():
        least = cost[widths == width].min()
        term = terms[(widths == width) & (model.rss + cost <= _tied_with(model.rss + least))].max()
        # In an exact fit a term is either needless or essential.
        f = (0.0 if model.is_rounding(least) else inf) if exact else least / width / (model.rss / df)
        moves.append(_Move(_log_p(f, width, df), int(term), float(f)))
    return max(moves, default=None)


def _lacks_rows(model: MovingModel, df: int) -> bool:
    outside = np.delete(model.widths, model.terms)
    return bool(outside.size and outside.min() >= df)


def _tied_with(rss: float) -> float:
    return rss * (1 + TIE) + _NO_RSS


def _log(level: float) -> float:
    return log(level) if level else -inf


def _log_p(f: float, width: int, df: int) -> float:
    """The log of the upper tail of F, also where the tail itself is too small for a float."""
    if (p := scipy.special.fdtrc(width, df, f)) > 1e-280 or f == inf:
        return _log(p)
    # The tail is an incomplete beta function, which is a power times a hypergeometric series.
    a, b, x = df / 2, width / 2, df / (df + width * f)
    k = np.arange(50 - 50 / log(x))
    series = 1 + np.cumprod(x * (a + b + k) / (a + 1 + k)).sum()
    return a * log(x) + b * log1p(-x) - log(a) - float(scipy.special.betaln(a, b)) + log(series)


def stepwise(
    data: pd.DataFrame,
    response: str,
    predictors: Iterable[str] | None = None,
    *,
    direction: Direction = "both",
    enter: float = 0.15,
    stay: float = 0.15,
    keep: Iterable[str] = (),
) -> Stepwise:
    """Stepwise selection among `predictors` (by default all other columns but dates), on the complete rows."""
    design = build_design(data, response, predictors)
    return step_through(design, direction=direction, enter=enter, stay=stay, keep=keep)
