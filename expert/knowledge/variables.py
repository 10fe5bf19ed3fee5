"""Compiles a variable: its type, and where its value comes from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...models.errors import suggestion
from ..actions.registry import Input, action_names, find_action
from . import logic, schema
from .constants import described
from .expressions import Expression
from .headers import MATCHES, unit_variable
from .library import PlanFiles
from .measures import measure_of
from .names import Context, Names, as_table, check_name, known_name, limits_of
from .places import KnowledgeError, Map, Seq, Text
from .plan import (
    Ask,
    Call,
    Concluded,
    Constant,
    Formula,
    FromColumn,
    GoalInput,
    Handover,
    Origin,
    Plan,
    Prompt,
    Variable,
)
from .rules import proposing_rules
from .types import BOOLEAN, LIST, TEXT, Type
from .typing_rules import fits
from .values import wrap

_ORIGINS = ("question", "formula", "first", "message", "run", "consult", "file", "column")
_BELONGS_TO = {
    **dict.fromkeys(("help", "why", "recommend", "because", "essential", "show", "optional", "none"), ("question",)),
    **dict.fromkeys(("among", "ask_if", "needs_reason", "for_each", "default", "alternatives"), ("question",)),
    **dict.fromkeys(("says", "words", "never", "method", "also_in"), ("question", "headers")),
    "inputs": ("run", "consult"),
    "headers": ("question", "headers"),
    "otherwise": ("rules",),
    "in_parts": ("formula",),
}
_DONT_KNOW = "I don't know"


def has_fixed_type(definition: schema.Variable) -> bool:
    """Whether the declared type is the variable's own, and not that of one cell in it."""
    return definition.for_each is None and not definition.columns


