"""Turns the text of an expression into a tree. Python's parser only reads it; nothing is ever run by Python."""

import ast
import re
import warnings
from threading import Lock

from .places import KnowledgeError, Place, Text

MAX_LENGTH = 4000
MAX_DEPTH = 60

_PARSING = Lock()  # In Python 3.11, two threads that parse at once can raise a SystemError.
_CHECK = "Check the brackets and quotes."
_SLIPS = {
    r"\b(AND|OR|NOT|IF|ELSE|IN)\b": "Write and, or, not, if, else and in with small letters.",
    r"[‘’“”«»]": "Use straight quotes, like 'low'.",
    r"[–—−×÷]": "Write -, * and / with the plain signs of the keyboard.",
    r"\d\s*%": "Write 5% as 0.05, or as 5 if the variable is in per cent.",
    r"[≤≥≠]|=<|=>|<>": "Write <=, >= or != to compare.",
    r"^[^(]*[^<>=!]=[^=]": 'To compare, write "==".',
}


class Source:
    """One expression inside a YAML scalar. `start` and `end` pick it out of a message."""

    def __init__(self, whole: Text, start: int = 0, end: int | None = None) -> None:
        part = whole[start:end]
        self._whole = whole
        self._start = start + len(part) - len(part.lstrip())
        self.text = part.strip().replace("\n", " ")

    def place(self, node: ast.expr | None = None, offset: int = 0) -> Place:
        if node is not None:
            offset = len(self.text.encode()[: node.col_offset].decode())
        return self._whole.place.after(self._whole[: self._start + offset])

    def wording(self, node: ast.expr) -> str:
        return " ".join(self.text.encode()[node.col_offset : node.end_col_offset].decode().split())

    def parse(self) -> ast.expr:
        too_large = "This expression is too large. Split it into several variables."
        if len(self.text) > MAX_LENGTH:
            raise KnowledgeError(self.place(), too_large)
        try:
            with _PARSING, warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            if "too many nested" in error.msg:
                raise KnowledgeError(self.place(), too_large) from None
            offset = min(max((error.offset or 1) - 1, 0), max(len(self.text) - 1, 0))
            advice = next((text for slip, text in _SLIPS.items() if re.search(slip, self.text)), _CHECK)
            raise KnowledgeError(self.place(offset=offset), f"This expression cannot be read. {advice}") from None
        except (RecursionError, MemoryError, ValueError):
            raise KnowledgeError(self.place(), too_large) from None
        if len(self.text) < MAX_DEPTH:  # It is too short to be deep.
            return tree
        level: list[ast.AST] = [tree]
        for _ in range(MAX_DEPTH):
            level = [child for node in level for child in ast.iter_child_nodes(node)]
            if not level:
                return tree
        raise KnowledgeError(self.place(), too_large)
