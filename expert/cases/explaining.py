"""Why a conclusion is what it is: the chain of rules, values and sources, read from the log's entries."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ...models.errors import KonsilError, suggestion
from ..knowledge.wording import counted, worded

Step = tuple[str, dict[str, Any]]  # the kind and the body of an entry
WHO = {
    "person": "Answered by the user",
    "given": "Given by the user beforehand",
    "recommendation": "Konsil's recommendation, taken unattended",
    "assumed": "Assumed in the quick pass",
}
MAX_DEPTH = 30
SUMMED_UP = re.compile(r"[\d,]+ rows?: ")  # how the log starts a value that differs by sample


@dataclass
class Explanation:
    name: str
    value: str
    lines: list[str]
    rests_on: list["Explanation"] = field(default_factory=list)
    table: list[str] = field(default_factory=list)  # its lines, if the value holds tables
    about: str | None = None
    further: list[str] = field(default_factory=list)  # what it rests on, where the chain was not followed so far

    def text(self, width: int = 110) -> str:
        return "\n".join([*self._indented("", "", width), *self.table])

    def __str__(self) -> str:
        return self.text()

    def _indented(self, branch: str, indent: str, width: int) -> Iterator[str]:
        inner = indent + ("│ " if self.rests_on else "  ")
        width = max(width, len(inner) + 50)
        yield from textwrap.wrap(
            f"{self.name}: {self.value}", width, initial_indent=branch, subsequent_indent=inner + "  "
        )
        for line in [*self.lines, *[f"This rests on {worded(self.further)}."] * bool(self.further)]:
            yield from textwrap.wrap(line, width, initial_indent=inner, subsequent_indent=inner + "  ")
        for child in self.rests_on:
            is_last = child is self.rests_on[-1]
            yield from child._indented(
                indent + ("└─" if is_last else "├─"), indent + ("  " if is_last else "│ "), width
            )


def explain(name: str, steps: Iterable[Step], depth: int = MAX_DEPTH) -> Explanation:
    """Each variable is explained once, as near to the top as it is used. Of several rounds, the last counts."""
    by_name: dict[str, list[Step]] = defaultdict(list)
    for kind, body in sorted(steps, key=lambda step: -step[1].get("round", 1)):
        own = by_name[body["name"]]
        if kind != "stage" and (not own or own[0][1].get("round") == body.get("round")):
            own.append((kind, body))
    by_name = {known: own for known, own in by_name.items() if own}
    if name not in by_name:
        raise KonsilError(f'Nothing called "{name}" was worked out in this case. {suggestion(name, by_name)}')
    top = _explained(name, by_name[name])
    top.table = [line for _, body in by_name[name] for line in _tables(body.get("value"))]
    level, seen = [top], {name}
    for remaining in range(min(depth, MAX_DEPTH), -1, -1):
        below = []
        for node in level:
            uses = dict.fromkeys(used for _, body in by_name[node.name] for used in _uses(body))
            new = [used for used in uses if used in by_name and used not in seen]
            if new and not remaining:
                node.further = new
            elif new:
                seen.update(new)
                node.rests_on = [_explained(used, by_name[used]) for used in new]
                below += node.rests_on
        level = below
    return top


def _uses(body: dict[str, Any]) -> list[str]:
    """Where a rule decides, the chain follows that rule. The rules that do not hold only quote their values."""
    rules = body.get("rules", ())
    deciding = [rule for rule in rules if rule["holds"] is not False] or rules
    return [name for part in (*deciding, body) for name in part.get("uses", ())]


def _is_table(value: Any) -> bool:
    return isinstance(value, dict) and [type(value.get(key)) for key in ("columns", "rows")] == [list, list]


def _cell(value: Any) -> str:
    return worded(value, style=", " if isinstance(value, list) else "")


def _tables(value: Any, title: str = "") -> Iterator[str]:
    if _is_table(value):
        rows = [
            value["columns"],
            *(list(map(_cell, row)) for row in value["rows"]),
        ]
        widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
        yield from ("", title) if title else ("",)
        yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    elif isinstance(value, dict):
        yield from (line for name, part in value.items() for line in _tables(part, name))


def shown(value: Any) -> str:
    if isinstance(value, dict):
        if _is_table(value):
            return f"a table of {counted(len(value['rows']), 'row')}"
        parts = [f"{name} {shown(part)}" for name, part in value.items() if not isinstance(part, dict)]
        return ", ".join(parts) or "a result with tables"
    return worded(value)


def outcome_of_check(body: dict[str, Any]) -> str:
    if body.get("applies") is False:
        return "does not apply"
    if body.get("findings"):
        return body["findings"][0]["level"]
    return "not confirmed" if body["value"] is None else "passed"


def _explained(name: str, steps: list[Step]) -> Explanation:
    value, lines = "", []
    for kind, body in sorted(steps, key=lambda step: step[0] == "overruling"):
        lines += _told(kind, body)
        if kind == "check":
            value = outcome_of_check(body)
        elif kind != "overruling" and "item" not in body:
            value = body.get("meaning") or _with_unit(body["value"], body.get("unit"))
    about = next((body["about"] for _, body in steps if "about" in body), None)
    return Explanation(name, value or "see below", list(dict.fromkeys(lines)), about=about)


def _with_unit(value: Any, unit: str | None) -> str:
    if unit and isinstance(value, str) and SUMMED_UP.match(value):
        return re.sub(r"from \S+ to [^\s,]+", lambda ends: f"{ends[0]} {unit}", value)
    return " ".join(filter(None, (shown(value), unit)))


def _told(kind: str, body: dict[str, Any]) -> Iterator[str]:
    if "about" in body:
        yield body["about"]
    if kind in ("answer", "checkpoint"):
        yield f'"{body["question"]}" {body["meaning"] + ", " if "item" in body else ""}{WHO[body["by"]]}.'
        if "because" in body and body["value"] == body.get("recommended"):
            yield body["because"]
        if body["value"] != body.get("recommended") and "recommended" in body:
            yield f"Konsil recommended: {shown(body['recommended'])}"
    elif kind == "overruling":
        where = f" in {body['sample']}" if "sample" in body else ""
        yield f"Overruled by the user{where}. Konsil had said: {body['was']}"
    elif kind == "action":
        inputs = ", ".join(f"{name} = {shown(value)}" for name, value in body.get("inputs", {}).items())
        yield f"Computed by {body['action']}({inputs})"
    for key, wording in _WORDING.items():
        if key in body:
            yield wording.format(shown(body[key]))
    yield from (f"Its column {name} is {formula}" for name, formula in body.get("columns", {}).items())
    for rule in sorted(body.get("rules", ()), key=lambda rule: rule["holds"] is False):
        if rule["holds"] is False:
            yield f"Rule {rule['rule']} does not hold: {rule.get('when')}. {next(evidence(rule), '')}"
            continue
        holds = {True: "holds", "unknown": "cannot be decided"}.get(rule["holds"], f"holds {rule['holds']}")
        yield f"Rule {rule['rule']} {holds}. {rule.get('about', '')}"
        yield from (f"  {word} {rule[key]}" for key, word in (("when", "If"), ("formula", "It gives")) if key in rule)
        yield from (f"  {line}" for line in evidence(rule))
    if "otherwise" in body:
        yield f"No rule holds, so it is {shown(body['otherwise'])}"
    yield from (finding["text"] for finding in body.get("findings", ()))
    yield from (f"Unknown because: {reason}" for reason in body.get("unknown_because", ()))
    yield from evidence(body)


_WORDING = {
    "set_by": "Set by {}",
    "changed_from": "Changed by the user from {}",
    "reason": "The user's reason: {}",
    "column": 'Read from the column "{}"',
    "converted": "{}",
    "default": "No answer was given, so this is the default.",
    "not_asked": "Not asked. {}",
    "plan": 'Concluded by the plan "{}"',
    "formula": "Formula: {}",
    "only_if": "Applies only if {}",
    "for_each": "Checked for each of {}",
    "when": "Fires when {}",
    "passed": "{}",
}


def evidence(body: dict[str, Any]) -> Iterator[str]:
    read = {name: value for name, value in body.get("read", {}).items() if name != body.get("formula")}
    if read:
        yield "Here " + "; ".join(f"{name} = {shown(value)}" for name, value in read.items())
    if "source" in body:
        yield f"Source: {body['source']}"
