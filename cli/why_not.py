"""Prints the answer to "why not this value?"."""

from ..expert.auditing.why_not import WhyNot
from ..expert.knowledge.wording import counted
from .output import grid
from .screen import Screen


def tell_why_not(screen: Screen, answer: WhyNot) -> None:
    if answer.value == answer.wanted:
        return screen.say(f"{answer.name} is {answer.value} already.", "bold")
    screen.say(f"{answer.name} is {answer.value}. Why not {answer.wanted}?", "bold")
    for reason in answer.reasons:
        screen.say(reason, indent=4 if reason.startswith(("Here ", "Source: ", "If ", "It gives ")) else 2)
    if answer.table:
        screen.say()
        screen.console.print(grid(answer.table[0], answer.table[1:]), width=screen.width)
    if answer.would_give:
        screen.say("\nAny one of these changes gives that value:", "bold")
        for change in answer.would_give:
            screen.say(change, indent=2)
    elif answer.trials:
        screen.say(
            f"\nKonsil tried {counted(answer.trials, 'single change')} to answers and thresholds. None gives it."
        )
    return None
