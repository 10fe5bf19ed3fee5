"""Ends a consultation: its outcome, and for a finished case the model, the seal and the report."""

import dataclasses
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from .cases.explaining import shown
from .cases.folder import CARDS, MAPPING, MODEL, REPORT, RESULTS, CaseFolder, file_hash, read_log
from .cases.log import ADDENDA, to_yaml
from .cases.mapping import mapping_text
from .cases.pages import page_hash, with_later_part
from .consultation import Consultation
from .inference.accounts import logged, plain_data, tidy
from .inference.course import Course, Status
from .inference.matching import matches_in
from .inference.questions import Question
from .inference.settled import Finding
from .inference.solver import Aside
from .knowledge.values import plain, row_count
from .preparing.saved import with_preparation
from .reports.contents import headline, report_of
from .results import exported, own_results, sample_table, with_row_numbers
from .tables import write_table

REMADE = "report-remade.html"
MAX_CARDS = 300  # For more samples, cards are made on request.
UNSEALED = secrets.token_hex(32)  # stands for the fingerprint until there is one


@dataclass(frozen=True)
class Outcome:
    status: Status
    headline: str
    conclusions: dict[str, Any]
    findings: tuple[Finding, ...]
    question: Question | None  # the one that a waiting consultation needs
    unused: tuple[str, ...]  # answers and overrulings that were given beforehand but never needed
    case: Path | None
    fingerprint: str | None
    consultation: Consultation = field(repr=False, compare=False)

    def why(self, name: str, sample: str | int | None = None) -> str:
        """The chain of rules, values and sources behind a conclusion; for one sample if it differs by sample."""
        return self.consultation.why(name, None if sample is None else str(sample)).text()

    def __repr__(self) -> str:
        lines = [f"{self.status.capitalize()}. {self.headline}"]
        lines += [f"  {name}: {shown(value)}" for name, value in self.conclusions.items()]
        lines += [f"{f.level.capitalize()}: {f.text}" for f in self.findings if f.level in ("caution", "blocker")]
        return "\n".join(lines + ([f"Case folder: {self.case}"] if self.case else []))

    def to_data(self) -> dict[str, Any]:
        question = self.question and {
            "name": self.question.key,
            "text": self.question.text,
            "options": list(self.question.options or ()),
            "recommended": self.question.recommended,
        }
        content = {"status": self.status, "case": self.case, "headline": self.headline, "conclusions": self.conclusions}
        content |= {"findings": [dataclasses.asdict(finding) for finding in self.findings], "question": question}
        return plain_data(content | {"unused": self.unused, "fingerprint": self.fingerprint}, exactly=True)


def close(consultation: Consultation, *, seal: bool = True) -> Outcome:
    """Seals the case if the plan has run to its end. A case that is still waiting stays open to `resume`."""
    folder, course, fingerprint = consultation.folder, consultation.course, None
    is_finished, decisions = seal and course.status != "waiting", consultation.decisions
    try:
        consultation.revisit(None)
        summary = headline(consultation)
        given = [*decisions.presets, *(key for key, o in decisions.overrulings.items() if o.by == "given")]
        unused = tuple(key for key in given if key not in decisions.used) if is_finished else ()
        if is_finished:
            fingerprint = _seal(consultation, summary, unused)
    finally:
        if folder:
            folder.release()
    variables = course.plan.variables
    conclusions = {name: exported(value, variables[name].type) for name, value in course.conclusions().items()}
    findings, case = tuple(consultation.findings), folder and folder.path
    status, conclusions = (course.status, conclusions) if is_finished else ("waiting", {})
    return Outcome(
        status, summary, conclusions, findings, consultation.question, unused, case, fingerprint, consultation
    )


def restore_report(path: Path, reopened: Callable[[], Consultation]) -> Path | None:
    """Writes a lost report again. One that does not come out as it was sealed gets another name."""
    from .reports.later import later_html

    log = read_log(path)
    if (path / REPORT).exists() or log.fingerprint is None:
        return None
    page, (sealed, *addenda) = report_page(reopened(), log.fingerprint), log.of_kind("seal", *ADDENDA)
    is_same = page_hash(page, log.fingerprint) == sealed.body.get("pages", {}).get(REPORT)
    name, folder = REPORT if is_same else REMADE, CaseFolder.existing(path)
    try:
        folder.write(name, with_later_part(page, later_html(addenda)))
    finally:
        folder.release()
    return path / name


