"""From a plan's name to a checked plan. Every fault that can be found without data is found here."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from threading import Lock

from ...models.errors import KonsilError
from ..actions.registry import find_action
from . import schema
from .constants import compile_parameter, compile_table
from .dependencies import Dependencies, circle_error, upstream
from .displays import compile_display, compile_report
from .documents import add_once
from .expressions import Links
from .headers import MATCH_TABLE, MATCHES, SUGGESTED
from .library import PlanFiles, find_plan
from .measures import compile_matching, declare_measures
from .names import PROVIDED, Context, Names, Untyped, known_name, of_kind, optional_text
from .places import KnowledgeError, Map, Text
from .plan import Ask, Level, Plan, Provided, Referral, Variable
from .rules import compile_check, level_of
from .stages import compile_stages
from .variables import VariableCompiler, has_fixed_type

_LOADING = Lock()  # Threads that ask for one plan at once get it compiled once.


def load_plan(reference: str | Path, *, confined: bool = False) -> Plan:
    """`reference` is a built-in name, a plan's folder, or one YAML file."""
    with _LOADING:
        return _compiled(find_plan(reference, confined=confined))


@lru_cache(maxsize=16)
def _compiled(files: PlanFiles) -> Plan:
    return compile_plan(files, read_document(files))


def compile_plan(files: PlanFiles, document: schema.Document, new_context: Callable[..., Context] = Context) -> Plan:
    names = Names(document)
    variables = {name: Variable(name, type_, Provided()) for name, type_ in PROVIDED.items()}
    variables |= {str(name): compile_parameter(name, d, names) for name, d in document.parameters.items()}
    variables |= {str(name): compile_table(name, d, names) for name, d in document.tables.items()}
    names.types |= {name: variable.type for name, variable in variables.items()}
    links: dict[str, Links] = {}
    levels: list[Level | None] = [level_of(rule) for rule in document.rules]
    stated = declare_measures(document, names)
    variables |= _variables(document, names, files, links, new_context) | stated
    for name in (SUGGESTED, MATCHES) if names.types.get(MATCHES) is MATCH_TABLE else ():
        variables[name], links[name] = compile_matching(name, document, context := new_context(names)), context.links
    for name in stated:
        (context := new_context(names)).depend_on(MATCHES, names.places[name])
        links[name] = context.links
    places = dict(names.places)
    for position, (rule, level) in enumerate(zip(document.rules, levels, strict=True)):
        if level is not None:
            if rule.id in names.names():
                raise KnowledgeError(rule.id.place, f'"{rule.id}" is also the name of a variable. Rename the rule.')
            check = compile_check(position, rule, level, context := new_context(names))
            variables[check.name], links[check.name], places[check.name] = check, context.links, rule.id.place
    header = document.plan
    course, page = new_context(names, one_value=True), new_context(names, one_value=True)
    shown = {*document.report.summary, *(name for section in document.report.sections for name in section.show)}
    shown |= {*cards.overview, *cards.show} if (cards := document.report.cards) else set()
    displays = {
        str(name): compile_display(name, d, page if name in shown else new_context(names, one_value=True))
        for name, d in document.displays.items()
    }
    conclusions = tuple(known_name(name, names.names(), "variable") for name in header.conclusions)
    listed = {goal for stage in document.stages for goal in stage.goals}
    loose = [str(rule.id) for rule in document.rules if level_of(rule) and rule.stage is None and rule.id not in listed]
    model = _model(header.model, names)
    explained = header.conclusions if header.explain_unknown is None else header.explain_unknown
    plan = Plan(
        name=str(header.name),
        title=header.title.strip(),
        about=optional_text(header.about),
        files=files,
        variables=variables,
        links=links,
        dependencies=Dependencies(links, places),
        stages=compile_stages(document, course, variables),
        displays=displays,
        report=compile_report(document, page),
        table=of_kind(header.table, names, "data") if header.table else "data",
        identifier=header.identifier and of_kind(header.identifier, names, "text"),
        conclusions=conclusions,
        model=model,
        too_small=tuple(known_name(rule, names.finding_rules(), "rule with a finding") for rule in header.too_small),
        explain_unknown=tuple(known_name(name, conclusions, "conclusion") for name in explained),
        last_goals=(*loose, *conclusions, *filter(None, [model])),
        max_rounds=header.max_rounds,
        rule_ids=tuple(str(rule.id) for rule in document.rules),
        referrals=tuple(Referral(to.plan, page.condition(to.when)) for to in document.next.values()),
    )
    goals = [*plan.last_goals, *course.links.reads, *(goal for stage in plan.stages for goal in stage.goals)]
    for name in sorted(upstream(links, page.links.reads) - upstream(links, goals)):
        if isinstance(variables[name].origin, Ask):
            raise KnowledgeError(
                places[name], f'Only the report reads "{name}", so it is never asked. Add it to a stage\'s goals.'
            )
    return plan


def read_document(files: PlanFiles) -> schema.Document:
    version = files.tree.get("format")
    if isinstance(version, Text) and version != str(schema.FORMAT):
        message = f'This Konsil reads format {schema.FORMAT}. Write "format: {schema.FORMAT}", or update Konsil.'
        raise KnowledgeError(version.place, message)
    if not files.tree:
        raise KonsilError(f'{files.texts[0][0]} is empty. A plan starts with "format: {schema.FORMAT}" and "plan:".')
    document = schema.validated(files.tree)
    for items in (document.rules, document.stages, document.report.sections):
        _refuse_repeats(item.id for item in items)
    return document


def _refuse_repeats(ids: Iterable[Text]) -> None:
    seen = Map()
    for name in ids:
        add_once(seen, name, None)


def _variables(
    document: schema.Document,
    names: Names,
    files: PlanFiles,
    links: dict[str, Links],
    new_context: Callable[..., Context],
) -> dict[str, Variable]:
    """Compiles each variable after those whose type it needs. A list serves as the stack, so chains can be long."""
    keys = {str(name): name for name in document.variables}
    for name, definition in document.variables.items():
        action = find_action(definition.run) if definition.run else None
        if has_fixed_type(definition) and (
            type_ := names.declared_type(name, definition) or (action and action.output)
        ):
            names.types[str(name)] = type_
    consulted = {definition.consult for definition in document.variables.values()}
    linked = {reference: used for plan in reversed(list(files.lineage())) for reference, used in plan.links}
    plans = {reference: _compiled(used) for reference, used in linked.items() if reference in consulted}
    compiler = VariableCompiler(document, names, plans, files)
    compiled: dict[str, Variable] = {}
    for first in keys:
        waiting = [] if first in compiled else [first]
        while waiting:
            name, context = waiting[-1], new_context(names)
            try:
                variable = compiler.compile(keys[name], document.variables[keys[name]], context)
            except Untyped as untyped:
                (needed,) = untyped.args
                if needed in waiting:
                    advice = ' If the link is previous() or given(), add a "type:" line instead.'
                    raise circle_error(
                        [*waiting[waiting.index(needed) :], needed], keys[needed].place, advice
                    ) from None
                waiting.append(needed)
            else:
                compiled[name], links[name], names.types[name] = variable, context.links, variable.type
                waiting.pop()
    return {name: compiled[name] for name in keys}


def _model(name: Text | None, names: Names) -> str | None:
    if name is not None and not hasattr(names.variable(name).python, "to_data"):
        raise KnowledgeError(name.place, f'"{name}" is {names.variable(name)}, which cannot be saved as a model.')
    return optional_text(name)
