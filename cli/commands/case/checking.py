"""The reviewer's commands: verify, replay, robustness and sign."""

import dataclasses
from typing import Annotated, Any

import typer

from ....models.errors import KonsilError
from ...output import JsonOption, harmless, print_json
from ...reading import reads_table
from .options import AllOption, Case, DataOption, FingerprintOption, KnowledgeOption, NewDataOption


def verify(case: Case, fingerprint: FingerprintOption = None, as_json: JsonOption = False) -> None:
    """Check that nothing in a case was changed."""
    from ....expert.cases import verifying
    from ....expert.cases.folder import case_path

    result = verifying.verify(case_path(case), fingerprint)
    if as_json:
        print_json({"intact": result.intact, **dataclasses.asdict(result)})
    elif result.intact:
        if result.withheld or result.left_out:
            print("This is an export without data. What remains of the case is intact.")
            print(
                harmless(withheld_line(result.withheld)), harmless(f"Left out: {', '.join(result.left_out)}."), sep="\n"
            )
            print("The export's receipt covers its shorter report. The case's fingerprint does not.")
        else:
            print(f"The case is intact: {result.entries} entries, sealed, and every recorded file is unchanged.")
        print(f"Fingerprint: {result.fingerprint}")
        for signoff in result.signoffs:
            print(harmless(signoff_line(signoff)), f"  Receipt: {signoff['receipt']}", sep="\n")
        if fingerprint is None:
            print("Only a fingerprint kept elsewhere shows that the whole case was not rewritten. Use --fingerprint.")
        else:
            print("It matches the hash that you gave.")
        if result.uncovered > bool(result.left_out):
            print("That hash does not cover what was added later. A sign-off's receipt covers all up to that sign-off.")
    else:
        print("The case does not verify.", *map(harmless, result.problems), sep="\n")
    if not result.intact:
        raise typer.Exit(1)


def withheld_line(kinds: dict[str, int]) -> str:
    counts = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
    return f"Entries whose content is withheld: {counts or 'none'}."


def signoff_line(signoff: dict[str, Any]) -> str:
    who = ", ".join(filter(None, (signoff["name"], signoff["role"])))
    line = f"{signoff['verdict'].capitalize()} by {who}, on {signoff['time'][:10]}. {signoff['comment'] or ''}"
    return " ".join(line.split())


def sign(
    case: Case,
    name: Annotated[str, typer.Option("--name", "--by", metavar="NAME", help="The reviewer's name.")],
    role: Annotated[str | None, typer.Option(metavar="TEXT", help="The reviewer's role or institute.")] = None,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="What was checked, or what is wrong.")] = None,
    reject: Annotated[bool, typer.Option("--reject", help="Record that you do not approve.")] = False,
    fingerprint: FingerprintOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a reviewer's sign-off to a sealed case."""
    from ....expert.cases import addenda
    from ....expert.cases.folder import case_path, read_log
    from ....expert.cases.verifying import signoffs_in

    addenda.sign(path := case_path(case), name, "rejected" if reject else "approved", role, comment, fingerprint)
    signoff = signoffs_in(log := read_log(path))[-1]
    if as_json:
        return print_json({"case": str(path), "fingerprint": log.fingerprint, **signoff})
    print(harmless(signoff_line(signoff)))
    print(f"The fingerprint is unchanged: {log.fingerprint}\nYour receipt: {signoff['receipt']}")
    return print('Keep the receipt elsewhere. With it, "konsil case verify --fingerprint" checks your sign-off too.')


@reads_table
def replay(
    case: Case,
    *,
    knowledge: KnowledgeOption = None,
    data: NewDataOption = None,
    tolerance: Annotated[
        float | None, typer.Option(metavar="SHARE", help="By what share two numbers may differ. Default: 1e-6.")
    ] = None,
    whole: AllOption = False,
    as_json: JsonOption = False,
    reading: dict[str, Any],
) -> None:
    """Work a case out again, and report each difference."""
    from ....expert.auditing import replaying
    from ....expert.auditing.tolerance import RELATIVE
    from ....expert.cases.folder import case_path
    from ....expert.knowledge.wording import counted, listed
    from ...screen import Screen
    from .telling import tell_differences

    if tolerance is not None and not 0 <= tolerance < 1:
        raise KonsilError("The tolerance is a share from 0 to under 1, such as 0.001.")
    screen, tolerance = Screen(stderr=as_json), RELATIVE if tolerance is None else tolerance
    with screen.working():
        result = replaying.replay(case_path(case), knowledge, data, reading, tolerance, screen.progress)
    found = result.differences
    if as_json:
        print_json({"identical": not found, **dataclasses.asdict(result)})
    else:
        used = " and ".join(
            ["today's knowledge" if knowledge == "today" else "that knowledge"] * bool(knowledge)
            + ["the new data"] * result.has_new_data
        )
        if result.is_exact:
            told = f"The replay differs from the case in {counted(len(found), 'place')}."
            screen.say(told if found else f"The replay agrees with the case in all {result.steps} steps.", "bold")
        else:
            counts = {kind: sum(d.kind == kind for d in found) for kind in ("decision", "finding", "conclusion")}
            changed = [counted(count, kind) for kind, count in counts.items() if count]
            told = f"{listed(changed)} would change" if changed else "no decision or conclusion would change"
            screen.say(f"With {used}, {told}.", "bold")
        tell_differences(screen, found, ("Case", "Replay"), whole)
        screen.say(f"\nNumbers count as equal if they differ by a share of less than {tolerance:g}.", "dim")
        for note in result.notes:
            screen.say(note)
    if found:
        raise typer.Exit(1)


def robustness(
    case: Case,
    steps: Annotated[int, typer.Option(min=1, max=20, help="How many values to try on each side of a threshold.")] = 2,
    save: Annotated[bool, typer.Option(help="Add the result to the case and its report.")] = True,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the conclusions that hang on one choice or threshold."""
    from ....expert.auditing import robustness as testing
    from ....expert.cases.addenda import add_after_seal
    from ....expert.cases.folder import REPORT, case_path
    from ...screen import Screen
    from .telling import tell_robustness

    path, screen = case_path(case), Screen(stderr=as_json)
    with screen.working():
        result = testing.robustness(path, data, steps, screen.progress)
    if not as_json:
        tell_robustness(screen, result)
    try:
        if save:
            add_after_seal(path, "robustness", dict(result))
            if not as_json:
                screen.verbatim(f"\nThe result is now in {path / REPORT}. The fingerprint is unchanged.")
    except KonsilError as error:
        save = False
        Screen(stderr=True).say(f"The result was not saved. {error}")
    if as_json:
        parts = ("holding", "hanging", "moving", "stopping", "failed", "tried", "not_varied")
        print_json({"case": str(path), "saved": save, **{part: [] for part in parts}, **result})
