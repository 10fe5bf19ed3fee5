"""Reads a column's header as a name, with perhaps a unit and a method.

A header fits a variable only if the plan can account for every letter of it. So "Olsen P, ppm" is phosphorus,
while "Total P" and "P2O5 Rec" are not, though no list could name all such strangers.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...models.spelling import caseless
from .types import TEXT, Type

_LONGEST = 200
# Cyrillic letters that look like Latin ones are mixed with them, as in "Р2O5". Excel saves ə in a CSV file as "?".
_LOOKALIKES = str.maketrans("авекмнорстухə", "abekmhopctyx?")
SUGGESTED, MATCHES = "suggested_matches", "matches"
UNIT_FROM = Type("choice", ("header", "answer", "column", "assumed", "not_usable"))
MATCH_TABLE = Type(
    "table",
    fields={
        "name": TEXT,
        "about": TEXT,
        "column": TEXT,
        "unit": TEXT,
        "unit_from": UNIT_FROM,
        "method": TEXT,
        "column_from": TEXT,
    },
)


def unit_variable(name: str) -> str:
    return f"{name}_unit"


def method_variable(name: str) -> str:
    return f"{name}_stated_method"


@lru_cache(maxsize=100_000)
def words_of(text: str) -> tuple[str, ...]:
    """Without capitals, accents and punctuation. "K %" is not "K", and neither "PO#" nor "P?O?" is "PO"."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?=\D)|(?<=\D)(?=\d)", " ", bare)
    return tuple(re.findall(r"[^\W_]+|[%#?]", caseless(spaced).translate(_LOOKALIKES))) or (text,)


def folded(text: str) -> str:
    return "".join(words_of(text))


class Said(NamedTuple):
    """What a header, or a piece of one, says besides the name."""

    unit: str | None = None
    method: str | None = None

    def joined(self, other: "Said") -> "Said | None":
        """None if the two contradict each other."""
        if any(ours and theirs and ours != theirs for ours, theirs in zip(self, other, strict=True)):
            return None
        return self.over(other)

    def over(self, other: "Said") -> "Said":
        return Said(self.unit or other.unit, self.method or other.method)


@dataclass(frozen=True)
class Vocabulary:
    """All that a header of one variable may hold. The keys are folded."""

    names: Mapping[str, Said]  # the preferred first
    clues: Mapping[str, Said] = field(default_factory=dict)  # spellings of units and methods
    words: frozenset[str] = frozenset()  # that change nothing
    never: frozenset[str] = frozenset()  # in a heading above the name, these mean something else

    def read(self, header: str) -> Said | None:
        """None if the header is not this variable's."""
        if len(header) > _LONGEST or not any(name in folded(header) for name in self.names):
            return None
        return self._parse(header, needs_name=True)

    def read_unit(self, text: str) -> Said | None:
        """For a cell of the row of units. None if it holds anything that the plan does not know."""
        return self._parse(text[:_LONGEST], needs_name=False)

    def rank(self, header: str) -> int:
        return next(at for at, name in enumerate(self.names) if name in folded(header) and self._is_main(name, header))

    def search(self, text: str) -> Said:
        """The unit and the method that stand anywhere in a text, as whole words. The longest spelling counts."""
        said = Said()
        for run in sorted(_runs(text), key=len, reverse=True):
            said = said.over(self.clues.get(run, Said()))
        return said

    def rules_out(self, heading: str) -> bool:
        return not self.never.isdisjoint(_runs(heading))

    def _is_main(self, name: str, header: str) -> bool:
        return not any(name in other != name and other in folded(header) for other in self.names)

    def _parse(self, header: str, needs_name: bool) -> Said | None:
        """Splits the letters into known pieces, as few as possible."""
        text, edges = folded(header), {0, *accumulate(map(len, words_of(header)))}
        # A name may come again only after a unit: "P ppm P" is phosphorus, but "p_p" is something else.
        states = {(0, Said(), frozenset[str](), not needs_name): None}
        while states:
            following = {}
            for at, said, used, named in states:
                if named and text[at:] in ("", "?"):
                    return said
                for end in range(at + 1, len(text) + 1):
                    piece = text[at:end]
                    if piece in self.words and at in edges and end in edges:
                        following[end, said, used, named] = None
                    if piece in self.clues and (more := said.joined(self.clues[piece])):
                        following[end, more, frozenset() if self.clues[piece].unit else used, named] = None
                    if piece in self.names and piece not in used and (more := said.joined(self.names[piece])):
                        following[end, more, used | {piece}, True] = None
            states = following
        return None


@dataclass(frozen=True)
class Measure:
    """How a variable is found in a file, and brought to the plan's own terms."""

    vocabulary: Vocabulary | None = None  # None if no header names it
    factors: Mapping[str, float] = field(default_factory=dict)  # for each unit, what one of it is in the variable's
    factor_source: str | None = None
    method: str | None = None  # the variable that holds its method
    spellings: Mapping[str, str] = field(default_factory=dict)  # of its labels, folded
    other_labels: str | None = None  # recommended for a label that is none of them
    asks_about_labels: bool = False


def _runs(text: str) -> Iterator[str]:
    words = words_of(text[:_LONGEST])
    return ("".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1))
