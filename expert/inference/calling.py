"""Runs an action. Results are kept by action and inputs, so that changing an answer repeats no work."""

import dataclasses
import hashlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...models.progress import report
from ..actions.registry import Input
from ..addresses import round_key
from ..knowledge.plan import Call, GoalInput
from ..knowledge.types import Interval, Span, Type, Unknown
from ..knowledge.values import YES, Rows, Things, Value, exact_cells, plain, plain_each, wrap, wrap_part
from .settled import Settled

if TYPE_CHECKING:
    from .solver import Solver


@dataclasses.dataclass(frozen=True, eq=False)
class _Same:
    """Stands for one object in a key, and keeps it alive so that its id is not used again."""

    item: object

    def __hash__(self) -> int:
        return id(self.item)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.item is self.item


def fingerprint(value: Value) -> Any:
    if type(value) is Things:
        items = tuple(item if isinstance(item, str | tuple | None) else _Same(item) for item in value.items)
        return _digest(value.codes), items
    return tuple(map(_digest, value))


def _digest(cells: Any) -> bytes:
    return hashlib.blake2b(cells.tobytes()).digest() if cells.ndim else cells.tobytes()


def call(solver: "Solver", settled: Settled, origin: Call) -> None:
    action, scope = origin.action, settled.scope
    arguments: dict[str, Any] = {}
    key: list[Any] = [action.name]
    borrowed: dict[Any, Settled | None] = {}
    inputs = settled.how["inputs"] = {}
    for name, given in origin.inputs.items():
        wanted = action.inputs[name]
        if isinstance(given, GoalInput):
            scope.read(given.goal)
            arguments[name], inputs[name] = _as_function(solver, given, borrowed), dataclasses.asdict(given)
            key.append((name, solver.plan, given))
            continue
        value = scope.run_excused(given.run) if wanted.takes_unknown else given.run(scope)
        arguments[name], inputs[name] = _argument(value, wanted, solver), (value, given)
        key.append((name, fingerprint(value)))
        if isinstance(arguments[name], Interval | Span):
            scope.unknown_because(YES, f"{given.text} is not known exactly.")
            return
        if arguments[name] is None and not wanted.takes_unknown:
            return
    supplied = {"seed": solver.setting.seed, "progress": report}
    arguments |= {name: supplied[name] for name in action.supplied}
    if "seed" in action.supplied:
        settled.how["seed"] = solver.setting.seed
    earlier = [] if solver.memo is None else solver.memo.setdefault(tuple(key), [])
    for depended_on, result in earlier:  # noqa: B007
        if all(_state(getattr(solver, method)(name)) == was for (method, name), was in depended_on.items()):
            break
    else:
        if solver.memo is not None:
            report(settled.variable.about or action.name)
        result = action.function(**arguments | _without_clock(solver, settled))
        earlier.append(({need: _state(fact) for need, fact in borrowed.items()}, result))
    if isinstance(result, Unknown):
        scope.unknown_because(YES, result.reason)
    settled.value = wrap_part(result, action.output)


def _without_clock(solver: "Solver", settled: Settled) -> dict[str, Any]:
    """In a replay, a timed search runs to the work that the log records, or to its end if that is None."""
    key, done = round_key(solver.prefix + settled.variable.name, solver.round), solver.setting.work_done
    if not (solver.explains and key in done):
        return {}
    return {"time_limit": None} | ({} if done[key] is None else {"work_limit": done[key]})


def _state(fact: Settled | None) -> Any:
    return fact and fingerprint(fact.value)


def _as_function(solver: "Solver", given: GoalInput, borrowed: dict[Any, Any]) -> Callable[[Any], Any]:
    def goal(item: Any) -> Any:
        change = {given.varying: wrap(item, solver.plan.variables[given.varying].type)}
        found = solver.on_other_rows(given.goal, change, borrowed)
        return plain(found.value, found.variable.type)

    return goal


def _argument(value: Value, wanted: Input, solver: "Solver") -> Any:
    if wanted.per_row:
        return _cells(value, wanted.type, solver.samples())
    item = plain(value, wanted.type)
    if isinstance(item, Rows):
        names = [field.name for field in dataclasses.fields(wanted.python)]
        return wanted.python(**{n: _cells(item.column(n), wanted.type.fields[n], item.size) for n in names})
    return int(item) if wanted.python is int and isinstance(item, float) else item


def _cells(value: Value, type_: Type, size: int) -> Any:
    """An action gets only exact values."""
    if type_.kind == "number":
        return exact_cells(value, size)
    return [None if isinstance(item, Span) else item for item in plain_each(value, type_, size)]
