"""Conclusions as other programs take them: plain lists and dictionaries, or a table with a row for each sample."""

from typing import Any

import pandas as pd

from .consultation import Consultation
from .inference.solver import Aside
from .knowledge.types import Interval, Span, Type
from .knowledge.values import Rows, part_of, plain_each, plain_or_each, spread, wrap_part


def exported(item: Any, type_: Type) -> Any:
    """A span of several labels is unknown. A value that only actions can look into is left out."""
    if isinstance(item, list):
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


def sample_table(consultation: Consultation) -> pd.DataFrame:
    """The plan's identifier and its conclusions, for each row of its table. Unknown is an empty cell."""
    plan, aside = consultation.plan, Aside(consultation.course.inquiry)
    size, columns = aside.solve(aside.samples), {}
    for name in (*filter(None, [plan.identifier]), *plan.conclusions):
        type_, value = plan.variables[name].type, aside.settle(name).value
        if type_.kind == "number" and value.low is value.high:
            columns[name] = spread(value, size).low
        elif type_.is_simple:
            columns[name] = [_cell(item) for item in plain_each(value, type_, size)]
    return pd.DataFrame(columns)


def _cell(item: Any) -> Any:
    if isinstance(item, tuple):
        return ", ".join(item) or None
    return str(item) if isinstance(item, Interval) else None if isinstance(item, Span) else item
