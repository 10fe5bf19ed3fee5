"""The class of each row: as the file spells it, and after classes were joined or left out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ....models.errors import DataError, suggestion
from ...knowledge.literals import spelt_like
from ...tables import Table
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action
from .cells import texts
from .lazy import recognition

JOIN = " + "


@dataclass(frozen=True)
class Sizes(Columns):
    name: Sequence[str]
    samples: Numbers


@dataclass(frozen=True)
class Spellings(Columns):
    """Labels that differ only in letter case or spaces, or as 1 and 1.0 do. The commonest spelling is the `name`."""

    name: Sequence[str]
    others: Sequence[Names]
    fewest: Numbers  # the samples with the rarest spelling
    letters: Numbers
    by_case: Sequence[bool]  # they differ in letter case


@dataclass(frozen=True, eq=False)
class Labels(Result):
    column: str
    labelled: int
    unlabelled: int
    measured: bool  # the column holds dates, or numbers that are not whole
    classes: Sizes
    spellings: Spellings
    _cells: pd.Series

    @property
    def class_count(self) -> int:
        return len(self.classes.name)

    @property
    def each(self) -> Sequence[str | None]:
        return self._cells.to_numpy(dtype=object, na_value=None).tolist()

    def series(self) -> pd.Series:
        return self._cells


def _labels(cells: pd.Series, measured: bool) -> Labels:
    counts = dict(sorted(cells.value_counts().items(), key=lambda item: (-item[1], item[0])))
    spellings = tabled(
        Spellings,
        recognition.lookalikes(counts),
        name=lambda alike: alike[0],
        others=lambda alike: alike[1:],
        fewest=lambda alike: counts[alike[-1]],
        letters=lambda alike: len(alike[0]),
        by_case=lambda alike: len({"".join(filter(str.isalpha, label)) for label in alike}) > 1,
    )
    sizes, labelled = Sizes(list(map(str, counts)), np.array(list(counts.values()), dtype=float)), int(cells.count())
    return Labels(str(cells.name), labelled, len(cells) - labelled, measured, sizes, spellings, cells)


@action("recognition.read_labels")
def read_labels(data: Table, column: str) -> Labels:
    kind = data.column(column).kind
    return _labels(
        texts(data, column), kind == "date" or (kind == "number" and bool((data.frame[column] % 1 > 0).any()))
    )


@action("recognition.relabel")
def relabel(labels: Labels, respell: Names = (), join: Names = (), leave_out: Names = ()) -> Labels:
    """`respell` names the spellings that take in their lookalikes. Each entry of `join` reads like "clay + loam"."""
    alike = zip(labels.spellings.name, labels.spellings.others, strict=True)
    new = {name: name for name in labels.classes.name}
    new |= {other: name for name, others in alike if name in respell for other in others}
    members = {name: {name} for name in new.values()}
    for entry in join:
        together = set().union(*(members[name] for name in _named(entry, list(members))))
        members |= dict.fromkeys(together, together)
    new = {old: JOIN.join(sorted(members[name])) for old, name in new.items()}
    kept = {old: name for old, name in new.items() if name not in leave_out}
    return _labels(labels.series().map(kept).astype(object), labels.measured)


def _named(entry: str, classes: list[str]) -> list[str]:
    """A class may have a plus in its own name, so a plus between spaces goes first."""
    names = [name.strip() for name in entry.split(JOIN if JOIN in entry else "+")]
    if len(names) < 2:
        raise DataError(f'"{entry}" names only one class. Write two classes with a plus between, like clay + loam.')
    found = [spelt_like(name, classes) for name in names]
    if None in found:
        wrong = names[found.index(None)]
        raise DataError(f'There is no class "{wrong}" to join. {suggestion(wrong, classes)}')
    return [name for name in found if name]
