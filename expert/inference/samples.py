"""What a sample is called: by the plan's identifier if it has one, or else by its row in the file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from ...models.errors import KonsilError, suggestion
from ..knowledge.types import TEXT
from ..knowledge.values import plain, plain_each, take
from ..knowledge.wording import listed
from ..tables import Table

if TYPE_CHECKING:
    from .solver import Aside, Solver

_QUOTED = 5


def sample_name(solver: "Aside", row: int) -> str:
    table, identifier = solver.solve(solver.table), solver.plan.identifier
    name = identifier and plain(take(solver.settle(identifier).value, row), TEXT)
    place = f"row {table.rows[row] if table else row + 1}"
    return f"{name} ({place})" if name else place


def _names(solver: "Solver", table: Table) -> list[str | None]:
    identifier = solver.plan.identifier
    return plain_each(solver.settle(identifier).value, TEXT, len(table.rows)) if identifier else []


def rows_called(solver: "Solver", table: Table, sample: str) -> tuple[list[int], list[int]]:
    """The positions of the samples with that name, and of the row that it may stand for, as "row 14" or "14"."""
    number = sample.casefold().removeprefix("row").strip()
    numbered = np.flatnonzero(table.rows == int(number)).tolist() if number.isdecimal() and len(number) < 18 else []
    return [row for row, name in enumerate(_names(solver, table)) if name == sample], numbered


def several_called(sample: str, first_row: int) -> KonsilError:
    return KonsilError(f'Several samples are called "{sample}". Name the row, such as "row {first_row}".')


def find_sample(solver: "Aside", sample: str) -> int:
    """A bare number is tried as a name first."""
    table = solver.solve(solver.table)
    if table is None:
        raise KonsilError(f'There is no data, so there is no sample "{sample}".')
    found = next(filter(None, rows_called(solver, table, sample)), [])
    if len(found) > 1:
        raise several_called(sample, table.rows[found[0]])
    if not found:
        names = _names(solver, table)
        advice = (
            suggestion(sample, filter(None, names)) if any(names) else f'Name a row, such as "row {table.rows[0]}".'
        )
        raise KonsilError(f'There is no sample "{sample}" in {table.name}. {advice}')
    return found[0]


def told_by_sample(solver: "Aside", rows: np.ndarray, line: Callable[[int], str], is_same: bool) -> str:
    """One text for a finding about many samples. It quotes the first few. `is_same` says that the line never varies."""
    positions = np.flatnonzero(rows)
    if is_same and len(positions) == len(rows) > 1:
        return f"In every sample: {line(0)}"
    about: dict[str, list[str]] = {}
    for row in positions[:_QUOTED].tolist():
        about.setdefault(line(row), []).append(sample_name(solver, row))
    if is_same and len(positions) > _QUOTED:
        ((text, names),) = about.items()
        return f"In {len(positions):,} samples, such as {listed(names[:2])}: {text}"
    told = [f"In {listed(names)}: {text}" for text, names in about.items()]
    return " ".join(told + [f"There are {len(positions) - _QUOTED:,} more."] * (len(positions) > _QUOTED))
