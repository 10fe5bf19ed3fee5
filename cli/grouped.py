"""`konsil consult --by COLUMN`: one plan for each group."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import typer

from ..expert.cases.folder import GROUPS, REPORT
from ..expert.cases.stored_data import for_other_samples
from ..expert.closing import close
from ..expert.consultation import Consultation
from ..expert.groups import Group, GroupResult, compared, result_of, rows_of, run_group, write_comparison
from ..expert.inference.accounts import plain_data
from ..expert.inference.questions import Question
from ..expert.knowledge.plan import Plan
from ..expert.opening import start
from ..expert.tables import Table
from ..models.errors import KonsilError
from .dialogue import Dialogue
from .output import print_json
from .running import NEEDS_ANSWER
from .screen import Screen, quoted


def run_groups(
    plan: Plan,
    table: Table,
    by: str,
    groups: list[Group],
    answers: dict[str, Any],
    mode: Any,
    out: Path,
    seed: int,
    as_json: bool,
) -> None:
    """A person is asked about the largest group. The others get those answers and steps."""
    screen, results = Screen(stderr=as_json), []
    if mode != "defaults":
        if not (sys.stdin and sys.stdin.isatty()):
            screen.say("Konsil cannot ask here. Add --defaults, and give the other answers with --set.")
            raise typer.Exit(NEEDS_ANSWER)
        screen.say(f'Konsil asks about the largest group, "{groups[0].name}". Your answers then count for all.')
        first = start(plan, rows_of(table, groups[0]), answers, mode, out / groups[0].folder, seed)
        results.append(_interviewed(first, groups[0], screen))
        answers, steps = answers | _own_answers(first), _own_steps(first, table, groups[0])
        groups = [replace(group, steps=(*group.steps, *steps)) for group in groups]
    with screen.working():
        for number, group in enumerate(groups[len(results) :], len(results) + 1):
            screen.progress(f"Group {number} of {len(groups)}: {group.name}")
            results.append(run_group(plan, table, group, answers, out, seed))
            if results[0].status == "waiting":
                break
    if results[0].status == "waiting" or all(result.status == "failed" for result in results):
        _give_up(results[0], out, as_json)
    comparison = compared(table, by, results)
    write_comparison(comparison, plan, table, out)
    waiting = [result.outcome.question for result in results if result.outcome and result.outcome.question]
    if as_json:
        status = "waiting" if waiting else "concluded" if any(r.status == "concluded" for r in results) else "stopped"
        content = {"status": status, "case": str(out), "headline": comparison.headline, "by": by}
        print_json(content | {"groups": list(map(_as_data, results))})
    else:
        screen.say(comparison.headline, "bold")
        screen.blocks(comparison.blocks[:1], whole=True)
        screen.verbatim(
            f"\nReport: {out / REPORT}\nTable:  {out / GROUPS}\nEach group has its own case in that folder."
        )
    if waiting:
        _need(waiting[0])


def _give_up(first: GroupResult, out: Path, as_json: bool) -> NoReturn:
    """Nothing is left behind, so the same command can be run again once it is mended."""
    if first.outcome and first.outcome.consultation.folder:
        first.outcome.consultation.folder.discard()
    with suppress(OSError):
        out.rmdir()
    if not (first.outcome and first.outcome.question):
        raise KonsilError(first.headline)
    if as_json:
        print_json(first.outcome.to_data() | {"case": None, "groups": []})
    _need(first.outcome.question)


def _need(question: Question) -> NoReturn:
    needed = quoted(f"{question.key}=ANSWER")
    Screen(stderr=True).verbatim(f"Konsil needs an answer. {question.text} Run it again with --set {needed}.")
    raise typer.Exit(NEEDS_ANSWER)


def _interviewed(consultation: Consultation, group: Group, screen: Screen) -> GroupResult:
    consultation.watch(screen.tell, screen.progress)
    is_done = Dialogue(consultation, screen, {}).run(ask_for_mode=consultation.decisions.mode == "full")
    outcome = close(consultation, seal=is_done)
    if not is_done:
        screen.verbatim(f"Saved. To finish this one group, run: konsil case resume {quoted(str(outcome.case))}")
        raise typer.Exit
    return result_of(group, outcome)


def _own_answers(consultation: Consultation) -> dict[str, Any]:
    """Where the person took the recommendation, another group gets its own."""
    return {
        question.id: plain_data({"value": answer.value, "reason": answer.reason}, exactly=True)
        for question, answer in consultation.answers
        if answer.by == "person" and not (question.is_checkpoint or question.is_recommended(answer.value))
    }


def _own_steps(consultation: Consultation, table: Table, group: Group) -> list[str]:
    """How the person prepared the group's table in the dialogue."""
    assert consultation.setting.data is not None
    before = {*table.options.steps, *rows_of(table, group).options.steps}
    return for_other_samples(step for step in consultation.setting.data.options.steps if step not in before)


def _as_data(result: GroupResult) -> dict[str, Any]:
    told = result.outcome.to_data() if result.outcome else {"headline": result.headline, "conclusions": {}}
    return told | {"group": result.group.name, "rows": result.group.rows, "status": result.status}