def report_page(consultation: Consultation, fingerprint: str | None) -> bytes:
    from .reports.html import as_html

    consultation.setting.progress("Writing the report")
    return as_html(report_of(consultation, fingerprint)).encode(errors="replace")


def logged_conclusions(course: Course) -> dict[str, Any]:
    names = course.plan.conclusions if course.status == "concluded" else ()
    return {name: logged(course.inquiry.fact(name).value, course.plan.variables[name].type) for name in names}


def _seal(consultation: Consultation, summary: str, unused: tuple[str, ...]) -> str | None:
    folder, course = consultation.folder, consultation.course
    files = _write_results(consultation, folder) if folder and course.status == "concluded" else {}
    body = {"status": course.status, "headline": summary, "conclusions": logged_conclusions(course)}
    body |= {"unused": list(unused), "closed_by": "person" if consultation.decisions.attended else "unattended"}
    pages = {REPORT: report_page(consultation, UNSEALED), **_cards(consultation)} if folder else {}
    return write_seal(consultation, body, files, pages)


def write_seal(
    consultation: Consultation, outcome: dict[str, Any], files: dict[str, str], pages: dict[str, bytes]
) -> str | None:
    """`pages` quote `UNSEALED`. They reach the disk before the seal does, so a sealed case never lacks one."""
    consultation.save()
    folder, hashes = consultation.folder, {name: page_hash(page, UNSEALED) for name, page in pages.items()}
    consultation.journal.add("outcome", tidy(outcome))
    consultation.journal.add("seal", tidy({"status": outcome["status"], "files": files, "pages": hashes}))
    if folder is None:
        return None
    if consultation.journal.last("resumed"):
        for name in {MODEL, RESULTS, CARDS} - {*files, *pages}:  # An earlier attempt to close may have left it.
            (folder.path / name).unlink(missing_ok=True)
    for name, page in pages.items():
        folder.write(name, page.replace(UNSEALED.encode(), folder.last_hash.encode()))
    consultation.save()
    return folder.last_hash


def _cards(consultation: Consultation) -> dict[str, bytes]:
    if not (consultation.plan.report.cards and consultation.status == "concluded"):
        return {}
    from .reports.cards import Cards
    from .reports.html import cards_as_html

    cards = Cards(consultation, UNSEALED)
    return {CARDS: cards_as_html(cards.together()).encode(errors="replace")} if cards.size <= MAX_CARDS else {}


def model_of(consultation: Consultation) -> dict[str, Any] | None:
    for course in consultation.course.everything():
        name = course.plan.model if course.status == "concluded" else None
        if name and (model := plain(course.inquiry.fact(name).value, course.plan.variables[name].type)) is not None:
            return with_preparation(model.to_data(), consultation.setting.data)
    return None


def results_of(consultation: Consultation, *, with_remarks: bool = True) -> pd.DataFrame | None:
    """A row for each sample, if any conclusion differs by sample."""
    aside = Aside(consultation.course.inquiry)
    table, names = aside.solve(aside.table), consultation.plan.conclusions
    if not (table and any(row_count(aside.fact(name).value) is not None for name in names)):
        return None
    with_remarks = with_remarks and bool(matches_in(aside))
    return with_row_numbers(sample_table(aside, own_results(aside), len(table.rows), with_remarks=with_remarks), table)


def _write_results(consultation: Consultation, folder: CaseFolder) -> dict[str, str]:
    files = {}
    if (model := model_of(consultation)) is not None:
        files[MODEL] = folder.write(MODEL, to_yaml(model))
    if (results := results_of(consultation)) is not None:
        with folder.placing(RESULTS) as draft:
            write_table(results, draft)
        files[RESULTS] = file_hash(folder.path / RESULTS)
    aside = Aside(consultation.course.inquiry)
    if aside.solve(aside.table) and (matches := matches_in(aside)):
        text = mapping_text(consultation.plan, MAPPING, matches, consultation.answers)
        folder.write(MAPPING, text)  # Users may edit it, so it is not sealed.
    return files
