"""Runs a consultation for a command: with a dialogue if a person is there, and with the right exit code."""

import sys
from pathlib import Path
from typing import Any

import typer

from ..expert.api import unattended
from ..expert.cases.folder import CARDS, LOG, MAPPING, MODEL, REPORT, RESULTS
from ..expert.closing import Outcome, close
from ..expert.consultation import Consultation
from ..expert.knowledge.wording import worded
from ..expert.results import told_renamed
from .dialogue import Dialogue, show_result
from .output import print_json
from .screen import Screen, quoted

NEEDS_ANSWER, INTERRUPTED = 3, 130


def run(
    consultation: Consultation, *, as_json: bool, may_ask: bool, ask_for_mode: bool, reading: dict[str, Any]
) -> None:
    screen, attended = Screen(stderr=as_json), may_ask and sys.stdin is not None and sys.stdin.isatty()
    is_told = attended or not as_json
    assert consultation.folder is not None
    case = quoted(consultation.folder.path)
    if is_told:
        screen.say(f"Konsil: {consultation.plan.title}", "bold")
        for entry in (*filter(None, [consultation.journal.last("data")]), *consultation.journal.standing()):
            screen.tell(entry, own_answers=True)
    consultation.watch(screen.tell if is_told else lambda entry: None, screen.progress)
    try:
        if not attended:
            with screen.working():
                outcome = unattended(consultation)
        else:
            is_done = Dialogue(consultation, screen, reading).run(ask_for_mode)
            with screen.working():
                outcome = close(consultation, seal=is_done)
    except KeyboardInterrupt:
        Screen(stderr=True).verbatim(f"\nStopped. Your answers are saved. To go on, run: konsil case resume {case}")
        raise typer.Exit(INTERRUPTED) from None
    if outcome.fingerprint is None:
        if attended:
            screen.verbatim(f"\nSaved. To go on, run: konsil case resume {case}")
        else:
            _say_what_is_needed(outcome, case)
    elif is_told:
        if not attended:
            show_result(consultation, screen)
        show_files(consultation.folder.path, screen)
        if (cards := consultation.plan.report.cards) and consultation.setting.data and outcome.status == "concluded":
            each = ", in a file for each owner" if cards.file_by else ""
            screen.verbatim(f"For printable cards{each}, run: konsil case cards {case} --out FOLDER")
    tell_unused(outcome.unused)
    if as_json:
        print_json(outcome.to_data())
    if outcome.fingerprint is None and not attended:
        raise typer.Exit(NEEDS_ANSWER)


def tell_unused(names: tuple[str, ...]) -> None:
    if names:
        Screen(stderr=True).say(f"Note: these were given but never needed: {worded(names)}.")


def tell_renamed(renamed: dict[str, str]) -> None:
    for text in told_renamed(renamed):
        Screen().say(text)


def show_files(case: Path, screen: Screen) -> None:
    screen.say()
    files = {"Report:": REPORT, "Cards:": CARDS, "Results:": RESULTS, "Model:": MODEL, "Mapping:": MAPPING, "Log:": LOG}
    for label, name in files.items():
        if (case / name).exists():
            screen.verbatim(f"{label:9}{case / name}")
    screen.verbatim(f"To see the reasons, run: konsil case why {quoted(case)}")


def _say_what_is_needed(outcome: Outcome, case: str) -> None:
    screen, question = Screen(stderr=True), outcome.question
    assert question is not None
    screen.say(f'\nKonsil needs an answer to "{question.key}" and cannot ask here: {question.text}')
    if question.type.kind == "data":
        screen.verbatim(f"When you have the data, run: konsil case resume {case} --data FILE")
        return
    for text in filter(None, (question.problem, question.remark)):
        screen.say(text)
    if question.options:
        screen.say(f"Choose from: {worded(list(question.options))}.")
    defaults = " Or add --defaults to take Konsil's recommendations." if question.has_recommendation else ""
    screen.verbatim(f"Add --set {quoted(f'{question.key}=ANSWER')}.{defaults}")
    screen.verbatim(f"To answer in a terminal, run: konsil case resume {case}")
