"""Gets a variable's value from a column that bears its name, or else from a question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..knowledge.expressions import Expression
from ..knowledge.operators import scaled
from ..knowledge.plan import Ask, FromColumn, Prompt, Stated, Variable
from ..knowledge.scope import Reason, Scope
from ..knowledge.types import LIST, TEXT, Type
from ..knowledge.values import NO, YES, Cells, Truth, Value, certain, choose, plain, some, take, wrap, wrap_each
from ..knowledge.wording import counted, worded
from ..tables import Table
from .checking import enter_table, item_names
from .columns import read_column
from .matching import described, match_of
from .questions import InColumn, Question
from .settled import Raised, Settled

if TYPE_CHECKING:
    from .solver import Solver

_NO_COLUMN = 'Konsil found no column for this in {}, so your answer counts for every sample. Or answer "column:HEADER".'


def _look_up(solver: "Solver", settled: Settled) -> Cells | None:
    """Reads the variable's column, and gives the rows that are empty. None if the data has no such column."""
    table, match = solver.table(), match_of(Scope(solver), settled.variable.name)
    if table and match.column:
        return read_column(solver, settled, table, match)
    missing = f"{table.name} has no column for {settled.variable.name}." if table else "There is no data yet."
    settled.scope.unknown_because(YES, missing)
    return None


def _unit_of(solver: "Solver", variable: Variable) -> tuple[str | None, float]:
    """The unit in which a typed value is meant, and its factor."""
    factors = variable.measure.factors
    unit = match_of(Scope(solver), variable.name).unit if factors else None
    return (unit, factors[unit]) if unit and unit in factors else (variable.unit, 1)


def _typed(solver: "Solver", variable: Variable) -> dict[str, Any]:
    """The parts of a question that say what may be typed."""
    unit, factor = _unit_of(solver, variable)
    limits = variable.limits and (variable.limits[0] / factor, variable.limits[1] / factor)
    return {"unit": unit, "limits": limits, "spellings": variable.measure.spellings}


def _in_own_unit(solver: "Solver", variable: Variable, item: Any) -> Value:
    value, (_, factor) = wrap(item, variable.type), _unit_of(solver, variable)
    return value if factor == 1 else scaled(value, factor)


def read_only(solver: "Solver", settled: Settled, origin: FromColumn) -> None:
    """A variable that is never asked for. An answer given beforehand still counts."""
    variable, table, name = settled.variable, solver.table(), solver.prefix + settled.variable.name
    if origin.column:
        if table and (column := plain(origin.column.run(settled.scope), TEXT)):
            read_column(solver, settled, table, described(variable, table.column(column)))
    elif _look_up(solver, settled) is None and solver.setting.decisions.preset(name):
        question = Question(name, f"What is {variable.name}?", variable.type, **_typed(solver, variable))
        settled.value = _in_own_unit(solver, variable, solver.answer(question).value)


def stated(solver: "Solver", settled: Settled, origin: Stated) -> None:
    if origin.part == "unit" and _look_up(solver, settled) is not None:
        return
    match = match_of(settled.scope, origin.variable)
    said = match.method if origin.part == "method" else match.unit if match.unit_from in ("header", "answer") else None
    settled.value = wrap(said, settled.variable.type)
    settled.scope.reasons[:] = [Reason(YES, f"No {origin.part} is stated with {origin.variable}.")]


def _fill_gaps(settled: Settled, origin: Ask, empty: Cells) -> None:
    """An empty cell is an answer that was not given, so it gets the default."""
    variable, default = settled.variable, origin.default or origin.prompt.recommend
    if default and some(empty) and (item := plain(value := default.run(settled.scope), variable.type)) is not None:
        settled.value = choose(empty, value, settled.value)
        meaning = " ".join(filter(None, (worded(item, variable.type), variable.unit)))
        text = f'The cell in the column "{settled.how["column"]}" is empty, so Konsil takes: {meaning}.'
        settled.raised.append(Raised("note", empty, lambda _: text, quotes=()))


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
    if settled.variable.measure.vocabulary and (empty := _look_up(solver, settled)) is not None:
        _fill_gaps(settled, origin, empty)
    elif origin.for_each:
        _ask_for_each(solver, settled, origin, origin.for_each)
    else:
        _ask_once(solver, settled, origin)


def _ask_once(solver: "Solver", settled: Settled, origin: Ask) -> None:
    variable, scope = settled.variable, settled.scope
    no_column = list(scope.reasons)
    if not _is_asked(solver, variable.name, _wanted(solver, scope, origin)):
        settled.value = wrap(_without_asking(solver, settled, origin, 0), variable.type)
        untold = "was not given" if _takes_default(solver, origin) else "did not need to be asked"
        scope.reasons[:] = no_column if no_column and solver.table() else [Reason(YES, f"{variable.name} {untold}.")]
        return
    question = _questions(solver, settled, origin)(0, None)
    value = _answer(solver, settled, question)
    if isinstance(value, InColumn) and (table := _table_before(solver, variable.name)):
        empty = read_column(solver, settled, table, described(variable, table.column(value.column)))
        _fill_gaps(settled, origin, empty)
        return
    _tell_unanswered(scope, [question] if value is None else [])
    settled.value = _in_own_unit(solver, variable, value)


