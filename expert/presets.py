"""Answers and overrulings given before a consultation starts: from Python, an answers file or options."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..models.errors import KonsilError, suggestion
from .addresses import in_any_round
from .inference.accounts import plain_data, tidy
from .inference.decisions import Decisions, Overruling, Preset
from .inference.questions import InColumn
from .knowledge.documents import parse_document, read_text
from .knowledge.places import KnowledgeError, Text
from .knowledge.plan import Ask, Check, Constant, FromColumn, Handover, Plan, Provided, Stated, Variable

_OVERRULE = "overrule"
_OVERRULING_KEYS = ("name", "value", "sample", "reason")


def read_answers(path: Path) -> dict[str, Any]:
    return parse_document(read_text(path), str(path))


def decisions_from(plan: Plan, answers: Mapping[str, Any]) -> Decisions:
    """Each answer is a value, `{value, reason}`, `{column}`, or for a repeated question a mapping by name."""
    if not isinstance(answers, Mapping):
        raise KonsilError('The answers must be a dictionary, such as {"purpose": "prediction"}.')
    decisions, settable = Decisions(presets=(presets := {})), dict(_settable(plan))
    for key, raw in answers.items():
        if key == _OVERRULE:
            for item in raw if isinstance(raw, list | tuple) else [raw]:
                overruling = _overruling(plan, key, item)
                decisions.overrulings[overruling.key] = overruling
            continue
        name, rest = _split(key, settable)
        if name not in settable:
            if (variable := dict(all_variables(plan)).get(name)) and not isinstance(variable.origin, Provided):
                raise _fault(key, f'Konsil works out "{name}", so it cannot be set. Overrule it, with a reason.')
            raise _fault(key, f'This plan has no question or parameter "{name}". {suggestion(name, settable)}')
        if rest.startswith("@") and isinstance(getattr(plan.variables.get(name), "origin", None), Constant):
            raise _fault(key, f'"{name}" is a parameter, so it is the same in every round. Remove "{rest}".')
        by_item = settable[name] and not rest.startswith(".")
        if by_item and not isinstance(raw, Mapping):
            raise _fault(key, f'"{name}" is asked once for each item. Answer each one as {name}.ITEM.')
        for item, answer in raw.items() if by_item else [(None, raw)]:
            full = name + rest if item is None else f"{name}.{item}{rest}"
            presets[full] = _preset(key, answer, full)
    return decisions


def takes_answer(plan: Plan, key: Any) -> bool:
    settable = dict(_settable(plan))
    return _split(key, settable)[0] in settable


def _split(key: Any, settable: Mapping[str, bool]) -> tuple[str, str]:
    """The name as the plan spells it, and the round and item that follow it."""
    name, rest = re.fullmatch(r"([^.]*?)((?:@\d+)?(?:\..*)?)", str(key), re.DOTALL).groups()  # type: ignore[union-attr]
    respelt = name.strip().lower().replace("-", "_").replace(" ", "_")
    return (respelt if name not in settable and respelt in settable else name), rest


def as_answers(decisions: Decisions) -> dict[str, Any]:
    """Plain data from which `decisions_from` makes the same presets again."""
    answers: dict[str, Any] = {
        key: plain_data({"value": p.value, "reason": p.reason} if p.reason else p.value, exactly=True)
        for key, p in decisions.presets.items()
    }
    given = [o for o in decisions.overrulings.values() if o.by == "given"]
    overrule = [tidy(plain_data({key: getattr(o, key) for key in _OVERRULING_KEYS}, exactly=True)) for o in given]
    return answers | ({_OVERRULE: overrule} if overrule else {})


def all_variables(plan: Plan, prefix: str = "") -> Iterator[tuple[str, Variable]]:
    for name, variable in plan.variables.items():
        yield prefix + name, variable
        if isinstance(variable.origin, Handover):
            yield from all_variables(variable.origin.plan, f"{prefix}{name}/")


def check_overruling(plan: Plan, overruling: Overruling) -> None:
    variables = dict(all_variables(plan))
    name = in_any_round(overruling.name)
    variable = variables.get(name) or variables.get(name.partition(".")[0])
    if variable is None:
        known = (known for known, variable in variables.items() if can_be_overruled(variable))
        raise KonsilError(f'There is no conclusion or blocker "{name}". {suggestion(name, known)}')
    if not can_be_overruled(variable):
        raise KonsilError(f'"{name}" is not a conclusion or a blocker, so it cannot be overruled.')
    if not overruling.reason.strip():
        raise KonsilError(f'Overruling "{name}" needs a reason. It goes into the record.')
    if overruling.value is None and not isinstance(variable.origin, Check):
        raise KonsilError(f'Overruling "{name}" needs the value that it should have.')


def can_be_overruled(variable: Variable) -> bool:
    if isinstance(variable.origin, Check):
        return variable.origin.level == "blocker"
    is_answer = isinstance(variable.origin, Ask) and not variable.measure.vocabulary  # A cell can be corrected.
    return variable.type.is_simple and not (is_answer or isinstance(variable.origin, Constant | Provided | Stated))


def _settable(plan: Plan, prefix: str = "") -> Iterator[tuple[str, bool]]:
    """Each name that takes an answer, and whether it is asked item by item."""
    for name, variable in plan.variables.items():
        origin = variable.origin
        if (
            isinstance(origin, Ask | FromColumn)
            or variable.measure.vocabulary
            or (isinstance(origin, Constant) and origin.kind == "parameter")
        ):
            yield prefix + name, isinstance(origin, Ask) and origin.for_each is not None
        elif isinstance(origin, Handover):
            yield from _settable(origin.plan, f"{prefix}{name}/")
            yield from _settable(origin.plan)
    for name in (*(stage.checkpoint.id for stage in plan.stages), "end_checkpoint"):
        yield prefix + name, False


def _fault(key: Any, message: str) -> KonsilError:
    return KnowledgeError(key.place, message) if isinstance(key, Text) else KonsilError(message)


def _preset(key: Any, raw: Any, name: str) -> Preset:
    place, reason = f'{key.place}, "{name}"' if isinstance(key, Text) else f'The answer for "{name}"', None
    if isinstance(raw, Mapping):
        if len(raw.keys() & {"value", "column"}) != 1 or raw.keys() - {"value", "column", "reason"}:
            raise _fault(key, f'Give "{name}" a value, or "value:" and "reason:", or "column:".')
        reason = str(raw.get("reason") or "").strip() or None
        raw = raw["value"] if "value" in raw else str(InColumn(raw["column"]))
    if hasattr(raw, "tolist"):  # numpy and pandas
        raw = raw.tolist()
    return Preset(sorted(raw, key=str) if isinstance(raw, set) else raw, reason, place)


def _overruling(plan: Plan, key: Any, raw: Any) -> Overruling:
    if not isinstance(raw, Mapping) or "name" not in raw or raw.keys() - set(_OVERRULING_KEYS):
        raise _fault(key, 'Each overruling has "name:" and "reason:", and may have "value:" and "sample:".')
    sample = None if raw.get("sample") is None else str(raw["sample"])
    overruling = Overruling(str(raw["name"]), str(raw.get("reason") or ""), raw.get("value"), sample, "given")
    try:
        check_overruling(plan, overruling)
    except KonsilError as error:
        raise _fault(raw["name"], str(error)) from None
    return overruling
