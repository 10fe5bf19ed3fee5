"""A plan together with what its YAML says: the definitions, and each expression as a tree with its place."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

from . import schema
from .expressions import Expression
from .library import PlanFiles
from .loading import compile_plan, read_document
from .names import Context
from .places import Text
from .plan import Formula, Plan, Variable
from .syntax import Source
from .types import Type


@dataclass(frozen=True)
class Written:
    """One expression. `columns` are the names in it that stand for something else than a variable."""

    source: Source
    columns: frozenset[str]

    @cached_property
    def tree(self) -> ast.expr:
        return self.source.parse()

    def nodes(self) -> Iterator[ast.AST]:
        return ast.walk(self.tree)

    def variable_name(self, node: ast.AST) -> str | None:
        return node.id if isinstance(node, ast.Name) and node.id not in self.columns else None

    def names(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.variable_name, self.nodes()))))


@dataclass(frozen=True)
class _Listening(Context):
    heard: dict[tuple[str, int, int], Written] = field(default_factory=dict)

    def _compiled(self, source: Source, wanted: Type | None = None) -> Expression:
        expression = super()._compiled(source, wanted)
        columns = frozenset((*self.local, *(self.frame.type.fields if self.frame else ())))
        self.heard[_key(source)] = Written(source, columns)
        return expression


def _key(source: Source) -> tuple[str, int, int]:
    place = source.place()
    return place.file, place.line, place.column


@dataclass(frozen=True)
class Outline:
    plan: Plan
    document: schema.Document
    _heard: Mapping[tuple[str, int, int], Written]

    @staticmethod
    def of(files: PlanFiles) -> "Outline":
        document, heard = read_document(files), {}
        return Outline(compile_plan(files, document, partial(_Listening, heard=heard)), document, heard)

    @property
    def expressions(self) -> list[Written]:
        return list(self._heard.values())

    def written(self, text: Text) -> Written:
        """The expression that fills that piece of YAML."""
        return self._heard[_key(Source(text))]

    def formulas(self, name: str) -> list[Written]:
        """The one under `formula`, or those under `first`."""
        definition = self.document.variables.get(name)  # pyright: ignore[reportArgumentType]
        if definition is None or not isinstance(self.plan.variables[name].origin, Formula):
            return []
        return [self.written(text) for text in definition.first or [definition.formula] if text]

    def variable(self, written: Written, node: ast.AST) -> Variable | None:
        return self.plan.variables.get(written.variable_name(node) or "")


def called(node: ast.AST, *functions: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in functions


def number_in(node: ast.AST) -> float | None:
    """The value of a number that is written out."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return None if (number := number_in(node.operand)) is None else -number
    is_number = isinstance(node, ast.Constant) and type(node.value) in (int, float)
    return float(node.value) if is_number else None  # pyright: ignore
