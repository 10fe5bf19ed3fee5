"""The arguments that the commands for cases share."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from ....models.errors import KonsilError

Case = Annotated[Path, typer.Argument(metavar="CASE", help="The case folder.")]
Cases = Annotated[Path | None, typer.Argument(metavar="[FOLDER]", help="A folder of cases. Default: konsil-cases.")]
DataOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The data, if the case does not hold it.")]
NewDataOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="New data; or the case's own, if the case does not hold it.")
]
KnowledgeOption = Annotated[
    str | None, typer.Option(metavar="PLAN", help='Use another plan. "today" is the built-in plan as it is now.')
]
FingerprintOption = Annotated[
    str | None, typer.Option(metavar="HASH", help="The fingerprint, or a sign-off's receipt, that you kept.")
]
AllOption = Annotated[bool, typer.Option("--all", help="Show every difference, also in the values on the way.")]
PlanOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only cases of this plan.")]
SinceOption = Annotated[str | None, typer.Option(metavar="DATE", help="Only cases opened on or after this day.")]
UntilOption = Annotated[str | None, typer.Option(metavar="DATE", help="Only cases opened on or before this day.")]


def day(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text.strip())
    except ValueError:
        raise KonsilError(f'"{text}" is not a clear date. Write year-month-day, like 2026-03-31.') from None
