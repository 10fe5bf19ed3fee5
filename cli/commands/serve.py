"""`konsil serve`."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", show_default="any free one")] = 0,
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Whether to open the browser.")] = True,
    plans: Annotated[
        list[Path] | None, typer.Option("--plan", metavar="PATH", help="Also offer this plan. Repeatable.")
    ] = None,
    folders: Annotated[
        list[Path] | None, typer.Option("--cases", metavar="DIR", help="Also list the cases here. Repeatable.")
    ] = None,
) -> None:
    """Work in your browser. Only you, on this computer, can reach the pages."""
    from ..web.server import run_server

    run_server(port, opens, plans or [], folders or [])
