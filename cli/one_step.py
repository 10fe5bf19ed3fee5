"""Runs a small plan in memory, and shows what it found."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..expert.api import unattended
from ..expert.cases.folder import writing_to
from ..expert.closing import Outcome, report_page
from ..expert.inference.solver import Aside
from ..expert.knowledge.library import STEPS
from ..expert.knowledge.loading import load_plan
from ..expert.knowledge.values import plain
from ..expert.opening import start
from ..expert.reports.contents import advice_of, summary_of
from ..expert.tables import Table, read_table
from ..models.errors import KonsilError
from .answering import given_answers
from .screen import Screen


class Stopped(KonsilError):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__(" ".join([outcome.headline, *advice_of(outcome.consultation)]))
        self.outcome = outcome


def check_free(out: Path, force: bool, *inputs: Path) -> None:
    if out.exists() and any(given.exists() and out.samefile(given) for given in inputs):
        raise KonsilError(f'"{out}" is the file that Konsil reads. Choose another name for the result.')
    if out.exists() and not force:
        raise KonsilError(f'"{out}" exists already. Choose another name, or add --force to replace it.')


def value_of(outcome: Outcome, name: str) -> Any:
    """Any variable of the plan. It is worked out now if the plan did not need it."""
    settled = Aside(outcome.consultation.course.inquiry).settle(name)
    return plain(settled.value, settled.variable.type)


def run_step(
    name: str,
    data: Path,
    reading: dict[str, Any],
    options: dict[str, Any],
    sets: list[str] | None,
    report: Path | None,
    force: bool,
    as_json: bool,
    save: Callable[[Outcome], None] = lambda outcome: None,
    table: Table | None = None,
) -> Outcome:
    """`options` are answers from the command's own options; None stands for one that was not given.

    `save` writes the result. It runs before anything is printed, so a closed pipe cannot lose the file. `table` is
    the data, if it has been read already.
    """
    if report:
        if report.suffix.lower() not in (".html", ".htm"):
            raise KonsilError(f'The report is a web page, so its name must end in .html. It is "{report}".')
        check_free(report, force, data)
    answers = {key: value for key, value in options.items() if value is not None} | given_answers(None, sets, None)
    consultation = start(load_plan(STEPS / name), table or read_table(data, **reading), answers, "defaults")
    screen = Screen()
    consultation.watch(lambda entry: None, screen.progress)
    with screen.working():
        outcome = unattended(consultation)
        if report and outcome.status != "waiting":
            with writing_to(report):
                report.write_bytes(report_page(consultation, None))
        if outcome.status != "concluded":
            raise Stopped(outcome)
        save(outcome)
    if not as_json:
        screen.say(outcome.headline, "bold")
        screen.blocks(summary_of(consultation.course), whole=True)
        screen.say()
        for entry in consultation.journal.entries:
            if entry.kind in ("data", "check"):
                screen.tell(entry)
        if report:
            screen.verbatim(f"\nReport: {report}")
    return outcome
