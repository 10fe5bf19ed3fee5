"""Applies a saved model to new rows. Each kind of model has a small plan for that."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from ..models.errors import KonsilError
from .cases.folder import MODEL
from .consultation import Consultation
from .inference.solver import Aside
from .knowledge.documents import MAX_MODEL_BYTES, leading_value, read_text
from .knowledge.library import STEPS, built_in_plans
from .preparing.saved import NewData, read_for_model
from .results import beside, given_cells, sample_table


@dataclass(frozen=True)
class SavedModel:
    path: Path
    text: str

    @staticmethod
    def at(place: Path) -> "SavedModel":
        """`place` is the file, or the case folder that holds it."""
        if place.is_dir() and not (place / MODEL).exists():
            raise KonsilError(f'"{place}" holds no {MODEL}. Only a case whose model was accepted has one.')
        path = place / MODEL if place.is_dir() else place
        if not (text := read_text(path, MAX_MODEL_BYTES)).strip():
            raise KonsilError(f"{path} is empty. Name the {MODEL} of an accepted case.")
        return SavedModel(path, text)

    @property
    def answers(self) -> dict[str, Any]:
        return {"model_text": self.text, "model_file": str(self.path)}

    def step(self) -> str:
        """The name of the plan that predicts with it."""
        kind = leading_value(self.text, "kind")
        if (step := f"predict-{kind}") in built_in_plans(STEPS):
            return step
        if kind:
            raise KonsilError(f'{self.path} holds a result of the kind "{kind}", which makes no predictions.')
        raise KonsilError(f"{self.path} is not a saved model. Name the {MODEL} of a case.")

    def read(self, data: Path, reading: Mapping[str, Any]) -> NewData:
        return read_for_model(data, reading, self.text, self.path)


@dataclass(frozen=True)
class Predictions:
    results: pd.DataFrame  # the new columns
    frame: pd.DataFrame  # the user's columns, and then the new ones
    renamed: dict[str, str]  # those of the user's columns whose name a new one took


def predictions_of(consultation: Consultation, new: NewData) -> Predictions:
    solver = Aside(consultation.course.inquiry)
    given = solver.solve(solver.table)
    assert given is not None
    results = sample_table(solver, solver.plan.conclusions, len(given.frame))
    if new.covered is not new.whole and given is new.covered:  # A row that was skipped keeps its place.
        results = results.set_axis(given.rows).reindex(new.whole.rows).assign(left_out=new.left_out)
        given = new.whole
    return Predictions(results, *beside(given_cells(solver, given), results))
