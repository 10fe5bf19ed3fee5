"""Gets a variable's value from a column that bears its name, or else from a question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..knowledge.literals import folded
from ..knowledge.plan import Ask, Prompt
from ..knowledge.scope import Scope
from ..knowledge.types import LIST, TEXT, Type
from ..knowledge.values import YES, plain, some, take, wrap, wrap_each
from ..knowledge.wording import counted, listed
from ..tables import Table
from .checking import enter_table, item_names
from .columns import read_column
from .questions import InColumn, Question
from .settled import Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver

_NO_COLUMN = (
    "Konsil found no column for this in {}. An answer counts for every sample."
    ' To name a column, answer "column:HEADER".'
)


def look_up(solver: "Solver", settled: Settled, headers: tuple[str, ...]) -> bool:
    """Whether the data has such a column."""
    variable, table = settled.variable, solver.table()
    spellings = set(map(folded, headers))
    names = [column.name for column in table.columns if folded(column.name) in spellings] if table else []
    question = Question(
        name=solver.prefix + variable.name,
        item="column",
        text=f"Which column holds {variable.name}: {listed(names, 'or')}?",
        type=TEXT,
        options=dict.fromkeys(names if len(names) > 1 else [c.name for c in table.columns] if table else [], ""),
        essential=True,
    )
    if table and (len(names) > 1 or solver.setting.decisions.preset(question.id)):
        names = [solver.answer(question).value]
    if table and names and names[0] is not None:
        read_column(settled, table, names[0], variable.type)
        return True
    missing = f"{table.name} has no column for {variable.name}." if table else "There is no data yet."
    settled.scope.unknown_because(YES, missing)
    return False


def read_only(solver: "Solver", settled: Settled, headers: tuple[str, ...]) -> None:
    """A variable that is never asked for. An answer given beforehand still counts."""
    variable, table, name = settled.variable, solver.table(), solver.prefix + settled.variable.name
    if not solver.setting.decisions.preset(name):
        look_up(solver, settled, headers)
        return
    columns = tuple(table.frame.columns) if table else ()
    question = Question(name, f"What is {variable.name}?", variable.type, limits=variable.limits, columns=columns)
    value = solver.answer(question).value
    if table and isinstance(value, InColumn):
        read_column(settled, table, value.column, variable.type)
    else:
        settled.value = wrap(value, variable.type)


def prompted(prompt: Prompt, scope: Scope, type_: Type) -> Callable[[int], dict[str, Any]]:
    """The parts of a question that its prompt gives, for any row of the table that it is repeated over."""
    recommended = prompt.recommend.run(scope) if prompt.recommend else wrap(None, type_)
    uses = tuple(scope.uses)
    wording = replace(scope, uses={}, reasons=[], seen={})
    texts = {key: t.lines(wording) for key in ("text", "help", "why", "because") if (t := getattr(prompt, key))}

    def parts(row: int) -> dict[str, Any]:
        return {key: line(row) for key, line in texts.items()} | {
            "recommended": plain(take(recommended, row), type_),
            "essential": prompt.essential,
            "show": prompt.show,
            "uses": uses,
            "type": type_,
        }

    return parts


def ask(solver: "Solver", settled: Settled, origin: Ask) -> None:
    variable, scope, decisions = settled.variable, settled.scope, solver.setting.decisions
    name = solver.prefix + variable.name
    if origin.headers and not decisions.preset(name) and look_up(solver, settled, origin.headers):
        return
    items: list[str | None] = [None]
    rows = None
    if origin.for_each:
        if (rows := enter_table(scope, origin.for_each)) is None:
            return
        items = list(item_names(rows, origin.for_each.type))
    wanted = scope.run_excused(origin.ask_if.run) if origin.ask_if and solver.takes_answers else None
    parts = None
    values, unanswered = [], []
    for row, item in enumerate(items):
        is_wanted = wanted is None or some((take(wanted, row) if rows else wanted).yes)
        if not solver.takes_answers or not (is_wanted or decisions.preset(name if item is None else f"{name}.{item}")):
            recommend = origin.prompt.recommend
            values.append(recommend and plain(take(recommend.run(scope), row), origin.answer_type))
            settled.how["not_asked"] = item is None
            continue
        parts = parts or prompted(origin.prompt, scope, origin.answer_type)
        table = _table_before(solver, variable.name)
        takes_column = (
            table and item is None and origin.answer_type.kind != "list" and not origin.answer_type.names_columns
        )
        question = Question(
            name=name,
            item=item,
            options=_options(origin, scope, table),
            skip_text=origin.skip_text,
            unit=variable.unit,
            limits=variable.limits,
            columns=tuple(table.frame.columns) if table and takes_column else (),
            needs_reason=origin.needs_reason,
            source=variable.source,
            remark=_NO_COLUMN.format(table.name) if table and origin.headers else None,
            **parts(row),
        )
        value = solver.answer(question).value
        settled.fixed = settled.fixed if question.is_recommended(value) else YES
        if table and isinstance(value, InColumn):
            read_column(settled, table, value.column, origin.answer_type)
            return
        if question.remark and value is not None:
            text = f"No column gives {variable.name}, so it is {question.worded(value)} for every sample."
            settled.raised.append(Raised("note", YES, lambda _, text=text: text))
        if value is None:
            unanswered.append(question.text)
        values.append(value)
    scope.reasons.clear()
    if unanswered:
        others = f" The same goes for {counted(len(unanswered) - 1, 'similar question')}." * (len(unanswered) > 1)
        scope.unknown_because(YES, f'There is no answer to: "{unanswered[0]}"{others}')
    if rows is None:
        settled.value = wrap(values[0], variable.type)
        if settled.how.get("not_asked"):
            scope.unknown_because(YES, f"{variable.name} did not need to be asked.")
    else:
        settled.value = wrap(rows.with_column("answer", wrap_each(values, origin.answer_type)), variable.type)


def _table_before(solver: "Solver", name: str) -> Table | None:
    """A question that helps to prepare the plan's table can only be about the data as it came."""
    prepares = solver.plan.table != "data" and solver.plan.table in solver.plan.dependencies.downstream(
        frozenset([name])
    )
    return solver.table("data" if prepares else None)


def _options(origin: Ask, scope: Scope, table: Table | None) -> Mapping[str, str] | None:
    type_ = origin.answer_type
    names = plain(scope.run_excused(origin.among.run), LIST) if origin.among else None
    if type_.kind == "choice":
        meanings = zip(type_.choices, type_.texts or [""] * len(type_.choices), strict=True)
        return {label: meaning for label, meaning in meanings if names is None or label in names}
    kinds = {column.name: column.kind for column in table.columns} if table and type_.names_columns else None
    return kinds if names is None else {name: (kinds or {}).get(name, "") for name in names}
