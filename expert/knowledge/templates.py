"""Messages with values in braces. What stands in the braces is an ordinary, checked expression."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ...models.errors import KonsilError
from .expressions import Expression
from .places import KnowledgeError, Text
from .scope import Scope
from .syntax import MAX_LENGTH, Source
from .types import TEXT
from .values import Value, lifted, plain, take
from .wording import worded

MAX_FILLED = 1_000_000  # Messages that quote each other can double in length at each step.
_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_STYLE = re.compile(
    r":(?P<number>\+?,?\.\d{1,2}[fg%]|p|[^:|'\"]+\|[^:|'\"]+)$|:(?P<choice>text)$|:(?P<list>, | \+ )$|:\?[\w ]*$"
)
Line = Callable[[int], str]


@dataclass(frozen=True)
class Template:
    pieces: tuple[str | tuple[Expression, str], ...]

    def lines(self, scope: Scope) -> Line:
        """Works out the values once, and gives the message for any row."""
        values = [(p[0].run(scope), p[0].type) for p in self.pieces if not isinstance(p, str)]

        def line(row: int) -> str:
            return self._filled(plain(take(value, row), type_) for value, type_ in values)

        return line

    def as_expression(self, text: str) -> Expression:
        expressions = [piece[0] for piece in self.pieces if not isinstance(piece, str)]
        types = [expression.type for expression in expressions]

        def run(scope: Scope) -> Value:
            values = [scope.run_excused(expression.run) for expression in expressions]
            return lifted(lambda *items: self._filled(items), values, types, TEXT)

        return Expression(" ".join(text.split()), TEXT, run)

    def _filled(self, items: Iterable[Any]) -> str:
        items = iter(items)
        words = [p if isinstance(p, str) else worded(next(items), p[0].type, p[1]) for p in self.pieces]
        if sum(map(len, words)) > MAX_FILLED:
            raise KonsilError(f"A message of this plan grows past {MAX_FILLED:,} characters. Make it quote less.")
        return "".join(words).strip()

    def text(self, scope: Scope) -> str:
        return self.lines(scope)(0)


def compile_template(text: Text, compile_part: Callable[[Source], Expression]) -> Template:
    if len(text) > MAX_LENGTH:
        raise KnowledgeError(text.place, f"This message has over {MAX_LENGTH:,} characters. Make it shorter.")
    pieces: list[str | tuple[Expression, str]] = []
    position = 0
    for match in _PIECE.finditer(text):
        pieces.append(text[position : match.start()])
        position = match.end()
        if match[0] in ("{{", "}}"):
            pieces.append(match[0][0])
            continue
        if not (match[1] or "").strip():
            message = "Put a name between { and }. For a brace in the text, write it twice."
            raise KnowledgeError(text.place.after(text[: match.start()]), message)
        style = _STYLE.search(match[1])
        source = Source(text, match.start(1), match.start(1) + style.start() if style else match.end(1))
        if re.search(r":[^'\"]*$", source.text):
            raise KnowledgeError(
                source.place(), 'This format is not known. Use ":.2f", ":.3g", ":.0%", ":p" or ":text".'
            )
        expression = compile_part(source)
        if not expression.type.is_simple:
            raise KnowledgeError(source.place(), f"This is {expression.type}, which does not fit in a sentence.")
        if style and style.lastgroup not in (None, expression.type.kind):
            raise KnowledgeError(source.place(), f'This is {expression.type}, so "{style[0]}" does not fit. Remove it.')
        pieces.append((expression, style[0][1:] if style else ""))
    return Template((*pieces, text[position:]))
