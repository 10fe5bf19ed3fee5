"""What a saved model made of a new file."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from ...expert.api import unattended
from ...expert.knowledge.library import STEPS
from ...expert.knowledge.loading import load_plan
from ...expert.opening import start
from ...expert.predicting import SavedModel, predictions_of
from ...expert.reports.blocks import Block, Grid
from ...expert.reports.contents import CardLine, card_of, current_entries, summary_of
from ...expert.results import told_renamed
from ...models.progress import Progress
from ..one_step import Stopped
from .table_view import preview

_ROWS_SHOWN, _OWN_COLUMNS_SHOWN = 15, 2


@dataclass(frozen=True)
class Applied:
    headline: str
    summary: list[Block]
    findings: list[CardLine]
    notes: list[str]
    first_rows: Grid
    frame: pd.DataFrame


def apply(
    model: SavedModel, data: Path, reading: Mapping[str, Any], answers: dict[str, Any], progress: Progress
) -> Applied:
    progress(f"Reading {data.name}")
    new = model.read(data, reading)
    consultation = start(load_plan(STEPS / model.step()), new.covered, answers | model.answers, "defaults")
    consultation.watch(lambda entry: None, progress)
    if (outcome := unattended(consultation)).status != "concluded":
        raise Stopped(outcome)
    made = predictions_of(consultation, new)
    shown = list(dict.fromkeys([*made.frame.columns[:_OWN_COLUMNS_SHOWN], *made.results.columns]))
    top = made.frame.head(_ROWS_SHOWN).loc[:, shown]
    return Applied(
        outcome.headline,
        summary_of(consultation.course),
        [line for line in card_of(consultation, current_entries(consultation)) if line.outcome != "passed"],
        [*new.covered.notes, *told_renamed(made.renamed)],
        preview(top.set_axis(new.whole.rows[: len(top)]), digits=5),
        made.frame,
    )
