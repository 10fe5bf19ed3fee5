"""Finds rules that disagree, that leave a gap, or that can never hold.

The values that the conditions read are tried in all combinations: each choice, and each number at, between and
beyond the edges that it is compared with. The plan's own compiled conditions are run on that grid. A fault is
reported only with a combination that shows it, and only if the values in it can vary freely of each other.
"""

import ast
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from ..knowledge.bands import Bands
from ..knowledge.dependencies import upstream
from ..knowledge.expressions import CONSTANTS
from ..knowledge.faults import Fault
from ..knowledge.operators import identical
from ..knowledge.outline import Outline, Written, called, number_in
from ..knowledge.plan import Ask, Call, Check, Concluded, Constant, Formula, FromColumn, Rule, Variable
from ..knowledge.scope import Scope
from ..knowledge.values import Value, is_known, plain, spread, take, wrap_each
from ..knowledge.wording import listed, worded

MAX_COMBINATIONS = 200_000
_MAX_DEPTH = 20  # of formulas that are looked into


@dataclass
class _Reads:
    """What some conditions read. A formula that only compares is looked into; any other value is an input."""

    outline: Outline
    inputs: dict[str, set[float]] = field(default_factory=dict)  # with the edges of each number
    formulas: set[str] = field(default_factory=set)
    tests_unknown: bool = False  # The grid holds no unknown values, so it then misses some ways to hold.

    def take(self, written: Written, node: ast.expr, depth: int = 0) -> bool:
        """False if the expression does more than compare, so that no grid is sure to cover it."""
        match node:
            case ast.BoolOp() | ast.UnaryOp(op=ast.Not()) | ast.IfExp() | ast.List():
                parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
                return all(self.take(written, part, depth) for part in parts)
            case ast.Compare():
                return all(self._compared(written, *pair, depth) for pair in pairwise([node.left, *node.comparators]))
            case ast.Call(args=[number, table]) if called(node, "band"):
                bands = self._constant(written, table)
                return isinstance(bands, Bands) and self._cut(written, number, [edge for edge, _ in bands.edges])
            case ast.Call(args=[inner]) if called(node, "known", "surely", "possibly"):
                self.tests_unknown = True
                return self._cut(written, inner, []) or self.take(written, inner, depth)
            case ast.Name(id=name) if name not in CONSTANTS:
                return (variable := self.outline.variable(written, node)) is not None and self._label(variable, depth)
        return isinstance(node, ast.Name) or (isinstance(node, ast.Constant) and isinstance(node.value, str))

    def _compared(self, written: Written, left: ast.expr, right: ast.expr, depth: int) -> bool:
        for side, other in ((left, right), (right, left)):
            if isinstance(edge := self._constant(written, other), float):
                return self._cut(written, side, [edge])
        return self.take(written, left, depth) and self.take(written, right, depth)

    def _constant(self, written: Written, node: ast.expr) -> Any:
        variable = self.outline.variable(written, node)
        if variable and isinstance(variable.origin, Constant):
            return plain(variable.origin.value, variable.type)
        return number_in(node)

    def _cut(self, written: Written, node: ast.expr, edges: Sequence[float]) -> bool:
        variable = self.outline.variable(written, node)
        if variable is None or variable.type.kind != "number" or isinstance(variable.origin, Constant):
            return False
        self.inputs.setdefault(variable.name, set()).update(edges)
        return True

    def _label(self, variable: Variable, depth: int) -> bool:
        if variable.type.kind not in ("boolean", "choice") or isinstance(variable.origin, Constant):
            return False  # A case may set a parameter, so a switch that is off makes no rule dead.
        if variable.name in self.formulas or variable.name in self.inputs:
            return True
        formulas, trial = self.outline.formulas(variable.name), self.copy()
        if len(formulas) == 1 and depth < _MAX_DEPTH and trial.take(formulas[0], formulas[0].tree, depth + 1):
            self.inputs, self.tests_unknown = trial.inputs, trial.tests_unknown
            self.formulas = trial.formulas | {variable.name}
        else:
            self.inputs[variable.name] = set()
        return True

    def copy(self) -> "_Reads":
        inputs = {name: set(edges) for name, edges in self.inputs.items()}
        return _Reads(self.outline, inputs, set(self.formulas), self.tests_unknown)


@dataclass(frozen=True)
class _Fact:
    value: Value
    reasons: tuple[Any, ...] = ()


class _Grid:
    """Stands in for a solver. Each row is one combination of the inputs."""

    def __init__(self, variables: Mapping[str, Variable], domains: Mapping[str, Sequence[Any]]) -> None:
        self._variables, self._inputs, self.size = variables, list(domains), math.prod(map(len, domains.values()))
        positions = np.indices([len(domain) for domain in domains.values()]).reshape(len(domains), self.size)
        self._facts = {
            name: _Fact(wrap_each([domain[at] for at in column.tolist()], variables[name].type))
            for (name, domain), column in zip(domains.items(), positions, strict=True)
        }

    def fact(self, name: str) -> _Fact:
        if name not in self._facts:
            origin = self._variables[name].origin
            assert isinstance(origin, Constant | Formula)
            self._facts[name] = _Fact(origin.value if isinstance(origin, Constant) else self.run(origin.expression))
        return self._facts[name]

    def run(self, expression: Any) -> Value:
        with np.errstate(all="ignore"):
            return spread(expression.run(Scope(self)), self.size)  # pyright: ignore[reportArgumentType]

    def example(self, rows: np.ndarray) -> str:
        row = int(np.argmax(rows))
        values = {name: plain(take(self.fact(name).value, row), self._variables[name].type) for name in self._inputs}
        told = [f"{name} is {worded(value, style='.10g' * isinstance(value, float))}" for name, value in values.items()]
        return f"when {listed(told)}" if told else "in every case"


