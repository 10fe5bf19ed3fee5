"""Draws the pieces of a consultation in the terminal."""

import re
import shlex
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from ..expert.cases.explaining import outcome_of_check
from ..expert.cases.log import Entry
from ..expert.knowledge.headers import MATCHES
from ..expert.preparing.steps import PREPARED
from .output import console, grid, harmless
from .text_matrix import matrix_in_letters
from .text_plot import in_letters

if TYPE_CHECKING:
    from ..expert.reports.blocks import Block

MAX_WIDTH = 110
_STYLES = {"note": "cyan", "caution": "yellow", "blocker": "bold red", "passed": "green", "overruled": "magenta"}
_TAKEN = {"person": "Answer", "given": "Given", "recommendation": "Taken", "assumed": "Assumed"}
_IN_LETTERS = {"scatter": in_letters, "line": in_letters, "matrix": matrix_in_letters}
_TABLE_ROWS = 40
_LABEL_WIDTH = 10


def quoted(word: Path | str) -> str:
    """As it can be typed in a command. On Windows, that is for both the Command Prompt and PowerShell."""
    if sys.platform != "win32":
        return shlex.quote(str(word))
    return str(word) if re.fullmatch(r"[\w.:=/\\-]+", str(word)) else f'"{word}"'


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = console(stderr=stderr)
        self._told: set[tuple[str, str]] = set()
        self._stage: tuple[str, int] | None = None
        self._stages: dict[tuple[str, int], dict[str, Any]] = {}
        self._status: Any = None

    @property
    def width(self) -> int:
        return min(self.console.width, MAX_WIDTH)

    def say(self, text: object = "", style: str = "", indent: int = 0) -> None:
        margins = {"initial_indent": " " * indent, "subsequent_indent": " " * indent}
        for line in harmless(text).split("\n"):
            filled = textwrap.fill(line, max(self.width, 20), break_on_hyphens=False, **margins)  # pyright: ignore
            self.console.print(filled, style=style or None, soft_wrap=True)

    def verbatim(self, text: object) -> None:
        """For a path or a command, which must not be broken across lines."""
        self.console.print(harmless(text), soft_wrap=True)

    def rule(self, title: str) -> None:
        self.say()
        self.console.print(Rule(Text(harmless(title), "bold"), align="left", style="dim"), width=self.width)

    def labelled(self, label: str, text: str | Text, style: str = "") -> None:
        text = Text(harmless(text)) if isinstance(text, str) else text
        for line in text.wrap(self.console, max(self.width - _LABEL_WIDTH, 20), overflow="fold"):
            line.rstrip()
            self.console.print(Text.assemble((label.ljust(_LABEL_WIDTH), style or "dim"), line), soft_wrap=True)
            label = ""

    def columns(self, rows: Iterable[tuple[str, ...]], styles: tuple[str, ...]) -> None:
        filled = [(cells, style) for cells, style in zip(zip(*rows, strict=True), styles, strict=False) if any(cells)]
        table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
        for _, style in filled:
            table.add_column(style=style, overflow="fold")
        for row in zip(*(cells for cells, _ in filled), strict=True):
            table.add_row(*map(harmless, row))
        self.console.print(table, width=self.width)

    def blocks(self, blocks: Iterable["Block"], *, whole: bool = False) -> None:
        for block in (block for block in blocks if not block.plot or block.plot.kind in _IN_LETTERS):
            self.say()
            for text, style in ((block.title, "bold"), (block.text, "")):
                if text:
                    self.say(text, style)
            if block.grid and not block.grid.headings:
                self.columns(map(tuple, block.grid.rows), ("dim", ""))
            elif table := block.grid:
                rows = table.rows if whole else table.rows[:_TABLE_ROWS]
                is_marked = any(table.highlighted)
                marks = [["*" if marked else ""] * is_marked for marked in table.highlighted]
                drawn = grid(
                    [""] * is_marked + table.headings,
                    (mark + row for mark, row in zip(marks, rows, strict=False)),
                    [position + is_marked for position in table.numeric],
                )
                self.console.print(drawn)
                if len(rows) < len(table.rows):
                    self.say(f"{len(table.rows) - len(rows)} more rows are not shown here.", "dim")
            if block.plot:
                self.verbatim("\n".join(_IN_LETTERS[block.plot.kind](block.plot, self.width)))
            if block.remark:
                self.say(block.remark, "dim")

    def enter_stage(self, name: str, round_: int) -> None:
        """Prints the stage's heading, unless the screen is in that stage already."""
        if (name, round_) != self._stage and (stage := self._stages.get((name, round_))):
            self._stage = name, round_
            dots = "●" * stage["number"] + "○" * (stage["of"] - stage["number"])
            again = f", round {round_}" if round_ > 1 else ""
            self.rule(f"{dots}  Stage {stage['number']} of {stage['of']}{again}: {stage['title']}")

    def tell(self, entry: Entry, *, own_answers: bool = False) -> None:
        """One entry as a line of the story. What has been told once is not told again."""
        body = entry.body
        if entry.kind == "stage":
            self._stages[body["name"], body.get("round", 1)] = body
        for label, text, style in _lines(entry, own_answers):
            if (label, str(text)) not in self._told or entry.kind == "checkpoint" or label == "Blocker":
                self._told.add((label, str(text)))
                self.enter_stage(body.get("stage", ""), body.get("round", 1))
                self.labelled(label, text, style)

    @contextmanager
    def working(self) -> Iterator[None]:
        """Shows a spinner while work is under way."""
        shared = self.console if self.console.is_terminal else console(stderr=True)
        if not shared.is_terminal:
            yield
            return
        with shared.status("Working") as self._status:
            yield
        self._status = None

    def progress(self, text: str) -> None:
        if self._status:
            self._status.update(Text(harmless(text), "dim"))


