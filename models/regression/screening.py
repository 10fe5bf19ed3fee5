"""Facts about the columns of a raw table, gathered before any model is fitted."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import nan
from typing import Any

import numpy as np
import pandas as pd

from ..columns import Column, Kind, find_column, named_columns, read_column, read_response
from ..display import Result, Table
from ..progress import beat
from .significance import f_test

_MAD_TO_SD = 1.482602218505602  # 1 / the upper quartile of the standard normal


@dataclass(frozen=True, repr=False)
class ColumnFacts(Result):
    """Each fact uses all the cells that the column has; `correlation` and `p`, those where the response is known."""

    name: str
    kind: Kind
    is_response: bool
    missing: int
    missing_share: float
    infinite: int  # these cells count in no other fact
    rows_saved: int  # rows that lack this column and no other
    distinct: int
    distinct_share: float  # of the cells that have a value
    constant: bool
    levels: tuple[str, ...]
    # The rows that share a value form a group. A repeating identifier has many groups, often in one run each.
    rows_per_group: float
    smallest_group: int
    largest_group: int
    contiguous: bool
    whole_numbers: bool = False
    row_counter: bool = False  # consecutive whole numbers, each once, in any order
    rising: bool = False  # each number is larger than the one above it
    positive: bool = False
    minimum: float = nan
    maximum: float = nan
    skewness: float = nan
    kurtosis: float = nan  # 3 for a bell curve, and more with longer tails
    correlation: float = nan  # with the response; for a factor, the correlation ratio
    p: float = nan  # of the F test with this column as the only term
    reason: str = ""  # why the correlation or p is NaN


@dataclass(frozen=True, repr=False)
class Screening(Result):
    rows: int
    complete_rows: int
    columns: Table[ColumnFacts]

    def __getitem__(self, name: str) -> ColumnFacts:
        return {column.name: column for column in self.columns}[name]


@dataclass(frozen=True, repr=False)
class SuspectCell(Result):
    column: str
    row: int  # position in the table
    value: float
    median: float
    distance: float  # from the median, in scaled MADs
    log_scale: bool


def screen(frame: pd.DataFrame, response: str | None = None, predictors: Iterable[str] | None = None) -> Screening:
    """One record for the response and each predictor (by default every column), in the order of the table.

    A date is described, but its empty cells cost no row, as it is never a term.
    """
    series = named_columns(frame)
    target = None if response is None else read_response(series, str(response))
    names = None if predictors is None else [*predictors, *([target.name] if target else [])]
    columns = _read(frame, names)
    lacking = sum((column.missing for column in columns if column.kind != "date"), np.zeros(len(frame), dtype=int))
    facts = Table(_facts(column, target, lacking == 1) for column in columns)
    return Screening(len(frame), int(np.count_nonzero(lacking == 0)), facts)


def suspect_cells(
    frame: pd.DataFrame, columns: Iterable[str] | None = None, *, beyond: float, skew_limit: float
) -> Table[SuspectCell]:
    """The numbers more than `beyond` scaled MADs from their column's median, farthest first.

    A positive column whose skewness is over `skew_limit` is judged on the log scale. A column in which most
    values are equal has a MAD of 0, so no distances.
    """
    found = []
    for column in _read(frame, columns):
        beat()
        rows = np.flatnonzero(_known(column))
        if column.kind != "number" or not rows.size:
            continue
        values = column.values[rows]
        logged = bool(values.min() > 0 and _skewness(values) > skew_limit)
        scaled = np.log(values) if logged else values
        gaps = np.abs(scaled - np.median(scaled))
        distances = gaps / (_MAD_TO_SD * np.median(gaps) or nan)
        if (far := np.flatnonzero(distances > beyond)).size:
            median = float(np.median(values))
            cells = zip(rows[far].tolist(), values[far].tolist(), distances[far].tolist(), strict=True)
            found += [SuspectCell(column.name, row, value, median, distance, logged) for row, value, distance in cells]
    return Table(sorted(found, key=lambda cell: -cell.distance))


def _read(frame: pd.DataFrame, names: Iterable[str] | None) -> list[Column]:
    series = named_columns(frame)
    wanted = series if names is None else {name: find_column(series, name) for name in map(str, names)}
    return [read_column(name, values) for name, values in series.items() if name in wanted]


def _known(column: Column) -> np.ndarray:
    return np.isfinite(column.values) & ~column.missing


def _facts(column: Column, target: Column | None, lacks_one: np.ndarray) -> ColumnFacts:
    beat()
    missing, values = column.missing, column.values[_known(column)]
    sizes = np.unique(values, return_counts=True)[1]
    count, distinct = len(values), len(sizes)
    return ColumnFacts(
        name=column.name,
        kind=column.kind,
        is_response=target is not None and column.name == target.name,
        missing=int(missing.sum()),
        missing_share=float(missing.mean()) if len(missing) else nan,
        infinite=int(np.isinf(column.values).sum()),
        rows_saved=0 if column.kind == "date" else int((missing & lacks_one).sum()),
        distinct=distinct,
        distinct_share=distinct / count if count else nan,
        constant=distinct < 2,
        levels=column.levels if column.kind == "factor" else (),
        rows_per_group=count / distinct if count else nan,
        smallest_group=int(sizes.min(initial=count)),
        largest_group=int(sizes.max(initial=0)),
        contiguous=int(np.count_nonzero(np.diff(values))) + 1 == distinct,
        **(_number_facts(values, distinct) if column.kind == "number" and count else {}),
        **_relation(column, target),
    )


def _number_facts(values: np.ndarray, distinct: int) -> dict[str, Any]:
    low, high, whole = float(values.min()), float(values.max()), bool((values == np.rint(values)).all())
    return {
        "whole_numbers": whole,
        "row_counter": whole and len(values) == distinct == high - low + 1 and distinct > 2,
        "rising": distinct > 1 and bool((np.diff(values) > 0).all()),
        "positive": low > 0,
        "minimum": low,
        "maximum": high,
        "skewness": _skewness(values),
        "kurtosis": float(np.square(np.square(_unit(values))).sum() * len(values)) if distinct > 1 else nan,
    }


def _skewness(values: np.ndarray) -> float:
    """The third moment over the second to the power 1.5."""
    if not np.ptp(values):
        return nan
    z = _unit(values)
    return float((z * z) @ z * np.sqrt(len(z)))


def _unit(values: np.ndarray) -> np.ndarray:
    centred = (values - values.mean()) / np.ptp(values)
    return centred / np.linalg.norm(centred)


def _relation(column: Column, target: Column | None) -> dict[str, Any]:
    if target is None or column.name == target.name or column.kind == "date":
        return {"reason": "No response is given." if target is None else "This column is not a predictor."}
    both = _known(column) & _known(target)
    x, y = column.values[both], target.values[both]
    if not (len(x) and np.ptp(x) and np.ptp(y)):
        return {"reason": "This column or the response does not vary in the rows that have both."}
    y = _unit(y)
    if column.kind == "number":
        x, df = _unit(x), 1
        correlation = float(x @ y)
        fitted = correlation * x
    else:
        sizes = np.bincount(x)
        fitted, df = np.bincount(x, y)[x] / sizes[x], int(np.count_nonzero(sizes)) - 1
        correlation = float(np.linalg.norm(fitted))
    # A perfect relation is the strongest evidence there is, so its p is tiny and not unknown.
    rss = max(np.square(y - fitted).sum(), np.finfo(float).eps ** 2)
    test = f_test(correlation**2, df, rss, len(y) - df - 1)
    return {"correlation": min(max(correlation, -1.0), 1.0), "p": test.p, "reason": test.reason}
