"""When one type may stand for another, and when operands may be used together."""

from collections.abc import Sequence

from ...models.errors import suggestion
from .literals import read_literal
from .places import KnowledgeError
from .scope import Frame, Operand, Scope
from .types import TEXT, UNKNOWN, Type
from .values import Value, lifted, row_count, wrap


def constant(item: object, type_: Type, like: Operand) -> Operand:
    value = wrap(item, type_)
    return like._replace(type=type_, run=lambda scope: value)


def fits(given: Type, wanted: Type) -> bool:
    if given.kind != wanted.kind or given.choices != wanted.choices:
        return False
    if wanted.python and not (given.python and issubclass(given.python, wanted.python)):
        return False
    return all(name in given.fields and fits(given.fields[name], part) for name, part in wanted.fields.items())


def converted(operand: Operand, wanted: Type) -> Operand:
    given = operand.type
    if given is wanted or fits(given, wanted):
        return operand
    if given.kind == "unknown":
        return constant(None, wanted, operand)
    if wanted.kind == "choice" and isinstance(label := operand.literal, str):
        if label not in wanted.choices:
            raise KnowledgeError(
                operand.place(), f'"{label}" is not one of the choices. {suggestion(label, wanted.choices)}'
            )
        return constant(label, wanted, operand)
    if wanted.kind == "date" and isinstance(operand.literal, str):
        return constant(read_literal(operand.literal, wanted, operand.place()), wanted, operand)
    if given.kind == "choice" and (wanted.kind == "text" or set(given.choices) <= set(wanted.choices)):

        def relabel(scope: Scope) -> Value:
            return lifted(lambda x: x if isinstance(x, str) else None, [operand.run(scope)], [given], wanted)

        return operand._replace(type=wanted, run=relabel)
    raise KnowledgeError(operand.place(), f"This is {given}, but {wanted} is needed here.")


def unified(operands: Sequence[Operand]) -> list[Operand]:
    """The operands in one type. Quoted labels take the type of a choice that stands beside them."""
    typed = [operand for operand in operands if operand.type.kind != "unknown"]
    worked_out = [operand.type for operand in typed if operand.literal is None or operand.type.kind != "text"]
    common = worked_out[0] if worked_out else TEXT if typed else UNKNOWN
    kinds = {type_.kind for type_ in worked_out}
    if kinds == {"choice", "text"}:
        common = TEXT
    elif kinds == {"choice"}:
        common = max(worked_out, key=lambda type_: len(type_.choices))
    return [converted(operand, common) for operand in operands]


def aligned(operands: Sequence[Operand], frame: Frame | None = None) -> tuple[list[Operand], Frame | None]:
    """Operands that run along the same rows, and the table that those rows belong to."""
    for operand in operands:
        frame = frame or operand.frame
        if frame and operand.frame and operand.frame.name != frame.name:
            raise KnowledgeError(
                operand.place(),
                f'This has a value for each row of "{operand.frame.name}", but the rows of "{frame.name}" '
                "are meant here. Sum it up first, for example with any(), max() or list().",
            )
    return [operand if operand.frame or not frame else single(operand) for operand in operands], frame


def single(operand: Operand) -> Operand:
    """Whether a variable differs by sample depends on the data, so this much is checked while running."""
    advice = "but one value is needed here. Sum it up, for example with any(), count(), min() or max()."
    if operand.frame:
        raise KnowledgeError(operand.place(), f'This has a value for each row of "{operand.frame.name}", {advice}')

    def run(scope: Scope) -> Value:
        value = operand.run(scope)
        if row_count(value) is not None:
            raise KnowledgeError(operand.place(), f"This has a value for each sample, {advice}")
        return value

    return operand if operand.literal is not None else operand._replace(run=run)
