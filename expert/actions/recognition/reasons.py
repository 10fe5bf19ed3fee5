"""Puts into words why a sample got its class, or why it got none."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ...knowledge.wording import listed, number_text
from .cells import NewRows
from .lazy import recognition
from .policy import Limits

_BLAMED = 4  # features that a reason names


@dataclass(frozen=True, eq=False)
class Reasons:
    classifier: "recognition.Recogniser"
    sample_names: list[str]
    limits: Limits
    new: NewRows

    def of(self, decisions: pd.DataFrame) -> list[str]:
        """`decisions` comes from `decide`. Its index gives positions in the frame."""
        return [" ".join(self._sentences(line)) for line in decisions.itertuples()]

    def _sentences(self, line: Any) -> list[str]:
        if line.missing_share > self.limits.max_missing:
            return [f"Too few values are known to name a class. It has no usable {_some(line.blame)}."]
        if line.status == "outside":
            return [
                "It is unlike every known sample, so it gets no class.",
                *(self._oddity(line.Index, name) for name in line.blame[:_BLAMED]),
            ]
        said = []
        if line.status == "tie":
            said.append(f"{line.prediction} and {line.runner_up} are equally likely, so it gets no class.")
        elif line.status == "unsure":
            said.append(f"The best guess is {line.prediction}, but that is not sure enough.")
        similar = zip(line.similar_rows, line.similar_classes, strict=True)
        said.append(f"The nearest known samples: {listed([f'{self.sample_names[i]} ({c})' for i, c in similar])}.")
        if line.deciding and line.status != "tie":
            said.append(f"Nearer to {line.prediction} than to {line.runner_up} in {listed(line.deciding)}.")
        if line.empty:
            said.append(f"It has no {_some(line.empty)}.")
        if line.bounded:
            said.append(f"It has only a limit, and no exact value, for {_some(line.bounded, 'and')}.")
        if line.unseen:
            said.append(f"No known sample has this {_some(line.unseen)}.")
        if line.unreadable:
            said.append(f"Not a number, so not used: {_some(line.unreadable)}.")
        return said

    def _oddity(self, row: int, name: str) -> str:
        value = self._cells[name][row]
        if pd.isna(value):
            return f"Its {name} is not known."
        if name not in self._ranges:
            return f'Its {name} is "{value}", which does not go with its other values.'
        low, high = self._ranges[name]
        bound = self.new.bounds[name].iloc[row] if name in self.new.bounds else None
        shown = bound if isinstance(bound, str) else number_text(value)
        if low <= value <= high:
            return f"Its {name} is {shown}, which does not go with its other values."
        return f"Its {name} is {shown}; the known samples have {number_text(low)} to {number_text(high)}."

    @cached_property
    def _cells(self) -> dict[Any, np.ndarray]:
        return {name: cells.to_numpy() for name, cells in self.new.frame.items()}

    @cached_property
    def _ranges(self) -> dict[str, tuple[float, float]]:
        samples = self.classifier.samples_
        columns = zip(samples.features, samples.values.T, strict=True)
        return {f.name: (np.nanmin(values), np.nanmax(values)) for f, values in columns if not f.levels}


def _some(names: tuple[str, ...], last: str = "or") -> str:
    more = [f"{len(names) - _BLAMED} more"] if len(names) > _BLAMED + 1 else []
    return listed([*(names[:_BLAMED] if more else names), *more], last)
