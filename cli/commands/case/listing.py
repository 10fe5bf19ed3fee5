"""`konsil case list`."""

import shutil
import sys
from typing import Annotated

import typer

from ....models.errors import KonsilError, suggestion
from ...output import JsonOption, harmless, print_json
from .options import Cases, PlanOption, SinceOption, UntilOption, day

_STATUSES = ("concluded", "stopped", "waiting")


def list_cases(
    folder: Cases = None,
    plan: PlanOption = None,
    data: Annotated[str | None, typer.Option(metavar="TEXT", help="Only if the data file's name holds this.")] = None,
    conclusion: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Only if the conclusions hold these words, or NAME=VALUE.")
    ] = None,
    status: Annotated[str | None, typer.Option(metavar="WORD", help="concluded, stopped or waiting.")] = None,
    since: SinceOption = None,
    until: UntilOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the cases in a folder, newest first."""
    from ....expert.cases import listing
    from ....expert.cases.folder import CASES

    if status not in (None, *_STATUSES):
        raise KonsilError(f'"{status}" is not a status. {suggestion(status or "", _STATUSES)}')
    wanted = listing.Filter(plan, data, conclusion, status, day(since), day(until))
    found, damaged = listing.list_cases(folder or CASES, wanted) if folder or CASES.exists() else ([], [])
    if as_json:
        return print_json({"cases": [case._asdict() for case in found], "damaged": damaged})
    if found:
        rows = [("Case", "Opened", "Plan", "Data", "Status", "Result")]
        rows += [
            (c.case, c.date, c.plan, c.data or "", ", ".join(filter(None, (c.status, c.review))), c.headline)
            for c in found
        ]
        print(_aligned(rows, shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize))
    else:
        print(harmless(f'No case in "{folder or CASES}"{" matches" * (wanted != listing.Filter())}.'))
    for path in damaged:
        print(harmless(f'The log of "{path}" cannot be read.'), file=sys.stderr)
    return None


def _aligned(rows: list[tuple[str, ...]], width: int) -> str:
    """One line for each case, with the result cut to fit. rich would take many seconds for thousands of lines."""
    rows = [tuple(" ".join(harmless(cell).split("\n")) for cell in row) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
    room = width - sum(widths) - 2 * len(widths)
    lead, room = ("  ", room) if room >= 30 else ("\n    ", width - 4)
    lines = []
    for *cells, result in rows if lead == "  " else [(*rows[0][:-1], ""), *rows[1:]]:
        cut = result if len(result) <= room else f"{result[: room - 1]}…"
        lines.append(("  ".join(map(str.ljust, cells, widths)) + lead + cut).rstrip())
    return "\n".join(lines)
