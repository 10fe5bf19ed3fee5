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
from .preparing.steps import PREPARE, prepare, steps_from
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
    answers, steps = _with_steps_apart(answers)
    if steps and data is None:
        raise KonsilError('The steps under "prepare" need data. Give a table too.')
    table, folder = None if data is None else prepare(_as_table(data), steps), None if out is None else Path(out)
    mode = "defaults" if defaults else "full"
    return unattended(start_referred(load_plan(plan), table, answers, mode, lambda *_: folder, seed))


def assess(
    plan: str | Path, data: pd.DataFrame | Table | str | Path, *, answers: Mapping[str, Any] | None = None
) -> pd.DataFrame:
    """The table, with a plan's conclusions, `notes` and `rules` for each row. An answer not given gets its default."""
    answers, steps = _with_steps_apart(answers)
    table = prepare(_as_table(data), steps)
    results = assess_table(load_plan(plan), table, answers)
    if isinstance(data, pd.DataFrame):
        return beside(as_written(table).set_axis(data.index[table.rows - 1]) if steps else data, results)[0]
    return beside(as_written(table), results)[0]


def _with_steps_apart(answers: Any) -> tuple[Any, list[str]]:
    if not isinstance(answers, Mapping):
        return answers, []
    return {key: raw for key, raw in answers.items() if key != PREPARE}, steps_from(answers.get(PREPARE))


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
