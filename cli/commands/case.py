"""`konsil case`: work with recorded cases."""

import dataclasses
from pathlib import Path
from typing import Annotated, Any

import typer

from ...models.errors import KonsilError
from ..answering import AnswersOption, DefaultsOption, ReasonOption, SetOption, given_answers
from ..output import JsonOption, print_json
from ..reading import reads_table

app = typer.Typer(help="Work with recorded cases.", no_args_is_help=True, rich_markup_mode=None)
Case = Annotated[Path, typer.Argument(metavar="CASE", help="The case folder.")]
DataOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The data, if the case does not hold it.")]


@app.command()
def show(case: Case, as_json: JsonOption = False) -> None:
    """Tell what was asked, found and decided."""
    from ...expert.cases.folder import case_path, read_log
    from ...expert.cases.journal import stored_journal

    path = case_path(case)
    log = read_log(path)
    journal = stored_journal(path, log)
    opened, outcome = journal.entries[0].body, journal.last("outcome") if log.fingerprint else None
    result = outcome.body if outcome else {"status": "waiting"}
    if as_json:
        entries = [dataclasses.asdict(entry) for entry in journal.standing()]
        content = {"case": str(path), "plan": opened["plan"], "conclusions": {}, **result}
        return print_json(content | {"fingerprint": log.fingerprint, "entries": entries})
    from ..screen import Screen, quoted

    screen = Screen()
    screen.say(opened["title"], "bold")
    screen.labelled("Opened", " by ".join(filter(None, (opened["date"], opened.get("user")))))
    for entry in (*filter(None, [journal.last("data")]), *journal.standing()):
        screen.tell(entry, own_answers=True)
    screen.rule({"concluded": "Result", "stopped": "Stopped", "waiting": "Not finished"}[result["status"]])
    if outcome is None:
        return screen.verbatim(f"To go on, run: konsil case resume {quoted(path)}")
    screen.say(result.get("headline", ""), "bold")
    screen.say('\n"Taken" marks a recommendation that Konsil took with nobody there to confirm it.', "dim")
    return screen.verbatim(f"Fingerprint: {log.fingerprint}")


@app.command()
def why(
    case: Case,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A conclusion, variable or rule.")] = None,
    sample: Annotated[str | None, typer.Option("--sample", "--row", help="A sample's name, or its row.")] = None,
    depth: Annotated[int, typer.Option(min=0, help="How many steps back to follow the chain.")] = 3,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the rules, values and sources behind a conclusion."""
    from ...expert.cases.explaining import explain
    from ...expert.cases.folder import case_path, read_log
    from ...expert.cases.journal import stored_journal
    from ..screen import Screen, quoted

    path = case_path(case)
    journal = stored_journal(path, read_log(path))
    standing, outcome = journal.standing(), journal.last("outcome")
    concluded = list(outcome.body.get("conclusions", ())) if outcome else []
    decided = [entry.body["name"] for entry in standing if entry.kind == "checkpoint"]
    asked_for = name or next(iter(concluded or decided[-1:]), None)
    if asked_for is None:
        raise KonsilError("This case has concluded nothing yet. Name the variable or rule to explain.")
    if sample is None:
        explanation = explain(asked_for, ((entry.kind, entry.body) for entry in standing), depth)
    else:
        from ...expert.opening import reopen

        explanation = reopen(path, data, sample).why(asked_for, sample, depth)
    if as_json:
        return print_json(dataclasses.asdict(explanation))
    screen = Screen()
    screen.verbatim(explanation.text(screen.width))
    if sample is None and (given := journal.last("data")) and given.body.get("in_parts"):
        return screen.say(
            '\nThis sums up all the rows. For the reasons in one row, add --sample NAME or --sample "row 2".'
        )
    screen.verbatim(f"\nTo follow any name further, run: konsil case why {quoted(path)} NAME")
    return screen.say(f"The other conclusions are: {', '.join(concluded[1:])}.") if concluded[1:] and not name else None


@app.command()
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
    from ...expert.cases.folder import case_path, read_log
    from ...expert.closing import restore_report
    from ...expert.opening import reopen, resume
    from ..running import run, show_files
    from ..screen import Screen

    path, given = case_path(case), given_answers(answers, sets, reasons)
    if fingerprint := read_log(path).fingerprint:
        if given:
            raise KonsilError(f'The case "{path}" is closed, so its answers cannot change. Start a new case.')
        restore_report(path, fingerprint, lambda: reopen(path, data))
        if as_json:
            return show(path, as_json=True)
        Screen().say("This case is closed already.")
        return show_files(path, Screen())
    consultation = resume(path, data, reading, given, "defaults" if defaults else None)
    return run(consultation, as_json=as_json, may_ask=not defaults, ask_for_mode=False, reading=reading)


@app.command()
def cards(
    case: Case,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the files.")],
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write printable cards, in a file for each owner, such as a farm."""
    from ...expert.cases.folder import case_path, read_log, refuse_if_in_use
    from ...expert.opening import reopen
    from ...expert.reports.cards import write_cards
    from ..screen import Screen

    refuse_if_in_use(out)
    path, screen = case_path(case), Screen(stderr=as_json)
    with screen.working():
        consultation = reopen(path, data)
        consultation.setting.progress = screen.progress
        files = write_cards(consultation, read_log(path).fingerprint, out)
    if as_json:
        return print_json({"folder": str(out), "files": [{"file": name, "owner": of} for name, of in files.items()]})
    return screen.verbatim(f"Written in {out}: {', '.join(list(files)[:5])}{' and more' * (len(files) > 5)}")


@app.command()
def verify(
    case: Case,
    fingerprint: Annotated[str | None, typer.Option(metavar="HASH", help="The fingerprint that you kept.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Check that nothing in a case was changed."""
    from ...expert.cases import verifying
    from ...expert.cases.folder import case_path
    from ..output import harmless

    result = verifying.verify(case_path(case), fingerprint)
    if as_json:
        print_json({"intact": result.intact, **dataclasses.asdict(result)})
    elif result.intact:
        print(f"The case is intact: {result.entries} entries, sealed, and every recorded file is unchanged.")
        print(f"Fingerprint: {result.fingerprint}")
        if fingerprint is None:
            print("Only a fingerprint kept elsewhere shows that the whole case was not rewritten. Use --fingerprint.")
    else:
        print("The case does not verify.", *map(harmless, result.problems), sep="\n")
    if not result.intact:
        raise typer.Exit(1)
