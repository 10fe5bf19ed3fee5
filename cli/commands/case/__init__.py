"""`konsil case`: work with recorded cases."""

import typer

from .checking import replay, robustness, sign, verify
from .continuing import cards, resume, revise
from .handing_over import export, report
from .listing import list_cases
from .reading import diff, show, why

app = typer.Typer(help="Work with recorded cases.", no_args_is_help=True, rich_markup_mode=None)
app.command("list")(list_cases)
for command in (show, why, verify, replay, robustness, sign, resume, revise, diff, cards, report, export):
    app.command()(command)
