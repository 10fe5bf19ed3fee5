"""Finds the rows that a keyed table lacks, and those that no look-up can reach."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any

from ...models.errors import suggestion
from ..knowledge.constants import compile_table
from ..knowledge.faults import Fault
from ..knowledge.lookups import KeyedTable
from ..knowledge.names import Names
from ..knowledge.outline import Outline, Written, called
from ..knowledge.places import Seq, Text
from ..knowledge.wording import listed, worded

_NAMED = 5
_MOST_KEYS = 1_000_000  # A table with more combinations is searched only this far.
Lookup = tuple[Written, ast.Subscript]


def row_faults(outline: Outline) -> Iterator[Fault]:
    lookups: dict[str, list[Lookup]] = defaultdict(list)
    for written in outline.expressions:
        for node in written.nodes():
            if isinstance(node, ast.Subscript):
                lookups[written.source.wording(node.value)].append((written, node))
    names, guarded = Names(outline.document), _guarded(outline)
    for name, definition in outline.document.tables.items():
        if name in lookups:
            compile_table(name, definition, names)
            yield from _gaps(outline, name, names.keyed[name], lookups[name], name in guarded)
            yield from _unreachable(outline, name, lookups[name])


def _keys(node: ast.Subscript) -> Sequence[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def _guarded(outline: Outline) -> set[str]:
    """The names that the plan tests for being known, and those that their formulas look into."""
    guarded: set[str] = set()
    for written in outline.expressions:
        for node in written.nodes():
            if isinstance(node, ast.Call) and called(node, "known", "first"):
                tested = node.args if called(node, "known") else node.args[:-1]
                guarded.update(filter(None, (written.variable_name(_root(part)) for part in tested)))
    for name in outline.document.variables:
        formulas = outline.formulas(name)
        for written in formulas if name in guarded else formulas[:-1]:
            guarded.update(written.source.wording(n.value) for n in written.nodes() if isinstance(n, ast.Subscript))
    return guarded


def _root(node: ast.expr) -> ast.expr:
    return _root(node.value) if isinstance(node, ast.Attribute | ast.Subscript) else node


def _gaps(outline: Outline, name: Text, table: KeyedTable, lookups: list[Lookup], is_guarded: bool) -> Iterator[Fault]:
    """A plan may leave rows out on purpose. It then asks whether the row is known, or tests the key first."""
    missing: dict[tuple[Any, ...], None] = {}
    for written, node in lookups:
        domains = [_domain(outline, written, key) for key in _keys(node)]
        if None in domains or _tests_its_keys(outline, written, node):
            continue
        keys = islice(product(*filter(None, domains)), _MOST_KEYS)
        missing |= dict.fromkeys(key for key in keys if table.row(*key) is None)
    if missing and not is_guarded:
        rows = [" with ".join(f"{k} {_shown(v)}" for k, v in zip(table.keys, key, strict=True)) for key in missing]
        more = [f"{len(rows) - _NAMED} more"] * (len(rows) > _NAMED)
        message = f'The table "{name}" has no row for {listed(rows[:_NAMED] + more)}.'
        yield Fault.at(name.place, "gap", f"{message} Add the row, or let a rule test for it with known().")


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else worded(value)


def _domain(outline: Outline, written: Written, key: ast.expr) -> Sequence[Any] | None:
    """The values that the key can take; None if they cannot be listed."""
    if isinstance(key, ast.Constant):
        return [key.value]
    variable = outline.variable(written, key)
    if variable is None or getattr(variable.origin, "among", None):
        return None
    if variable.type.kind == "boolean":
        return [True, False]
    remarked_on = _singled_out(outline, variable.name)
    return [label for label in variable.type.choices if label not in remarked_on] or None


def _singled_out(outline: Outline, name: str) -> set[Any]:
    """The choices on which a rule remarks, as in `when: crop == 'other'`."""
    labels = set()
    for rule in outline.document.rules:
        for node in outline.written(rule.when).nodes() if rule.when and not rule.then else ():
            match node:
                case ast.Compare(left=ast.Name(id=read), ops=[ast.Eq()], comparators=[ast.Constant(value=label)]):
                    labels.update([label] if read == name else [])
    return labels


def _tests_its_keys(outline: Outline, written: Written, lookup: ast.Subscript) -> bool:
    keys = set(filter(None, map(written.variable_name, _keys(lookup))))
    conditions = [written]
    for rule in outline.document.rules:
        values = [outline.written(raw["formula"]) for raw in rule.then.values() if isinstance(raw, dict)]
        own = [outline.written(text) for text in (rule.only_if, rule.when) if text]
        conditions += own if any(written is other for other in (*values, *own)) else []
    compared = (node for each in conditions for node in each.nodes() if isinstance(node, ast.Compare))
    return any(written.variable_name(side) in keys for node in compared for side in (node.left, *node.comparators))


def _unreachable(outline: Outline, name: Text, lookups: list[Lookup]) -> Iterator[Fault]:
    """Where a text key is always written out, a row under any other text is misspelt."""
    definition, fields = outline.document.tables[name], outline.plan.variables[name].type.fields
    mentions = sum(written.variable_name(node) == name for written in outline.expressions for node in written.nodes())
    for at, key in enumerate(definition.keys if mentions == len(lookups) else ()):
        nodes = [_keys(node)[at] for _, node in lookups]
        if fields[key].kind != "text" or not all(isinstance(node, ast.Constant) for node in nodes):
            continue
        asked = [node.value for node in nodes if isinstance(node, ast.Constant)] + [definition.fallback.get(key)]
        for row in definition.rows:
            for cell in row[key] if isinstance(row[key], Seq) else [row[key]]:
                if cell.strip() not in asked:
                    message = f'Nothing looks up the {key} "{cell}" in "{name}".'
                    yield Fault.at(
                        cell.place,
                        "unused",
                        f"{message} {suggestion(cell, dict.fromkeys(map(str, filter(None, asked))))}",
                    )
