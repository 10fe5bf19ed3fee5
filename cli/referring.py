"""The first questions of a consultation whose plan is not yet known. There is no case folder until it is."""

import sys
from dataclasses import dataclass
from typing import Any

import typer

from ..expert.closing import close
from ..expert.consultation import Consultation
from ..expert.knowledge.wording import worded
from .dialogue import Dialogue
from .output import print_json
from .running import NEEDS_ANSWER
from .screen import Screen, quoted


class _FirstQuestions(Dialogue):
    def _accepts_result(self) -> bool:
        """There is no result to look at yet: the next plan goes on at once."""
        return super()._accepts_result() if self._failed else True


@dataclass(frozen=True)
class Reception:
    as_json: bool
    may_ask: bool
    reading: dict[str, Any]

    @property
    def _is_attended(self) -> bool:
        return self.may_ask and sys.stdin is not None and sys.stdin.isatty()

    def interview(self, consultation: Consultation) -> None:
        screen = Screen(stderr=self.as_json)
        if self._is_attended or not self.as_json:
            screen.say(f"Konsil: {consultation.plan.title}", "bold")
            consultation.watch(screen.tell, screen.progress)
        if self._is_attended:
            _FirstQuestions(consultation, screen, self.reading).run(ask_for_mode=False)
        else:
            consultation.proceed()
        if consultation.status == "concluded" and not self.as_json:
            screen.say()

    def end(self, consultation: Consultation) -> None:
        """For a consultation that led to no plan."""
        outcome, errors = close(consultation), Screen(stderr=True)
        question = outcome.question
        if question is None:
            Screen(stderr=self.as_json).say(outcome.headline)
        elif self._is_attended:
            errors.say("No case was opened, so nothing was saved.")
        elif question.type.kind == "data":
            errors.verbatim("Konsil needs the data. Run: konsil consult FILE")
        else:
            errors.say(f'Konsil needs an answer to "{question.key}" and cannot ask here: {question.text}')
            if question.options:
                errors.columns(question.options.items(), ("bold", ""))
            advised = f" Or add --defaults to take: {worded(question.recommended)}." * question.has_recommendation
            errors.verbatim(f"Add --set {quoted(f'{question.key}=ANSWER')}.{advised}")
        if self.as_json:
            print_json(outcome.to_data())
        if question and not self._is_attended:
            raise typer.Exit(NEEDS_ANSWER)
