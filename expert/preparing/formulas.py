"""The steps that take an expression of the knowledge language, in which each column is a variable."""

import keyword
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NoReturn

import numpy as np
import pandas as pd

from ...models.errors import DataError
from ..knowledge.expressions import CONSTANTS, FUNCTIONS, Compiler, Links
from ..knowledge.headers import folded
from ..knowledge.literals import spelt_like
from ..knowledge.places import KnowledgeError, Place, Text, placed
from ..knowledge.scope import Reason, Scope
from ..knowledge.syntax import Source
from ..knowledge.types import BOOLEAN, DATE, NUMBER, TEXT, Type
from ..knowledge.values import Number, Things, Truth, Value, exact, is_known, spread
from ..knowledge.wording import listed
from ..results import as_cells
from ..tables import Table, take_rows
from ..tables.labels import is_same_word
from .changing import Change, column_called, rows_text, with_columns

_TYPES = {"number": NUMBER, "empty": NUMBER, "text": TEXT, "date": DATE, "boolean": BOOLEAN}
_PIECES = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?P<ticked>[^`]*)`|(?P<word>\w+)""")
_OPERATORS = ("and", "or", "not", "in", "if", "else")
_DAY_ONE = np.datetime64("0000-12-31")
_FEW_LABELS = 1000


@dataclass(frozen=True)
class _Fact:
    value: Value
    reasons: tuple[Reason, ...] = ()


class _Columns:
    """Gives an expression the table's columns, and nothing else."""

    def __init__(self, table: Table) -> None:
        self._table, self.read = table, dict[str, Value]()
        self._named = {column.name: column.name for column in table.columns}
        self.labels: list[str] = []  # those that the expression quotes

    def evaluate(self, text: str, wanted: Type | None) -> tuple[Value, Type]:
        code = _PIECES.sub(self._as_name, text)
        source = Source(placed(Text(code), Place("In the step", [text], 0, 0)))
        try:
            expression = Compiler(source, self, Links()).expression(wanted)
        except KnowledgeError as error:
            is_about_names = "is not defined" in error.message or "Check the brackets" in error.message
            raise DataError(error.message + " Put a name with spaces between ` marks." * is_about_names) from None
        with np.errstate(all="ignore"):
            return spread(expression.run(Scope(self)), len(self._table.rows)), expression.type

    def _as_name(self, piece: re.Match[str]) -> str:
        """A name gets a stand-in if the language cannot spell it, such as `yield`, or the table spells it otherwise."""
        word, ticked = piece["word"], piece["ticked"]
        if ticked is None and not (word and self._needs_stand_in(word)):
            self.labels += [piece[0][1:-1]] if word is None else []
            return piece[0]
        self._named[name := f"column_{len(self._named)}_"] = column_called(self._table, word or ticked or "")
        return name

    def _needs_stand_in(self, word: str) -> bool:
        if word in self._named:  # Python's parser would turn the P₂ of a name into P2.
            return (keyword.iskeyword(word) and word not in _OPERATORS) or not unicodedata.is_normalized("NFKC", word)
        is_name = word.isidentifier() and word not in (*_OPERATORS, *CONSTANTS, *FUNCTIONS)
        return is_name and spelt_like(word, list(self._table.frame.columns)) is not None

    def names(self) -> Collection[str]:
        return self._named

    def type_of(self, name: str) -> Type | None:
        return _TYPES[self._table.column(self._named[name]).kind] if name in self._named else None

    def fact(self, name: str) -> _Fact:
        if (column := self._named[name]) not in self.read:
            self.read[column] = self._as_quoted(_as_value(self._table, column))
        return _Fact(self.read[column])

    def _as_quoted(self, value: Value) -> Value:
        """'wheat' finds "Wheat" too, if the column has no label that is spelt so exactly."""
        if type(value) is not Things or len(value.items) > _FEW_LABELS:
            return value
        absent = [label for label in self.labels if label not in value.items]
        return Things(value.codes, [x and next((to for to in absent if is_same_word(x, to)), x) for x in value.items])

    def table(self) -> None:
        return None

    def keyed_table(self, name: str) -> None:
        return None

    def source_of(self, name: str) -> None:
        return None

    def last_round(self, name: str) -> None:
        return None

    def units_of(self, name: str) -> Mapping[str, float]:
        return {}

    def finding_rules(self) -> Sequence[str]:
        return ()

    def samples(self) -> NoReturn:
        raise DataError("A step looks at one row at a time, so that it means the same in a new file. Write the number.")

    def what_if(self, goal: str, changes: Mapping[str, Value]) -> NoReturn:
        raise DataError("given() has no meaning in a step.")

    def near_misses(self) -> list[str]:
        """Labels in the data that differ from a quoted one only in capitals, spaces or punctuation."""
        texts = (value for value in self.read.values() if type(value) is Things and len(value.items) <= _FEW_LABELS)
        quoted = set(map(folded, self.labels))
        return [x for value in texts for x in value.items if x and x not in self.labels and folded(x) in quoted]


def _as_value(table: Table, name: str) -> Value:
    cells, kind = table.frame[name], table.column(name).kind
    if kind == "text":
        codes, labels = pd.factorize(cells)
        return Things(np.where(codes < 0, len(labels), codes), [*labels.tolist(), None])
    if kind == "boolean":
        return Truth(*(side.to_numpy(dtype=bool, na_value=False) for side in (cells, ~cells)))
    if kind == "date":
        return exact((cells.to_numpy().astype("datetime64[D]") - _DAY_ONE) / np.timedelta64(1, "D"))
    return Number(*vars(table.bounds[name]).values()) if name in table.bounds else exact(cells.to_numpy(dtype=float))


def holds_for(table: Table, condition: str) -> Truth:
    return _Columns(table).evaluate(condition, BOOLEAN)[0]


def keep(table: Table, condition: str) -> Change:
    columns = _Columns(table)
    holds, _ = columns.evaluate(condition, BOOLEAN)
    misses = listed([f'"{label}"' for label in columns.near_misses()])
    hint = f" The table also has {misses}. If that means the same, merge the labels first." * (misses != "none")
    if not holds.yes.any():
        labels = [x for value in columns.read.values() if type(value) is Things for x in value.items[:12] if x]
        raise DataError(
            "No row meets this condition." + (hint or f" There are labels like {listed(labels)}." * bool(labels))
        )
    undecided = table.rows[~is_known(holds, BOOLEAN)]
    said = f"It keeps {np.count_nonzero(holds.yes):,} of {len(table.rows):,} rows."
    if len(undecided):
        said += f" Among those left out, it could not be decided for {rows_text(undecided)}."
    return Change(take_rows(table, np.flatnonzero(holds.yes)), said + hint, table.rows[~holds.yes])


def derive(table: Table, name: str, formula: str) -> Change:
    if (name := name.strip("`")) in table.frame.columns:
        raise DataError(f'There is a column "{name}" already. Choose another name.')
    value, type_ = _Columns(table).evaluate(formula, None)
    if not type_.is_simple:
        raise DataError(f"This gives {type_}, which does not fit in a column.")
    cells = as_cells(value, type_, len(table.rows))
    if type_.kind == "number":
        cells[np.isinf(cells)] = np.nan
    unknown = np.isnan(cells) if type_.kind == "number" else ~is_known(value, type_)
    said = f"It has no exact value in {rows_text(table.rows[unknown])}." if unknown.any() else "Every row has a value."
    new = Table.from_frame(pd.DataFrame({name: cells}, copy=False))
    return Change(with_columns(table, new), said, table.rows[~unknown], (name,))
