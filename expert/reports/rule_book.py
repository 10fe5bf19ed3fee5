"""A plan as a book that an expert can read: its course, thresholds, tables, questions, rules and formulas."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from ..knowledge import schema
from ..knowledge.outline import Outline
from ..knowledge.places import Text
from ..knowledge.plan import Constant, Handover
from ..knowledge.rules import LEVELS
from ..knowledge.schema import LOCAL_CHANGE
from ..knowledge.values import plain
from ..knowledge.wording import worded
from .blocks import Block, grid_of
from .flow import Flow, Return, Step, as_mermaid, laid_out

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_PLAIN_VALUE = re.compile(r"\s*(?P<name>[\w.]+)(?::(?P<style>[^'\"]*))?\s*")


@dataclass(frozen=True)
class Chapter:
    key: str
    title: str
    text: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class RuleBook:
    """Text between backticks is in the knowledge language."""

    title: str
    about: str
    flow: Flow
    chapters: Sequence[Chapter]

    def to_data(self) -> dict[str, Any]:
        def records(block: Block) -> Iterator[dict[str, str]]:
            for row in block.grid.rows if block.grid else ():
                cells = dict(zip(block.grid.headings, row, strict=True)) if block.grid else {}
                yield ({"Under": block.title} if block.title else {}) | {
                    k: v.replace("`", "") for k, v in cells.items()
                }

        chapters = {chapter.key: [r for block in chapter.blocks for r in records(block)] for chapter in self.chapters}
        return {"title": self.title, "about": self.about, **chapters}


def rule_book(outline: Outline, *, with_places: bool = False) -> RuleBook:
    """`with_places` says where each threshold and table is written, for a reader who wants to change it."""
    book = _Writer(outline, with_places)
    chapters = [
        ("stages", "Stages", "Any stage also halts at a blocker, and asks whether to go on.", book.stages()),
        ("thresholds", "Thresholds", "The range holds the values that an expert might choose.", book.thresholds()),
        ("tables", "Tables", 'In a chain of bands, the "<=" beside an edge says which band owns it.', book.tables()),
        ("questions", "Questions", "Konsil asks only those that a case needs.", book.questions()),
        ("rules", "Rules", "A threshold's value follows its name. ‹…› is filled in for the case.", book.rules()),
        ("values", "How values are worked out", "", book.values()),
    ]
    filled = [
        Chapter(key, title, text, [b for b in blocks if b.grid and b.grid.rows])
        for key, title, text, blocks in chapters
    ]
    return RuleBook(outline.plan.title, _line(outline.plan.about), book.flow(), [c for c in filled if c.blocks])


def _line(text: object) -> str:
    return " ".join(str(text or "").split())


def _block(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]], text: str = "") -> Block:
    """A column that is empty throughout is left out."""
    cells = [list(map(_line, row)) for row in rows]
    kept = [at for at in range(len(headings)) if any(row[at] for row in cells)]
    grid = grid_of([headings[at] for at in kept], [[row[at] for at in kept] for row in cells])
    return Block(title, _line(text), grid)


def _sentences(*parts: object) -> str:
    texts = filter(None, map(_line, parts))
    return " ".join(text if text[-1] in ".?!›" else f"{text}." for text in texts)


class _Writer:
    def __init__(self, outline: Outline, with_places: bool) -> None:
        self._outline, self._plan, self._document = outline, outline.plan, outline.document
        self._with_places = with_places

    def flow(self) -> Flow:
        ids, steps = [stage.id for stage in self._plan.stages], []
        waiting = {
            name: v.origin.plan.name for name, v in self._plan.variables.items() if isinstance(v.origin, Handover)
        }
        for stage, written in zip(self._plan.stages, self._document.stages, strict=True):
            goals = {*stage.goals, *(self._plan.last_goals if stage.id == ids[-1] else ())}
            reached = [name for name in waiting if goals & self._plan.dependencies.downstream(frozenset([name]))]
            options = stage.checkpoint.options.items()
            returns = [Return(label.replace("_", " "), ids.index(o.return_to)) for label, o in options if o.return_to]
            question = self._message(written.checkpoint and written.checkpoint.question)
            consults = list(dict.fromkeys([waiting.pop(name) for name in reached]))
            steps.append(Step(stage.title, _line(written.when), question, returns, consults))
        return Flow(steps, list(dict.fromkeys(_line(referral.plan) for referral in self._plan.referrals)))

    def stages(self) -> Iterator[Block]:
        titles, rows = {stage.id: stage.title for stage in self._plan.stages}, []
        for number, (stage, written) in enumerate(zip(self._plan.stages, self._document.stages, strict=True), 1):
            only_if = written.when and f"Only if {self._code(written.when)}"
            row: list[object] = [f"{number}. {stage.title}", _sentences(stage.about, only_if), "", "", ""]
            if checkpoint := written.checkpoint:
                options = [
                    _sentences(
                        f"`{label}`: {self._message(o.text)}", o.return_to and f'Back to "{titles[o.return_to]}"'
                    )
                    for label, o in checkpoint.options.items()
                ]
                row[2:] = (
                    f"`{stage.checkpoint.id}`: {self._message(checkpoint.question)}",
                    " ".join(options),
                    checkpoint.source,
                )
            rows.append(row)
        yield _block("", ["Stage", "About", "Question", "Answers", "Source"], rows)
        referrals = ([to.plan, self._code(to.when) or "always"] for to in self._document.next.values())
        yield _block("The plan that takes over", ["Plan", "When"], referrals)

    def thresholds(self) -> Iterator[Block]:
        figures, lists = [], []
        for name, p in self._document.parameters.items():
            described = [p.about, p.source, self._place(p.value, name)]
            if isinstance(p.value, list):
                lists.append([f"`{name}`", f"`{self._value(p.value)}`", *described])
            else:
                value = f"{self._value(p.value)} {p.unit or ''}"
                figures.append([f"`{name}`", value, " to ".join(p.range or ()), *described])
        yield _block("", ["Name", "Value", "Range", "Meaning", "Source", "Written in"], figures)
        yield _block("Lists", ["Name", "Items", "Meaning", "Source", "Written in"], lists)

    def tables(self) -> Iterator[Block]:
        tables = self._document.tables
        bands = [
            [f"`{name}`", f"`{t.bands}` {t.unit or ''}", t.about, t.source, self._place(t.bands, name)]
            for name, t in tables.items()
            if t.bands
        ]
        yield _block("Bands", ["Name", "Bands", "Meaning", "Source", "Written in"], bands)
        for name, table in ((name, table) for name, table in tables.items() if not table.bands):
            keys = table.keys and f"A row is found by {' and '.join(table.keys)}"
            fallback = table.fallback and "Where there is none, Konsil tries " + ", ".join(
                f"{key} {value}" for key, value in table.fallback.items()
            )
            source = table.source and "source" not in table.columns and f"Source: {table.source}"
            place = self._with_places and f"Written in {self._place(name, name)}"
            rows = ([self._cell(row.get(c), kind) for c, kind in table.columns.items()] for row in _in_force(table))
            yield _block(name, list(table.columns), rows, _sentences(table.about, keys, fallback, source, place))

    def questions(self) -> Iterator[Block]:
        rows = []
        for name, v in self._document.variables.items():
            if v.question:
                type_ = getattr(self._plan.variables[name].origin, "answer_type", self._plan.variables[name].type)
                answers = ", ".join(type_.choices) or ("yes, no" if type_.kind == "boolean" else v.type)
                advised = "by the case" if isinstance(v.recommend, dict) else self._value(v.recommend, "")
                rows.append(
                    [
                        f"`{name}`",
                        self._message(v.question),
                        f"{answers}{f', in {v.unit}' * bool(v.unit)}",
                        advised,
                        v.source,
                    ]
                )
        yield _block("", ["Name", "Question", "Answers", "Recommended", "Source"], rows)

    def rules(self) -> Iterator[Block]:
        rules, headings = self._document.rules, ["Rule", "Priority", "When", "Then", "Source"]
        concluding: dict[Text, list[schema.Rule]] = {}
        for rule in sorted(rules, key=lambda rule: -rule.priority):
            for name in rule.then:
                concluding.setdefault(name, []).append(rule)
        for name, variable in self._document.variables.items():
            own = concluding.get(name, [])
            is_ranked = len({rule.priority for rule in own}) > 1
            rows = [
                [
                    r.id,
                    str(r.priority) * is_ranked,
                    self._when(r),
                    self._then(r, name),
                    self._sources(r, variable.source),
                ]
                for r in own
            ]
            rows += (
                [["", "", "otherwise", self._value(variable.otherwise), ""]] if variable.otherwise is not None else []
            )
            order = is_ranked and "The highest priority at which a rule holds decides"
            yield _block(f"Concluding {name}", headings, rows, _sentences(variable.about, order))
        checks = {rule.id: rule for rule in rules if any(getattr(rule, level) for level in LEVELS)}
        for number, stage in enumerate(self._plan.stages, 1):
            own = [checks.pop(goal) for goal in stage.goals if goal in checks]  # pyright: ignore[reportArgumentType]
            rows = ([rule.id, "", self._when(rule), self._finding(rule), self._sources(rule)] for rule in own)
            yield _block(f"Checks in stage {number}: {stage.title}", headings, rows)

    def values(self) -> Iterator[Block]:
        rows = []
        for name, v in self._document.variables.items():
            formulas = ", or else ".join(self._code(text) for text in v.first or [v.formula] if text)
            how = formulas or (v.run and f"the action `{v.run}`") or (v.consult and f"the plan {v.consult}")
            how = how or (v.headers is not None and f"a column headed {', '.join([name, *v.headers])}")
            rows += [[f"`{name}`", v.about, how, v.unit, v.source]] if how else []
            rows += [[f"`{name}.{column}`", "", self._code(text), "", ""] for column, text in v.columns.items()]
        yield _block("", ["Name", "Meaning", "From", "Unit", "Source"], rows)

    def _code(self, text: Text | None) -> str:
        """An expression, with the value of each threshold after its name."""
        if text is None:
            return ""
        parameters = self._document.parameters
        values = {name: parameters[name].value for name in self._outline.written(text).names() if name in parameters}  # pyright: ignore

        def with_value(word: re.Match[str]) -> str:
            return f"{word[0]} ({values[word[0]]})" if isinstance(values.get(word[0]), str) else word[0]

        return "`" + re.sub(r"""'[^']*'|"[^"]*"|\.?\w+""", with_value, _line(text)) + "`"

    def _value(self, raw: Any, if_none: str = "unknown") -> str:
        if isinstance(raw, dict):
            return self._code(raw["formula"])
        return if_none if raw is None else (", ".join(raw) or "none") if isinstance(raw, list) else raw

    def _cell(self, raw: Any, kind: str) -> str:
        return f"`{raw}`" if raw and kind.startswith("bands of") else self._value(raw, "")

    def _place(self, raw: Any, name: Text) -> str:
        place = getattr(raw, "place", name.place)
        return f"{Path(place.file).name}, line {place.line + 1}" if self._with_places else ""

    def _when(self, rule: schema.Rule) -> str:
        parts = (("", rule.only_if), ("for each of ", rule.for_each), ("", rule.when))
        always = "no higher rule holds" if rule.then else "always"
        return ", ".join(start + self._code(text) for start, text in parts if text) or always

    def _then(self, rule: schema.Rule, name: Text) -> str:
        return _sentences(self._value(rule.then[name]), rule.about) if rule.about else self._value(rule.then[name])

    def _sources(self, rule: schema.Rule, inherited: str | None = None) -> str:
        """The rule's own source, and those of the thresholds and tables that its condition names."""
        names = (name for text in (rule.only_if, rule.when) if text for name in self._outline.written(text).names())
        named = (self._plan.variables.get(name) for name in names)
        cited = [rule.source or inherited, *(v.source for v in named if v and isinstance(v.origin, Constant))]
        return "; ".join(dict.fromkeys(filter(None, map(_line, cited)))) or "The plan's own rule"

    def _message(self, text: str | None) -> str:
        """A threshold is filled in. What depends on the case is left as a blank."""

        def filled(found: re.Match[str]) -> str:
            if found[1] is None:
                return found[0][0]
            if not (part := _PLAIN_VALUE.fullmatch(found[1])):
                return "‹…›"
            variable = self._plan.variables.get(part["name"])
            if variable and isinstance(variable.origin, Constant):
                return worded(plain(variable.origin.value, variable.type), variable.type, part["style"] or "")
            return f"‹{part['name'].rpartition('.')[2].replace('_', ' ')}›"

        whole = re.fullmatch(r"\{'([^'{}]+)' if [^{}]*\}", _line(text))  # One of several wordings: the first serves.
        return whole[1] if whole else _PLACEHOLDER.sub(filled, _line(text))

    def _finding(self, rule: schema.Rule) -> str:
        level = next(level for level in LEVELS if getattr(rule, level))
        advice = f" Advice: {self._message(rule.advice)}" if rule.advice else ""
        return f"{level.capitalize()}: {self._message(getattr(rule, level))}{advice}"


