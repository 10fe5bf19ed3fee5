"""Checks an expression's names and types, and turns it into a function of a scope.

Only the constructs in `_BUILDERS` exist. A dot reaches only declared parts, and a call only the listed functions.
"""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from ...models.errors import suggestion
from . import aggregates, arithmetic, functions, logic, lookups, measuring
from .places import KnowledgeError, Place
from .scope import Frame, Operand, Run, Scope
from .syntax import Source
from .types import BOOLEAN, LIST, NUMBER, TEXT, UNKNOWN, Type
from .typing_rules import aligned, converted, single, unified
from .values import Value, is_known, lifted, some, wrap

THIS = "this"  # the row at hand
CONSTANTS = {"true": (True, BOOLEAN), "false": (False, BOOLEAN), "unknown": (None, UNKNOWN)}
FUNCTIONS = {**functions.FUNCTIONS, **aggregates.FUNCTIONS, **measuring.FUNCTIONS}


class Vocabulary(Protocol):
    def names(self) -> Collection[str]: ...
    def type_of(self, name: str) -> Type | None: ...
    def keyed_table(self, name: str) -> "lookups.KeyedTable | None": ...
    def units_of(self, name: str) -> Mapping[str, float]: ...
    def source_of(self, name: str) -> str | None: ...
    def finding_rules(self) -> Sequence[str]: ...


@dataclass(frozen=True)
class Expression:
    text: str
    type: Type
    run: Run
    needs: tuple[str, ...] = ()  # the variables that it reads first, whatever their values


class Links:
    """What a definition depends on; the cycle check and what-if runs go by these."""

    def __init__(self) -> None:
        self.reads: dict[str, Callable[[], Place]] = {}
        self.what_ifs: list[tuple[str, frozenset[str]]] = []


