"""A rule book in the terminal."""

from dataclasses import replace

from ..expert.reports.blocks import Block, Grid
from ..expert.reports.flow import as_text
from ..expert.reports.rule_book import RuleBook
from .screen import Screen

_TOO_WIDE = ("stages", "rules", "values")  # As columns, their names and formulas would be broken up.


def show_book(book: RuleBook, screen: Screen) -> None:
    screen.say(book.title, "bold")
    screen.say(f"{book.about}\n")
    screen.verbatim(as_text(book.flow, screen.width))
    for chapter in book.chapters:
        screen.rule(chapter.title)
        screen.say(chapter.text, "dim")
        for block, table in ((block, block.grid) for block in chapter.blocks if block.grid):
            table = replace(table, rows=[[cell.replace("`", "") for cell in row] for row in table.rows])
            if chapter.key in _TOO_WIDE:
                _row_by_row(block, table, screen)
            else:
                screen.blocks([replace(block, grid=table)], whole=True)
    screen.say("\nFor a page that is easier to read, add: --out rules.html", "dim")


def _row_by_row(block: Block, table: Grid, screen: Screen) -> None:
    if block.title:
        screen.blocks([Block(block.title, block.text)])
    for first, *others in table.rows:
        screen.say()
        if first:
            screen.labelled(table.headings[0], first, "bold")
        for heading, cell in zip(table.headings[1:], others, strict=True):
            if cell:
                screen.labelled(heading, cell)
