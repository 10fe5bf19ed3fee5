"""The options with which answers are given beforehand."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..models.errors import KonsilError

SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Give an answer. Repeatable.")]
ReasonOption = Annotated[
    list[str] | None, typer.Option("--reason", metavar="NAME=TEXT", help="Your reason for that answer. Repeatable.")
]
AnswersOption = Annotated[Path | None, typer.Option("--answers", metavar="FILE", help="A YAML file of answers.")]
DefaultsOption = Annotated[bool, typer.Option("--defaults", help="Ask nothing; take each recommended answer.")]
OutOption = Annotated[Path | None, typer.Option(metavar="DIR", help="The case folder. Default: in konsil-cases.")]


def given_answers(file: Path | None, sets: list[str] | None, reasons: list[str] | None) -> dict[str, Any]:
    """`--set` goes before the file."""
    from ..expert.presets import read_answers

    answers, values = dict(read_answers(file)) if file else {}, _pairs("--set", sets)
    for name, reason in _pairs("--reason", reasons).items():
        if name not in values:
            raise KonsilError(f'--reason names "{name}", but there is no --set {name}=... to go with it.')
        values[name] = {"value": values[name], "reason": reason}
    return {name: answer for name, answer in answers.items() if name not in values} | values


def _pairs(option: str, texts: list[str] | None) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for text in texts or ():
        name, sign, value = text.partition("=")
        if not sign:
            raise KonsilError(f'{option} needs a name, "=" and a value, with no spaces between. It got "{text}".')
        if pairs.setdefault(name.strip(), value) != value:
            raise KonsilError(f'{option} gives "{name}" twice. Give it once; separate the items of a list by commas.')
    return pairs
