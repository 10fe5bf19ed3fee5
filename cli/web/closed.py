"""A case that has been closed. It is only read; whatever is made from it goes into the server's private folder."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...expert.cases.explaining import Step
from ...expert.cases.exporting import SHORT_REPORT, export
from ...expert.cases.folder import CARDS, LOG, MAPPING, MODEL, REPORT, RESULTS, read_log
from ...expert.cases.log import StoredLog
from ...expert.cases.verifying import Verification, files_in, verify
from ...expert.consultation import Consultation
from ...expert.opening import reopen
from ...expert.reports.cards import write_cards
from ...expert.reports.delivering import write_report
from ...models.errors import KonsilError
from ...models.progress import Progress
from .desk import Desk
from .logged_steps import steps_near
from .report_view import ReportView, view_of

STORED = {
    REPORT: "Report, as a web page",
    SHORT_REPORT: "Report, without the data",
    RESULTS: "Results for each sample",
    CARDS: "Cards to print",
    MODEL: "Model",
    MAPPING: "How the columns were read",
    LOG: "Log of decisions",
}
_MAX_REPORT_BYTES = 100_000_000


class Made(NamedTuple):
    label: str
    ending: str
    write: Callable[[Path, Path, Progress], object]


def _report(case: Path, out: Path, progress: Progress) -> None:
    write_report(case, out, progress=progress)


def _cards(case: Path, out: Path, progress: Progress) -> None:
    consultation, folder = reopen(case, progress=progress), out.with_suffix("")
    write_cards(consultation, read_log(case).fingerprint, folder)
    shutil.make_archive(str(folder), "zip", folder)


MADE = {
    "word": Made("Report, for Word", ".docx", _report),
    "excel": Made("Report, for Excel", ".xlsx", _report),
    "cards": Made("Cards, a file for each owner", "-cards.zip", _cards),
    "case": Made("The whole case", ".zip", lambda case, out, tell: export(case, out, progress=tell)),
    "bare": Made(
        "The case without its data", "-without-data.zip", lambda case, out, tell: export(case, out, True, progress=tell)
    ),
}


class Closed(Desk):
    def __init__(self, id_: str, path: Path) -> None:
        super().__init__(id_)
        self.path = path
        self.made: dict[str, Path] = {}
        self.revision: str | None = None  # the id of the case that was last started from this one
        self._checked: tuple[object, Verification, set[str]] | None = None
        self.put_away()

    def put_away(self) -> None:
        self._shown: tuple[Verification, ReportView, StoredLog] | None = None
        self._again: tuple[Consultation, str | None] | None = None  # with the sample, if it holds only that one
        self.conclusions: list[str] = []
        self.is_assessment = self.has_cards = False

    def check(self) -> tuple[Verification, set[str]]:
        """How the case verifies, and its plain files. It is verified again when any file has changed."""
        try:
            present, odd = files_in(self.path)
            facts = {name: os.lstat(self.path / name) for name in present}
            seen = odd, {name: (f.st_size, f.st_mtime_ns, f.st_ctime_ns) for name, f in facts.items()}
            if (checked := self._checked) is None or checked[0] != seen:
                checked = self._checked = seen, verify(self.path), present
        except (KonsilError, OSError) as error:
            return Verification((str(error),), 0, None), set()
        return checked[1:]

    def remember(self, consultation: Consultation) -> None:
        """A case that was closed just now need not be worked through again."""
        with self.lock:
            self.view()
            self._again = consultation, None

    def view(self) -> ReportView:
        return self._as_it_stands()[1]

    def can_explain(self, sample: str) -> bool:
        self.view()
        return self._again is not None and self._again[1] in (None, sample)

    def work_again(self, sample: str, progress: Progress) -> None:
        """The log sums the samples up, so the reasons for one of them must be worked out."""
        self._again = reopen(self.path, sample=sample, progress=progress), sample if self.is_assessment else None

    def steps(self, names: list[str], sample: str | None) -> list[Step]:
        """Enough to explain these names."""
        if sample is None:
            return steps_near(self._as_it_stands()[2], names)
        if not (self.can_explain(sample) and self._again):
            raise KonsilError("The reasons for this sample were not worked out.")
        return self._again[0].steps(sample)

    def _as_it_stands(self) -> tuple[Verification, ReportView, StoredLog]:
        verification, present = self.check()
        if self._shown is None or self._shown[0] is not verification:
            self.put_away()
            log = read_log(self.path)
            entries = log.entries if log.withheld else log.of_kind("opened", "outcome")
            told = {entry.kind: entry.body for entry in entries}
            reports = [self.path / name for name in (REPORT, SHORT_REPORT) if name in present]
            page = reports[0].read_bytes() if reports and reports[0].stat().st_size < _MAX_REPORT_BYTES else b""
            self.conclusions = list(told.get("outcome", {}).get("conclusions", ()))
            self.is_assessment = told.get("opened", {}).get("mode") == "batch"
            self.has_cards = CARDS in present or (MAPPING in present and RESULTS in present)
            self._shown = verification, view_of(page, steps_near(log, self.conclusions), self.conclusions), log
        return self._shown
