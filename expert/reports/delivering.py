"""The report of a sealed case, as a web page, a Word document or an Excel workbook."""

from collections.abc import Sequence
from pathlib import Path

from ...models.errors import KonsilError
from ...models.progress import Progress
from ..cases.explaining import shown
from ..cases.folder import REPORT, whole_file
from ..cases.log import ADDENDA, Entry
from ..cases.pages import with_later_part
from ..cases.verifying import verify
from ..cases.withholding.sieve import Sieve
from ..closing import logged_conclusions
from ..consultation import Consultation
from ..opening import reopen
from ..stored import StoredCase, sealed_case
from .blocks import MAX_ROWS, Block, grid_of
from .contents import Report, headline, record_of, report_of
from .sifting import Sifter

FORMS = (".html", ".htm", ".docx", ".xlsx")
SHEET_ROWS = 1_000_000  # Excel has 1,048,576.


def write_report(
    path: Path,
    out: Path,
    data: Path | None = None,
    without_data: bool = False,
    progress: Progress = lambda _: None,
    show_labels: Sequence[str] = (),
) -> list[str]:
    """The form follows from the extension of `out`. A file of that name is replaced.

    Gives the columns whose labels were withheld, and which `show_labels` could name.
    """
    if (form := out.suffix.lower()) not in FORMS:
        raise KonsilError(f'Konsil cannot write a report as "{out.name}". End the name with .html, .docx or .xlsx.')
    with whole_file(out) as draft:
        case, most = sealed_case(path), SHEET_ROWS if form == ".xlsx" else MAX_ROWS
        if form.startswith(".htm") and not without_data and (path / REPORT).exists() and verify(path).intact:
            draft.write_bytes((path / REPORT).read_bytes())
            return []
        consultation = worked_again(case, data, progress)
        report, addenda = report_of_case(case, consultation, most), case.log.of_kind(*ADDENDA)
        if sieve := Sieve(case, consultation, data, show_labels) if without_data else None:
            sifter = Sifter(sieve)
            report, addenda = sifter.report(report), sifter.addenda(addenda)
        draft.write_bytes(in_form(form, report, addenda, progress))
    return sieve.hidden_labels if sieve else []


def worked_again(case: StoredCase, data: Path | None, progress: Progress) -> Consultation:
    """A report quotes the fingerprint, so it must tell what was sealed. An assessment in parts is all in its log."""
    if case.in_parts:
        return Consultation(case.plan, None, case.decisions(), case.journal, None, case.date, case.opened["seed"])
    progress("Working through the case again")
    again, sealed = reopen(case.path, data), case.log.of_kind("outcome")[-1].body
    found = again.status, headline(again), shown(logged_conclusions(again.course))
    if found != (sealed["status"], sealed.get("headline", ""), shown(sealed.get("conclusions", {}))):
        raise KonsilError(
            f'This version of Konsil does not reach the result that "{case.path}" recorded. '
            f'Use its own {REPORT}. To see what differs, run: konsil case replay "{case.path}"'
        )
    return again


def report_of_case(case: StoredCase, consultation: Consultation, most: int = MAX_ROWS) -> Report:
    if not case.in_parts:
        return report_of(consultation, case.log.fingerprint, most)
    outcome, unknown = case.log.of_kind("outcome")[-1].body, f"{case.data_entry['rows']:,} unknown"
    lines = [(name, str(text)) for name, text in outcome.get("conclusions", {}).items() if text != unknown]
    counts = [Block(grid=grid_of(["Result", "Rows"], lines))] if lines else []
    return record_of(consultation, case.log.fingerprint, outcome["status"], outcome.get("headline", ""), counts)


def in_form(form: str, report: Report, addenda: Sequence[Entry], progress: Progress) -> bytes:
    if form == ".docx":
        from .word import as_docx

        return as_docx(report, addenda, progress)
    if form == ".xlsx":
        from .workbook import as_xlsx

        return as_xlsx(report, addenda, progress)
    from .html import as_html
    from .later import later_html

    progress("Writing the report")
    return with_later_part(as_html(report).encode(errors="replace"), later_html(addenda))
