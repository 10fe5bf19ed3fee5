"""Facts about the columns and cells of a table, before any model is fitted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ....models import regression
from ...tables import Table
from ..records import tabled
from ..registry import Columns, Names, Numbers
from .registering import action


@dataclass(frozen=True)
class ColumnFacts(Columns):
    name: Sequence[str]
    kind: Sequence[Literal["number", "factor", "date"]]
    missing: Numbers  # with the censored and the unreadable cells
    missing_share: Numbers
    censored: Numbers
    distinct: Numbers
    distinct_share: Numbers
    smallest_group: Numbers
    largest_group: Numbers
    rare_levels: Numbers
    whole_numbers: Sequence[bool]
    row_counter: Sequence[bool]
    minimum: Numbers
    maximum: Numbers
    correlation: Numbers


@action("regression.screen")
def screen(data: Table, response: str, rare_under: int) -> ColumnFacts:
    """One row for each column but the response. A category is rare if it has under `rare_under` rows."""
    facts = [column for column in regression.screen(data.frame, response).columns if not column.is_response]
    censored = {column.name: column.censored for column in data.columns}

    def rare_levels(column: regression.ColumnFacts) -> int:
        return int(data.frame[column.name].value_counts().between(1, rare_under - 1).sum()) if column.levels else 0

    return tabled(ColumnFacts, facts, censored=lambda column: censored[column.name], rare_levels=rare_levels)


@dataclass(frozen=True)
class Gaps(Columns):
    name: Sequence[str]
    missing: Numbers
    censored: Numbers
    rows_saved: Numbers  # by leaving this column out


@action("regression.gaps")
def gaps(data: Table, response: str, predictors: Names) -> Gaps:
    """The columns in use that cost rows."""
    costly = [column for column in data.columns if column.name in (response, *predictors)]
    if not any(column.missing or column.censored or column.unreadable for column in costly):
        return tabled(Gaps, [])
    facts = [column for column in regression.screen(data.frame, response, predictors).columns if column.missing]
    return tabled(Gaps, facts, censored=lambda column: data.column(column.name).censored)


@dataclass(frozen=True)
class SuspectCells(Columns):
    column: Sequence[str]
    row: Numbers
    value: Numbers
    median: Numbers
    distance: Numbers


@action("regression.suspect_cells")
def suspect_cells(data: Table, columns: Names, beyond: float, skew_limit: float) -> SuspectCells:
    """Farthest first."""
    cells = regression.suspect_cells(data.frame, columns, beyond=beyond, skew_limit=skew_limit)
    return tabled(SuspectCells, cells, row=lambda cell: data.rows[cell.row])
