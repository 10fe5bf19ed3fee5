"""The options that a question offers, and what a person means by a choice among them."""

import re
from collections.abc import Sequence
from typing import Any

from ..expert.inference.questions import Question
from ..expert.knowledge.literals import BadValue
from ..expert.knowledge.wording import worded

MODES = {
    "quick": ("Quick pass", "Only the essential questions. You can change what Konsil assumed afterwards."),
    "full": ("Full interview", "Every question, and a checkpoint after each stage."),
    "defaults": ("Let Konsil decide", "It takes each of its own recommendations, and asks only what it must."),
}
WHO_IN_SHORT = {"person": "you", "given": "given", "recommendation": "recommended", "assumed": "assumed"}


def options_of(question: Question) -> dict[str, str]:
    return {"yes": "", "no": ""} if question.type.kind == "boolean" else dict(question.options or {})


def recommended_options(question: Question) -> set[str]:
    return options_in(question, question.recommended)


def options_in(question: Question, value: Any) -> set[str]:
    """The options that make up an answer."""
    items = value if isinstance(value, tuple | list) else [value]
    return {worded(item) for item in items if item is not None}


def if_not_known(question: Question) -> tuple[Any, str | None]:
    """The answer and the reason that stand for "I don't know"."""
    if question.skip_text is not None:
        return None, None
    if question.recommended is None:
        raise BadValue("Konsil cannot guess this one.")
    return question.recommended, "I don't know, so I took the recommendation."


def why_asked(question: Question) -> list[str]:
    needed = f"Konsil needs it for this: {question.needed_for[0]}" if question.needed_for else None
    source = [f"Source: {question.source}"] if question.source else []
    return [question.why or needed or "The plan asks this at this stage.", *source]


def is_numbered(options: Sequence[str]) -> bool:
    """Options that are whole numbers themselves get no numbers, so that "2" means one thing only."""
    return not any(option.isdecimal() for option in options)


def chosen(typed: str, question: Question, default: object) -> object:
    """Numbers become names. A list also takes ranges, "all", and "without" or "with" to change the default."""
    options = list(options_of(question))
    if typed in options or not options:
        return typed
    if question.type.kind != "list":
        return _names(typed, options)[0] if typed.isdecimal() else typed
    if typed.casefold() in ("all", "none"):
        return options if typed.casefold() == "all" else []
    word, _, rest = typed.partition(" ")
    if word.casefold() not in ("with", "without"):
        return _names(typed, options)
    named, base = question.read(_names(rest, options), "?"), default if isinstance(default, tuple | list) else ()
    return [*base, *named] if word.casefold() == "with" else [name for name in base if name not in named]


def _names(typed: str, options: list[str]) -> list[str]:
    if typed.strip() in options:
        return [typed.strip()]
    names = []
    for part in re.split(r"[,;\s]+" if re.fullmatch(r"[\d\s,;-]+", typed) else "[,;]", typed.strip()):
        numbers = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part.strip())
        if not numbers or part.strip() in options or not is_numbered(options):
            names.append(part)
            continue
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if not 1 <= first <= last <= len(options):
            raise BadValue(f"{part.strip()} is not in the list. Choose from 1 to {len(options)}.")
        names += options[first - 1 : last]
    return names
