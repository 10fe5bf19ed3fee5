"""All that people have decided. A consultation is a function of its plan, its data and these decisions."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...models.errors import KonsilError
from ..addresses import back_through_rounds, in_any_round, prefix_of, round_key
from ..knowledge.literals import BadValue
from .questions import Answer, By, Needed, Question, ReasonNeeded, same_answer

Mode = Literal["full", "quick", "defaults", "batch"]


@dataclass(frozen=True)
class Preset:
    """An answer given before the consultation starts."""

    value: Any
    reason: str | None = None
    place: str = ""


@dataclass
class Overruling:
    name: str  # a variable, or a rule with a blocker
    reason: str
    value: Any = None
    sample: str | None = None
    by: By = "person"
    was: str | None = None  # what a person overruled. If Konsil now says something else, the overruling lapses.
    since: int = 1  # the round in which it was made. Earlier rounds are not touched by it.

    @property
    def key(self) -> str:
        return self.name if self.sample is None else f"{self.name} in {self.sample}"


@dataclass
class Decisions:
    presets: dict[str, Preset] = field(default_factory=dict)
    answers: dict[str, Answer] = field(default_factory=dict)
    overrulings: dict[str, Overruling] = field(default_factory=dict)
    mode: Mode = "full"
    attended: bool = False  # a person is there to mend a preset that does not fit
    used: set[str] = field(default_factory=set)  # presets and overrulings

    def add(self, later: "Decisions") -> None:
        """Answers given later take the place of earlier ones."""
        self.presets |= later.presets
        self.overrulings |= later.overrulings
        self.answers = {key: answer for key, answer in self.answers.items() if key not in later.presets}

    def preset(self, key: str) -> Preset | None:
        """A bare name also reaches the plans that this one consults."""
        for spelling in (*back_through_rounds(key), key.removeprefix(prefix_of(key))):
            if spelling in self.presets:
                self.used.add(spelling)
                return self.presets[spelling]
        return None

    def items_given(self, name: str) -> list[str]:
        """The items of a repeated question that were answered beforehand."""
        return [key.removeprefix(f"{name}.") for key in self.presets if key.startswith(f"{name}.")]

    def overrulings_of(self, *names: str) -> list[Overruling]:
        wanted = set(map(in_any_round, names)) if self.overrulings else ()
        return [overruling for overruling in self.overrulings.values() if in_any_round(overruling.name) in wanted]

    def answer(self, question: Question) -> Answer:
        """Raises `Needed` if nobody has answered and the recommendation may not be taken."""
        found = self.recall(question)
        if isinstance(found, Answer):
            return found
        may_take = self.mode in ("defaults", "batch") or (self.mode == "quick" and not found.essential)
        if may_take and found.has_recommendation and not (found.problem or (found.lapsed and self.attended)):
            return Answer.to(found, found.recommended, "assumed" if self.mode == "quick" else "recommendation")
        raise Needed(found)

    def recall(self, question: Question) -> Answer | Question:
        """The answer that still applies, or else the question with a note of any answer that does not."""
        inherits = self.mode == "defaults" and not question.is_checkpoint
        for round_ in range(question.round, 0, -1):
            key, counts = round_key(question.id, round_), inherits or round_ >= question.since
            if earlier := next(filter(None, map(self.answers.get, back_through_rounds(key))), None):
                return self._if_it_applies(earlier, question) if counts else replace(question, earlier=earlier)
            if counts and (preset := self.preset(key)):
                try:
                    value = question.read(preset.value, preset.reason)
                except BadValue as error:
                    if round_ < question.since:  # It was meant for the question as it stood in an earlier round.
                        return question
                    if self.attended:
                        return replace(question, problem=str(error))
                    advice = f' Add --reason {key}="...", or "reason:" in the answers.'
                    advice = advice if isinstance(error, ReasonNeeded) else ""
                    raise KonsilError(f"{preset.place or question.id}: {error}{advice}") from None
                return replace(Answer.to(question, value, "given", preset.reason), key=key)
        return question

    def _if_it_applies(self, earlier: Answer, question: Question) -> Answer | Question:
        followed = same_answer(earlier.value, earlier.recommended)
        again = replace(question, earlier=earlier, lapsed=not followed)
        if (earlier.text, earlier.situation) != (question.text, question.situation):
            return again
        if followed and not question.is_recommended(earlier.recommended):
            return again
        try:
            return replace(earlier, value=question.read(earlier.value, earlier.reason))
        except BadValue as error:
            return replace(again, problem=f"Your earlier answer no longer fits. {error}" if self.attended else None)