class VariableCompiler:
    def __init__(
        self, document: schema.Document, names: Names, consulted: Mapping[str, Plan], files: PlanFiles
    ) -> None:
        self._document, self._names, self._consulted, self._files = document, names, consulted, files
        self._concluding: dict[str, list[tuple[int, schema.Rule]]] = {}
        for position, rule in enumerate(document.rules):
            for target in rule.then:
                known_name(target, document.variables, "variable")
                self._concluding.setdefault(target, []).append((position, rule))

    def compile(self, name: Text, definition: schema.Variable, context: Context) -> Variable:
        declared = self._names.declared_type(name, definition)
        limits = limits_of(name, definition, declared)
        kind = self._kind(name, definition)
        if kind in ("formula", "first", "run", "consult"):
            origin, type_ = self._worked_out(name, definition, declared, context)
        elif definition.message is not None:
            origin, type_ = Formula(context.template(definition.message).as_expression(definition.message)), TEXT
        elif definition.file is not None:
            origin, type_ = Constant("file", wrap(self._files.attachment(definition.file), TEXT)), TEXT
        elif declared is None:
            raise KnowledgeError(
                name.place, f'"{name}" needs a type. Add a line such as "type: number", or "choices:".'
            )
        elif kind == "rules":
            levels = proposing_rules(name, self._concluding[name], declared, limits, context)
            given = definition.otherwise is not None
            otherwise = context.value(definition.otherwise, declared, name.place, limits) if given else None
            origin, type_ = Concluded(levels, otherwise), declared
        elif not declared.is_simple:
            raise KnowledgeError(name.place, f"This is {declared}, which cannot be asked for or read from a column.")
        elif kind == "headers":
            origin, type_ = FromColumn(), declared
        elif definition.column is not None:
            context.depend_on(self._document.plan.table or "data", name.place)
            origin, type_ = FromColumn(replace(context, one_value=True).expression(definition.column, TEXT)), declared
        else:
            origin, type_ = self._ask(name, definition, declared, context)
        columns = {}
        for column, formula in definition.columns.items():
            check_name(column)
            if type_.kind != "table" or column in type_.fields:
                raise KnowledgeError(column.place, f'"{name}" is not a table, or it has a column "{column}" already.')
            columns[str(column)] = context.along(name, type_).expression(formula)
            type_ = replace(type_, fields={**type_.fields, str(column): columns[column].type})
        measure = measure_of(name, self._document, self._names)
        if measure.vocabulary:
            context.depend_on(MATCHES, name.place)
        if measure.factors:
            context.depend_on(unit_variable(name), name.place)
        return replace(described(name, type_, origin, definition), measure=measure, limits=limits, columns=columns)

    def _kind(self, name: Text, definition: schema.Variable) -> str:
        kinds = [kind for kind in _ORIGINS if getattr(definition, kind) is not None]
        kinds += ["rules"] if name in self._concluding else []
        kinds = kinds or (["headers"] if definition.headers is not None else [])
        if not kinds:
            message = f'Nothing gives "{name}" a value. Add "question:", "formula:", "headers:", "run:" or a rule.'
            raise KnowledgeError(name.place, message)
        if len(kinds) > 1:
            raise KnowledgeError(name.place, f'"{name}" gets its value from both {kinds[0]} and {kinds[1]}. Keep one.')
        for key in sorted(definition.model_fields_set):
            if kinds[0] not in _BELONGS_TO.get(key, kinds):
                spelt = key.replace("inputs", "with")
                place = getattr(getattr(definition, key), "place", name.place)
                raise KnowledgeError(place, f'"{spelt}" goes only with {" or ".join(_BELONGS_TO[key])}. Remove it.')
        return kinds[0]

    def _worked_out(
        self, name: Text, definition: schema.Variable, declared: Type | None, context: Context
    ) -> tuple[Origin, Type]:
        if definition.run is not None:
            origin = self._call(definition.run, definition.inputs, context)
            type_ = origin.action.output
        elif definition.consult is not None:
            plan = self._consulted[definition.consult]
            inputs = {}
            for target, raw in definition.inputs.items():
                wanted = plan.variables[known_name(target, plan.variables, "variable in that plan")].type
                inputs[str(target)] = _input(raw, wanted, target, context)
            context.depend_on("data", name.place)
            fields = {conclusion: plan.variables[conclusion].type for conclusion in plan.conclusions}
            origin, type_ = Handover(plan, inputs), Type("record", fields=fields)
        else:
            wanted = BOOLEAN if definition.in_parts else declared
            expression = _first(name, definition.first or [definition.formula], wanted, context)
            expression = as_table(expression, name.place) if definition.columns else expression
            origin = Formula(expression, definition.in_parts)
            type_ = origin.expression.type
        if declared and has_fixed_type(definition) and not fits(type_, declared):
            raise KnowledgeError(name.place, f'"{name}" is declared as {declared}, but it gets {type_}.')
        return origin, declared if declared and has_fixed_type(definition) else type_

    def _call(self, name: Text, given: Mapping[Text, Any], context: Context) -> Call:
        action = find_action(name)
        if action is None:
            raise KnowledgeError(name.place, f'There is no action "{name}". {suggestion(name, action_names())}')
        inputs: dict[str, Expression | GoalInput] = {}
        for key, raw in given.items():
            wanted = action.inputs[known_name(key, action.inputs, "input")]
            if wanted.varies:
                inputs[str(key)] = self._goal(raw, wanted, key, context)
            else:
                inputs[str(key)] = _input(raw, wanted.type, key, replace(context, one_value=not wanted.per_row))
        if missing := [key for key, wanted in action.inputs.items() if wanted.required and key not in inputs]:
            raise KnowledgeError(name.place, f'This action needs "{missing[0]}". Add it under "with:".')
        return Call(action, inputs)

    def _goal(self, raw: Any, wanted: Input, key: Text, context: Context) -> GoalInput:
        if not isinstance(raw, Map) or set(raw) != {"goal", "varying"} or not all(map(_is_text, raw.values())):
            raise KnowledgeError(key.place, f'"{key}" takes a goal. Write {{goal: a_variable, varying: another}}.')
        goal, varying = self._names.variable(raw["goal"]), self._names.variable(raw["varying"])
        if not fits(goal, wanted.type):
            raise KnowledgeError(raw["goal"].place, f"This is {goal}, but {wanted.type} is needed here.")
        if wanted.varies and not fits(wanted.varies, varying):
            raise KnowledgeError(raw["varying"].place, f"This is {varying}, but {wanted.varies} is needed here.")
        context.depend_on(str(raw["goal"]), raw["goal"].place)
        return GoalInput(str(raw["goal"]), str(raw["varying"]))

    def _ask(self, name: Text, definition: schema.Variable, answer: Type, context: Context) -> tuple[Ask, Type]:
        type_, for_each, single = answer, None, replace(context, one_value=True)
        each = single
        if definition.for_each is not None:
            for_each = context.table(definition.for_each)
            each = single.along(definition.for_each, for_each.type)
            type_ = replace(for_each.type, fields={**for_each.type.fields, "answer": answer})
        if definition.among is not None and answer.kind not in ("text", "list", "choice"):
            raise KnowledgeError(definition.among.place, '"among" goes only with text, choices, a column or a list.')
        ask = Ask(
            prompt=compile_prompt(name, definition, answer, each, self._document, limits_of(name, definition, answer)),
            answer_type=answer,
            skip_text=str(definition.none or _DONT_KNOW) if definition.optional or definition.none else None,
            among=None if definition.among is None else single.expression(definition.among, LIST),
            ask_if=(each if for_each else context).condition(definition.ask_if),
            needs_reason=definition.needs_reason,
            for_each=for_each,
            default=None if definition.default is None else single.value(definition.default, answer, name.place),
            alternatives=None
            if definition.alternatives is None
            else tuple(_alternative(raw, answer, name, single) for raw in definition.alternatives),
        )
        return ask, type_