def _in_force(table: schema.Table) -> list[dict[str, Any]]:
    """The rows, after those of an extending plan have been laid over those with the same key."""
    if not table.keys:
        return table.rows
    rows: dict[Any, dict[str, Any]] = {}
    origins: dict[Any, list[int]] = {}
    for position, row in enumerate(table.rows):
        for key in product(*(row[key] if isinstance(row[key], list) else [row[key]] for key in table.keys)):
            rows[key] = rows[key] | {"source": LOCAL_CHANGE} | row if key in rows else row
            origins.setdefault(key, []).append(position)
    alike: dict[tuple[int, ...], list[Any]] = {}  # Keys that one row lists together stay together.
    for key, positions in origins.items():
        alike.setdefault(tuple(positions), []).append(key)
    cells = ([list(dict.fromkeys(column)) for column in zip(*keys, strict=True)] for keys in alike.values())
    return [
        rows[keys[0]] | dict(zip(table.keys, own, strict=True)) for keys, own in zip(alike.values(), cells, strict=True)
    ]


def as_markdown(book: RuleBook) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    written_by = "`konsil kb show PLAN --markdown` writes this page from the plan."
    parts = [f"# {book.title}: the rules", book.about, written_by, f"```mermaid\n{as_mermaid(book.flow)}\n```"]
    for chapter in book.chapters:
        parts += [f"## {chapter.title}", chapter.text]
        for block, grid in ((block, block.grid) for block in chapter.blocks if block.grid):
            table = [line(grid.headings), "|---" * len(grid.headings) + "|", *map(line, grid.rows)]
            parts += [block.title and f"### {block.title}", block.text, "\n".join(table)]
    return "\n\n".join(filter(None, parts))


def as_page(book: RuleBook) -> str:
    from .html import rendered

    return rendered("rule_book.html", book=book, drawing=laid_out(book.flow))
