"""Reads a variable from a column of the data. A cell that does not fit is unknown, and is reported."""

from typing import Any

import numpy as np
import pandas as pd

from ..knowledge.literals import BadValue, folded, is_outside, range_text, read_value
from ..knowledge.operators import unknown_where
from ..knowledge.types import NUMBER, Type
from ..knowledge.values import YES, Number, exact, plain, some, take, wrap_each
from ..knowledge.wording import worded
from ..tables import Table, as_labels
from .settled import Raised, Settled


def read_column(settled: Settled, table: Table, name: str, type_: Type) -> None:
    cells, limits, unit = table.frame[name], settled.variable.limits, table.column(name).unit
    if unit and (units := settled.variable.units) and folded(unit) not in map(folded, units):
        text = f'The column "{name}" is in {unit}, but the plan needs {units[0]}. So its values are not used.'
        settled.scope.unknown_because(YES, text)
        settled.raised.append(Raised("caution", YES, lambda _: text, advice="Convert the column, or correct its unit."))
        return
    if type_.kind == "number" and not type_.whole and table.column(name).kind == "number":
        bounds = table.bounds.get(name)
        given = (
            Number(bounds.low, bounds.high, bounds.low_open, bounds.high_open) if bounds else exact(cells.to_numpy())
        )
        if bounds and (limits[0] < 0 if limits else (given.low < 0).any()):  # Then "< 5" does not start at 0.
            given = given._replace(
                low=np.where((given.low == 0) & (given.high > 0) & np.isfinite(given.high), -np.inf, given.low)
            )
        empty = np.isnan(given.low)
        bad = np.isinf(given.low) & (given.low == given.high)
        if limits:
            bad |= is_outside(given.low, given.high, limits)
        settled.value = unknown_where(bad, given)

        def fault(row: int) -> str:
            return (
                f"{worded(plain(take(given, row), NUMBER))} is {range_text(limits) if limits else 'not a measurement'}."
            )

    else:
        codes, distinct = pd.factorize(
            cells
            if type_.kind in ("boolean", "date") and table.column(name).kind == type_.kind
            else as_labels(table, name)
        )
        values, faults = zip(*(_cell(cell, type_, limits) for cell in distinct), (None, None), strict=True)
        empty, bad = codes < 0, np.array([text is not None for text in faults])[codes]
        settled.value = take(wrap_each(values, type_), codes)

        def fault(row: int) -> str:
            return str(faults[codes[row]])

    settled.how["column"] = name
    settled.scope.unknown_because(empty, f'The cell in the column "{name}" has no usable value.')
    if some(bad):
        settled.scope.unknown_because(bad, f'The cell in the column "{name}" does not fit.')
        advice = f"Konsil treats such a cell as unknown. Correct it in {table.name}, or leave it empty."
        settled.raised.append(Raised("caution", bad, lambda row: f'Column "{name}": {fault(row)}', advice=advice))


def _cell(cell: Any, type_: Type, limits: Any) -> tuple[Any, str | None]:
    try:
        return read_value(cell, type_, limits=limits), None
    except BadValue as error:
        return None, str(error)
