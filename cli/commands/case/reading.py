"""The commands that tell what a case holds: show, why and diff."""

import dataclasses
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from ....models.errors import KonsilError
from ...output import JsonOption, print_json
from .checking import signoff_line, withheld_line
from .options import AllOption, Case, DataOption


def show(case: Case, as_json: JsonOption = False) -> None:
    """Tell what was asked, found and decided."""
    from ....expert.cases.folder import case_path, read_log
    from ....expert.cases.journal import stored_journal
    from ....expert.cases.verifying import signoffs_in

    path = case_path(case)
    log = read_log(path)
    journal = stored_journal(path, log)
    opened, outcome = journal.entries[0].body, journal.last("outcome") if log.fingerprint else None
    result = outcome.body if outcome else {"status": "waiting"}
    signoffs, tested, old = signoffs_in(log), journal.last("robustness"), opened.get("revises")
    withheld = dict(Counter(log.withheld.values()).most_common())
    if as_json:
        entries = [dataclasses.asdict(entry) for entry in journal.standing()]
        content = {"case": str(path), "plan": opened["plan"], "conclusions": {}, **result}
        content |= {"revises": old, "signoffs": signoffs, "robustness": tested and tested.body, "withheld": withheld}
        return print_json(content | {"fingerprint": log.fingerprint, "entries": entries})
    from ...screen import Screen, quoted

    screen = Screen()
    screen.say(opened["title"], "bold")
    screen.labelled("Opened", " by ".join(filter(None, (opened["date"], opened.get("user")))))
    if old:
        changed = f" Changed: {', '.join(old['changed'])}." if "changed" in old else ""
        screen.labelled("Revises", f"{old['case']}.{changed} {old.get('reason', '')}")
    for entry in (*filter(None, [journal.last("data")]), *journal.standing()):
        screen.tell(entry, own_answers=True)
    screen.rule({"concluded": "Result", "stopped": "Stopped", "waiting": "Not finished"}[result["status"]])
    if outcome is None:
        return screen.verbatim(f"To go on, run: konsil case resume {quoted(path)}")
    screen.say(result.get("headline", ""), "bold")
    if withheld:
        told = " The sender's word stands in for the result." * ("outcome" in withheld)
        screen.labelled("Export", f"It was made without the data. {withheld_line(withheld)}{told}")
    if tested:
        screen.labelled("Tested", tested.body["summary"])
    for signoff in signoffs:
        screen.labelled("Sign-off", signoff_line(signoff))
    screen.say('\n"Taken" marks a recommendation that Konsil took with nobody there to confirm it.', "dim")
    return screen.verbatim(f"Fingerprint: {log.fingerprint}")


def why(
    case: Case,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A conclusion, variable or rule.")] = None,
    sample: Annotated[str | None, typer.Option("--sample", "--row", help="A sample's name, or its row.")] = None,
    wanted: Annotated[str | None, typer.Option("--not", metavar="VALUE", help="Ask why it is not this value.")] = None,
    search: Annotated[bool, typer.Option(help="With --not, look for a single change that gives that value.")] = True,
    depth: Annotated[int, typer.Option(min=0, help="How many steps back to follow the chain.")] = 3,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the rules, values and sources behind a conclusion."""
    from ....expert.cases.explaining import explain
    from ....expert.cases.folder import case_path, read_log
    from ....expert.cases.journal import stored_journal
    from ...screen import Screen, quoted

    path = case_path(case)
    journal = stored_journal(path, log := read_log(path))
    standing, outcome = journal.standing(), journal.last("outcome")
    concluded = list(outcome.body.get("conclusions", ())) if outcome else []
    decided = [entry.body["name"] for entry in standing if entry.kind == "checkpoint"]
    asked_for = name or next(iter(concluded or decided[-1:]), None)
    if log.withheld and all(entry.body["name"] != asked_for for entry in standing):
        raise KonsilError('This export withholds that, or never had it. "konsil case show" tells what it holds.')
    if asked_for is None:
        raise KonsilError("This case has concluded nothing yet. Name the variable or rule to explain.")
    if wanted is not None:
        return _why_not(path, asked_for, wanted, sample, data, search, as_json)
    if sample is None:
        explanation = explain(asked_for, ((entry.kind, entry.body) for entry in standing), depth)
    else:
        from ....expert.opening import reopen

        explanation = reopen(path, data, sample).why(asked_for, sample, depth)
    if as_json:
        return print_json(dataclasses.asdict(explanation))
    screen = Screen()
    screen.verbatim(explanation.text(screen.width))
    if log.withheld:
        screen.say("\nThis export withholds some entries, so steps may be missing from the chain.")
    if sample is None and (given := journal.last("data")) and given.body.get("in_parts"):
        return screen.say(
            '\nThis sums up all the rows. For the reasons in one row, add --sample NAME or --sample "row 2".'
        )
    screen.verbatim(f"\nTo follow any name further, run: konsil case why {quoted(path)} NAME")
    return screen.say(f"The other conclusions are: {', '.join(concluded[1:])}.") if concluded[1:] and not name else None


def _why_not(
    path: Path, name: str, wanted: str, sample: str | None, data: Path | None, search: bool, as_json: bool
) -> None:
    from ....expert.auditing.why_not import why_not_in
    from ...screen import Screen
    from ...why_not import tell_why_not

    screen = Screen(stderr=as_json)
    with screen.working():
        answer = why_not_in(path, name, wanted, sample, data, search, screen.progress)
    print_json(dataclasses.asdict(answer)) if as_json else tell_why_not(screen, answer)


def diff(
    first: Annotated[Path, typer.Argument(metavar="CASE", help="A case folder.")],
    second: Annotated[
        Path | None,
        typer.Argument(metavar="[OTHER]", help="Another. Without it, a revision is set against its origin."),
    ] = None,
    whole: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show where two cases part."""
    from ....expert.auditing import diffing
    from ....expert.cases.folder import case_path
    from ...screen import Screen
    from .telling import tell_differences

    old, new = (case_path(first), case_path(second)) if second else diffing.with_origin(case_path(first))
    found = diffing.diff(old, new)
    if as_json:
        told = [dataclasses.asdict(difference) for difference in found]
        return print_json({"first": str(old), "second": str(new), "identical": not found, "differences": told})
    screen = Screen()
    screen.verbatim(f"First:  {old}\nSecond: {new}")
    if not found:
        return screen.say("The two cases have the same inputs, decisions, findings and conclusions.", "bold")
    tell_differences(screen, found, ("First", "Second"), whole)
    return (
        None
        if any(item.kind == "conclusion" for item in found)
        else screen.say("\nThe conclusions are the same.", "bold")
    )
