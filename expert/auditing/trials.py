"""The single changes that a reasonable expert might have made to a case, and a run with each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from ...models.errors import KonsilError
from ..addresses import in_any_round, prefix_of
from ..cases.explaining import shown
from ..consultation import Consultation
from ..inference.checking import enter_table
from ..inference.questions import Question, same_answer
from ..inference.solver import Aside
from ..knowledge.literals import BadValue
from ..knowledge.plan import Ask, Constant, Variable
from ..knowledge.scope import Scope
from ..knowledge.values import plain_or_each
from ..presets import all_variables
from .carrying import Carried
from .running import Bench, Run

STEPS = 2  # values on each side of a threshold


@dataclass(frozen=True)
class Change:
    kind: Literal["answer", "threshold", "overruling", "seed"]
    key: str
    value: Any
    meaning: str
    was: str
    about: str | None = None

    def __str__(self) -> str:
        return f"{self.key} = {self.meaning}"


def changes_of(base: Run, steps: int = STEPS) -> list[Change]:
    variables = dict(all_variables(base.consultation.plan))
    found = [*_other_answers(base.consultation, variables), *_other_defaults(base, variables)]
    decisions = base.consultation.decisions
    for key, made in decisions.overrulings.items():
        if key in decisions.used:
            found.append(Change("overruling", key, None, "not overruled", shown(made.value or "overruled")))
    for name, (body, variable) in _thresholds(base, variables).items():
        values = [*_across(body["value"], variable, steps), *([body["changed_from"]] if "changed_from" in body else [])]
        others = (value for value in values if value is not None and value != body["value"])
        found += [
            Change("threshold", name, value, shown(value), shown(body["value"]), variable.about) for value in others
        ]
    if any("seed" in entry.body for entry in base.record.steps):
        seed = base.consultation.setting.seed
        found += [Change("seed", "the random seed", seed + n, str(seed + n), str(seed)) for n in range(1, steps + 1)]
    return list({(change.key, change.meaning): change for change in found}.values())


def without_range(base: Run) -> list[str]:
    """The thresholds and the tables of figures that the case read, but that cannot be moved."""
    variables = dict(all_variables(base.consultation.plan))
    names = (in_any_round(entry.body["name"]) for entry in base.record.steps if entry.kind in ("parameter", "table"))
    return [name for name in dict.fromkeys(names) if _has_fixed_figures(variables[name])]


def _has_fixed_figures(variable: Variable) -> bool:
    kinds = {type_.kind for type_ in (variable.type, *variable.type.fields.values())}
    return bool(kinds & {"number", "bands"}) and not getattr(variable.origin, "sensible", None)


def try_each(bench: Bench, changes: list[Change]) -> Iterator[tuple[Change, Run | KonsilError]]:
    case, tell, decisions = bench.case, bench.progress, bench.case.decisions()
    quiet = replace(bench, progress=lambda text: None, is_trial=True)
    for number, change in enumerate(changes, 1):
        tell(f"Trial {number} of {len(changes)}: {change}")
        carried = Carried.of(case, decisions)
        if change.kind == "overruling":
            del carried.overrulings[change.key]
        elif change.kind != "seed":
            carried.set(change.key, change.value)
        try:
            yield change, quiet.run(carried, seed=change.value if change.kind == "seed" else None)
        except KonsilError as error:
            yield change, error


def _thresholds(base: Run, variables: dict[str, Variable]) -> dict[str, tuple[dict[str, Any], Variable]]:
    bodies = {in_any_round(e.body["name"]): e.body for e in base.record.steps if e.kind == "parameter"}
    return {name: (body, variables[name]) for name, body in bodies.items()}


def _across(value: Any, variable: Variable, steps: int) -> Iterable[Any]:
    """Evenly from the value to each end of its range. A count stays whole. Of a choice, every label."""
    if variable.type.kind == "choice":
        return variable.type.choices
    ends = variable.origin.sensible if isinstance(variable.origin, Constant) else None
    if ends is None or not isinstance(value, int | float):
        return []
    ends = [end for end in ends if np.isfinite(end)]
    middle = min(max(value, min(ends, default=value)), max(ends, default=value)) if len(ends) == 2 else value
    points = [float(f"{point:.6g}") for end in ends for point in np.linspace(middle, end, steps + 1)]
    is_count = variable.type.whole or (all(end % 1 == 0 for end in (value, *ends)) and max(ends, default=0) > 1)
    return sorted({round(point) if is_count else point for point in points})


def _other_answers(consultation: Consultation, variables: dict[str, Variable]) -> Iterator[Change]:
    for key, (question, answer) in consultation.setting.asked.items():
        if question.is_checkpoint:
            options = _at_checkpoint(consultation, question)
        elif variable := variables.get(in_any_round(question.name)):
            options = _alternatives(consultation, question, variable)
        else:
            continue
        for option in options:
            try:
                value = question.read(option, "A trial")
            except BadValue:
                continue
            if not same_answer(value, answer.value):
                yield Change("answer", key, value, _told(question, value), _told(question, answer.value), question.text)


def _told(question: Question, value: Any) -> str:
    return question.worded(value) if value is None else shown(value)


def _at_checkpoint(consultation: Consultation, question: Question) -> list[Any]:
    """Konsil's own advice, and any new round that the plan offers with a change of its own. To stop tests nothing."""
    stages = consultation.inquiry_of(question).plan.stages
    name = question.name.removeprefix(prefix_of(question.name))
    options = next((stage.checkpoint.options for stage in stages if stage.checkpoint.id == name), {})
    return [question.recommended, *(label for label, option in options.items() if option.inputs)]


def _alternatives(consultation: Consultation, question: Question, variable: Variable) -> list[Any]:
    origin = variable.origin
    if not isinstance(origin, Ask) or origin.alternatives == () or question.maps_label:
        return []
    if question.item is not None and origin.for_each is None:  # It asks which column holds the variable.
        return []
    advised = [question.recommended] * (question.recommended is not None)
    if origin.alternatives is None:
        return advised and [*advised, *_choices(origin)]
    aside = Aside(consultation.inquiry_of(question))
    return advised + [
        value for table, item in origin.alternatives for value in aside.solve(_reader(aside, table, item))
    ]


def _reader(aside: Aside, table: Any, item: Any) -> Any:
    def read() -> list[Any]:
        scope = Scope(aside)
        if table and enter_table(scope, table) is None:
            return []
        values = plain_or_each(item.run(scope), item.type)
        return [value for value in (values if isinstance(values, list) else [values]) if value is not None]

    return read


def _choices(origin: Ask) -> Iterable[Any]:
    return (True, False) if origin.answer_type.kind == "boolean" else origin.answer_type.choices


def _other_defaults(base: Run, variables: dict[str, Variable]) -> Iterator[Change]:
    """An assessment asks nothing, but each default that it takes is a judgement call too."""
    for body in (entry.body for entry in base.record.steps if entry.body.get("default")):
        origin = variables[in_any_round(body["name"])].origin
        if isinstance(origin, Ask) and origin.alternatives is None and body["value"] is not None:
            others = (value for value in _choices(origin) if value != body["value"])
            yield from (Change("answer", body["name"], value, shown(value), shown(body["value"])) for value in others)
