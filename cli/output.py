"""What every command prints with. Users' text stays text: it is never read as markup or as terminal codes."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: object) -> str:
    """The text with each terminal control character spelt out."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))


@cache
def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(text: object = "", style: str = "", *, stderr: bool = False) -> None:
    console(stderr=stderr).print(harmless(text), style=style or None)


def grid(headers: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> "Table":
    """A plain table. `right` holds the positions of the columns that are aligned to the right."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    lines = [list(map(harmless, row)) for row in rows]
    for position, header in enumerate(headers):
        longest_word = max((len(word) for line in lines for word in line[position].split()), default=0)
        is_name = position < 2 and position not in right and all(len(line[position]) <= 24 for line in lines)
        justify = "right" if position in right else "left"
        table.add_column(harmless(header), justify=justify, overflow="fold", no_wrap=is_name and longest_word > 8)
    for line in lines:
        table.add_row(*line)
    return table


def print_json(result: dict[str, Any]) -> None:
    sys.stdout.write(json.dumps(result, indent=2, allow_nan=False) + "\n")