def rule_faults(outline: Outline) -> Iterator[Fault]:
    conditions = {str(rule.id): outline.written(rule.when) if rule.when else None for rule in outline.document.rules}
    for variable in outline.plan.variables.values():
        origin = variable.origin
        if isinstance(origin, Concluded):
            rules = [rule for level in origin.levels for rule in level]
            yield from _disagreements_and_gaps(outline, variable, origin, conditions)
        else:
            rules = [origin.rule] if isinstance(origin, Check) else []
        for rule in rules:
            reads = _Reads(outline)
            if (written := conditions[rule.id]) and reads.take(written, written.tree) and not reads.tests_unknown:
                grid = _grid(reads, everywhere=True)
                if grid and grid.run(rule.when).no.all():
                    message = (
                        f'Rule {rule.id} can never fire: no values meet "{" ".join(written.source.text.split())}".'
                    )
                    yield Fault.at(written.source.place(), "dead", f"{message} Check its signs and its thresholds.")


def _disagreements_and_gaps(
    outline: Outline, variable: Variable, origin: Concluded, conditions: Mapping[str, Written | None]
) -> Iterator[Fault]:
    reads, levels, is_whole = _Reads(outline), [], True
    for level in origin.levels:  # Below a rule that cannot be followed, nothing is sure.
        followed = []
        for rule in level:
            written, trial = conditions[rule.id], reads.copy()
            if written is None or trial.take(written, written.tree):
                reads = trial
                followed.append(rule)
        levels.append(followed)
        if not (is_whole := len(followed) == len(level)):
            break
    grid = _grid(reads, everywhere=False) if _vary_freely(outline, list(reads.inputs)) else None
    if grid is None:
        return
    still_open, always = np.ones(grid.size, dtype=bool), np.ones(grid.size, dtype=bool)
    for level in levels:
        holds = {rule: grid.run(rule.when) for rule in level if rule.when}
        fires = {rule: still_open & (holds[rule].yes if rule.when else always) for rule in level}
        for first, second in combinations(level, 2):
            if (both := fires[first] & fires[second] & _differ(grid, first, second, variable)).any():
                message = f"Rules {first.id} and {second.id} disagree about {variable.name} {grid.example(both)}."
                yield Fault.at(second.place, "overlap", f"{message} Narrow one, or give one a higher priority.")
        for rule in level:
            still_open = still_open & (holds[rule].no if rule.when else ~always)
    if is_whole and origin.otherwise is None and still_open.any():
        name = next(name for name in outline.document.variables if name == variable.name)
        advice = 'Add a rule or "otherwise:". If it is meant to be unknown, write "otherwise: {formula: unknown}".'
        yield Fault.at(name.place, "gap", f"No rule gives {name} a value {grid.example(still_open)}. {advice}")


def _differ(grid: _Grid, first: Rule, second: Rule, variable: Variable) -> Any:
    """A value that is worked out may need more than the grid holds. Two different formulas count as disagreeing."""
    assert first.value and second.value
    if first.value.text or second.value.text:
        return first.value.text != second.value.text
    one, other = grid.run(first.value), grid.run(second.value)
    return is_known(one, variable.type) & ~identical(one, other, variable.type)


def _vary_freely(outline: Outline, names: Sequence[str]) -> bool:
    """Two inputs are tied if one follows from the other, or both from a third or from the data."""
    variables = outline.plan.variables

    def roots(name: str) -> set[str]:
        origins = {read: variables[read].origin for read in upstream(outline.plan.links, [name])}
        return {"data" if isinstance(o, Call) else read for read, o in origins.items() if not isinstance(o, Constant)}

    given, sources = (
        {n for n in names if isinstance(variables[n].origin, Ask | FromColumn)},
        {n: roots(n) for n in names},
    )
    return all({a, b} <= given or sources[a].isdisjoint(sources[b]) for a, b in combinations(names, 2))


def _grid(reads: _Reads, everywhere: bool) -> _Grid | None:
    variables = reads.outline.plan.variables
    domains = {name: _domain(variables[name], edges, everywhere) for name, edges in reads.inputs.items()}
    return _Grid(variables, domains) if 0 < math.prod(map(len, domains.values())) <= MAX_COMBINATIONS else None


def _domain(variable: Variable, edges: set[float], everywhere: bool) -> Sequence[Any]:
    """Many numbers cannot be negative, and do not say so. So a negative one shows no fault, unless a rule names one."""
    if variable.type.kind != "number":
        return variable.type.choices or [True, False]
    low, high = variable.limits or (-math.inf if everywhere or min(edges, default=0) < 0 else 0, math.inf)
    marks = sorted(edges | {end for end in (low, high) if math.isfinite(end)}) or [0.0]
    points = {marks[0] - 1, *marks, *((a + b) / 2 for a, b in pairwise(marks)), marks[-1] + 1}
    if variable.type.whole:
        points = {float(step(point)) for point in points for step in (math.floor, math.ceil)}
    return sorted(point for point in points if low <= point <= high)
