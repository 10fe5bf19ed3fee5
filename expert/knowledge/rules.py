"""Compiles rules: those that propose a value, and those that raise a finding."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from . import schema
from .expressions import Expression
from .literals import Range
from .names import Context, optional_text
from .places import KnowledgeError, Text
from .plan import Check, Level, Rule, Variable
from .types import BOOLEAN, Type

LEVELS: tuple[Level, ...] = ("note", "caution", "blocker")
_FINDINGS_ONLY = ("stage", "advice", "check", "passed")


def level_of(rule: schema.Rule) -> Level | None:
    """Also refuses a rule whose keys do not go together."""
    levels: list[Level] = [level for level in LEVELS if getattr(rule, level) is not None]
    if "when" in rule.model_fields_set and rule.when is None:
        raise KnowledgeError(rule.id.place, 'This rule\'s "when" is null. Write a condition, or remove the line.')
    if len(levels) > 1:
        raise KnowledgeError(rule.id.place, f"A rule has one finding, not a {levels[0]} and a {levels[1]}. Split it.")
    if not levels and not rule.then:
        raise KnowledgeError(rule.id.place, 'This rule does nothing. Add "then:", "note:", "caution:" or "blocker:".')
    for key in (*(() if levels else _FINDINGS_ONLY), *(("for_each", "only_if") if rule.then else ())):
        if (text := getattr(rule, key)) is not None:
            raise KnowledgeError(text.place, f'"{key}" goes with a finding, not with "then". Remove it.')
    return levels[0] if levels else None


def _rule(position: int, definition: schema.Rule, when: Expression | None, first: Expression | None) -> Rule:
    about, source = optional_text(definition.about), optional_text(definition.source)
    needs = first.needs if first else ()
    return Rule(str(definition.id), definition.id.place, position, about, source, when, needs, definition.priority)


def proposing_rules(
    name: Text, definitions: Sequence[tuple[int, schema.Rule]], type_: Type, limits: Range | None, context: Context
) -> tuple[tuple[Rule, ...], ...]:
    rules = []
    for position, definition in sorted(definitions, key=lambda pair: -pair[1].priority):
        when = context.condition(definition.when)
        value = context.value(definition.then[name], type_, definition.id.place, limits)
        rules.append(replace(_rule(position, definition, when, when or value), value=value))
    return tuple(tuple(level) for _, level in groupby(rules, key=lambda rule: rule.priority))


def compile_check(position: int, definition: schema.Rule, level: Level, context: Context) -> Variable:
    """A rule with a finding is a variable too: true if it fired. So other rules can build on it."""
    whole = replace(context, one_value=True)
    only_if = whole.condition(definition.only_if)
    for_each = None
    if definition.for_each is not None:
        for_each = context.table(definition.for_each)
        context = context.along(definition.for_each, for_each.type)
    when = context.condition(definition.when)
    rule = _rule(position, definition, when, only_if or for_each or when)
    check = Check(
        rule=rule,
        level=level,
        text=context.template(getattr(definition, level)),
        only_if=only_if,
        for_each=for_each,
        advice=whole.message(definition.advice),
        title=optional_text(definition.check),
        passed=whole.message(definition.passed),
    )
    return Variable(rule.id, BOOLEAN, check, rule.about, rule.source)
