"""Sorts the cells of a case's data into names, and labels that may be shown."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from ...tables import Table
from .names import Names, words_of
from .policy import POLICY


@dataclass
class _Sorted:
    names: set[str] = field(default_factory=set)
    cells: set[str] = field(default_factory=set)
    free: set[str] = field(default_factory=set)
    numbers: list[np.ndarray] = field(default_factory=lambda: [np.empty(0)])
    shared: dict[str, set[str]] = field(default_factory=dict)  # the labels that many samples have, by column


def names_in(
    tables: Iterable[Table],
    values: Iterable[tuple[str, Any]],
    identifiers: Iterable[str],
    choices: Iterable[str],
    show_labels: Iterable[str],
) -> tuple[Names, list[str]]:
    """Also gives the columns that `show_labels` may name. The case's `values` tell what each column is for."""
    known = list(values)

    def columns_in(variables: Iterable[str]) -> set[str]:
        found = (value for name, value in known if name in variables)
        return {
            item for value in found for item in (value if isinstance(value, list) else [value]) if type(item) is str
        }

    side = POLICY.on_its_side
    is_on_its_side = (side.variable, side.value) in known
    roles = dict.fromkeys(columns_in(POLICY.analysed_in), "analysed")
    roles |= dict.fromkeys(columns_in(POLICY.grouped_in), "naming")
    roles |= dict.fromkeys(columns_in([*POLICY.headers_in, *[side.headers_in] * is_on_its_side]), "headers")
    found = _Sorted(set(identifiers), free=set(choices))
    for table in tables:
        (found.names if is_on_its_side else found.free).update(
            c.name for c in table.columns if not (is_on_its_side and c.name in roles)
        )
        for column in table.columns:
            _sort(found, table, column.name, roles)
    categories = [name for name, labels in found.shared.items() if labels - found.free]
    free = found.free.union(*(found.shared.get(name, ()) for name in show_labels))
    return Names(found.names, found.cells, free, np.concatenate(found.numbers)), categories


def _is_named_like_identifier(header: str) -> bool:
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))
    return any(
        word.casefold() in POLICY.naming_words for word in (words[:1] + words[-1:]) if word != "no" or word == words[-1]
    )


def _sort(found: _Sorted, table: Table, name: str, roles: Mapping[str, str]) -> None:
    series, kind, role = table.frame[name].dropna(), table.column(name).kind, roles.get(name)
    is_naming = role == "naming" or _is_named_like_identifier(name)
    if name in table.strays:
        found.cells.update(table.strays[name])
    if kind == "number":
        found.numbers.append(numbers := series.to_numpy(float))
        if is_naming and (numbers % 1 == 0).all() and role != "headers":
            # Short numbers of a column that the analysis never reads cannot have reached the log.
            long = numbers if role else numbers[numbers >= 10 ** (POLICY.name_digits - 1)]
            (found.names if role == "naming" else found.cells).update(f"{number:.0f}" for number in np.unique(long))
    elif kind == "date":
        found.cells.update(pd.DatetimeIndex(series.unique()).strftime("%Y-%m-%d"))
    elif kind == "text":
        counts = series.value_counts()
        (found.free if role == "headers" else found.names if is_naming else found.cells).update(counts.index)
        if role == "analysed" and not is_naming and len(counts) <= POLICY.most_labels:
            shared = {str(label) for label, n in counts.items() if n >= POLICY.fewest_samples}
            found.shared.setdefault(name, set()).update(shared)
