"""The commands that make a file for the client: report and export."""

from pathlib import Path
from typing import Annotated

import typer

from ....models.errors import KonsilError
from ...output import JsonOption, print_json
from ..steps import Force
from .options import Case, DataOption


def report(
    case: Case,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write: .html, .docx or .xlsx.")],
    data: DataOption = None,
    force: Force = False,
    as_json: JsonOption = False,
) -> None:
    """Write the report as a web page, for Word, or for Excel."""
    from ....expert.reports.delivering import write_report
    from ...screen import Screen

    path, screen = _checked(case, out, force, data), Screen(stderr=as_json)
    with screen.working():
        write_report(path, out, data, False, screen.progress)
    return print_json({"case": str(path), "out": str(out)}) if as_json else screen.verbatim(f"Written: {out}")


def _checked(case: Path, out: Path, force: bool, data: Path | None) -> Path:
    from ....expert.cases.folder import DATA, KNOWLEDGE, REPORT, case_path
    from ...one_step import check_free

    path, target = case_path(case), out.resolve()
    if target == (path / REPORT).resolve() or any(
        target.is_relative_to((path / n).resolve()) for n in (DATA, KNOWLEDGE)
    ):
        raise KonsilError(f'"{out}" would change the case. Choose another name or folder.')
    if out.is_dir():
        raise KonsilError(f'"{out}" is a folder. Give the name of a file.')
    if not out.parent.is_dir():
        raise KonsilError(f'There is no folder "{out.parent}". Make it first, or choose another place.')
    check_free(out, force, *filter(None, [data]))
    return path
