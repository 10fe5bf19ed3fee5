"""The types of the knowledge language, and the plain Python values that stand for bounds and spans."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal

Kind = Literal[
    "number", "boolean", "text", "choice", "date", "list", "table", "record", "bands", "data", "object", "unknown"
]

_NAMES = {
    "number": "a number",
    "boolean": "true or false",
    "text": "text",
    "date": "a date",
    "list": "a list of names",
    "table": "a table",
    "record": "a result with named parts",
    "bands": "a band table",
    "data": "a data table",
    "unknown": "unknown",
}
_SIMPLE = ("number", "boolean", "text", "choice", "date", "list")


@dataclass(frozen=True)
class Type:
    kind: Kind
    choices: tuple[str, ...] = ()  # in order, for a choice or for the labels of a band table
    texts: tuple[str, ...] = ()  # what each choice means
    fields: Mapping[str, "Type"] = field(default_factory=dict)  # of a table or a record
    python: type | None = None  # of a value that only actions can look into
    whole: bool = False
    names_columns: bool = False

    @property
    def is_simple(self) -> bool:
        """Whether a person can type such a value."""
        return self.kind in _SIMPLE

    @property
    def meanings(self) -> dict[str, str]:
        """Each choice with what it means, which may be empty."""
        return dict(zip_longest(self.choices, self.texts, fillvalue=""))

    def __str__(self) -> str:
        if self.kind == "choice":
            return f"one of {', '.join(self.choices)}"
        return f"a {self.python.__name__}" if self.python else _NAMES[self.kind]


NUMBER, BOOLEAN, TEXT, DATE, LIST = Type("number"), Type("boolean"), Type("text"), Type("date"), Type("list")
DATA, UNKNOWN = Type("data"), Type("unknown")

NAMED_TYPES = {
    "number": NUMBER,
    "integer": Type("number", whole=True),
    "boolean": BOOLEAN,
    "text": TEXT,
    "date": DATE,
    "list": LIST,
    "column": Type("text", names_columns=True),
    "columns": Type("list", names_columns=True),
}


@dataclass(frozen=True)
class Interval:
    """A number known only to lie between two ends, such as a laboratory's "< 0.5"."""

    low: float
    high: float
    low_open: bool = False
    high_open: bool = False

    def __str__(self) -> str:
        return self.worded("{:.12g}".format)

    def worded(self, end: Callable[[float], str]) -> str:
        if self.high == math.inf:
            return f"{'>' if self.low_open else '>='} {end(self.low)}"
        if self.low in (0, -math.inf):
            return f"{'<' if self.high_open else '<='} {end(self.high)}"
        return f"{end(self.low)} to {end(self.high)}"


@dataclass(frozen=True)
class Span:
    """A label known only to lie between two labels of an ordered scale."""

    low: str
    high: str

    def __str__(self) -> str:
        return f"{self.low} to {self.high}"


@dataclass(frozen=True)
class Unknown:
    """What an action returns in place of a result that does not exist."""

    reason: str
