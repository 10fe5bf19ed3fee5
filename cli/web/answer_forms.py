"""A question as a form, and the answer that a filled-in form gives."""

import hashlib
from dataclasses import dataclass
from typing import Any

from werkzeug.datastructures import MultiDict

from ...expert.inference.questions import InColumn, Question, same_answer
from ...expert.knowledge.literals import BadValue, range_text
from ...expert.knowledge.wording import worded
from ..choosing import if_not_known, options_in, options_of, recommended_options

_CHOSEN, NO_ANSWER = "=", "none"  # An option's value starts with the first, so it is never the second.
_LONGEST_REASON = 5000


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    meaning: str
    is_recommended: bool
    is_chosen: bool


@dataclass(frozen=True)
class AnswerForm:
    options: list[Option]
    text: str
    column: str
    reason: str
    hint: str
    stamp: str


def stamp_of(question: Question) -> str:
    """An answer counts only for the question as the person saw it."""
    seen = question.text, question.situation, list(question.options or ()), str(question.recommended), question.unit
    return hashlib.sha256(ascii(seen).encode()).hexdigest()[:16]


def form_for(question: Question, is_answered: bool, typed: MultiDict[str, str]) -> AnswerForm:
    """It is filled in with what was typed and refused, or the answer in force, or the recommendation."""
    earlier = question.earlier if is_answered else None
    value, column = earlier.value if earlier else question.recommended, ""
    if isinstance(value, InColumn):
        value, column = None, value.column
    advised, chosen = recommended_options(question), {_CHOSEN + name for name in options_in(question, value)}
    chosen = set(typed.getlist("option")) if typed else chosen or {NO_ANSWER}
    options = []
    for name, meaning in options_of(question).items():
        label, meaning = (meaning, "") if question.is_checkpoint else _labelled(name, meaning, question)
        options.append(Option(_CHOSEN + name, label, meaning, name in advised, _CHOSEN + name in chosen))
    if options and question.skip_text and question.type.kind != "list":
        options.append(
            Option(NO_ANSWER, question.skip_text, "", bool(question.because and not advised), NO_ANSWER in chosen)
        )
    return AnswerForm(
        options,
        typed.get("text", _as_typed(value)),
        typed.get("column", column),
        typed.get("reason", (earlier and earlier.reason) or ""),
        _hint(question),
        stamp_of(question),
    )


def _labelled(name: str, meaning: str, question: Question) -> tuple[str, str]:
    label = worded(name, question.type)
    if question.type.kind not in ("choice", "boolean"):
        return label, meaning
    if meaning and question.worded(name) == meaning:  # The meaning starts with the label.
        return meaning, ""
    return label.capitalize() if meaning or question.type.kind == "boolean" else label, meaning


def _as_typed(value: Any) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(value)
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else worded(value)


def _hint(question: Question) -> str:
    form = {"list": "Put a comma between the names.", "date": "Such as 2025-05-31."}.get(question.type.kind)
    limits = question.limits and f"A value {range_text(question.limits)} is taken for a slip."
    return " ".join(filter(None, (form, limits, question.skip_text and f"Empty means: “{question.skip_text}”.")))


def answer_in(form: MultiDict[str, str], question: Question) -> tuple[Any, str | None]:
    """The answer and its reason. Raises `BadValue` if they do not fit."""
    reason = " ".join(form.get("reason", "").split()) or None
    if len(reason or "") > _LONGEST_REASON:
        raise BadValue(f"A reason may have {_LONGEST_REASON:,} characters. Please shorten it.")
    if form.get("do") == "unknown":
        raw, own_reason = if_not_known(question)
        return raw, reason or own_reason
    raw = _raw(form, question)
    earlier = question.earlier
    if earlier and reason == earlier.reason and not same_answer(question.read(raw, "?"), earlier.value):
        reason = None  # It was the reason for another answer.
    question.read(raw, reason)
    return raw, reason


def _raw(form: MultiDict[str, str], question: Question) -> Any:
    if column := form.get("column"):
        return str(InColumn(column))
    if not options_of(question):
        text = form.get("text", "").strip()
        if not (text or question.skip_text or question.type.kind == "list"):
            raise BadValue("Please type an answer.")
        return text or (None if question.skip_text else [])
    values = form.getlist("option")
    names = [value.removeprefix(_CHOSEN) for value in values if value.startswith(_CHOSEN)]
    if question.type.kind == "list":
        return names
    if not any(values):
        raise BadValue("Please choose an answer.")
    return names[0] if names else None
