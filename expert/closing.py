"""Ends a consultation: its outcome, and for a finished case the model, the seal and the report."""

import dataclasses
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .cases.explaining import shown
from .cases.folder import CARDS, MAPPING, MODEL, REPORT, RESULTS, CaseFolder, file_hash
from .cases.log import to_yaml
from .cases.mapping import mapping_text
from .consultation import Consultation
from .inference.accounts import logged, plain_data, tidy
from .inference.course import Status
from .inference.matching import matches_in
from .inference.questions import Question
from .inference.settled import Finding
from .inference.solver import Aside
from .knowledge.values import plain, row_count
from .reports.contents import headline, report_of
from .results import exported, own_results, sample_table, with_row_numbers
from .tables import write_table

MAX_CARDS = 300  # For more samples, cards are made on request.
_UNSEALED = secrets.token_hex(32)  # stands for the fingerprint until there is one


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


def restore_report(path: Path, fingerprint: str, reopened: Callable[[], Consultation]) -> None:
    """The report quotes the seal, so it is written last. A program that was killed just then left none."""
    if not (path / REPORT).exists():
        folder = CaseFolder(path)
        try:
            folder.write(REPORT, report_page(reopened(), fingerprint))
        finally:
            folder.release()


def report_page(consultation: Consultation, fingerprint: str | None) -> bytes:
    from .reports.html import as_html

    consultation.setting.progress("Writing the report")
    return as_html(report_of(consultation, fingerprint)).encode(errors="replace")


def _seal(consultation: Consultation, summary: str, unused: tuple[str, ...]) -> str | None:
    folder, course, inquiry = consultation.folder, consultation.course, consultation.course.inquiry
    files = _write_results(consultation, folder) if folder and course.status == "concluded" else {}
    names = course.plan.conclusions if course.status == "concluded" else ()
    conclusions = {n: logged(inquiry.fact(n).value, course.plan.variables[n].type) for n in names}
    body = {"status": course.status, "headline": summary, "conclusions": conclusions, "unused": list(unused)}
    body["closed_by"] = "person" if consultation.decisions.attended else "unattended"
    page = report_page(consultation, _UNSEALED) if folder else b""  # A fault in it must show before the seal.
    pages = {REPORT: page} | (_cards(consultation) if folder else {})
    consultation.journal.add("outcome", tidy(body))
    consultation.journal.add("seal", tidy({"status": course.status, "files": files}))
    consultation.save()
    if folder is None:
        return None
    for name, content in pages.items():
        folder.write(name, content.replace(_UNSEALED.encode(), folder.last_hash.encode()))
    return folder.last_hash


def _cards(consultation: Consultation) -> dict[str, bytes]:
    if not (consultation.plan.report.cards and consultation.status == "concluded"):
        return {}
    from .reports.cards import Cards
    from .reports.html import cards_as_html

    cards = Cards(consultation, _UNSEALED)
    return {CARDS: cards_as_html(cards.together()).encode(errors="replace")} if cards.size <= MAX_CARDS else {}


def _write_results(consultation: Consultation, folder: CaseFolder) -> dict[str, str]:
    plan, files = consultation.plan, {}
    for course in consultation.course.everything():
        name = course.plan.model if course.status == "concluded" else None
        model = plain(course.inquiry.fact(name).value, course.plan.variables[name].type) if name else None
        if model is not None and MODEL not in files:
            files[MODEL] = folder.write(MODEL, to_yaml(model.to_data()))
    aside = Aside(consultation.course.inquiry)
    table, matches = aside.solve(aside.table), matches_in(aside)
    if table and any(row_count(aside.fact(name).value) is not None for name in plan.conclusions):
        results = sample_table(aside, own_results(aside), len(table.rows), with_remarks=bool(matches))
        with folder.placing(RESULTS) as draft:
            write_table(with_row_numbers(results, table), draft)
        files[RESULTS] = file_hash(folder.path / RESULTS)
    if table and matches:
        folder.write(MAPPING, mapping_text(plan, MAPPING, matches, consultation.answers))  # Users may edit it.
    return files
