"""Prints differences and the result of a robustness run."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ....expert.knowledge.wording import counted, listed
from ...screen import Screen

if TYPE_CHECKING:
    from ....expert.auditing.comparing import Difference

_TITLES = {
    "input": "What they started from",
    "threshold": "Thresholds and tables",
    "decision": "Decisions",
    "finding": "Findings",
    "conclusion": "Conclusions",
    "value": "Values on the way",
    "detail": "Details of the log",
}
_ON_THE_WAY = ("value", "detail")
_SHOWN = 15


def tell_differences(screen: Screen, found: Sequence["Difference"], sides: tuple[str, str], whole: bool) -> None:
    staged = sorted((item for item in found if item.stage), key=lambda item: item.kind in _ON_THE_WAY and not whole)
    for first in staged[:1]:
        again = f", round {first.round}" * (first.round > 1)
        screen.say(f'They first part at "{first.name}", in the stage "{first.stage}"{again}.')
    hides = not whole and any(item.kind not in _ON_THE_WAY for item in found)
    hidden = 0
    for kind, title in _TITLES.items():
        own = [item for item in found if item.kind == kind]
        shown = own if whole else [] if hides and kind in _ON_THE_WAY else own[:_SHOWN]
        hidden += len(own) - len(shown)
        if shown:
            screen.rule(title)
        for item in shown:
            again = f" (round {item.round})" * (item.round > 1)
            screen.say(f"{item.name}{again}: {item.about}" if item.about else item.name + again, "bold")
            for side, text in zip(sides, (item.before, item.after), strict=True) if item.before != item.after else ():
                screen.labelled(f"  {side}", text)
            if item.samples:
                such_as = ", such as" if item.samples > len(item.examples) else ":"
                screen.say(
                    f"It differs in {counted(item.samples, 'sample')}{such_as} {'; '.join(item.examples)}", "", 2
                )
    if hidden:
        screen.say(f"\nNot shown: {counted(hidden, 'more difference')}. To see everything, add --all.", "dim")


def tell_robustness(screen: Screen, result: dict[str, Any]) -> None:
    def trials(items: list[dict[str, Any]]) -> None:
        for item in items:
            for position, change in enumerate(item["changes"]):
                screen.labelled("  or" if position else "  If", change)
            screen.labelled("    then", item["result"])

    screen.say(result["summary"], "bold")
    if "holding" in result:
        screen.rule("Holds in every run" + " that concludes" * ("stopping" in result))
        screen.say(", ".join(result["holding"]))
    if "stopping" in result:
        screen.rule("Ends otherwise")
        trials(result["stopping"])
    if "hanging" in result:
        screen.rule("Hangs on one choice")
        for item in result["hanging"]:
            screen.say(f"{listed(item['names'])}: {item['value']}", "bold")
            if "always" in item:
                screen.labelled("  Always", listed(item["always"]))
            trials(item["on"])
    if "moving" in result:
        screen.rule("Figures that move")
        rows = ((m["name"], m["value"], f"from {m['low']} to {m['high']}", listed(m["with"])) for m in result["moving"])
        screen.columns(rows, ("bold", "", "", "dim"))
    if "failed" in result:
        screen.rule("Could not be tried")
        trials(result["failed"])
    if "tried" in result:
        screen.say(f"\nTried: {', '.join(item['name'] for item in result['tried'])}.", "dim")
    if "not_varied" in result:
        screen.say(f"Not moved, because the plan gives them no range: {', '.join(result['not_varied'])}.", "dim")
