"""The commands that make something from a case: resume, revise and cards."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ....models.errors import KonsilError
from ...answering import AnswersOption, DefaultsOption, OutOption, ReasonOption, SetOption, given_answers
from ...output import JsonOption, print_json
from ...reading import reads_table
from .options import Case, DataOption, KnowledgeOption, NewDataOption
from .reading import show

if TYPE_CHECKING:
    from ....expert.auditing.revising import Revision

_ASSESSED = "assessed.csv"


@reads_table
def resume(
    case: Case,
    *,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="The data, if the case has none yet.")] = None,
    sets: SetOption = None,
    reasons: ReasonOption = None,
    answers: AnswersOption = None,
    defaults: DefaultsOption = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Go on with an unfinished case."""
    from ....expert.cases.folder import case_path, read_log
    from ....expert.closing import restore_report
    from ....expert.opening import reopen, resume
    from ...running import run, show_files
    from ...screen import Screen

    path, given = case_path(case), given_answers(answers, sets, reasons)
    if read_log(path).fingerprint:
        if given:
            raise KonsilError(f'The case "{path}" is closed, so its answers cannot change. Use "konsil case revise".')
        if remade := restore_report(path, lambda: reopen(path, data)):
            Screen(stderr=as_json).verbatim(f"The report was missing. It is now in {remade}")
        if as_json:
            return show(path, as_json=True)
        Screen().say("This case is closed already.")
        return show_files(path, Screen())
    consultation = resume(path, data, reading, given, "defaults" if defaults else None)
    return run(consultation, as_json=as_json, may_ask=not defaults, ask_for_mode=False, reading=reading)


def cards(
    case: Case,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the files.")],
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write printable cards, in a file for each owner, such as a farm."""
    from ....expert.cases.folder import case_path, read_log, refuse_if_in_use
    from ....expert.opening import reopen
    from ....expert.reports.cards import write_cards
    from ...screen import Screen

    refuse_if_in_use(out)
    path, screen = case_path(case), Screen(stderr=as_json)
    with screen.working():
        consultation = reopen(path, data, progress=screen.progress)
        files = write_cards(consultation, read_log(path).fingerprint, out)
    if as_json:
        return print_json({"folder": str(out), "files": [{"file": name, "owner": of} for name, of in files.items()]})
    return screen.verbatim(f"Written in {out}: {', '.join(list(files)[:5])}{' and more' * (len(files) > 5)}")


@reads_table
def revise(
    case: Case,
    *,
    sets: SetOption = None,
    reasons: ReasonOption = None,
    answers: AnswersOption = None,
    lift: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Take an overruling back. Repeatable.")] = None,
    why: Annotated[str | None, typer.Option(metavar="TEXT", help="Why the case is revised.")] = None,
    knowledge: KnowledgeOption = None,
    data: NewDataOption = None,
    defaults: DefaultsOption = False,
    out: OutOption = None,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Change an answer, in a new case that cites the old one."""
    from ....expert.auditing import revising
    from ....expert.cases.folder import case_path
    from ...running import run
    from ...screen import Screen, quoted

    path, given = case_path(case), given_answers(answers, sets, reasons)
    has_changes = bool(given or lift or knowledge or data or reading)
    if not has_changes and (defaults or sys.stdin is None or not sys.stdin.isatty()):
        raise KonsilError(
            "Say what to change, such as --set NAME=VALUE. "
            f"For the names, run: konsil kb show {quoted(path / 'knowledge')}"
        )
    changes = {"why": why, "lift": tuple(lift or ()), "knowledge": knowledge, "data": data, "reading": reading}
    revision = revising.revise(path, given, out, defaults=defaults, **changes)
    consultation = revision.consultation
    assert consultation.folder is not None
    for note in revision.notes:
        Screen(stderr=True).say(f"Note: {note}")
    if consultation.decisions.mode == "batch":
        _assess_again(revision, consultation.folder.path, as_json)
    else:
        may_ask = not has_changes or consultation.decisions.mode != "defaults"
        run(consultation, as_json=as_json, may_ask=may_ask, ask_for_mode=False, reading=reading)
    if not as_json:
        Screen().verbatim(
            f"To see what changed, run: konsil case diff {quoted(path)} {quoted(consultation.folder.path)}"
        )


def _assess_again(revision: "Revision", folder: Path, as_json: bool) -> None:
    from dataclasses import asdict

    from ....expert.assessing import assess_file
    from ...running import tell_unused
    from ...screen import Screen

    if revision.file is None:
        revision.consultation.folder.discard()  # pyright: ignore[reportOptionalMemberAccess]
        raise KonsilError('This assessment was cut off before its data was recorded. Run "konsil assess" again.')
    screen, out = Screen(stderr=as_json), folder / _ASSESSED
    with screen.working():
        done = assess_file(
            revision.consultation, revision.file.path, asdict(revision.file.options), out, screen.progress
        )
    tell_unused(done.unused)
    if as_json:
        return print_json({"status": "concluded", "case": str(folder), "out": str(out), "conclusions": done.summary})
    return screen.verbatim(f"Written: {out}")
