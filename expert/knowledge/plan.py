"""A plan after it has been checked: what the solver works with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from .expressions import Expression, Links
from .headers import Measure
from .library import PlanFiles
from .literals import Range
from .places import Place, Text
from .templates import Template
from .types import Type
from .values import Value

if TYPE_CHECKING:
    from ..actions.registry import Action
    from .dependencies import Dependencies

Level = Literal["note", "caution", "blocker"]
ROWS = "rows"  # the key under which a scope holds the table that `for_each`, `over` or `columns` runs along
BLOCKED = "blocked"
CORNERS = ("left", "right", "top")  # the series of a triangle
ITEM, ITEM_NAME = "item", "item_name"  # in a display with `each`; the second also in one with `by`


@dataclass(frozen=True)
class Provided:
    """Comes from the consultation itself: the data, the date, the round."""


@dataclass(frozen=True)
class Constant:
    kind: Literal["parameter", "table", "file"]
    value: Value
    sensible: Range | None = None  # the values that a reasonable expert might give a parameter


@dataclass(frozen=True)
class Formula:
    expression: Expression
    in_parts: bool = False  # It sums up the samples, and is false for a table if it is false for each part.


@dataclass(frozen=True)
class FromColumn:
    column: Expression | None = None  # its name, unless the header tells


@dataclass(frozen=True)
class Matching:
    """The table of which column holds which variable."""

    asks: bool
    corrections: Expression | None = None


@dataclass(frozen=True)
class Stated:
    """The unit or the method that came with a variable."""

    variable: str
    part: Literal["unit", "method"]


@dataclass(frozen=True)
class Prompt:
    text: Template
    help: Template | None = None
    why: Template | None = None
    recommend: Expression | None = None
    because: Template | None = None
    essential: bool = False
    show: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ask:
    prompt: Prompt
    answer_type: Type
    skip_text: str | None  # how "no answer" is offered; None if an answer is required
    among: Expression | None
    ask_if: Expression | None
    needs_reason: bool
    for_each: Expression | None
    default: Expression | None  # for a run that never asks, if that is not the recommendation
    # The other reasonable answers, each with the table that it runs along. None stands for every choice.
    alternatives: tuple[tuple[Expression | None, Expression], ...] | None = None


@dataclass(frozen=True)
class GoalInput:
    goal: str
    varying: str


@dataclass(frozen=True)
class Call:
    action: "Action"
    inputs: Mapping[str, Expression | GoalInput]


@dataclass(frozen=True)
class Handover:
    plan: "Plan"
    inputs: Mapping[str, Expression]


@dataclass(frozen=True, eq=False)
class Rule:
    """One thing that a rule does: propose a `value` for one variable, or check a condition."""

    id: str
    place: Place
    position: int  # in file order
    about: str | None
    source: str | None
    when: Expression | None
    needs: tuple[str, ...]
    priority: int = 0
    value: Expression | None = None


@dataclass(frozen=True)
class Concluded:
    levels: tuple[tuple[Rule, ...], ...]  # highest priority first
    otherwise: Expression | None


@dataclass(frozen=True)
class Check:
    rule: Rule
    level: Level
    text: Template
    only_if: Expression | None
    for_each: Expression | None
    advice: Template | None
    title: str | None
    passed: Template | None


Origin = Provided | Constant | Formula | FromColumn | Matching | Stated | Ask | Call | Handover | Concluded | Check


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    origin: Origin
    about: str | None = None
    source: str | None = None
    unit: str | None = None
    measure: Measure = field(default_factory=Measure)
    limits: Range | None = None
    columns: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True)
class Option:
    text: Template
    when: Expression | None = None
    stop: bool = False
    return_to: str | None = None
    ask_again: tuple[str, ...] = ()
    inputs: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True)
class Checkpoint:
    id: str
    prompt: Prompt
    type: Type
    options: Mapping[str, Option]
    source: str | None = None
    only_if_blocked: bool = False


@dataclass(frozen=True)
class Stage:
    id: str
    title: str
    about: str | None
    when: Expression | None
    needs_data: bool
    goals: tuple[str, ...]
    checkpoint: Checkpoint


@dataclass(frozen=True)
class Line:
    """A line of a table that is written out. With `value` and `bands`, it ends in a drawn scale."""

    cells: tuple[Template, ...]
    when: Expression | None = None
    value: Expression | None = None
    bands: Expression | None = None
    item: tuple[str, Expression] | None = None  # what `item_name` and `item` stand for in its cells


@dataclass(frozen=True)
class Display:
    """A paragraph, a table (`cells` or `written_lines`) or a `plot`."""

    title: Template | None
    when: Expression | None
    text: Template | None
    over: Expression | None
    where: Expression | None
    by: Expression | None
    headings: tuple[Template, ...]
    written_lines: tuple[Line, ...]
    notes: bool
    corners: tuple[str, ...]
    regions: str | None
    highlight: Expression | None
    cells: tuple[tuple[Template, Template], ...]
    across: Template | None
    form: bool  # each cell is a line of its own
    plot: str | None
    series: Mapping[str, Expression]  # such as x and y
    texts: Mapping[str, Template]  # such as label and group
    wide: bool
    axis_titles: tuple[Template | None, Template | None]
    lines: tuple[tuple[Expression, ...], tuple[Expression, ...]]
    diagonal: bool
    log_x: bool
    log_y: bool
    folded: bool


@dataclass(frozen=True)
class Section:
    title: str
    stage: str | None
    show: tuple[str, ...]


@dataclass(frozen=True)
class CardLayout:
    title: Template
    page_by: str | None
    file_by: str | None
    overview: tuple[str, ...]
    show: tuple[str, ...]


@dataclass(frozen=True)
class ReportLayout:
    cards: CardLayout | None
    headline: Template | None
    summary: tuple[str, ...]
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Referral:
    """A plan that takes the case over once this one has concluded. It is loaded only then."""

    plan: Text
    when: Expression | None


@dataclass(frozen=True, eq=False)
class Plan:
    name: str
    title: str
    about: str | None
    files: PlanFiles
    variables: Mapping[str, Variable]
    links: Mapping[str, Links]  # what each variable reads
    dependencies: "Dependencies"
    stages: tuple[Stage, ...]
    displays: Mapping[str, Display]
    report: ReportLayout
    table: str  # the variable that holds the table which the plan works on
    identifier: str | None
    conclusions: tuple[str, ...]
    model: str | None
    too_small: tuple[str, ...]  # the blockers which say that there is too little data
    explain_unknown: tuple[str, ...]  # the conclusions whose reasons go into the notes of a row
    last_goals: tuple[str, ...]  # what must be settled before the plan can conclude
    max_rounds: int
    rule_ids: tuple[str, ...]  # in file order
    referrals: tuple[Referral, ...]
