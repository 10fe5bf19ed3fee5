"""What the cells of a presence table say. The words for present and absent come from the plan."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ....models.spelling import caseless
from ...knowledge.literals import is_plain_number
from ...tables import Table, as_written, parse_number
from ..registry import Names, action

BLANK, ABSENT, PRESENT, NUMBER, UNKNOWN, WORD = range(6)


@dataclass(frozen=True, eq=False)
class Marks:
    present: Names
    absent: Names
    unknown: Names


@action("typology.marks")
def marks(present: Names, absent: Names, unknown: Names) -> Marks:
    return Marks(present, absent, unknown)


class Vocabulary:
    """The distinct cells of a table. Code 0 is the blank cell."""

    def __init__(self, marks: Marks) -> None:
        meanings = ((UNKNOWN, marks.unknown), (ABSENT, marks.absent), (PRESENT, marks.present))
        self._meanings = {caseless(word): sort for sort, words in meanings for word in words}
        self._codes: dict[object, int] = {"": 0}
        self.texts, self._sorts, self._numbers = [""], [BLANK], [math.nan]

    @property
    def sorts(self) -> np.ndarray:
        return np.array(self._sorts, dtype=np.int8)

    @property
    def numbers(self) -> np.ndarray:
        return np.array(self._numbers)

    def means_unknown(self, text: str) -> bool:
        return self._meanings.get(caseless(text)) == UNKNOWN

    def code(self, cell: object) -> int:
        if cell not in self._codes:
            text = f"{cell:.15g}" if isinstance(cell, float) else str(cell)
            number = cell if isinstance(cell, float) else _number(text)
            by_value = WORD if math.isnan(number) else {0: ABSENT, 1: PRESENT}.get(number, NUMBER)  # pyright: ignore
            by_value = UNKNOWN if math.isinf(number) else by_value
            self._codes[cell] = len(self.texts)
            self.texts.append(text)
            self._sorts.append(self._meanings.get(caseless(text), by_value))
            self._numbers.append(number)
        return self._codes[cell]

    def read(self, data: Table, columns: Iterable[str]) -> np.ndarray:
        """Row x column: each cell's code. A word that the reader took as "not measured" is unknown, or else a mark."""
        frame, names = as_written(data, placeholders=True), list(columns)
        codes = np.zeros((len(frame), len(names)), dtype=np.int32, order="F")
        for at, name in enumerate(names):
            places, distinct = pd.factorize(frame[name])
            codes[:, at] = np.array([*map(self.code, distinct.tolist()), 0])[places]
            if name in data.placeholders:
                for code in np.unique(codes[data.placeholders[name].index, at]):
                    self._sorts[code] = UNKNOWN if self._sorts[code] == WORD else self._sorts[code]
        for no, yes in {column.words for column in data.columns if column.words}:
            self._sorts[self.code(no)], self._sorts[self.code(yes)] = ABSENT, PRESENT
        for word in data.options.missing:
            for code in (self.code(word), *([] if math.isnan(_number(word)) else [self.code(_number(word))])):
                self._sorts[code] = UNKNOWN
        return codes


def _number(text: str) -> float:
    if is_plain_number(text):
        return float(text)
    number = parse_number(text) if text[:1].isdigit() and text[-1].isdigit() and "," in text else None
    return math.nan if number is None else number
