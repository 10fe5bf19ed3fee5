"""Compiles stages and their checkpoints."""

from collections.abc import Mapping
from dataclasses import replace

from . import schema
from .names import Context, known_name, optional_text
from .places import KnowledgeError
from .plan import BLOCKED, Checkpoint, Option, Prompt, Stage, Variable
from .rules import level_of
from .templates import Template
from .types import BOOLEAN, Type
from .variables import compile_prompt

_GO_ON_OR_STOP = {"go_on": Option(Template(("Go on",))), "stop": Option(Template(("Stop here",)), stop=True)}


def checkpoint_if_blocked(name: str) -> Checkpoint:
    """Where a plan has no checkpoint, a blocker must still be put before the expert."""
    prompt = Prompt(Template(("Something stands in the way. What now?",)))
    return Checkpoint(name, prompt, Type("choice", tuple(_GO_ON_OR_STOP)), _GO_ON_OR_STOP, only_if_blocked=True)


def compile_stages(document: schema.Document, context: Context, variables: Mapping[str, Variable]) -> tuple[Stage, ...]:
    if not document.stages:
        raise KnowledgeError(document.plan.name.place, 'This plan has no stages. Add "stages:" with at least one.')
    ids = [str(stage.id) for stage in document.stages]
    checks = [rule for rule in document.rules if level_of(rule)]
    listed = {goal for stage in document.stages for goal in stage.goals}
    later: dict[str, list[str]] = {stage: [] for stage in ids}
    for rule in checks:
        stage_id = ids[-1] if rule.stage is None else known_name(rule.stage, ids, "stage")
        if rule.id not in listed:
            later[stage_id].append(str(rule.id))
    stages, taken = [], set(variables)
    for position, stage in enumerate(document.stages):
        checkpoint = _checkpoint(stage, ids[: position + 1], document, context)
        if checkpoint.id in taken:
            message = f'The checkpoint\'s name "{checkpoint.id}" is in use already. Give it another "id:".'
            raise KnowledgeError(stage.id.place, message)
        taken.add(checkpoint.id)
        own = [known_name(goal, variables, "variable or rule with a finding") for goal in stage.goals]
        title, about, when = stage.title.strip(), optional_text(stage.about), context.condition(stage.when)
        stages.append(Stage(ids[position], title, about, when, stage.needs_data, (*own, *later[stage.id]), checkpoint))
    return tuple(stages)


def _checkpoint(
    stage: schema.Stage,
    stages_so_far: list[str],
    document: schema.Document,
    context: Context,
) -> Checkpoint:
    definition, name = stage.checkpoint, f"{stage.id}_checkpoint"
    if definition is None:
        return checkpoint_if_blocked(name)
    context = replace(context, local={BLOCKED: BOOLEAN})
    options = {}
    for label, option in definition.options.items():
        if (option.stop and option.return_to) or ((option.ask_again or option.inputs) and not option.return_to):
            raise KnowledgeError(label.place, '"ask_again" and "with" go with "return_to", and "stop" goes alone.')
        inputs = {str(n): context.value(raw, context.names.variable(n), n.place) for n, raw in option.inputs.items()}
        options[str(label)] = Option(
            text=context.template(option.text),
            when=context.condition(option.when),
            stop=option.stop,
            return_to=option.return_to and known_name(option.return_to, stages_so_far, "stage so far called"),
            ask_again=tuple(known_name(question, document.variables, "question") for question in option.ask_again),
            inputs=inputs,
        )
    if not any(option.stop and option.when is None for option in options.values()):
        options["stop"] = _GO_ON_OR_STOP["stop"]
    type_ = Type("choice", tuple(options))
    prompt = compile_prompt(stage.id, definition, type_, context, document)
    return Checkpoint(str(definition.id or name), prompt, type_, options, optional_text(definition.source))
