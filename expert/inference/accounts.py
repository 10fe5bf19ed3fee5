"""Describes a settled variable in plain data, as the log keeps it and as `why` shows it."""

import dataclasses
import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..knowledge import plan as origins
from ..knowledge.scope import Scope
from ..knowledge.types import Type, Unknown
from ..knowledge.values import (
    Rows,
    Value,
    distinct_rows,
    is_known,
    part_of,
    plain,
    plain_each,
    row_count,
    some,
    spread,
    take,
    wrap_part,
)
from ..knowledge.wording import counted, number_text
from .questions import Answer, Question
from .settled import Proposal, Settled

MAX_TABLE_ROWS = 100  # a longer table is logged by its size
_LABELS_COUNTED = 12
_EMPTY = (None, [], {}, "")
_LONG_TEXT = 2000
_DIGITS = 12  # enough to check a result, and few enough that rounding noise does not show


def plain_data(item: Any, exactly: bool = False) -> Any:
    if item is None or type(item) in (str, bool, int):
        return item
    if isinstance(item, float):
        if not math.isfinite(item):
            return None if math.isnan(item) else number_text(item)
        item = float(item if exactly else f"{item:.{_DIGITS}g}")
        return int(item) if item.is_integer() and abs(item) < 1e15 else item
    if isinstance(item, tuple | list):
        return [plain_data(part, exactly) for part in item]
    if isinstance(item, Mapping):
        return {str(key): plain_data(part, exactly) for key, part in item.items()}
    return str(item)


def logged(value: Value, type_: Type, *, brief: bool = False) -> Any:
    """With `brief`, a table or a result is only named."""
    if (size := row_count(value)) is not None:
        return _summary(value, type_, size)
    item = plain(value, type_)
    if type_.kind == "text" and len(item or "") > _LONG_TEXT:
        return f"a text of {len(item):,} characters"
    if item is None or type_.is_simple or type_.kind == "bands":
        return plain_data(item)
    if isinstance(item, Rows):
        if brief or item.size > MAX_TABLE_ROWS:
            return str(item)
        columns = [plain_each(item.column(name), type_.fields[name], item.size) for name in item.stored]
        return {"columns": list(item.stored), "rows": plain_data(list(zip(*columns, strict=True)))}
    if type_.kind == "record" and not (brief and type_.python):
        names = [field.name for field in dataclasses.fields(item)] if type_.python else list(type_.fields)
        parts = {name: part_of(item, name) for name in names if name in type_.fields}
        return {
            name: f"unknown: {part.reason}"
            if isinstance(part, Unknown)
            else logged(wrap_part(part, type_.fields[name]), type_.fields[name])
            for name, part in parts.items()
        }
    return f"{item.name}, {counted(len(item.frame), 'row')}" if type_.kind == "data" else str(type_)


def _summary(value: Value, type_: Type, size: int) -> str:
    known = np.broadcast_to(is_known(value, type_), size)
    present, parts = take(spread(value, size), known), []
    if type_.kind == "number" and known.any():
        parts = [f"from {number_text(float(np.min(present.low)))} to {number_text(float(np.max(present.high)))}"]
    elif type_.kind in ("boolean", "choice", "text") and known.any():
        counts = label_counts(take(present, slice(1000)), type_)  # Names show at once that they are too many.
        counts = label_counts(present, type_) if size > 1000 and len(counts) <= _LABELS_COUNTED else counts
        if len(counts) <= _LABELS_COUNTED and (type_.kind != "text" or len(counts) < known.sum()):
            parts = [
                f"{count} {str(label).lower() if type_.kind == 'boolean' else label}" for label, count in counts.items()
            ]
    parts += [f"{size - known.sum()} unknown"] if not known.all() else []
    return counted(size, "row") + (f": {', '.join(parts)}" if parts else "")


def label_counts(value: Value, type_: Type) -> Counter[Any]:
    firsts, codes = distinct_rows([value])
    counts: Counter[Any] = Counter()
    for label, count in zip(
        plain_each(take(value, firsts), type_, len(firsts)), np.bincount(codes).tolist(), strict=True
    ):
        counts[label] += count
    return counts


def _at(value: Value, row: int | None) -> Value:
    return value if row is None else take(value, row)


def _holds_at(rows: Any, row: int | None) -> bool:
    return some(rows) if row is None or not rows.ndim else bool(rows[row])