class Compiler:
    """Compiles one expression. `frame` is the table whose columns it may name directly."""

    def __init__(
        self,
        source: Source,
        vocabulary: Vocabulary,
        links: Links,
        frame: Frame | None = None,
        local: Mapping[str, Type] | None = None,
    ) -> None:
        self.source, self.vocabulary, self.links = source, vocabulary, links
        self._frame, self._local = frame, local or {}
        self._needs: list[str] = []
        self._may_be_skipped = False

    def expression(self, wanted: Type | None = None, *, one_value: bool = False) -> Expression:
        operand = self.operand(self.source.parse(), wanted)
        if self._frame:
            (operand,), _ = aligned([operand], self._frame)
        elif one_value or operand.frame:
            operand = single(operand)
        if operand.type.kind == "unknown":
            raise KnowledgeError(operand.place(), 'The type of this cannot be told. Add a "type:" line.')
        return Expression(" ".join(self.source.text.split()), operand.type, operand.run, tuple(self._needs))

    def operand(self, node: ast.expr, wanted: Type | None = None) -> Operand:
        builder = _BUILDERS.get(type(node))
        if builder is None:
            raise self.fault(node, "This is not part of the knowledge language. Use names, operators and functions.")
        operand = builder(self, node, wanted)
        return converted(operand, wanted) if wanted else operand

    def fault(self, node: ast.expr, message: str) -> KnowledgeError:
        return KnowledgeError(self.source.place(node), message)

    def made(self, node: ast.expr, type_: Type, run: Run, frame: Frame | None = None, literal: Any = None) -> Operand:
        return Operand(type_, run, lambda: self.source.place(node), frame, literal)

    def combined(
        self, node: ast.expr, type_: Type, function: Callable[..., Value], operands: Sequence[Operand]
    ) -> Operand:
        """An operation that always needs all its operands."""
        operands, frame = aligned(operands)
        runs = [operand.run for operand in operands]
        return self.made(node, type_, lambda scope: function(*[run(scope) for run in runs]), frame)

    def decided(
        self, node: ast.expr, type_: Type, function: Callable[..., Value], operands: Sequence[Operand]
    ) -> Operand:
        """As `combined`, but says so when the operands are known and a bound leaves the result open."""
        operands, frame = aligned(operands)
        reason = f"{self.source.wording(node)} cannot be decided, because a value is known only as a limit."

        def run(scope: Scope) -> Value:
            values = [operand.run(scope) for operand in operands]
            result = function(*values)
            if some(is_open := ~is_known(result, type_)):
                for value, operand in zip(values, operands, strict=True):
                    is_open = is_open & is_known(value, operand.type)
                scope.unknown_because(is_open, reason)
            return result

        return self.made(node, type_, run, frame)

    def lifted(self, node: ast.expr, type_: Type, function: Callable[..., Any], operands: Sequence[Operand]) -> Operand:
        """An operation on plain Python values, unknown if any of them is."""
        types = [operand.type for operand in operands]

        def if_known(*items: Any) -> Any:
            return None if any(item is None for item in items) else function(*items)

        return self.combined(node, type_, lambda *values: lifted(if_known, values, types, type_), operands)

    def quoted(self, node: ast.expr, operand: Operand) -> Operand:
        """Makes an operand note its value, so that an explanation can quote it."""
        wording, type_, inner = self.source.wording(node), operand.type, operand.run

        def run(scope: Scope) -> Value:
            value = inner(scope)
            scope.seen[wording] = (value, type_)
            return value

        return operand._replace(run=run)

    def in_turn(self, nodes: Sequence[ast.expr], wanted: Sequence[Type | None]) -> list[Operand]:
        """Operands of which only the first is sure to run."""
        operands = []
        for node, type_ in zip(nodes, wanted, strict=True):
            operands.append(self.operand(node, type_))
            self.from_here_optional()
        return operands

    def from_here_optional(self) -> None:
        self._may_be_skipped = True

    @contextmanager
    def inside(self, frame: Frame | None) -> Iterator[None]:
        outer, self._frame = self._frame, frame
        yield
        self._frame = outer

    def variable_type(self, node: ast.expr, name: str | None = None) -> Type:
        if name is None and not isinstance(node, ast.Name):
            raise self.fault(node, "The name of a variable is needed here.")
        name = name or self.source.wording(node)
        type_ = self.vocabulary.type_of(name)
        if type_ is None:
            known = [*self.vocabulary.names(), *self._local, *(self._frame.type.fields if self._frame else ())]
            if name.lower() in ("yes", "no"):
                raise self.fault(node, f"Write true or false here. For a label, quote it: '{name}'.")
            raise self.fault(node, f'"{name}" is not defined. {suggestion(name, known)} If it is a label, quote it.')
        return type_

    def reading(self, node: ast.expr, name: str, type_: Type) -> Operand:
        self.links.reads.setdefault(name, lambda: self.source.place(node))
        if not self._may_be_skipped and name not in self._needs:
            self._needs.append(name)
        operand = self.made(node, type_, lambda scope: scope.read(name))
        return self.quoted(node, operand) if type_.is_simple else operand

    def _constant(self, node: ast.Constant, wanted: Type | None) -> Operand:
        item = node.value
        type_ = {bool: BOOLEAN, int: NUMBER, float: NUMBER, str: TEXT}.get(type(item))
        if type_ is None or (isinstance(item, int | float) and abs(item) > 1e300):
            raise self.fault(node, "Write a number, quoted text, true, false or unknown.")
        value = wrap(item, type_)
        return self.made(node, type_, lambda scope: value, literal=item)

    def _name(self, node: ast.Name, wanted: Type | None) -> Operand:
        name = node.id
        if name in CONSTANTS:
            value = wrap(*CONSTANTS[name])
            return self.made(node, CONSTANTS[name][1], lambda scope: value)
        if name in self._local:
            return self.made(node, self._local[name], lambda scope: scope.local[name])
        if self._frame and name in self._frame.type.fields:
            if name in self.vocabulary.names():
                raise self.fault(
                    node,
                    f'"{name}" is both a variable and a column here. Write {THIS}.{name} for the column.',
                )
            return lookups.column(self, node, self._frame, name)
        return self.reading(node, name, self.variable_type(node))

    def _part(self, node: ast.Attribute, wanted: Type | None) -> Operand:
        if not (self._frame and isinstance(node.value, ast.Name) and node.value.id == THIS):
            return lookups.part(self, node)
        if node.attr not in self._frame.type.fields:
            raise self.fault(
                node, f'There is no column "{node.attr}". {suggestion(node.attr, self._frame.type.fields)}'
            )
        return lookups.column(self, node, self._frame, node.attr)

    def _list(self, node: ast.List | ast.Tuple, wanted: Type | None) -> Operand:
        if isinstance(node, ast.Tuple):
            raise self.fault(
                node, "A comma does not fit here. Write a list like ['a', 'b'], and decimals with a point."
            )
        names = [self.operand(item, TEXT) for item in node.elts]
        return self.lifted(node, LIST, lambda *items: tuple(dict.fromkeys(items)), names)

    def _and_or(self, node: ast.BoolOp, wanted: Type | None) -> Operand:
        operands, frame = aligned(self.in_turn(node.values, [BOOLEAN] * len(node.values)))
        join = logic.all_of if isinstance(node.op, ast.And) else logic.any_of
        return self.made(node, BOOLEAN, join([operand.run for operand in operands]), frame)

    def _if_else(self, node: ast.IfExp, wanted: Type | None) -> Operand:
        condition, *branches = self.in_turn([node.test, node.body, node.orelse], [BOOLEAN, wanted, wanted])
        (condition, then, otherwise), frame = aligned([condition, *unified(branches)])
        return self.made(node, then.type, logic.if_else(condition.run, then.run, otherwise.run, then.type), frame)

    def _call(self, node: ast.Call, wanted: Type | None) -> Operand:
        name = self.source.wording(node.func)
        if name not in FUNCTIONS:
            raise self.fault(node, f'There is no function "{name}". {suggestion(name, FUNCTIONS)}')
        function = FUNCTIONS[name]
        keywords = [keyword.arg for keyword in node.keywords]
        misnamed = function.keywords is not None and not set(keywords) <= set(function.keywords)
        if misnamed or None in keywords or len(set(keywords)) < len(keywords) or len(node.args) not in function.counts:
            raise self.fault(node, f"Write it like this: {function.usage}.")
        return function.build(self, node, wanted)


_BUILDERS: dict[type, Callable[[Compiler, Any, Type | None], Operand]] = {
    ast.Constant: Compiler._constant,
    ast.Name: Compiler._name,
    ast.List: Compiler._list,
    ast.Tuple: Compiler._list,
    ast.BoolOp: Compiler._and_or,
    ast.IfExp: Compiler._if_else,
    ast.Call: Compiler._call,
    ast.UnaryOp: arithmetic.unary,
    ast.BinOp: arithmetic.binary,
    ast.Compare: arithmetic.comparison,
    ast.Attribute: Compiler._part,
    ast.Subscript: lookups.keyed_row,
}
