"""Runs a plan's worked cases, and tells which of its rules none of them fires."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..models.errors import KonsilError, suggestion
from .consultation import Consultation
from .inference.settled import NOT_CONFIRMED, Finding
from .inference.solver import Aside
from .knowledge.faults import Fault
from .knowledge.literals import read_literal
from .knowledge.places import KnowledgeError, Seq, Text
from .knowledge.plan import Check, Plan
from .knowledge.types import Span
from .knowledge.values import plain_each, row_count, some
from .knowledge.wording import worded
from .opening import start
from .reports.contents import headline
from .tables import Table, read_table
from .worked_cases import Tables, WorkedCase, worked_cases

_ROUNDING = 1e-9


@dataclass(frozen=True)
class CaseResult:
    id: str
    failures: Sequence[Fault]
    status: str = "refused"
    fired: frozenset[str] = frozenset()
    findings: Sequence[Finding] = ()


@dataclass(frozen=True)
class PlanResult:
    cases: Sequence[CaseResult]
    never_fired: Sequence[str]

    @property
    def failures(self) -> list[Fault]:
        return [failure for case in self.cases for failure in case.failures]


def run_tests(plan: Plan, only: Sequence[str] = (), progress: Callable[[str], None] = lambda text: None) -> PlanResult:
    """With `only`, just the cases with those ids are run, and no rule counts as never fired."""
    cases, tables, results = {str(case.id): case for case in worked_cases(plan.files)}, Tables(cache(read_table)), []
    chosen = [cases[name] for name in _known_cases(only, cases)] or list(cases.values())
    for number, case in enumerate(chosen, 1):
        progress(f"Case {number} of {len(chosen)}: {case.id}")
        results.append(_run(plan, case, tables.of(case)))
    fired = {rule for result in results for rule in result.fired}
    return PlanResult(results, [] if only else [rule for rule in plan.rule_ids if rule not in fired])


def _known_cases(names: Sequence[str], cases: dict[str, WorkedCase]) -> Sequence[str]:
    for name in names:
        if name not in cases:
            raise KonsilError(f'There is no case "{name}". {suggestion(name, cases)}')
    return names


def _run(plan: Plan, case: WorkedCase, table: Table | None) -> CaseResult:
    def failed(text: Text, message: str) -> Fault:
        return Fault.at(text.place, "test", f'Case "{case.id}": {message}')

    try:
        consultation = start(plan, table, case.answers, "batch" if case.command == "assess" else "defaults")
        question = consultation.proceed()
    except KonsilError as error:
        if case.refused and _holds(str(error), case.refused):
            return CaseResult(str(case.id), [])
        return CaseResult(str(case.id), [failed(case.refused or case.id, f"Konsil refuses it. {error}")])
    aside, status = Aside(consultation.course.inquiry), consultation.status
    if case.refused:
        found = [(case.refused, "It should be refused, but it runs.")]
    elif question and case.status != "waiting":
        found = [(case.id, f'It needs an answer to "{question.key}". Add one under "answers:".')]
    else:
        found = list(_wrong_values(case, aside))
        if case.status and case.status != status:
            because = f" {consultation.course.stopped_because}".rstrip()
            found.append((case.status, f"The status should be {case.status}, but it is {status}.{because}"))
        found += _wrong_findings(case, consultation, _fired(consultation, aside))
    failures = [failed(*pair) for pair in found]
    return CaseResult(str(case.id), failures, status, _fired(consultation, aside), consultation.findings)


def _fired(consultation: Consultation, aside: Aside) -> frozenset[str]:
    """The log has the earlier rounds. The last round also has the rules that hold for only some of the rows."""
    fired: set[str] = set()
    for entry in consultation.journal.entries:
        fired.update(rule["rule"] for rule in entry.body.get("rules", ()) if rule["holds"] is True)
        if entry.kind == "check" and any(f["level"] != NOT_CONFIRMED for f in entry.body.get("findings", ())):
            fired.add(entry.body["name"])
    for settled in aside.settled.values():
        fired.update(p.rule.id for p in settled.proposals if some(p.rows & p.holds.yes))
        if isinstance(settled.variable.origin, Check) and some(settled.value.yes):
            fired.add(settled.variable.name)
    return frozenset(fired)


def _wrong_findings(case: WorkedCase, consultation: Consultation, fired: frozenset[str]) -> Iterator[tuple[Text, str]]:
    rules, findings = consultation.plan.rule_ids, consultation.findings
    for rule in (*case.fires, *case.silent):
        if rule not in rules:
            yield rule, f'The plan has no rule "{rule}". {suggestion(rule, rules)}'
        elif rule in case.fires and rule not in fired:
            yield rule, f"Rule {rule} should fire, but it does not."
        elif rule in case.silent and rule in fired:
            yield rule, f"Rule {rule} should not fire, but it does."
    if case.says and fired.issuperset(case.fires):
        wanted = case.fires or [finding.rule for finding in findings]
        said = " ".join(f"{f.text} {f.advice or ''}".strip() for rule in wanted for f in findings if f.rule == rule)
        if not _holds(said, case.says):
            yield case.says, f'The findings should say "{case.says.strip()}". They say: {said or "nothing"}'
    if case.headline and not _holds(said := headline(consultation), case.headline):
        yield case.headline, f'The headline should say "{case.headline.strip()}". It says: {said}'


def _holds(text: str, words: str) -> bool:
    return " ".join(words.split()) in " ".join(text.split())


def _wrong_values(case: WorkedCase, aside: Aside) -> Iterator[tuple[Text, str]]:
    for name, raw in case.expect.items():
        if name not in aside.plan.variables:
            yield name, f'The plan has no variable "{name}". {suggestion(name, aside.plan.variables)}'
            continue
        type_ = aside.plan.variables[name].type
        if not type_.is_simple:
            raise KnowledgeError(name.place, f'"{name}" is {type_}, which a test cannot compare. Expect a plain value.')
        value = aside.settle(name).value
        differs = row_count(value) is not None
        by_row = isinstance(raw, Seq) and (
            type_.kind != "list" or any(not isinstance(item, Text) for item in raw) or (differs and bool(raw))
        )
        size = aside.solve(aside.samples) if by_row or differs else 1
        listed = raw if by_row else [raw] * size
        if len(listed) != size:
            raise KnowledgeError(name.place, f"List {size} values, one for each row. Write null for unknown.")
        for row, (item, found) in enumerate(zip(listed, plain_each(value, type_, size), strict=True), 1):
            wanted = read_literal(item, type_, name.place)
            if not _agrees(wanted, found, case.within.get(name, _ROUNDING)):
                where = f" in row {row}" * (size > 1)
                yield name, f"{name}{where} should be {_shown(wanted)}, but it is {_shown(found)}."


def _shown(value: Any) -> str:
    return worded(value, style=".10g" if isinstance(value, float) else "")


def _agrees(wanted: Any, found: Any, slack: float) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return abs(wanted - found) <= slack
    if isinstance(wanted, tuple) and isinstance(found, tuple):
        return set(wanted) == set(found)
    return wanted == (None if isinstance(found, Span) else found)
