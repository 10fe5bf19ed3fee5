"""What a sample is called: by the plan's identifier if it has one, or else by its row in the file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from ...models.errors import KonsilError, suggestion
from ..knowledge.types import TEXT
from ..knowledge.values import plain, plain_each, take
from ..knowledge.wording import listed

if TYPE_CHECKING:
    from .solver import Solver

_QUOTED = 5


def sample_name(solver: "Solver", row: int) -> str:
    table, identifier = solver.table(), solver.plan.identifier
    name = identifier and plain(take(solver.fact(identifier).value, row), TEXT)
    place = f"row {table.rows[row] if table else row + 1}"
    return f"{name} ({place})" if name else place


def find_sample(solver: "Solver", sample: str) -> int:
    """`sample` is an identifier, or a row of the file such as "row 14". A bare number is tried as both."""
    table, identifier = solver.table(), solver.plan.identifier
    if table is None:
        raise KonsilError(f'There is no data, so there is no sample "{sample}".')
    names = plain_each(solver.fact(identifier).value, TEXT, len(table.rows)) if identifier else []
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


def told_by_sample(solver: "Solver", rows: np.ndarray, line: Callable[[int], str]) -> str:
    """One text for a finding about many samples. It quotes the first few and counts the rest."""
    positions = np.flatnonzero(rows)
    lines = {sample_name(solver, row): line(row) for row in positions[:_QUOTED].tolist()}
    more = [f"{len(positions) - _QUOTED} more"] if len(positions) > _QUOTED else []
    if len(texts := set(lines.values())) == 1:
        return f"{texts.pop()} This is about {listed([*lines, *more])}."
    told = [f"In {name}: {text}" for name, text in lines.items()]
    return " ".join(told + [f"There are {count}." for count in more])
