"""What a sample is called: by the plan's identifier if it has one, or else by its row in the file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from ...models.errors import KonsilError, suggestion
from ..knowledge.types import TEXT
from ..knowledge.values import plain, plain_each, take
from ..knowledge.wording import listed

if TYPE_CHECKING:
    from .solver import Aside

_QUOTED = 5


def sample_name(solver: "Aside", row: int) -> str:
    table, identifier = solver.solve(solver.table), solver.plan.identifier
    name = identifier and plain(take(solver.settle(identifier).value, row), TEXT)
    place = f"row {table.rows[row] if table else row + 1}"
    return f"{name} ({place})" if name else place


def find_sample(solver: "Aside", sample: str) -> int:
    """`sample` is an identifier, or a row of the file such as "row 14". A bare number is tried as both."""
    table, identifier = solver.solve(solver.table), solver.plan.identifier
    if table is None:
        raise KonsilError(f'There is no data, so there is no sample "{sample}".')
    names = plain_each(solver.settle(identifier).value, TEXT, len(table.rows)) if identifier else []
    found = [row for row, name in enumerate(names) if name == sample]
    if not found and (number := sample.casefold().removeprefix("row").strip()).isdecimal():
        found = np.flatnonzero(table.rows == int(number)).tolist()
    if len(found) > 1:
        raise KonsilError(f'Several samples are called "{sample}". Name the row, such as "row {table.rows[found[0]]}".')
    if not found:
        advice = (
            suggestion(sample, filter(None, names)) if any(names) else f'Name a row, such as "row {table.rows[0]}".'
        )
        raise KonsilError(f'There is no sample "{sample}" in {table.name}. {advice}')
    return found[0]


def told_by_sample(solver: "Aside", rows: np.ndarray, line: Callable[[int], str]) -> str:
    """One text for a finding about many samples. It quotes the first few and counts the rest."""
    positions = np.flatnonzero(rows)
    about: dict[str, list[str]] = {}
    for row in positions[:_QUOTED].tolist():
        about.setdefault(line(row), []).append(sample_name(solver, row))
    told = [f"{listed(names)}: {text}" for text, names in about.items()]
    more = [f"There are {len(positions) - _QUOTED:,} more."] if len(positions) > _QUOTED else []
    return " ".join([f"In {text}" for text in told] + more)