def _alternative(raw: Any, answer: Type, name: Text, context: Context) -> tuple[Expression | None, Expression]:
    if isinstance(raw, Map) and set(raw) == {"over", "formula"} and all(map(_is_text, raw.values())):
        table = context.table(raw["over"])
        return table, context.along(raw["over"], table.type).expression(raw["formula"], answer)
    return None, context.value(raw, answer, name.place)


def compile_prompt(
    name: Text, definition: schema.Prompt, answer: Type, context: Context, document: schema.Document, limits: Any = None
) -> Prompt:
    if definition.question is None:
        raise KnowledgeError(name.place, '"question" is missing. Add a line that starts with "question:".')
    recommended = definition.recommend is not None
    return Prompt(
        text=context.template(definition.question),
        help=context.message(definition.help),
        why=context.message(definition.why),
        recommend=context.value(definition.recommend, answer, name.place, limits) if recommended else None,
        because=context.message(definition.because),
        essential=definition.essential,
        show=tuple(known_name(display, document.displays, "display") for display in definition.show),
    )


def _is_text(raw: Any) -> bool:
    return isinstance(raw, Text)


def _input(raw: Any, wanted: Type, key: Text, context: Context) -> Expression:
    if not isinstance(raw, Text):
        advice = " Put a list in quotes, like \"['a', 'b']\"." if isinstance(raw, Seq) else ""
        raise KnowledgeError(getattr(raw, "place", key.place), f'"{key}" needs an expression.{advice}')
    return context.expression(raw, wanted)


def _first(name: Text, texts: Sequence[Text | None], declared: Type | None, context: Context) -> Expression:
    expressions: list[Expression] = []
    for text in texts:
        if text is None:
            raise KnowledgeError(name.place, 'List at least one formula under "first:".')
        expressions.append(context.expression(text, declared))
        declared = expressions[0].type
    head, *rest = expressions
    if not rest:
        return head
    text = f"first({', '.join(expression.text for expression in expressions)})"
    return Expression(text, head.type, logic.first_known([e.run for e in expressions], head.type), head.needs)
