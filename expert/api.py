"""Consultations from Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from ..models.errors import KonsilError
from .closing import Outcome, close
from .consultation import Consultation
from .knowledge.loading import load_plan
from .opening import start
from .tables import Table, read_table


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
    if isinstance(data, pd.DataFrame):
        data = Table.from_frame(data)
    elif isinstance(data, str | Path):
        data = read_table(data)
    elif not isinstance(data, Table | None):
        raise KonsilError(f"The data must be a pandas DataFrame or the path of a file, not {type(data).__name__}.")
    folder = None if out is None else Path(out)
    return unattended(start(load_plan(plan), data, answers, "defaults" if defaults else "full", folder, seed))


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