def _says_something(body: dict[str, Any]) -> bool:
    """A question that was skipped unattended would only crowd the story. The log and the report have it."""
    return body["by"] == "given" or body["value"] not in (None, [])


def _match_text(match: dict[str, Any]) -> str:
    details = ", ".join(filter(None, (match["unit"], match["method"])))
    name = match["name"] if match["column"] == match["name"] else f'{match["name"]} from "{match["column"]}"'
    return f"{name} ({details})" if details else name


def _lines(entry: Entry, own_answers: bool) -> Iterator[tuple[str, str | Text, str]]:
    body = entry.body
    if entry.kind == "data":
        yield "Data", f"{body['file']}: {body['rows']} rows, {body['columns']} columns.", ""
        for note in body.get("notes", ()):
            is_step = note.startswith(PREPARED)
            yield "Prepared" if is_step else "Note", note.removeprefix(PREPARED), _STYLES["note"]
    elif entry.kind in ("answer", "checkpoint") and (own_answers if body["by"] == "person" else _says_something(body)):
        text = Text.assemble(harmless(body["question"]), " ", (harmless(body["meaning"]), "bold"))
        if "reason" in body:
            text.append(harmless(f" (reason: {body['reason']})"))
        yield _TAKEN[body["by"]], text, ""
    elif entry.kind == "value" and body["name"] == MATCHES and isinstance(table := body["value"], dict):
        matches = (dict(zip(table["columns"], row, strict=True)) for row in table["rows"])
        if told := [_match_text(match) for match in matches if match["column"]]:
            yield "Columns", "; ".join(told) + ".", ""
    elif entry.kind == "overruling":
        where = f" in {body['sample']}" if "sample" in body else ""
        change = f": {body['was']} is now {body['meaning']}" if "meaning" in body else ""
        yield "Overruled", f"{body['name']}{where}{change}. Reason: {body['reason']}", _STYLES["overruled"]
    elif entry.kind == "check" and "passed" in body and "check" in body and outcome_of_check(body) == "passed":
        yield "Passed", body["passed"], _STYLES["passed"]
    for finding in body.get("findings", ()):
        text = " ".join(filter(None, (finding["text"], finding.get("advice"))))
        if finding["level"] == "not confirmed":
            yield "Not sure", Text(harmless(f"{body.get('check', body['name'])}. {text}"), "dim"), ""
            continue
        yield (
            finding["level"].capitalize(),
            Text.assemble(harmless(text), (harmless(f" [{body['name']}]"), "dim")),
            _STYLES[finding["level"]],
        )
