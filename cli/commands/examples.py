"""`konsil examples`: the tables of the demos and the tutorials, as files of the user's own."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from ..output import JsonOption, print_json


def examples(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="A new folder for them.")] = Path("examples"),
    as_json: JsonOption = False,
) -> None:
    """Copy the example tables into a folder."""
    from ...expert.cases.folder import refuse_if_in_use, writing_to
    from ...expert.examples import FOLDER
    from ..screen import Screen

    refuse_if_in_use(folder)
    files = [path.relative_to(FOLDER) for kind in ("csv", "md", "txt") for path in sorted(FOLDER.rglob(f"*.{kind}"))]
    with writing_to(folder):
        for file in files:  # Not copytree, which would pass on the rights of a read-only install.
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(FOLDER / file, folder / file)
    tables = [file.name for file in files if file.suffix == ".csv"]
    if as_json:
        return print_json({"folder": str(folder), "tables": tables})
    return Screen().say(f"The folder {folder} now holds {', '.join(tables)}. Its README.md gives their credits.")