def _read(scope: Scope, row: int | None) -> dict[str, Any]:
    return {text: logged(_at(value, row), type_, brief=True) for text, (value, type_) in scope.seen.items()}


def tidy(body: dict[str, Any]) -> dict[str, Any]:
    return {key: part for key, part in body.items() if key == "value" or part not in _EMPTY}


def account(settled: Settled, prefix: str, row: int | None = None) -> tuple[str, dict[str, Any]]:
    """The kind and the body of the variable's entry. With `row`, a per-sample variable is told for that sample."""
    variable, origin, how = settled.variable, settled.variable.origin, dict(settled.how)
    row = row if row_count(settled.value) is not None else None
    kind, body = "value", {"name": prefix + variable.name, "about": variable.about}
    body["value"] = logged(_at(settled.value, row), variable.type)
    body["unit"] = variable.unit if body["value"] is not None else None
    body["unknown_because"] = [text for rows, text in settled.reasons if _holds_at(rows, row)]
    read = _read(settled.scope, row) if not isinstance(origin, origins.Ask) or origin.for_each is None else {}
    if "set_by" in how:
        pass
    elif isinstance(origin, origins.Constant):
        kind = origin.kind
        if "changed_from" in how and plain_data(how["changed_from"]) == body["value"]:  # It was set to what it was.
            del how["changed_from"], how["source"]
    elif isinstance(origin, origins.Formula):
        body["formula"] = origin.expression.text
    elif isinstance(origin, origins.Call):
        kind, read, body["action"] = "action", {}, origin.action.name
        how["inputs"] = {name: _input(given, row) for name, given in how["inputs"].items()}
    elif isinstance(origin, origins.Concluded):
        body["rules"] = [proposal_account(p, prefix, row) for p in settled.proposals if _holds_at(p.rows, row)]
        if origin.otherwise and not any(rule["holds"] is not False for rule in body["rules"]):
            body["otherwise"] = origin.otherwise.text or body["value"]
    elif isinstance(origin, origins.Check):
        kind, body["check"] = "check", origin.title
        body["only_if"] = origin.only_if and origin.only_if.text
        body["for_each"] = origin.for_each and origin.for_each.text
        body["when"] = origin.rule.when and origin.rule.when.text
        if items := how.pop("rows", None):
            read = {name: _read(settled.scope, at) for name, at in list(items.items())[:MAX_TABLE_ROWS]}
    elif isinstance(origin, origins.Ask):
        how["not_asked"] = (
            how.get("not_asked") and origin.ask_if and f"It is asked only if {origin.ask_if.text}."
        ) or None
    body["columns"] = {name: expression.text for name, expression in variable.columns.items()}
    body |= {"read": read, "source": variable.source} | plain_data(how)
    by_rules = {name for proposal in settled.proposals for name in proposal.scope.uses}
    return kind, tidy(body | {"uses": [prefix + name for name in settled.scope.uses if name not in by_rules]})


def _input(given: Any, row: int | None) -> Any:
    if not isinstance(given, tuple):
        return given
    value, expression = given
    return logged(_at(value, row), expression.type) if expression.type.is_simple else expression.text


def proposal_account(proposal: Proposal, prefix: str, row: int | None) -> dict[str, Any]:
    rule, holds = proposal.rule, _at(proposal.holds, row)
    fired = holds.yes & (proposal.rows if row is None else True)
    outcome = f"in {counted(int(fired.sum()), 'row')}" if fired.ndim else plain(holds, Type("boolean"))
    body = {
        "rule": rule.id,
        "about": rule.about,
        "when": rule.when and rule.when.text,
        "holds": "unknown" if outcome is None else outcome,
        "formula": rule.value and rule.value.text,
        "priority": rule.priority or None,
        "read": _read(proposal.scope, row),
        "source": rule.source,
        "uses": [prefix + name for name in proposal.scope.uses],
    }
    return tidy(body)


def answer_account(question: Question, answer: Answer, prefix: str) -> dict[str, Any]:
    body = {
        "name": question.name,
        "item": question.item,
        "question": answer.text,
        "value": plain_data(answer.value, exactly=True),
        "meaning": question.worded(answer.value),
        "by": answer.by,
        "reason": answer.reason,
        "recommended": plain_data(answer.recommended, exactly=True),
        "because": question.because,
        "kept_from": answer.key if answer.key != question.key else None,
        "situation": answer.situation,
        "source": question.source,
        "uses": [prefix + name for name in question.uses],
    }
    return tidy(body)
