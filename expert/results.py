"""Conclusions as other programs take them: plain lists and dictionaries, or a table with a row for each sample."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from .inference.matching import matches_in
from .inference.remarks import joined, notes_of, rules_of
from .inference.settled import Settled
from .inference.solver import Solver
from .knowledge.plan import Ask
from .knowledge.types import Span, Type
from .knowledge.values import (
    Rows,
    Things,
    Value,
    exact_cells,
    is_known,
    part_of,
    plain_each,
    plain_or_each,
    row_count,
    spread,
    wrap_part,
)
from .tables import Table, as_text, as_written, looks_numbered


def exported(item: Any, type_: Type) -> Any:
    """A span of several labels is unknown. A value that only actions can look into is left out."""
    if isinstance(item, list):
        if type_.kind == "choice":
            return [None if type(label) is Span else label for label in item]
        is_plain = type_.kind in ("number", "boolean", "text", "date") and not type_.whole
        return item if is_plain else [exported(part, type_) for part in item]
    if isinstance(item, Rows):
        columns = {n: exported(plain_each(item.column(n), t, item.size), t) for n, t in type_.fields.items()}
        return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    if type_.kind == "record" and item is not None:
        parts = {name: part for name, part in type_.fields.items() if part.kind != "object"}
        return {name: exported(plain_or_each(wrap_part(part_of(item, name), t), t), t) for name, t in parts.items()}
    if isinstance(item, float) and type_.whole:
        return int(item)
    return None if isinstance(item, Span) else list(item) if isinstance(item, tuple) else item


def sample_table(solver: Solver, names: Iterable[str], size: int, *, with_remarks: bool = False) -> pd.DataFrame:
    """Those variables, for each sample. Unknown is an empty cell, and so is a value that is known only as a limit."""
    facts = [solver.settle(name) for name in names if solver.plan.variables[name].type.is_simple]
    columns = {fact.variable.name: as_cells(fact.value, fact.variable.type, size) for fact in facts}
    if with_remarks:
        for name, remarks, separator in (("notes", notes_of(solver), " "), ("rules", rules_of(solver), ", ")):
            columns[_free(name, columns)] = _labels(joined(remarks, size, separator))
    return pd.DataFrame(columns, pd.RangeIndex(size), copy=False)


def own_results(solver: Solver) -> list[str]:
    """The names and the conclusions that belong to single samples, and not to the case as a whole."""
    plan = solver.plan
    names = [match.name for match in matches_in(solver) if plan.variables[match.name].type.kind == "text"]
    facts = map(solver.settle, dict.fromkeys((*filter(None, [plan.identifier]), *names, *plan.conclusions)))
    return [fact.variable.name for fact in facts if row_count(fact.value) is not None or _holds_for_each(fact)]


def _holds_for_each(fact: Settled) -> bool:
    is_about_the_case = fact.sums_up or isinstance(fact.variable.origin, Ask)
    return bool(is_known(fact.value, fact.variable.type)) and not is_about_the_case


def given_cells(solver: Solver, table: Table) -> pd.DataFrame:
    """The user's own columns. A sample's name keeps its spelling, even if it looks like a number."""
    kinds = {match.column: solver.plan.variables[match.name].type.kind for match in matches_in(solver)}
    names = [
        name
        for name in table.frame.columns
        if kinds.get(name) == "text" or (name not in kinds and looks_numbered(table, name))
    ]
    return as_written(table).assign(**{name: as_text(table, name) for name in names})


def beside(cells: pd.DataFrame, results: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, str]]:
    """The two side by side, and the new name of each of the user's columns that had a result's name."""
    renamed = {name: _free(f"{name}_before", cells.columns) for name in results.columns if name in cells.columns}
    return pd.concat([cells.rename(columns=renamed), results.set_axis(cells.index)], axis="columns"), renamed


def told_renamed(renamed: dict[str, str]) -> list[str]:
    return [f'The data has a column "{old}" already. It is kept as "{new}".' for old, new in renamed.items()]


def with_row_numbers(frame: pd.DataFrame, table: Table) -> pd.DataFrame:
    frame.insert(0, _free("row", frame.columns), table.rows)
    return frame


def _free(name: str, taken: Iterable[Any]) -> str:
    return _free(f"{name}_", taken) if name in taken else name


def as_cells(value: Value, type_: Type, size: int) -> Any:
    if type_.kind == "number":
        return exact_cells(value, size)
    value = spread(value, size)
    if type_.kind == "choice":
        ranks = np.where(is_known(value, type_), value.low, -1).astype(np.int32)
        return pd.Categorical.from_codes(ranks, pd.Index(type_.choices, dtype=object), validate=False)
    if type_.kind == "boolean":
        return pd.arrays.BooleanArray(value.yes.copy(), ~is_known(value, type_))
    if type_.kind == "date":
        return pd.to_datetime(plain_each(value, type_, size)).as_unit("us")
    return _labels(Things(value.codes, [", ".join(x) or None if isinstance(x, tuple) else x for x in value.items]))


def _labels(texts: Things) -> pd.Categorical:
    codes, labels = pd.factorize(np.array(texts.items, dtype=object))
    return pd.Categorical.from_codes(codes[texts.codes], pd.Index(labels, dtype=object), validate=False)
