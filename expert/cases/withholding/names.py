"""Finds the names of samples, their rows and their long numbers in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from .... import knowledge_base
from .policy import POLICY

_WORD = re.compile(r"[^\W_]+(?:[.,]\d+)*|%")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LONGEST = 6  # words. A longer name is known by its start.
_IN_ANY_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")  # These are written without spaces.


def words_of(text: str) -> list[str]:
    """Letter case counts only in the shortest words, so that a sample "A" is not every "a"."""
    if not text.isascii():
        text = _IN_ANY_SCRIPT.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
    return [word.casefold() if len(word) > 2 or not word.isalpha() else word for word in _WORD.findall(text)]


def _keys(texts: Iterable[str], longest: int | None = _LONGEST) -> set[str]:
    return {" ".join(words_of(text)[:longest]) for text in texts} - {""}


@cache
def shipped_texts() -> frozenset[str]:
    """Konsil's own knowledge. It was written before anyone saw the user's data."""
    root = Path(knowledge_base.__file__).parent
    files = (file for name in ("plans", "steps") for file in (root / name).rglob("*.yaml"))
    return frozenset(file.read_text(encoding="utf-8") for file in files if file.parent.name != "tests")


@cache
def _own_phrases() -> frozenset[tuple[str, ...]]:
    texts = map(words_of, shipped_texts())
    return frozenset(chain.from_iterable(zip(words, words[1:], words[2:], strict=False) for words in texts))


class Names:
    def __init__(self, names: Iterable[str], cells: Iterable[str], free: Iterable[str], numbers: np.ndarray) -> None:
        """`cells` count as `names`, unless they are among the headers and labels that are `free`."""
        own = _keys(names)
        self._free = _keys(free, None) - own
        self._names = own | (_keys(cells) - self._free)
        self._starts = {key.partition(" ")[0] for key in self._names}
        self._free_lengths = sorted({key.count(" ") + 1 for key in self._free})
        self._numbers = np.unique(np.abs(numbers))

    def in_text(self, text: str, *, has_counts: bool = False, is_traced: bool = False) -> bool:
        """With `has_counts`, a short number in the text is known to be no sample's. With `is_traced`, any number is."""
        words = words_of(text)
        for at, word in enumerate(words):
            is_row = word in POLICY.before_a_row and at + 1 < len(words) and words[at + 1].isdecimal()
            if (is_row and re.search(rf"\b{word} +#?\d", text, re.IGNORECASE)) or (
                not is_traced and self._is_cell(word)
            ):
                return True
            ends = range(at + 1, min(at + _LONGEST, len(words)) + 1) if word in self._starts else ()
            for end in (end for end in ends if " ".join(words[at:end]) in self._names):
                is_figure = is_traced and end == at + 1 and _NUMBER.fullmatch(word)
                if not is_figure and not self._is_something_else(words, at, end, has_counts):
                    return True
        return False

    def in_typed_text(self, text: str) -> bool:
        """A person may name a sample by a part of its name, or by any number."""
        loose = self._loose_words(text)
        return (
            self.in_text(text) or self.has_figures(text) or any(word.casefold() in self._name_parts for word in loose)
        )

    def has_figures(self, text: str) -> bool:
        """Whether it has a digit outside the names of columns and labels."""
        return bool(re.search(r"\d", text)) and any(re.search(r"\d", word) for word in self._loose_words(text))

    def is_cell(self, number: float) -> bool:
        return self._is_cell(f"{abs(number):.12g}")

    @cached_property
    def _name_parts(self) -> set[str]:
        parts = {word for key in self._names for word in key.split() if word.isalpha() and len(word) > 2}
        short = {key.casefold() for key in self._names if len(key) == 2}
        return (parts | short) - {phrase[0] for phrase in _own_phrases()}

    def _loose_words(self, text: str) -> Iterator[str]:
        words = words_of(text)
        return (word for at, word in enumerate(words) if not self._is_in_free(words, at, at + 1))

    def _is_in_free(self, words: list[str], start: int, end: int) -> bool:
        spans = ((at, at + n) for n in self._free_lengths for at in range(max(end - n, 0), start + 1))
        return any(" ".join(words[first:last]) in self._free for first, last in spans)

    def _is_something_else(self, words: list[str], start: int, end: int, has_counts: bool) -> bool:
        """A count, a part of a header, or a word in one of Konsil's own sentences."""
        is_short = end == start + 1 and _NUMBER.fullmatch(words[start]) and len(words[start]) < POLICY.name_digits
        if is_short and (has_counts or any(word == "%" or word in POLICY.counted for word in words[end : end + 1])):
            return True
        if self._is_in_free(words, start, end):
            return True
        around = (words[at : at + 3] for at in range(max(end - 3, 0), start + 1))
        return any(tuple(phrase) in _own_phrases() for phrase in around)

    def _is_cell(self, word: str) -> bool:
        if not _NUMBER.fullmatch(word) or len(word.replace(".", "").strip("0")) < POLICY.telling_digits:
            return False
        at = np.searchsorted(self._numbers, number := float(word))
        return bool(np.isclose(self._numbers[max(at - 1, 0) : at + 1], number, rtol=1e-11, atol=0).any())
