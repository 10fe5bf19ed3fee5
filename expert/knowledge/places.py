"""Every piece of a knowledge file remembers where it stood, so that an error can point at it."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ...models.errors import KonsilError


@dataclass(frozen=True, slots=True)
class Place:
    file: str
    lines: list[str]
    line: int  # from 0
    column: int  # from 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line + 1}"

    def after(self, text: str) -> "Place":
        """The place that follows `text`, which starts here. YAML folds white space, so only the rest is counted."""
        to_pass = len("".join(text.split()))
        line, column = self.line, self.column
        opening = self.lines[line][column : column + 1]
        if opening in ("'", '"'):
            column += 1
        elif opening in ("|", ">"):
            line, column = line + 1, 0
        for number in range(line, len(self.lines)):
            for position in range(column if number == line else 0, len(self.lines[number])):
                if not self.lines[number][position].isspace():
                    if to_pass == 0:
                        return Place(self.file, self.lines, number, position)
                    to_pass -= 1
        return self


class KnowledgeError(KonsilError):
    """A fault in a YAML file, shown with its line and a caret."""

    def __init__(self, place: Place, message: str) -> None:
        start = max(0, place.column - 80)
        shown = place.lines[place.line][start : start + 160] if place.line < len(place.lines) else ""
        super().__init__(f"{place}: {message}\n    {shown}\n    {' ' * (place.column - start)}^")
        self.place, self.message = place, message


class Text(str):
    """A YAML scalar, exactly as typed. The type of its variable decides later what it means."""

    __slots__ = ("place",)
    place: Place


class Map(dict[Any, Any]):
    place: Place


class Seq(list[Any]):
    place: Place


Node = TypeVar("Node", Text, Map, Seq)


def placed(node: Node, place: Place) -> Node:
    node.place = place
    return node
