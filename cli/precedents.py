"""How earlier cases were decided at a checkpoint, in words for the terminal and the browser."""

from typing import NamedTuple

from ..expert.addresses import prefix_of
from ..expert.cases.folder import CASES
from ..expert.cases.precedents import Precedents
from ..expert.consultation import Consultation
from ..expert.inference.questions import Question
from ..expert.knowledge.wording import counted

INTRODUCTION = "Earlier cases with the same cautions and blockers were decided like this:"
_REASONS_SHOWN = 3


class Told(NamedTuple):
    decision: str
    reasons: list[str]


class EarlierCases:
    def __init__(self, consultation: Consultation) -> None:
        beside = [consultation.folder.path.resolve().parent] if consultation.folder else []
        self._journal, self._precedents = consultation.journal, Precedents([CASES, *beside], consultation.plan.name)

    def at(self, question: Question) -> list[Told]:
        if not question.is_checkpoint:
            return []
        place = {"name": question.name, "stage": prefix_of(question.name) + question.stage, "round": question.round}
        told = []
        for precedent in self._precedents.at(place | {"recommended": question.recommended}, self._journal.standing()):
            option = (question.options or {}).get(precedent.option) or precedent.option.replace("_", " ")
            newest = dict(reversed(precedent.reasons))  # each reason with the newest case that gives it
            reasons = [f'"{reason}" ({newest[reason]})' for reason in list(dict(precedent.reasons))[:_REASONS_SHOWN]]
            cases = f"{counted(len(precedent.cases), 'case')} (the newest is {precedent.cases[0]})"
            told.append(Told(f"{option}: {cases}", reasons))
        return told
