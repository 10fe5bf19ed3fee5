"""Gathers what a case's report says, in the order in which a reader needs it."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..addresses import prefix_of
from ..cases.explaining import WHO, outcome_of_check, shown
from ..cases.log import Entry
from ..consultation import Consultation
from ..inference.accounts import logged
from ..inference.course import Course
from ..inference.solver import Aside
from ..knowledge.scope import Scope
from ..knowledge.wording import worded
from .blocks import MAX_ROWS, Block, blocks_of

SIGNS = {"blocker": "✕", "overruled": "↷", "caution": "!", "not confirmed": "?", "note": "i", "passed": "✓"}
_WORST_FIRST = list(SIGNS)


@dataclass
class CardLine:
    """One line of the report card. Rules that share a title share a line."""

    title: str
    outcome: str
    texts: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    title: str
    status: str
    headline: str
    advice: list[str]
    summary: list[Block]
    overrulings: list[dict[str, Any]]
    card: list[CardLine]
    sections: list[tuple[str, list[Block]]]
    decisions: list[tuple[str, list[dict[str, Any]]]]  # stage by stage
    parameters: list[dict[str, Any]]
    opened: dict[str, Any]
    data: dict[str, Any] | None
    fingerprint: str | None
    is_without_data: bool = False


def headline(consultation: Consultation) -> str:
    course = consultation.course
    if course.status == "waiting":
        return f'Konsil needs an answer: "{consultation.question.text}"' if consultation.question else ""
    if course.status == "stopped":
        return course.stopped_because
    aside, template = Aside(course.inquiry), course.plan.report.headline
    if template:
        return aside.solve(lambda: template.text(Scope(aside)))
    values = {n: logged(aside.fact(n).value, course.plan.variables[n].type) for n in course.plan.conclusions}
    return " ".join(f"{name.replace('_', ' ').capitalize()}: {shown(value)}." for name, value in values.items())


def summary_of(course: Course, most: int = MAX_ROWS) -> list[Block]:
    names = course.plan.report.summary if course.status == "concluded" else ()
    return blocks_of(Aside(course.inquiry), names, most=most)


def sections_of(top: Course, most: int = MAX_ROWS) -> list[tuple[str, list[Block]]]:
    """A section is shown if its stage was reached; one without a stage, if the plan concluded."""
    found = []
    for course in top.everything():
        aside = Aside(course.inquiry)
        if course is not top:
            found.append((course.plan.title, summary_of(course, most)))
        for section in course.plan.report.sections:
            if section.stage in course.stages_done or (section.stage is None and course.status == "concluded"):
                found.append((section.title, blocks_of(aside, section.show, most=most)))
    return [(title, blocks) for title, blocks in found if blocks]


def advice_of(consultation: Consultation) -> list[str]:
    """What to try next, after a stop."""
    return list(dict.fromkeys(f.advice for f in consultation.findings if f.blocks and f.advice))


def current_entries(consultation: Consultation) -> list[Entry]:
    """The entries in force, of the last round."""
    rounds = {inner.prefix: inner.inquiry.round for inner in consultation.course.everything()}
    standing = consultation.journal.standing()
    return [entry for entry in standing if rounds.get(prefix_of(entry.body["name"])) == entry.body.get("round", 1)]


def _parameters(consultation: Consultation) -> list[dict[str, Any]]:
    return [entry.body for entry in current_entries(consultation) if entry.kind in ("parameter", "table")]


def report_of(consultation: Consultation, fingerprint: str | None, most: int = MAX_ROWS) -> Report:
    """Each table is cut after `most` rows."""
    course = consultation.course
    report = record_of(consultation, fingerprint, course.status, headline(consultation), summary_of(course, most))
    return replace(report, sections=sections_of(course, most))


def record_of(
    consultation: Consultation, fingerprint: str | None, status: str, title: str, summary: list[Block]
) -> Report:
    """The parts of a report that come from the log."""
    journal, data = consultation.journal, consultation.journal.last("data")
    return Report(
        title=consultation.plan.title,
        status=status,
        headline=title,
        advice=advice_of(consultation),
        summary=summary,
        overrulings=overrulings_of(consultation),
        card=card_of(consultation, current_entries(consultation)),
        sections=[],
        decisions=_decisions(journal.standing()),
        parameters=[body | {"shown": shown(body["value"])} for body in _parameters(consultation)],
        opened=journal.entries[0].body,
        data=data and data.body,
        fingerprint=fingerprint,
    )


def overrulings_of(consultation: Consultation) -> list[dict[str, Any]]:
    """Every place where the expert set Konsil's judgement aside."""
    found = [entry for course in consultation.course.everything() for entry in course.inquiry.overruled]
    for question, answer in consultation.answers:
        if question.needs_reason and not question.is_recommended(answer.value):
            was, meaning = question.worded(question.recommended), question.worded(answer.value)
            found.append({"name": question.text, "was": was, "meaning": meaning, "reason": answer.reason})
    changed = [body for body in _parameters(consultation) if "changed_from" in body]
    return found + [body | {"was": worded(body["changed_from"]), "meaning": worded(body["value"])} for body in changed]


def card_of(consultation: Consultation, entries: list[Entry]) -> list[CardLine]:
    lines: dict[str, CardLine] = {}
    sources = {entry.body["name"]: entry.body.get("source") for entry in entries if entry.kind == "parameter"}
    standing = {finding.rule for finding in consultation.findings if finding.blocks}
    for entry in entries:
        body = entry.body
        if "findings" not in body and "check" not in body:
            continue
        outcome = outcome_of_check(body)
        if outcome == "does not apply" or (outcome == "not confirmed" and "findings" not in body):
            continue
        outcome = "overruled" if outcome == "blocker" and body["name"] not in standing else outcome
        title = body.get("check") or body.get("about") or body["name"]
        line = lines.setdefault(title, CardLine(title, outcome))
        was_passed, is_passed = line.outcome == "passed", outcome == "passed"
        if was_passed and not is_passed:
            line.texts, line.rules, line.sources = [], [], []
        if was_passed or not is_passed:
            findings = body.get("findings", ())
            texts = [*(f["text"] for f in findings), *(f.get("advice") for f in findings), body.get("passed")]
            line.texts = list(dict.fromkeys([*line.texts, *filter(None, texts)]))
            line.rules += [body["name"]] * (not is_passed or "passed" in body)
            cited = [body.get("source"), *(sources.get(name) for name in body.get("uses", ()))]
            line.sources = list(dict.fromkeys([*line.sources, *filter(None, cited)]))
        line.outcome = min(line.outcome, outcome, key=_WORST_FIRST.index)
    return sorted(lines.values(), key=lambda line: _WORST_FIRST.index(line.outcome))


def _decisions(standing: list[Entry]) -> list[tuple[str, list[dict[str, Any]]]]:
    stages: list[tuple[str, list[dict[str, Any]]]] = []
    said = set()
    for entry in standing:
        body = entry.body
        if entry.kind == "stage":
            stages.append((body["title"] + (f", round {body['round']}" if "round" in body else ""), []))
        elif entry.kind == "checkpoint" or (entry.kind == "answer" and (body["question"], body["meaning"]) not in said):
            said.add((body["question"], body["meaning"]))
            departed = "recommended" in body and body["value"] != body["recommended"]
            extra = {"who": WHO[body["by"]], "instead_of": shown(body["recommended"]) if departed else None}
            stages[-1][1].append(body | extra | {"is_checkpoint": entry.kind == "checkpoint"})
    return [(title, rows) for title, rows in stages if rows]
