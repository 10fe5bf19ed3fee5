"""A question as any interface gets it, and an answer as the log keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ...models.errors import suggestion
from ..addresses import round_key
from ..knowledge.headers import folded
from ..knowledge.literals import BadValue, Range, read_value
from ..knowledge.types import Type
from ..knowledge.wording import worded

By = Literal["person", "given", "recommendation", "assumed"]
_NO_ANSWER = ("?", "unknown", "none", "i don't know", "don't know", "dont know")
COLUMN = "column:"


@dataclass(frozen=True)
class InColumn:
    """An answer that differs by sample, and stands in a column of the data."""

    column: str

    def __str__(self) -> str:
        return f"{COLUMN}{self.column}"


class ReasonNeeded(BadValue):
    pass


@dataclass(frozen=True)
class Question:
    name: str  # of the variable or the checkpoint
    text: str
    type: Type
    item: str | None = None  # for a question that is repeated by name
    options: Mapping[str, str] | None = None  # each allowed name, with what it means
    spellings: Mapping[str, str] | None = None  # other names of the options, folded
    maps_label: bool = False  # it asks what a label in a column stands for
    recommended: Any = None
    because: str | None = None
    help: str | None = None
    why: str | None = None
    skip_text: str | None = None  # if set, None is an answer
    essential: bool = False
    unit: str | None = None
    limits: Range | None = None
    columns: tuple[str, ...] = ()  # those that the answer may come from
    show: tuple[str, ...] = ()
    needs_reason: bool = False  # to depart from the recommendation
    is_checkpoint: bool = False
    overrules: tuple[str, ...] = ()  # the options that would go on past a blocker
    situation: str = ""  # a digest of the findings on which a checkpoint is decided
    source: str | None = None
    uses: tuple[str, ...] = ()
    needed_for: tuple[str, ...] = ()
    stage: str = ""
    round: int = 1
    since: int = 1  # the earliest round whose answer still counts
    earlier: "Answer | None" = field(default=None, compare=False)
    remark: str | None = None  # something to know before answering
    lapsed: bool = False  # a person departed from the recommendation here, and that answer no longer applies
    problem: str | None = None  # why an answer that was given cannot be used

    @property
    def id(self) -> str:
        return self.name if self.item is None else f"{self.name}.{self.item}"

    @property
    def key(self) -> str:
        return round_key(self.id, self.round)

    @property
    def has_recommendation(self) -> bool:
        return self.recommended is not None or self.skip_text is not None

    def read(self, raw: Any, reason: str | None = None) -> Any:
        """The value that `raw` stands for. Raises `BadValue` if it is not an answer to this question."""
        value = self._value(raw)
        if not reason and value in self.overrules:
            raise ReasonNeeded("Going on overrules a blocker, so a reason is needed.")
        if not reason and self.needs_reason and not self.is_recommended(value):
            raise ReasonNeeded("This differs from the recommendation, so a reason is needed.")
        return value

    def is_recommended(self, value: Any) -> bool:
        return same_answer(value, self.recommended)

    def worded(self, value: Any) -> str:
        if value is None:
            return self.skip_text or "unknown"
        if isinstance(value, InColumn):
            return f'as in the column "{value.column}"'
        if self.type.kind == "choice" and (meaning := (self.options or {}).get(value)):
            if self.is_checkpoint or folded(meaning).startswith(folded(value)):
                return meaning
            return f"{worded(value, self.type)} ({meaning[0].lower()}{meaning[1:]})"
        text = f"{value:.12g}" if isinstance(value, float) else worded(value, self.type)
        return f"{text} {self.unit}" if self.unit else text

    def _value(self, raw: Any) -> Any:
        text = str(raw).strip()
        offered = {name.casefold() for name in self.options or ()}
        means_no_answer = text.casefold() in _NO_ANSWER and text.casefold() not in offered
        if self.type.kind == "list" and text.casefold() == "none":
            means_no_answer = False
        if raw is None or (means_no_answer and (self.skip_text or text == "?")):
            if self.skip_text is None:
                raise BadValue("Konsil cannot go on without this answer.")
            return None
        if text.startswith(COLUMN) and self.columns and text.casefold() not in offered:
            name = text.removeprefix(COLUMN).strip()
            if name not in self.columns:
                raise BadValue(f'There is no column "{name}". {suggestion(name, self.columns)}')
            return InColumn(name)
        options = None if self.options is None else list(self.options)
        type_ = Type("choice", tuple(options)) if options and self.type.kind == "choice" else self.type
        return read_value(raw, type_, options, self.limits, self.spellings)


def same_answer(a: Any, b: Any) -> bool:
    if isinstance(a, tuple | list) and isinstance(b, tuple | list):
        return set(a) == set(b)
    return a == b or (a is not None and b is not None and str(a) == str(b))


@dataclass(frozen=True)
class Answer:
    value: Any
    by: By
    reason: str | None = None
    # What stood before the person who answered. If that changes, the answer may no longer apply.
    text: str = ""
    recommended: Any = None
    situation: str = ""
    key: str = ""  # with the round in which it was given

    @staticmethod
    def to(question: Question, value: Any, by: By, reason: str | None = None) -> "Answer":
        return Answer(value, by, reason, question.text, question.recommended, question.situation, question.key)


class Needed(Exception):
    """The consultation cannot go on until this question is answered."""

    def __init__(self, question: Question) -> None:
        self.question = question
