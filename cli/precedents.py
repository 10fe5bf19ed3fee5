"""Shows, at a checkpoint, how earlier cases were decided."""

from ..expert.addresses import prefix_of
from ..expert.cases.log import Entry
from ..expert.cases.precedents import Precedents
from ..expert.inference.questions import Question
from ..expert.knowledge.wording import counted
from .screen import Screen

_REASONS_SHOWN = 3


def tell_precedents(screen: Screen, precedents: Precedents, question: Question, steps: list[Entry]) -> None:
    place = {"name": question.name, "stage": prefix_of(question.name) + question.stage, "round": question.round}
    found = precedents.at(place | {"recommended": question.recommended}, steps)
    if found:
        screen.say("Earlier cases with the same cautions and blockers were decided like this:", "magenta", 2)
    for precedent in found:
        option = (question.options or {}).get(precedent.option) or precedent.option.replace("_", " ")
        screen.say(
            f"{option}: {counted(len(precedent.cases), 'case')} (the newest is {precedent.cases[0]})", "magenta", 4
        )
        reasons = dict(reversed(precedent.reasons))  # each with the newest case that gives it
        for reason in list(dict(precedent.reasons))[:_REASONS_SHOWN]:
            screen.say(f'"{reason}" ({reasons[reason]})', "dim", 6)
