"""How earlier cases were decided at a checkpoint, in the same situation.

The situation is the same if the plan, the checkpoint, the recommendation and the rules with a caution or a blocker are.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..addresses import in_any_round, prefix_of
from .folder import read_log
from .listing import Filter, list_cases
from .log import Entry, is_by_a_person

MAX_CASES = 300  # the newest of a plan
Situation = tuple[str, str, frozenset[str]]


@dataclass
class Precedent:
    """One way in which experts decided."""

    option: str
    cases: list[str] = field(default_factory=list)  # newest first
    reasons: list[tuple[str, str]] = field(default_factory=list)  # each with its case


def situation_at(checkpoint: dict[str, Any], steps: Iterable[Entry]) -> Situation:
    """`checkpoint` has the name, stage, round and recommendation, as its entry would."""
    prefix, round_ = prefix_of(checkpoint["name"]), checkpoint.get("round", 1)
    own = [e for e in steps if prefix_of(e.body["name"]) == prefix and e.body.get("round", 1) == round_]
    numbers = {entry.body["name"]: entry.body["number"] for entry in own if entry.kind == "stage"}
    rules = frozenset(
        in_any_round(entry.body["name"])
        for entry in own
        if numbers.get(entry.body.get("stage"), 0) <= numbers.get(checkpoint.get("stage"), 0)
        and any(finding["level"] in ("caution", "blocker") for finding in entry.body.get("findings", ()))
    )
    return in_any_round(checkpoint["name"]), str(checkpoint.get("recommended")), rules


class Precedents:
    """Only people's decisions in sealed cases count. A case that was revised gives way to its revision."""

    def __init__(self, folders: Iterable[Path], plan: str) -> None:
        self._folders, self._plan = {folder.resolve() for folder in folders if folder.is_dir()}, plan

    def at(self, checkpoint: dict[str, Any], steps: Iterable[Entry]) -> list[Precedent]:
        found: dict[str, Precedent] = {}
        for case, body in self._decided.get(situation_at(checkpoint, steps), ()):
            precedent = found.setdefault(str(body["value"]), Precedent(str(body["value"])))
            precedent.cases += [case] * (case not in precedent.cases)
            precedent.reasons += [(body["reason"], case)] if "reason" in body else []
        return sorted(found.values(), key=lambda precedent: -len(precedent.cases))

    @cached_property
    def _decided(self) -> dict[Situation, list[tuple[str, dict[str, Any]]]]:
        listed, read, revised = {}, {}, set()
        for folder in sorted(self._folders):
            with suppress(KonsilError):
                listed |= {case.fingerprint: case for case in list_cases(folder, Filter(self._plan))[0]}
        sealed = sorted((case for case in listed.values() if case.fingerprint), key=lambda c: c.date, reverse=True)
        for case in sealed[:MAX_CASES]:
            with suppress(KonsilError):  # A damaged case is no precedent, and must not disturb this one.
                if not (log := read_log(Path(case.case))).fault and case.review != "rejected":
                    revised.add(log.revised)
                    if checkpoints := (log := log.in_force()).picked(_was_decided):
                        read[case] = checkpoints, log.picked(_makes_a_situation)
        decided = defaultdict(list)
        for case, (checkpoints, steps) in read.items():
            for entry in checkpoints if case.fingerprint not in revised else ():
                decided[situation_at(entry.body, steps)].append((Path(case.case).name, entry.body))
        return decided


def _was_decided(kind: str, body: bytes) -> bool:
    return kind == "checkpoint" and is_by_a_person(body)


def _makes_a_situation(kind: str, body: bytes) -> bool:
    is_raised = b"\n  - level: caution\n" in body or b"\n  - level: blocker\n" in body
    return kind == "stage" or (is_raised and kind in ("check", "value", "action"))
