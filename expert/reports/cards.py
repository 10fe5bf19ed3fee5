"""A page for each group of samples, such as a field, and a file of such pages for each owner."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...models.errors import KonsilError
from ..cases.folder import writing_to
from ..consultation import Consultation
from ..file_names import file_name
from ..inference.remarks import notes_of, said_of
from ..inference.samples import find_sample, sample_name
from ..inference.solver import Aside
from ..inference.subset import Subset
from ..knowledge.plan import CardLayout
from ..knowledge.scope import Scope
from ..knowledge.types import TEXT
from .blocks import Block, blocks_of, groups_of
from .contents import overrulings_of
from .html import cards_as_html


@dataclass(frozen=True)
class SampleCard:
    name: str
    blocks: list[Block]
    overrulings: list[dict[str, Any]]


@dataclass(frozen=True)
class Page:
    title: str
    samples: list[SampleCard]


@dataclass(frozen=True)
class Booklet:
    """It holds nothing about any sample but its own."""

    title: str
    owner: str | None
    date: str
    overview: list[Block]
    pages: list[Page]
    fingerprint: str | None


def write_cards(consultation: Consultation, fingerprint: str | None, folder: Path) -> dict[str, str | None]:
    """A file for each owner. Gives the name of each file, and its owner."""
    files: dict[str, str | None] = {}
    for number, booklet in enumerate(Cards(consultation, fingerprint).by_owner(), 1):
        # The number keeps apart the names that differ only in punctuation or letter case.
        name = file_name(f"{number:03} {booklet.owner or 'others'}.html")
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(cards_as_html(booklet).encode(errors="replace"))
        files[name] = booklet.owner
    return files


class Cards:
    def __init__(self, consultation: Consultation, fingerprint: str | None) -> None:
        plan = consultation.plan
        if plan.report.cards is None or consultation.status != "concluded":
            raise KonsilError(f'Only a concluded case has cards, and only if its plan, here "{plan.name}", has them.')
        self._consultation, self._fingerprint = consultation, fingerprint
        self._layout: CardLayout = plan.report.cards
        self._aside = aside = Aside(consultation.course.inquiry)
        self._notes = notes_of(aside)
        self._overrulings = [
            (find_sample(aside, entry["sample"]) if "sample" in entry else None, entry)
            for entry in overrulings_of(consultation)
            if "sample" in entry or not getattr(aside.settled.get(entry["name"]), "sums_up", "/" in entry["name"])
        ]
        self.size = aside.solve(aside.samples)

    def together(self) -> Booklet:
        return self._booklet(None, np.arange(self.size))

    def by_owner(self) -> Iterator[Booklet]:
        """Samples with no owner may be anyone's, so they get a file of their own."""
        name = self._layout.file_by
        for owner, rows in groups_of(self._aside.settle(name).value, TEXT, self.size) if name else ():
            yield self._booklet(owner, rows)
        if not name:
            yield self.together()

    def _booklet(self, owner: str | None, rows: np.ndarray) -> Booklet:
        own, pages = Subset(self._aside, rows), []
        by = self._layout.page_by
        for key, members in groups_of(own.settle(by).value, TEXT, len(rows)) if by else [(None, np.arange(len(rows)))]:
            pages += [rows[members]] if key else np.split(rows[members], len(members))
        pages = [self._page(page.tolist()) for page in sorted(pages, key=lambda page: page[0])]
        overview = blocks_of(own, self._layout.overview) if len(rows) > 1 else []
        date = str(self._consultation.setting.today)
        return Booklet(self._consultation.plan.title, owner, date, overview, pages, self._fingerprint)

    def _page(self, rows: list[int]) -> Page:
        self._consultation.setting.progress(f"Drawing the card of sample {rows[0] + 1:,} of {self.size:,}")
        first = Subset(self._aside, rows[0])
        return Page(first.solve(lambda: self._layout.title.text(Scope(first))), list(map(self._card, rows)))

    def _card(self, row: int) -> SampleCard:
        blocks = blocks_of(Subset(self._aside, row), self._layout.show, said_of(self._notes, row))
        name = sample_name(self._aside, row) if self._consultation.setting.data else ""
        return SampleCard(name, blocks, [entry for at, entry in self._overrulings if at in (None, row)])
