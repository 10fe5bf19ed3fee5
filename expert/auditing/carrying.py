"""What people would have decided in a run that differs from theirs. Nobody is there to ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...models.errors import KonsilError
from ..cases.log import Entry
from ..inference.decisions import Decisions, Overruling, Preset
from ..inference.questions import Answer, Needed, Question, same_answer
from ..knowledge.literals import BadValue
from ..knowledge.plan import Plan
from ..presets import check_overruling, decisions_from
from ..stored import StoredCase, key_of


@dataclass
class Carried(Decisions):
    """Whoever followed the recommendation follows it again. Any other answer stays for as long as it fits.

    Nobody is taken to go on past a blocker that they never saw.
    """

    saw: Mapping[str, frozenset[str]] = field(default_factory=dict)  # what each checkpoint rested on

    @staticmethod
    def of(case: StoredCase, decisions: Decisions) -> "Carried":
        standing = case.journal.standing()
        checkpoints = (entry.body for entry in standing if entry.kind == "checkpoint")
        return Carried(
            presets=dict(decisions.presets),
            answers=dict(decisions.answers),
            overrulings={k: _carried(made, standing) for k, made in decisions.overrulings.items()},
            mode="batch" if decisions.mode == "batch" else "defaults",
            attended=True,  # so that a preset which no longer fits is no error
            saw={key_of(body): frozenset(map(_own_name, body.get("uses", ()))) for body in checkpoints},
        )

    def set(self, key: str, value: Any) -> None:
        self.answers.pop(key, None)
        self.presets[key] = Preset(value, "A trial of another answer.")

    def answer(self, question: Question) -> Answer:
        found = self.recall(question)
        if isinstance(found, Answer):
            return found
        if found.has_recommendation:
            return Answer.to(found, found.recommended, "recommendation")
        raise Needed(found)

    def _if_it_applies(self, earlier: Answer, question: Question) -> Answer | Question:
        if question.has_recommendation and same_answer(earlier.value, earlier.recommended):
            return question
        if earlier.value in question.overrules and not self.saw.get(earlier.key, frozenset()) >= {*question.uses}:
            return question
        try:
            return replace(earlier, value=question.read(earlier.value, earlier.reason or "As in the case."))
        except BadValue as error:
            return replace(question, problem=f"The earlier answer no longer fits. {error}")


def _carried(overruling: Overruling, standing: list[Entry]) -> Overruling:
    """It holds whatever Konsil says now, unless it had lapsed in the case itself."""
    name = overruling.name.partition(".")[0]
    own = [e for e in standing if e.body["name"] == name and e.body.get("round", 1) >= overruling.since]
    reached = {entry.body.get("round") for entry in own}
    stood = {e.body.get("round") for e in own if e.kind == "overruling" and e.body.get("sample") == overruling.sample}
    return replace(overruling, by="given", was=None) if stood == reached else replace(overruling)


def _own_name(address: str) -> str:
    return address.rpartition("/")[2]


def decisions_for(case: StoredCase, plan: Plan, *, has_new_data: bool) -> tuple[Decisions, list[str]]:
    """The case's decisions as far as they mean something in `plan`, and a note on each that does not."""
    notes = []

    def read(answers: Mapping[str, Any]) -> Decisions:
        kept = Decisions()
        for key, answer in answers.items():
            for part in answer if key == "overrule" and isinstance(answer, list) else [answer]:
                try:
                    kept.add(decisions_from(plan, {key: part}))
                except KonsilError as error:
                    notes.append(f"An answer was left out. {error}")
        return kept

    decisions = case.decisions(read)
    for key, overruling in list(decisions.overrulings.items()):
        try:
            check_overruling(plan, overruling)
            if has_new_data and overruling.sample is not None:
                raise KonsilError("It is about a sample of the old data.")
        except KonsilError as error:
            notes.append(f"The overruling of {key} was left out. {error}")
            del decisions.overrulings[key]
    return decisions, notes
