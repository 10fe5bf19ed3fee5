"""Registers actions, and reads their inputs and outputs from their type annotations.

A plan names an action as `family.name`. A family is a module of this package, or one that another installed
package offers under the entry point group `konsil.actions`. A plan can never name a module.
"""

import dataclasses
import importlib
import inspect
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Any, Generic, Literal, Protocol, TypeVar, Union, get_args, get_origin, get_type_hints

import numpy as np

from ..knowledge.types import BOOLEAN, DATA, DATE, LIST, NUMBER, TEXT, Type, Unknown
from ..tables import Table

Names = tuple[str, ...]
Numbers = np.ndarray  # one number for each row; NaN is unknown
SUPPLIED = ("seed", "progress")  # inputs that the shell fills in

_BUILT_IN = [module.name for module in iter_modules([str(Path(__file__).parent)])]
_SCALARS = {float: NUMBER, int: NUMBER, np.ndarray: NUMBER, bool: BOOLEAN, str: TEXT, date: DATE, Table: DATA}
_In = TypeVar("_In", contravariant=True)
_Out = TypeVar("_Out", covariant=True)
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Goal(Protocol, Generic[_In, _Out]):
    """A variable of the plan as a function of another. The result is None where the variable is unknown."""

    def __call__(self, value: _In, /) -> _Out | None: ...


class Result:
    """Base of a dataclass whose fields and properties a plan can read. Fields are logged; properties are lazy."""


class Columns(Result):
    """A result that a plan sees as a table. Each field or property is a column."""


@dataclasses.dataclass(frozen=True)
class Input:
    type: Type
    required: bool  # the plan must give it
    takes_unknown: bool  # as None; otherwise an unknown input makes the result unknown
    per_row: bool
    python: Any
    varies: Type | None = None  # for a goal, the type that the action passes in


@dataclasses.dataclass(frozen=True)
class Action:
    name: str
    function: Callable[..., Any]

    @cached_property
    def output(self) -> Type:
        return _type_of(get_type_hints(self.function)["return"])

    @cached_property
    def supplied(self) -> list[str]:
        return [name for name in inspect.signature(self.function).parameters if name in SUPPLIED]

    @cached_property
    def inputs(self) -> dict[str, Input]:
        hints, inputs = get_type_hints(self.function), {}
        for name, parameter in inspect.signature(self.function).parameters.items():
            if name not in SUPPLIED:
                hint = _without_unknown(hints[name])
                varies, result = get_args(hint) if get_origin(hint) is Goal else (None, hint)
                per_row = hint is np.ndarray or get_origin(hint) is Sequence
                inputs[name] = Input(
                    type=_type_of(result),
                    required=parameter.default is parameter.empty,
                    takes_unknown=NoneType in get_args(hints[name]),
                    per_row=per_row,
                    python=hint,
                    varies=varies and _type_of(varies),
                )
        return inputs


_ACTIONS: dict[str, Action] = {}


def action(name: str) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        _ACTIONS[name] = Action(name, function)
        return function

    return register


def find_action(name: str) -> Action | None:
    family = name.partition(".")[0]
    if family in _BUILT_IN:
        importlib.import_module(f".{family}", __package__)
    elif name not in _ACTIONS and family in _offered():
        _offered()[family].load()
    return _ACTIONS.get(name)


def action_names() -> list[str]:
    for family in (*_BUILT_IN, *_offered()):
        find_action(family)
    return sorted(_ACTIONS)


def _offered() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="konsil.actions")}


def _without_unknown(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (option for option in get_args(hint) if option not in (NoneType, Unknown))
    return hint


@cache
def _type_of(hint: Any) -> Type:
    hint = _without_unknown(hint)
    if hint in _SCALARS:
        return _SCALARS[hint]
    if hint == Names:
        return LIST
    if get_origin(hint) is Literal:
        return Type("choice", get_args(hint))
    if get_origin(hint) is Sequence:
        return _type_of(get_args(hint)[0])
    if not issubclass(hint, Result):
        return Type("object", python=hint)  # A plan can only pass it on to another action.
    hints = get_type_hints(hint)
    for name, member in inspect.getmembers(hint, lambda member: isinstance(member, property | cached_property)):
        hints[name] = get_type_hints(member.fget if isinstance(member, property) else member.func)["return"]
    fields = {name: _type_of(part) for name, part in hints.items() if not name.startswith("_")}
    return Type("table", fields=fields) if issubclass(hint, Columns) else Type("record", fields=fields, python=hint)
