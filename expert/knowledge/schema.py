"""The shape of a plan: which keys may stand where. Their meaning is checked by the compiler."""

from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, ValidationError

from ...models.errors import suggestion
from .places import KnowledgeError, Map, Text

FORMAT = 1
LOCAL_CHANGE = "a local change"  # the source of a figure that an extending plan changes without naming one


def _text(value: Any) -> Text:
    if isinstance(value, Map):
        raise ValueError('Text is needed here. Put it in quotes if it starts with { or holds ": ".')
    if not isinstance(value, Text):
        raise ValueError("One piece of text is needed here. Put it in quotes if it starts with [.")
    if not value.strip():
        raise ValueError("This is empty. Fill it in, or remove the line.")
    return value


Words = Annotated[Text, PlainValidator(_text, json_schema_input_type=str)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Header(Shape):
    name: Words
    title: Words
    about: Words | None = None
    extends: Words | None = None
    table: Words | None = None
    identifier: Words | None = None
    conclusions: list[Words] = []
    model: Words | None = None
    too_small: list[Words] = []
    corrections: Words | None = None
    explain_unknown: list[Words] | None = None
    max_rounds: int = Field(10, ge=1, le=100)


class Described(Shape):
    about: Words | None = None
    source: Words | None = None
    unit: Words | None = None


class Typed(Described):
    type: Words | None = None
    choices: Any = None


class Parameter(Typed):
    value: Any
    range: tuple[Words, Words] | None = None


class Table(Described):
    choices: Any = None
    bands: Words | None = None
    keys: list[Words] = []
    fallback: dict[Words, Words] = {}
    columns: dict[Words, Words] = {}
    rows: list[Any] = []


class Unit(Shape):
    spellings: list[Words] = []
    conversions: dict[Words, Words] = Field({}, alias="from")
    source: Words | None = None


class Prompt(Shape):
    question: Words | None = None
    help: Words | None = None
    why: Words | None = None
    recommend: Any = None
    because: Words | None = None
    essential: bool = False
    show: list[Words] = []


class Variable(Typed, Prompt):
    range: tuple[Words | None, Words | None] | None = None
    optional: bool = False
    none: Words | None = None
    among: Words | None = None
    ask_if: Words | None = None
    needs_reason: bool = False
    for_each: Words | None = None
    default: Any = None
    alternatives: list[Any] | None = None
    headers: list[Words] | None = None
    says: dict[Words, Words] = {}
    words: list[Any] = []
    never: list[Any] = []
    method: Words | None = None
    also_in: dict[Words, Words] = {}
    spellings: dict[Words, list[Words]] = {}
    other_labels: Words | None = None
    column: Words | None = None
    formula: Words | None = None
    in_parts: bool = False
    message: Words | None = None
    first: list[Words] | None = None
    run: Words | None = None
    consult: Words | None = None
    file: Words | None = None
    inputs: dict[Words, Any] = Field({}, alias="with")
    otherwise: Any = None
    columns: dict[Words, Words] = {}


class Rule(Shape):
    id: Words
    about: Words | None = None
    source: Words | None = None
    stage: Words | None = None
    only_if: Words | None = None
    for_each: Words | None = None
    when: Words | None = None
    priority: int = 0
    then: dict[Words, Any] = {}
    note: Words | None = None
    caution: Words | None = None
    blocker: Words | None = None
    advice: Words | None = None
    check: Words | None = None
    passed: Words | None = None


class Option(Shape):
    text: Words
    when: Words | None = None
    stop: bool = False
    return_to: Words | None = None
    ask_again: list[Words] = []
    inputs: dict[Words, Any] = Field({}, alias="with")


class Checkpoint(Prompt):
    id: Words | None = None
    source: Words | None = None
    options: dict[Words, Option]


class Stage(Shape):
    id: Words
    title: Words
    about: Words | None = None
    when: Words | None = None
    needs_data: bool = False
    goals: list[Words] = []
    checkpoint: Checkpoint | None = None


class Line(Shape):
    cells: list[Words]
    when: Words | None = None
    value: Words | None = None
    bands: Words | None = None


class Display(Shape):
    title: Words | None = None
    when: Words | None = None
    text: Words | None = None
    over: Words | None = None
    where: Words | None = None
    by: Words | None = None
    each: dict[Words, Words] = {}
    headings: list[Words] = []
    lines: list[Line] = []
    notes: bool = False
    corners: list[Words] = []
    regions: Words | None = None
    highlight: Words | None = None
    cells: dict[Words, Words] = {}
    across: Words | None = None
    form: bool = False
    plot: Words | None = None
    wide: bool = False
    x: Words | None = None
    y: Words | None = None
    low: Words | None = None
    high: Words | None = None
    value: Words | None = None
    label: Words | None = None
    group: Words | None = None
    to: Words | None = None
    row: Words | None = None
    column: Words | None = None
    row_group: Words | None = None
    column_group: Words | None = None
    x_title: Words | None = None
    y_title: Words | None = None
    x_lines: list[Words] = []
    y_lines: list[Words] = []
    diagonal: bool = False
    log_x: bool = False
    log_y: bool = False
    folded: bool = False


class Section(Shape):
    id: Words
    title: Words
    stage: Words | None = None
    show: list[Words]


class Cards(Shape):
    title: Words
    page_by: Words | None = None
    file_by: Words | None = None
    overview: list[Words] = []
    show: list[Words]


class Report(Shape):
    cards: Cards | None = None
    headline: Words | None = None
    summary: list[Words] = []
    sections: list[Section] = []


class Referral(Shape):
    plan: Words
    when: Words | None = None


class Document(Shape):
    format: Words
    plan: Header
    choices: dict[Words, Any] = {}
    units: dict[Words, Unit] = {}
    parameters: dict[Words, Parameter] = {}
    tables: dict[Words, Table] = {}
    variables: dict[Words, Variable] = {}
    rules: list[Rule] = []
    stages: list[Stage] = []
    displays: dict[Words, Display] = {}
    report: Report = Field(default_factory=Report)
    next: dict[Words, Referral] = {}


_PLAIN = {
    "bool_parsing": "Write true or false.",
    "bool_type": "Write true or false.",
    "int_parsing": "Write a whole number.",
    "int_type": "Write a whole number.",
    "list_type": 'A list is needed here. Write [a, b], or start each line with "- ".',
    "tuple_type": "Write the lowest and the highest value, such as [2, 12].",
    "greater_than_equal": "This number is too small.",
    "less_than_equal": "This number is too large.",
    "too_long": "Write the lowest and the highest value, such as [2, 12].",
    "dict_type": 'Indented "name: value" lines are needed here.',
    "model_type": 'Indented "name: value" lines are needed here.',
}


_Shape = TypeVar("_Shape", bound=Shape)


def validated(tree: Map, shape: type[_Shape] = Document) -> _Shape:
    try:
        return shape.model_validate(tree)
    except ValidationError as errors:
        # A misspelt key also shows as a missing one. The misspelling is the more useful message.
        error = min(errors.errors(), key=lambda error: error["type"] != "extra_forbidden")
    path = error["loc"]
    if error["type"] == "extra_forbidden":
        message = f'"{path[-1]}" has no meaning here. {suggestion(str(path[-1]), _keys_at(shape, path[:-1]))}'
    elif error["type"] == "missing" and isinstance(path[-1], str):
        message = f'"{path[-1]}" is missing. Add a line that starts with "{path[-1]}:".'
    else:
        message = _PLAIN.get(error["type"].replace("missing", "too_long"), error["msg"].removeprefix("Value error, "))
    place, node = tree.place, tree
    for step in path:
        if isinstance(node, dict) and step in node:
            place, node = next(key for key in node if key == step).place, node[step]
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = getattr(node, "place", place)
    raise KnowledgeError(place, message)


def _keys_at(shape: type[Shape], path: tuple[int | str, ...]) -> list[str]:
    in_collection = False
    for step in path:
        if in_collection:
            in_collection = False
            continue
        annotation = next(f.annotation for name, f in shape.model_fields.items() if step in (name, f.alias))
        in_collection = getattr(annotation, "__origin__", None) in (dict, list)
        shape = next(t for t in (annotation, *get_args(annotation)) if isinstance(t, type) and issubclass(t, Shape))
    return [field.alias or name for name, field in shape.model_fields.items()]
