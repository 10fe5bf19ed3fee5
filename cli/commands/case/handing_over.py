"""The commands that make a file for the client: report and export."""

import dataclasses
from pathlib import Path
from typing import Annotated

import typer

from ....models.errors import KonsilError
from ...options import Force
from ...output import JsonOption, print_json
from .options import Case, DataOption

WithoutData = Annotated[
    bool, typer.Option("--without-data", help="Leave out the data, and all that may quote a single sample.")
]
ShowLabels = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN", help="With --without-data, show this category's labels, such as crops. Repeatable."),
]


def report(
    case: Case,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write: .html, .docx or .xlsx.")],
    without_data: WithoutData = False,
    show_labels: ShowLabels = None,
    data: DataOption = None,
    force: Force = False,
    as_json: JsonOption = False,
) -> None:
    """Write the report as a web page, for Word, or for Excel."""
    from ....expert.reports.delivering import write_report
    from ...screen import Screen

    path, screen = _checked(case, out, force, data), Screen(stderr=as_json)
    with screen.working():
        hidden = write_report(path, out, data, without_data, screen.progress, show_labels or ())
    if as_json:
        return print_json({"case": str(path), "out": str(out), "hidden_labels": hidden})
    screen.verbatim(f"Written: {out}")
    return _offer_labels(hidden)


def export(
    case: Case,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The zip to write.")],
    without_data: WithoutData = False,
    show_labels: ShowLabels = None,
    data: DataOption = None,
    force: Force = False,
    as_json: JsonOption = False,
) -> None:
    """Pack a case into a zip to hand over."""
    from ....expert.cases import exporting
    from ...screen import Screen

    path, screen = _checked(case, out, force, data), Screen(stderr=as_json)
    with screen.working():
        done = exporting.export(path, out, without_data, data, screen.progress, show_labels or ())
    if as_json:
        return print_json({"case": str(path), "out": str(out), **dataclasses.asdict(done)})
    screen.verbatim(f"Written: {out}")
    if not without_data:
        screen.say("It holds the data and the names of the samples. To leave them out, add --without-data.")
    if done.left_out:
        screen.say("Left out:", "bold")
    for item in done.left_out:
        screen.say(item, "", 2)
    _offer_labels(done.hidden_labels)
    if without_data:
        screen.say(f"Please read {exporting.SHORT_REPORT} in the zip before you send it.")
    screen.verbatim(f"Fingerprint: {done.fingerprint}")
    if done.receipt:
        screen.verbatim(f"Receipt: {done.receipt}")
    also = " The receipt serves too, and also covers the shorter report." * without_data
    return screen.say(f'Send the fingerprint separately, for "konsil case verify --fingerprint".{also}', "dim")


def _offer_labels(columns: list[str]) -> None:
    from ....expert.knowledge.wording import listed
    from ...screen import Screen, quoted

    if columns:
        Screen().say(f"The labels of {listed(columns)} are withheld too, with each line that quotes one.")
        options = " ".join(f"--show-labels {quoted(column)}" for column in columns)
        Screen().verbatim(f"If they name no person or place, you can add: {options}")


def _checked(case: Path, out: Path, force: bool, data: Path | None) -> Path:
    from ....expert.cases.folder import CARDS, DATA, KNOWLEDGE, REPORT, case_path
    from ...one_step import check_free

    path, target = case_path(case), out.resolve()
    if target in ((path / REPORT).resolve(), (path / CARDS).resolve()) or any(
        target.is_relative_to((path / n).resolve()) for n in (DATA, KNOWLEDGE)
    ):
        raise KonsilError(f'"{out}" would change the case. Choose another name or folder.')
    if out.is_dir():
        raise KonsilError(f'"{out}" is a folder. Give the name of a file.')
    if not out.parent.is_dir():
        raise KonsilError(f'There is no folder "{out.parent}". Make it first, or choose another place.')
    check_free(out, force, *filter(None, [data]))
    return path
