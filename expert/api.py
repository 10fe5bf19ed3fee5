"""Consultations from Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from ..models.errors import KonsilError
from .assessing import assess_table
from .closing import Outcome, close
from .consultation import Consultation
from .knowledge.loading import load_plan
from .referring import start_referred
from .results import beside
from .tables import Table, as_written, read_table


def consult(
    plan: str | Path,
    data: pd.DataFrame | Table | str | Path | None = None,
    *,
    answers: Mapping[str, Any] | None = None,
    defaults: bool = False,
    out: str | Path | None = None,
    seed: int = 0,
) -> Outcome:
    """Runs a plan on a table, and never asks.

    With `defaults`, each recommended answer is taken. If an answer is missing, the status is `waiting` and
    `question` says which. With `out`, that folder becomes the case; without it, nothing is written.
    """
    table, folder = None if data is None else _as_table(data), None if out is None else Path(out)
    mode = "defaults" if defaults else "full"
    return unattended(start_referred(load_plan(plan), table, answers, mode, lambda *_: folder, seed))


def assess(
    plan: str | Path, data: pd.DataFrame | Table | str | Path, *, answers: Mapping[str, Any] | None = None
) -> pd.DataFrame:
    """The table, with a plan's conclusions, `notes` and `rules` for each row. An answer not given gets its default."""
    table = _as_table(data)
    results = assess_table(load_plan(plan), table, answers)
    return beside(data if isinstance(data, pd.DataFrame) else as_written(table), results)[0]


def _as_table(data: object) -> Table:
    if isinstance(data, pd.DataFrame):
        return Table.from_frame(data)
    if isinstance(data, str | Path):
        return read_table(data)
    if isinstance(data, Table):
        return data
    raise KonsilError(f"The data must be a pandas DataFrame or the path of a file, not {type(data).__name__}.")


def unattended(consultation: Consultation) -> Outcome:
    """Runs as far as the answers reach. Bad input leaves no new case behind."""
    try:
        consultation.proceed()
        return close(consultation)
    except BaseException as error:
        if folder := consultation.folder:
            is_new = not (consultation.journal.last("resumed") or consultation.journal.last("outcome"))
            folder.discard() if is_new and isinstance(error, KonsilError) else folder.release()
        raise
