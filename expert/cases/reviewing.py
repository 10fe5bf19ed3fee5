"""Where experts set Konsil's judgement aside, over many cases. Those are the rules to look at again."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..addresses import in_any_round
from ..knowledge.wording import UNKNOWN
from .explaining import shown
from .folder import read_log
from .listing import Filter, list_cases
from .log import StoredLog, is_by_a_person

_NAME = re.compile(rb"body:\n  name: '?([^'\n]+)")
Subject = tuple[str, str, str]  # the kind, the name, and the rule if the name is that of a variable


@dataclass
class Overruled:
    plan: str
    kind: str  # blocker, conclusion, recommendation or threshold
    name: str
    rule: str | None
    about: str | None
    cases: int = 0
    out_of: int = 0  # the cases in which it came up
    reasons: list[dict[str, Any]] = field(default_factory=list)


@dataclass(frozen=True)
class Review:
    cases: int
    overruled: list[Overruled]
    left_out: list[str]  # cases whose log is damaged


def review(folder: Path, wanted: Filter, progress: Callable[[str], None] = lambda text: None) -> Review:
    """Only sealed cases count, each once. A case that was revised gives way to its revision."""
    listed, left_out = list_cases(folder, wanted)
    sealed, read, revised = {case.fingerprint: case for case in listed if case.fingerprint}, [], set()
    for number, case in enumerate(sealed.values(), 1):
        progress(f"Case {number:,} of {len(sealed):,}")
        try:
            if (log := read_log(Path(case.case))).fault:
                raise KonsilError(log.fault)
            read.append((case, _met(log := log.in_force()), list(_departures(log))))
            revised.add(log.revised)
        except KonsilError:
            left_out.append(case.case)
    read = [item for item in read if item[0].fingerprint not in revised]
    found: dict[tuple[str, Subject], Overruled] = {}
    met = Counter((case.plan, name) for case, names, _ in read for name in names)
    for case, _, departures in read:
        for (kind, name, rule), about, told in departures:
            new = Overruled(case.plan, kind, name, rule or None, about, out_of=met[case.plan, name])
            item = found.setdefault((case.plan, (kind, name, rule)), new)
            item.cases += not item.reasons or item.reasons[-1]["case"] != case.case
            if (cited := told | {"case": case.case}) not in item.reasons[-1:]:  # A later round repeats it.
                item.reasons.append(cited)
    ranked = sorted(found.values(), key=lambda item: (-item.cases, item.out_of, item.plan, item.name))
    return Review(len(read), ranked, left_out)


def _met(log: StoredLog) -> set[str]:
    """The names of the variables and questions that came up, and of the checks that raised a finding."""
    bodies = (m["body"] for m in log.matches if m["kind"] != b"check" or b"\n  findings:" in m["body"])
    return {sys.intern(in_any_round(found[1].decode(errors="replace"))) for found in map(_NAME.match, bodies) if found}


def _may_depart(kind: str, body: bytes) -> bool:
    if kind in ("answer", "checkpoint"):
        return is_by_a_person(body) and (kind == "checkpoint" or b"\n  reason:" in body)
    return kind == "overruling" or (kind == "parameter" and b"\n  changed_from:" in body)


def _departures(log: StoredLog) -> Iterator[tuple[Subject, str | None, dict[str, Any]]]:
    """An answer of fact, such as the crop, departs from nothing. So an answer counts only if it has a reason."""
    entries = log.picked(_may_depart)
    past_blockers = {(e.body.get("at"), e.body.get("round")) for e in entries if e.kind == "overruling"}
    for entry in entries:
        body, name = entry.body, in_any_round(entry.body["name"])
        told = {"reason": body.get("reason")}
        if entry.kind == "overruling":
            step = _step(log, body["name"], body.get("round"))
            told |= {"konsil": body["was"], "expert": body.get("meaning", "went on")}
            about, rule = step.get("check") or step.get("about"), str(body.get("rule", ""))
            yield ("conclusion" if "meaning" in body else "blocker", name, rule), about, told
        elif entry.kind == "parameter":
            if body["value"] != body.get("changed_from"):
                told |= {"konsil": shown(body.get("changed_from")), "expert": shown(body["value"])}
                yield ("threshold", name, ""), body.get("about"), told
        elif (name.rpartition("/")[2], body.get("round")) in past_blockers:  # It is counted under the blocker.
            continue
        elif shown(body.get("recommended")) != UNKNOWN and _items(body["value"]) != _items(body["recommended"]):
            steps = (_step(log, used, body.get("round")) for used in body.get("uses", ()))
            advice = next((step for step in steps if step.get("value") == body["recommended"]), {})
            told |= {"konsil": shown(body["recommended"]), "expert": shown(body["value"])}
            yield ("recommendation", name, _deciding_rule(advice)), body["question"], told


def _items(value: Any) -> set[str]:
    return set(map(str, value if isinstance(value, list) else [value]))


def _step(log: StoredLog, name: str, round_: int | None) -> dict[str, Any]:
    def is_it(kind: str, body: bytes) -> bool:
        return kind in ("value", "check") and (found := _NAME.match(body)) is not None and found[1] == name.encode()

    return next((entry.body for entry in log.picked(is_it) if entry.body.get("round") == round_), {})


def _deciding_rule(step: dict[str, Any]) -> str:
    return next((rule["rule"] for rule in step.get("rules", ()) if rule["holds"] is True), "")