def _ask_for_each(solver: "Solver", settled: Settled, origin: Ask, over: Expression) -> None:
    variable, scope = settled.variable, settled.scope
    if (rows := enter_table(scope, over)) is None:
        return
    items, wanted = item_names(rows, over.type), _wanted(solver, scope, origin)
    questions, values, unanswered = None, [], []
    for row, item in enumerate(items):
        if _is_asked(solver, f"{variable.name}.{item}", take(wanted, row)):
            questions = questions or _questions(solver, settled, origin)
            values.append(_answer(solver, settled, question := questions(row, item)))
            unanswered += [question] * (values[-1] is None)
        else:
            values.append(_without_asking(solver, settled, origin, row))
    _tell_unanswered(scope, unanswered)
    settled.value = wrap(rows.with_column("answer", wrap_each(values, origin.answer_type)), variable.type)


def _takes_default(solver: "Solver", origin: Ask) -> bool:
    """A run that never asks takes the default, whether or not the question would have come up."""
    return solver.is_batch and bool(origin.default or origin.prompt.recommend or origin.skip_text)


def _wanted(solver: "Solver", scope: Scope, origin: Ask) -> Truth:
    if _takes_default(solver, origin):
        return certain(NO)
    return scope.run_excused(origin.ask_if.run) if origin.ask_if and solver.takes_answers else certain(YES)


def _is_asked(solver: "Solver", name: str, wanted: Truth) -> bool:
    """An answer given beforehand counts even where the question is not wanted."""
    return solver.takes_answers and bool(some(wanted.yes) or solver.setting.decisions.preset(solver.prefix + name))


def _without_asking(solver: "Solver", settled: Settled, origin: Ask, row: int) -> Any:
    takes_default = _takes_default(solver, origin)
    recommend = origin.default if takes_default and origin.default else origin.prompt.recommend
    settled.how["default" if takes_default else "not_asked"] = origin.for_each is None
    return recommend and plain(take(recommend.run(settled.scope), row), origin.answer_type)


def _questions(solver: "Solver", settled: Settled, origin: Ask) -> Callable[[int, str | None], Question]:
    """The question for any row and item of the table that it is repeated over."""
    variable, type_ = settled.variable, origin.answer_type
    parts = prompted(_bare(origin) if solver.is_batch else origin.prompt, settled.scope, type_)
    table = _table_before(solver, variable.name)
    takes_column = origin.for_each is None and type_.kind != "list" and not type_.names_columns
    is_setting = origin.prompt.recommend or origin.skip_text  # Nobody would miss a column for it.
    common = {
        "options": _options(origin, settled.scope, table, solver.plan.variables),
        "skip_text": origin.skip_text,
        "columns": tuple(table.frame.columns) if table and takes_column else (),
        "needs_reason": origin.needs_reason,
        "source": variable.source,
        "remark": _NO_COLUMN.format(table.name) if table and variable.measure.vocabulary and not is_setting else None,
        **_typed(solver, variable),
    }
    return lambda row, item: Question(solver.prefix + variable.name, item=item, **common, **parts(row))


def _answer(solver: "Solver", settled: Settled, question: Question) -> Any:
    value = solver.answer(question).value
    settled.fixed = settled.fixed if question.is_recommended(value) else YES
    if question.remark and not isinstance(value, InColumn | None):
        text = f"No column gives {settled.variable.name}, so it is {question.worded(value)} for every sample."
        settled.raised.append(Raised("note", YES, lambda _: text))
    return value


def _tell_unanswered(scope: Scope, questions: list[Question]) -> None:
    """What the wording or the recommendation lacked is no reason why the answer is unknown."""
    scope.reasons.clear()
    if questions:
        others = f" The same goes for {counted(len(questions) - 1, 'similar question')}." * (len(questions) > 1)
        scope.unknown_because(YES, f'There is no answer to: "{questions[0].text}"{others}')


def _bare(origin: Ask) -> Prompt:
    """The prompt for a run with nobody there. What would only help a person may need all the rows."""
    return Prompt(origin.prompt.text, recommend=origin.default or origin.prompt.recommend)


def _table_before(solver: "Solver", name: str) -> Table | None:
    """A question that helps to prepare the plan's table can only be about the data as it came."""
    prepares = solver.plan.table != "data" and solver.plan.table in solver.plan.dependencies.downstream(
        frozenset([name])
    )
    return solver.table("data" if prepares else None)


def _options(
    origin: Ask, scope: Scope, table: Table | None, variables: Mapping[str, Variable]
) -> Mapping[str, str] | None:
    type_ = origin.answer_type
    names = plain(scope.run_excused(origin.among.run), LIST) if origin.among else None
    if type_.kind == "choice":
        return {label: meaning for label, meaning in type_.meanings.items() if names is None or label in names}
    kinds = {column.name: column.kind for column in table.columns} if table and type_.names_columns else None
    if names and not type_.names_columns and all(name in variables for name in names):
        return {name: variables[name].about or "" for name in names}
    return kinds if names is None else {name: (kinds or {}).get(name, "") for name in names}
