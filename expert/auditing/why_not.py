"""Why a conclusion does not have another value, and which single change would give it that value."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError, suggestion
from ...models.progress import Progress
from ..addresses import in_any_round, prefix_of
from ..cases.explaining import WHO, evidence, outcome_of_check, shown
from ..consultation import Consultation
from ..inference.accounts import account, logged, proposal_account
from ..inference.questions import Answer, Question, same_answer
from ..inference.samples import find_sample
from ..inference.settled import Proposal, Settled
from ..inference.solver import Aside
from ..knowledge.bands import Bands
from ..knowledge.literals import BadValue, read_value
from ..knowledge.plan import Check, Concluded, Rule
from ..knowledge.scope import Scope
from ..knowledge.types import Type
from ..knowledge.values import YES, Rows, Truth, part_of, plain, plain_each, row_count, take, wrap
from ..knowledge.wording import number_text, worded
from ..opening import reopen
from ..stored import StoredCase
from .running import Bench, Run
from .tolerance import alike
from .trials import changes_of, try_each

_OUTCOMES = {"passed": False, "note": True, "caution": True, "blocker": True, "fired": True}


@dataclass
class WhyNot:
    name: str
    value: str
    wanted: str
    reasons: list[str] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)  # the two candidates side by side, under a heading
    would_give: list[str] = field(default_factory=list)
    trials: int | None = None  # None if no change was tried


def why_not_in(
    path: Path,
    name: str,
    raw: str,
    sample: str | None = None,
    data: Path | None = None,
    search: bool = True,
    progress: Progress = lambda text: None,
) -> WhyNot:
    case = StoredCase(path)
    if case.in_parts:
        if sample is None:
            raise KonsilError('This case sums up many rows. Name one: --sample NAME, or --sample "row 2".')
        return why_not(reopen(path, data, sample), name, raw, sample)[0]
    bench = Bench(case, case.plan, case.data_file(data), progress)
    base = bench.exactly()
    answer, wanted = why_not(base.consultation, name, raw, sample)
    if search and answer.value != answer.wanted:
        _search(bench, base, answer, wanted, sample)
    return answer


def why_not(consultation: Consultation, name: str, raw: str, sample: str | None = None) -> tuple[WhyNot, Any]:
    """The reasons, and the value that `raw` stands for."""
    asked = _asked(consultation, name)
    found = _settled(consultation, name, sample)
    if found is None and asked is None:
        known = (entry.body["name"] for entry in consultation.journal.standing() if entry.kind != "stage")
        raise KonsilError(f'Nothing called "{name}" was worked out in this case. {suggestion(name, known)}')
    type_ = asked[0].type if asked else found[1].variable.type  # pyright: ignore[reportOptionalSubscript]
    is_check = bool(found and isinstance(found[1].variable.origin, Check))
    if not type_.is_simple:
        raise KonsilError(f'"{name}" is {type_}. "Why not" needs a single value; ask about one of those.')
    try:
        wanted = _OUTCOMES[raw] if is_check and raw in _OUTCOMES else read_value(raw, type_)
    except BadValue as error:
        raise KonsilError(f"{name}: {error}") from None
    value = _value(consultation, name, sample)
    told = [
        {True: "fired", False: "passed"}.get(v, "not confirmed") if is_check else worded(v, type_)
        for v in (value, wanted)
    ]
    answer = WhyNot(name, told[0], told[1])
    if _is(value, wanted):
        answer.wanted, answer.reasons = answer.value, ["It has that value."]
    elif asked and not (found and "column" in found[1].how):
        answer.reasons = list(_by_answer(consultation, *asked, wanted))
    elif found:
        answer.reasons = list(_by_knowledge(*found, wanted))
    if found and answer.value != answer.wanted:
        answer.table = _side_by_side(found[0], found[1], value, wanted)
    return answer, wanted


def _is(value: Any, wanted: Any) -> bool:
    return same_answer(value, wanted) or alike(value, wanted)


def _asked(consultation: Consultation, name: str) -> tuple[Question, Answer] | None:
    return next((pair for pair in reversed(consultation.answers) if pair[0].id == name), None)


def _settled(consultation: Consultation, name: str, sample: str | None) -> tuple[Aside, Settled, int | None] | None:
    prefix = prefix_of(name)
    courses = (c for c in consultation.course.everything() if in_any_round(c.prefix) == in_any_round(prefix))
    course = next(courses, None)
    if course is None or (settled := course.inquiry.settled.get(name.removeprefix(prefix))) is None:
        return None
    aside = Aside(course.inquiry)
    if row_count(settled.value) is None:
        return aside, settled, None
    if sample is None:
        raise KonsilError(f'"{name}" differs from sample to sample. Name one: --sample NAME, or --sample "row 2".')
    rows = [row for own, _, row in consultation.sample_in_courses(sample) if own is course]
    return aside, settled, rows[0] if rows else find_sample(aside, sample)


def _value(consultation: Consultation, name: str, sample: str | None) -> Any:
    if found := _settled(consultation, name, sample):
        return plain(take(found[1].value, found[2] or 0), found[1].variable.type)
    return asked[1].value if (asked := _asked(consultation, name)) else None


def _by_answer(consultation: Consultation, question: Question, answer: Answer, wanted: Any) -> Iterator[str]:
    yield f'This is the answer to: "{question.text}" {WHO[answer.by]}.'
    if answer.reason:
        yield f"The user's reason: {answer.reason}"
    try:
        question.read(wanted, "?")
    except BadValue as error:
        yield f"That answer was not on offer. {error}"
        return
    if question.recommended is None:
        return
    advised = "that value" if question.is_recommended(wanted) else f'"{question.worded(question.recommended)}"'
    yield f"Konsil recommended {advised}. {question.because or ''}".strip()
    if wanted in question.overrules:
        yield "That answer goes on past a blocker, so it needs a reason."
    inquiry = consultation.inquiry_of(question)
    for settled in filter(None, map(inquiry.settled.get, question.uses)):
        is_advice = same_answer(logged(settled.value, settled.variable.type), question.recommended)
        if is_advice and isinstance(settled.variable.origin, Concluded) and not question.is_recommended(wanted):
            yield from _by_rules(Aside(inquiry), settled, settled.variable.origin, None, wanted)


def _by_knowledge(aside: Aside, settled: Settled, row: int | None, wanted: Any) -> Iterator[str]:
    variable, body = settled.variable, account(settled, "", row)[1]
    if body.get("overruled") and (settled.fixed[row or 0] if settled.fixed.ndim else settled.fixed):
        yield 'The expert overruled Konsil here. "konsil case why" gives the reason.'
    if "set_by" in body:
        yield f"It was set by {body['set_by']}."
    elif isinstance(variable.origin, Concluded):
        yield from _by_rules(aside, settled, variable.origin, row, wanted)
    elif isinstance(variable.origin, Check):
        applies = f" It applies only if {body['only_if']}." if outcome_of_check(body) == "does not apply" else ""
        yield f"The rule fires when {body.get('when', 'it is reached')}.{applies}"
    elif "formula" in body:
        yield f"It is worked out as {body['formula']}."
        yield from _by_bands(aside, settled, row, wanted)
    elif "column" in body:
        yield f'It was read from the column "{body["column"]}".'
    elif "action" in body:
        yield f"It was computed by {body['action']}."
    elif "default" in body or "not_asked" in body:
        yield "No answer was given, so this is the default."
    else:
        yield "The user set it so." if "changed_from" in body else "The plan sets it so."
    yield from evidence(body)
    yield from (f"It is unknown because: {reason}" for reason in body.get("unknown_because", ()))


def _by_bands(aside: Aside, settled: Settled, row: int | None, wanted: Any) -> Iterator[str]:
    """For each band table that the formula read, by itself or as a cell of a looked-up row."""
    for used in filter(None, map(aside.settled.get, settled.scope.uses)):
        own = used.variable.type
        item = plain(take(used.value, row or 0), own)
        cells = [
            (t, part_of(item, n)) for n, t in own.fields.items() if own.kind == "record" and item and t.kind == "bands"
        ]
        for type_, bands in [(own, item), *cells]:
            if isinstance(bands, Bands) and wanted in type_.choices:
                places = [at for at, rank in enumerate(bands.ranks) if type_.choices[rank] == wanted]
                needs = ", or ".join(_edges(bands, at) for at in places)
                told = (
                    f'For "{worded(wanted, type_)}", the number must be {needs}.' if needs else "It is not among them."
                )
                yield f"The bands are: {bands}. {told}"


def _edges(bands: Bands, at: int) -> str:
    lower = [("at least" if goes_up else "over", edge) for edge, goes_up in bands.edges[:at][-1:]]
    upper = [("under" if goes_up else "at most", edge) for edge, goes_up in bands.edges[at : at + 1]]
    return " and ".join(f"{word} {number_text(edge, 12)}" for word, edge in lower + upper)


def _by_rules(aside: Aside, settled: Settled, origin: Concluded, row: int | None, wanted: Any) -> Iterator[str]:
    """Rules below the one that decided were never tried, so they are tried now, on the side."""
    type_, at = settled.variable.type, row or 0
    tried = [_tried(aside, rule) for level in origin.levels for rule in level]
    holding = [p for p in tried if take(p.holds, at).yes]
    deciding = holding[0] if holding else None
    giving = [p for p in tried if _is(plain(take(p.value, at), type_), wanted)]
    otherwise = origin.otherwise and aside.solve(lambda: origin.otherwise.run(Scope(aside)))  # pyright: ignore
    for proposal in giving:
        rule, holds, body = proposal.rule, take(proposal.holds, at), proposal_account(proposal, "", row)
        if not holds.yes:
            state = "does not hold" if holds.no else "cannot be decided"
            yield f"Rule {rule.id} would give it, but it {state}. It needs: {body.get('when')}."
            yield from evidence(body)
        elif deciding and deciding.rule.priority > rule.priority:
            yield f"Rule {rule.id} holds and would give it, but rule {deciding.rule.id} has a higher priority."
        else:
            yield f"Rule {rule.id} holds and gives it, but another rule or an overruling stands against it."
    if otherwise is not None and _is(plain(take(otherwise, at), type_), wanted):
        yield "That is the value when no rule holds."
    elif not giving:
        yield f"No rule for {settled.variable.name} gives that value here."
    if deciding and all(deciding is not proposal for proposal in giving):
        body = proposal_account(deciding, "", row)
        yield f"Rule {deciding.rule.id} holds. {deciding.rule.about or ''}".strip()
        yield from (f"{word} {body[key]}." for key, word in (("when", "If"), ("formula", "It gives")) if body.get(key))
        yield from evidence(body)


def _tried(aside: Aside, rule: Rule) -> Proposal:
    def work() -> Proposal:
        scope = Scope(aside)
        holds = Truth(YES, ~YES) if rule.when is None else rule.when.run(scope)
        value = rule.value.run(Scope(aside)) if rule.value else wrap(None, Type("boolean"))
        return Proposal(rule, holds, value, scope, YES)

    return aside.solve(work)


def _side_by_side(aside: Aside, settled: Settled, value: Any, wanted: Any) -> list[list[str]]:
    """If the value was picked from a table of candidates, the rows of the winner and of the wanted one."""
    type_, waiting = settled.variable.type, list(settled.scope.uses)
    for name in waiting if type_.kind != "boolean" else ():
        if (fact := aside.settled.get(name)) is None:
            continue
        waiting += [used for used in fact.scope.uses if used not in waiting]
        rows, fields = plain(take(fact.value, 0), fact.variable.type), fact.variable.type.fields
        if not isinstance(rows, Rows):
            continue
        key = rows.stored[0]
        cells = plain_each(rows.column(key), fields[key], rows.size)
        places = [next((at for at, cell in enumerate(cells) if _is(cell, own)), None) for own in (value, wanted)]
        if places[0] is not None:
            lines = [
                [
                    column,
                    *(
                        "not listed" if at is None else shown(logged(take(rows.column(column), at), fields[column]))
                        for at in places
                    ),
                ]
                for column in rows.stored[1:]
                if fields[column].is_simple
            ]
            return [[name, worded(value, type_), worded(wanted, type_)], *lines[: None if places[1] is not None else 1]]
    return []


def _search(bench: Bench, base: Run, answer: WhyNot, wanted: Any, sample: str | None) -> None:
    name, plan = in_any_round(answer.name), bench.plan
    target = name.partition("/")[0].partition(".")[0]

    def may_matter(key: str) -> bool:
        source = in_any_round(key).partition("/")[0].partition(".")[0].partition("@")[0].partition(" ")[0]
        is_variable = source in plan.variables and target in plan.variables
        return not is_variable or target in plan.dependencies.downstream(frozenset([source]))

    changes = [c for c in changes_of(base) if c.key.partition("@")[0] != name and may_matter(c.key)]
    answer.trials = 0
    for change, run in try_each(bench, changes):
        if isinstance(run, Run):
            try:
                gives_it = _is(_value(run.consultation, answer.name, sample), wanted)
            except KonsilError:  # The change left that sample out.
                continue
            answer.trials += 1
            answer.would_give += [f"{change} (was {change.was})"] * gives_it
