"""A report without what quotes single samples. It says what it leaves out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..cases.log import Entry
from ..cases.withholding.origins import Origins, has_only_figures
from ..cases.withholding.sieve import Sieve
from ..knowledge.plan import Display
from .blocks import Block, Grid, grid_of
from .contents import CardLine, Report
from .figures import Figure

WITHHELD = "(withheld)"
_NO_HEADLINE = "The wording of this result may quote single samples, so it is withheld."
_NO_DETAILS = "Details that may quote single samples are withheld."


class Sifter:
    def __init__(self, sieve: Sieve) -> None:
        self._sieve = sieve
        self._origins = {id(d): own for own in sieve.origins.values() for d in own.plan.displays.values()}
        self.left_out: list[str] = []

    def report(self, report: Report) -> Report:
        is_told = self._sieve.is_free_headline(report.status, report.headline)
        summary = self._blocks(report.summary)
        sections = [(self._text(title), self._blocks(blocks)) for title, blocks in report.sections]
        card = list(map(self._card_line, report.card))
        decisions = [(self._text(title), list(map(self._decision, rows))) for title, rows in report.decisions]
        if report.data and report.data.get("notes"):
            self.left_out.append("The notes on how the data was read")
        self.left_out = list(dict.fromkeys(self.left_out))
        told = "This report was made without the data. It leaves out whatever may quote a single sample."
        return replace(
            report,
            headline=report.headline if is_told else _NO_HEADLINE,
            advice=[advice for advice in report.advice if not self._sieve.quotes(advice)],
            summary=summary,
            overrulings=list(map(self._overruling, report.overrulings)),
            card=card,
            sections=[*(s for s in sections if s[1]), ("What is left out", [Block(text=told, notes=self.left_out)])],
            decisions=decisions,
            parameters=[self._parameter(item) for item in report.parameters],
            opened=self._opened(report.opened),
            data=report.data and self._data(report.data),
            is_without_data=True,
        )

    def addenda(self, entries: Iterable[Entry]) -> list[Entry]:
        """A rejection shows even if its reason cannot."""
        kept = []
        for entry in entries:
            texts = ("name", "role", "comment") if entry.kind == "signoff" else ("summary",)
            body = {key: self._text(entry.body[key], has_counts=True) for key in texts if key in entry.body}
            kept.append(
                replace(entry, body=body | {k: entry.body[k] for k in ("verdict", "trials") if k in entry.body})
            )
        return kept

    def _text(self, text: str, *, has_counts: bool = False) -> str:
        return WITHHELD if self._sieve.quotes(text, has_counts=has_counts) else text

    def _data(self, body: dict[str, Any]) -> dict[str, Any]:
        """The reader must know that the table was prepared, even where not how."""
        notes = []
        for step in body.get("options", {}).get("steps", ()):
            verb = step.split()[0]
            is_hidden = verb in ("exclude", "correct") or self._sieve.names.in_typed_text(step)
            notes.append(f"Prepared: {verb} {WITHHELD}" if is_hidden else f"Prepared: {step}")
        return {"file": self._text(body["file"]), "rows": body["rows"]} | ({"notes": notes} if notes else {})

    def _opened(self, body: dict[str, Any]) -> dict[str, Any]:
        kept = {
            key: body[key] for key in ("format", "plan", "title", "date", "mode", "seed", "versions") if key in body
        }
        if "user" in body:
            kept["user"] = self._text(body["user"])
        if old := body.get("revises"):
            told = {key: self._text(old[key]) for key in ("case", "reason") if key in old}
            kept["revises"] = told | {key: old[key] for key in ("fingerprint",) if key in old}
        return kept

    def _parameter(self, item: dict[str, Any]) -> dict[str, Any]:
        shown = self._text(item["shown"], has_counts=True)
        texts = {key: self._text(item[key], has_counts=True) for key in ("about", "source") if key in item}
        return item | texts | ({"shown": WITHHELD, "value": None} if shown == WITHHELD else {})

    def _overruling(self, item: dict[str, Any]) -> dict[str, Any]:
        texts = {key: str(item[key]) for key in ("name", "was", "meaning", "reason") if item.get(key) is not None}
        if "sample" in item:
            return dict.fromkeys([*texts, "sample"], WITHHELD) | {"name": item["name"]}
        return {key: self._text(text) for key, text in texts.items()}

    def _card_line(self, line: CardLine) -> CardLine:
        texts = list(filter(None, map(self._sieve.finding, line.texts)))
        sources = [source for source in line.sources if not self._sieve.quotes(source, has_counts=True)]
        texts += [_NO_DETAILS] * (len(texts) < len(line.texts))
        return replace(line, title=self._text(line.title), texts=texts, sources=sources)

    def _decision(self, row: dict[str, Any]) -> dict[str, Any]:
        row = row | {
            k: self._text(row[k]) for k in ("question", "meaning", "reason", "because", "instead_of") if row.get(k)
        }
        hides_answer = ("item" in row and row["question"] == WITHHELD) or self._sieve.is_single_answer(row)
        return row | ({"meaning": WITHHELD, "instead_of": row["instead_of"] and WITHHELD} if hides_answer else {})

    def _blocks(self, blocks: Sequence[Block]) -> list[Block]:
        kept = []
        for block in blocks:
            own = self._origins.get(id(block.display))
            if sifted := self._block(block, block.display, own) if block.display and own else self._counts(block):
                kept.append(sifted)
            else:
                kind = "plot" if block.plot else "table" if block.grid else "paragraph"
                is_named = block.title and not self._is_single(block.title, block.display, own, "title")
                self.left_out.append(f'The {kind} "{block.title}"' if is_named else f"A {kind} with no title")
        return kept

    def _counts(self, block: Block) -> Block | None:
        """The counts of an assessment. Any other block that no plan accounts for is withheld."""
        if block.grid is None or block.grid.headings != ["Result", "Rows"]:
            return None
        rows = [[self._text(cell, has_counts=True) for cell in row] for row in block.grid.rows]
        return replace(block, grid=replace(block.grid, rows=rows))

    def _is_single(self, text: str, display: Display | None, own: Origins | None, key: str) -> bool:
        is_traced = own and not own.in_templates([getattr(display, key)])
        if not is_traced and self._sieve.names.has_figures(text):
            return True
        return self._sieve.quotes(text, is_traced=bool(is_traced) and has_only_figures(getattr(display, key)))

    def _block(self, block: Block, display: Display, own: Origins) -> Block | None:
        if block.notes or self._is_single(block.title, display, own, "title"):
            return None
        if self._is_single(block.text, display, own, "text"):
            block = replace(block, text="")
        if not (block.grid or block.plot):
            return block if block.text else None
        if display.by:  # Groups by a text may be farms, or single samples.
            is_summary = display.by.type.kind in ("choice", "boolean")
        else:
            is_summary = bool(
                display.form or display.written_lines or (display.over and own.is_summary(display.over.type))
            )
        if not is_summary:
            return None
        if block.plot:
            texts = {*block.plot.axis_titles, *(text for column in block.plot.texts.values() for text in column)}
            figures = [*display.series.values(), *display.lines[0], *display.lines[1]]
            is_single = own.in_expressions(figures, display.over) or own.in_templates(
                [*display.texts.values(), *display.axis_titles], display.over
            )
            counts = set(block.plot.texts.get("label", ())) if block.plot.kind == "matrix" else ()
            return None if is_single or any(self._sieve.quotes(t, has_counts=t in counts) for t in texts) else block
        assert block.grid is not None
        grid = (
            self._lines(block.grid, display, own)
            if display.form or display.written_lines
            else self._columns(block.grid, display, own)
        )
        is_cut = grid and (len(grid.rows), len(grid.rows[0])) != (len(block.grid.rows), len(block.grid.rows[0]))
        return grid and replace(
            block, grid=grid, remark=f"{block.remark} {_NO_DETAILS}".strip() if is_cut else block.remark
        )

    def _quotes(self, cells: Iterable[str]) -> bool:
        names, quotes = self._sieve.names, self._sieve.quotes
        return any(names.is_cell(cell.number) if isinstance(cell, Figure) else quotes(cell) for cell in cells)

    def _lines(self, grid: Grid, display: Display, own: Origins) -> Grid | None:
        if own.in_templates(cell for line in display.written_lines for cell in line.cells) or grid.scales:
            return None
        single = (
            [own.in_templates(pair, display.over) for pair in display.cells]
            if display.form
            else [False] * len(grid.rows)
        )
        rows = [
            row
            for row, may_be_single in zip(grid.rows, single, strict=True)
            if not (self._quotes(row) or (may_be_single and self._sieve.names.has_figures(" ".join(row))))
        ]
        return grid_of(grid.headings, rows) if rows and not self._quotes(grid.headings) else None

    def _columns(self, grid: Grid, display: Display, own: Origins) -> Grid | None:
        """A line goes if its first cell quotes, since that says what it is about. Then each column goes that quotes."""
        lines = [at for at, row in enumerate(grid.rows) if not self._quotes(row[:1])]
        if not lines:
            return None
        grid = Grid(grid.headings, [grid.rows[at] for at in lines], [grid.highlighted[at] for at in lines])
        single = [heading.pieces for heading, cell in display.cells if own.in_templates([heading, cell], display.over)]
        if single and (display.across or any(len(pieces) > 1 for pieces in single)):
            return None
        gone = {str(pieces[0]).strip() for pieces in single}
        columns = enumerate(zip(grid.headings, *grid.rows, strict=True))
        kept = [at for at, cells in columns if cells[0] not in gone and not self._quotes(set(cells))]
        if kept[:1] != [0] or len(kept) < min(2, len(grid.headings)):
            return None
        return Grid(
            [grid.headings[at] for at in kept], [[row[at] for at in kept] for row in grid.rows], grid.highlighted
        )
