"""`konsil kb review`: the rules that experts overrule most."""

import dataclasses
from pathlib import Path
from typing import Annotated

import typer

from ..output import JsonOption, print_json
from .case.options import Cases, PlanOption, SinceOption, UntilOption, day

_REASONS_SHOWN = 5


def review(
    folder: Cases = None,
    plan: PlanOption = None,
    since: SinceOption = None,
    until: UntilOption = None,
    whole: Annotated[bool, typer.Option("--all", help="Show every reason.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List the rules that experts overrule most, with their reasons."""
    from ...expert.cases import reviewing
    from ...expert.cases.folder import CASES
    from ...expert.cases.listing import Filter
    from ...expert.knowledge.library import built_in_plans
    from ...expert.knowledge.wording import counted
    from ..screen import Screen

    if folder and str(folder) in built_in_plans() and not folder.exists():  # The other kb commands take a plan here.
        folder, plan = None, str(folder)
    screen, wanted = Screen(stderr=as_json), Filter(plan, since=day(since), until=day(until))
    with screen.working():
        has_cases = folder or CASES.exists()
        found = reviewing.review(folder or CASES, wanted, screen.progress) if has_cases else reviewing.Review(0, [], [])
    if as_json:
        return print_json(dataclasses.asdict(found))
    looked_at = f'Konsil read {counted(found.cases, "sealed case")} in "{folder or CASES}".'
    screen.say(f"{looked_at} {'Experts overruled it here:' if found.overruled else 'Nothing was overruled.'}", "bold")
    for item in found.overruled:
        by_rule = f", rule {item.rule}" if item.rule else ""
        screen.say(f"\n{item.name} ({item.kind}{by_rule}) in {item.plan}", "bold")
        if item.about:
            screen.say(item.about, "dim", 2)
        screen.say(f"Overruled in {item.cases} of the {counted(item.out_of, 'case')} in which it came up.", "", 2)
        for told in item.reasons if whole else item.reasons[:_REASONS_SHOWN]:
            change = "" if item.kind == "blocker" else f"{told['konsil']} → {told['expert']}. "
            reason = f'"{told["reason"]}"' if told["reason"] else "No reason was given."
            screen.say(f"{change}{reason} ({Path(told['case']).name})", "", 4)
        if not whole and len(item.reasons) > _REASONS_SHOWN:
            screen.say(f"There are {len(item.reasons) - _REASONS_SHOWN} more. To see them, add --all.", "dim", 4)
    for path in found.left_out:
        screen.say(f'"{path}" was left out, because its log is damaged.', "yellow")
    return None
