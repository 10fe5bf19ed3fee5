"""A plan's rules, questions and thresholds as tables, in the words of its YAML."""

from typing import Any

from ..knowledge.plan import Plan
from ..knowledge.rules import LEVELS
from .blocks import Block, Grid


def rule_book(plan: Plan) -> list[Block]:
    tree = plan.files.tree
    variables, parameters = tree.get("variables", {}), tree.get("parameters", {})

    def sources(rule: dict[str, Any]) -> str:
        """The rule's own source, and those of the thresholds that its condition names."""
        conditions = " ".join(rule.get(key, "") for key in ("only_if", "when"))
        words = "".join(sign if sign.isalnum() or sign == "_" else " " for sign in conditions).split()
        cited = [rule.get("source"), *(parameters[word].get("source") for word in words if word in parameters)]
        return "; ".join(dict.fromkeys(filter(None, cited))) or "The plan's own rule"

    rules = [[rule["id"], _condition(rule), _outcome(rule), sources(rule)] for rule in tree.get("rules", ())]
    prompts = {name: variable for name, variable in variables.items() if "question" in variable}
    for stage, compiled in zip(tree["stages"], plan.stages, strict=True):
        prompts |= {compiled.checkpoint.id: stage["checkpoint"]} if "checkpoint" in stage else {}
    questions = [[n, p["question"], _choices(plan, n, p), p.get("source", "")] for n, p in prompts.items()]
    limits = [[n, _value(p["value"]), p.get("about", ""), p.get("source", "")] for n, p in parameters.items()]
    bands = [
        [n, t.get("bands", f"{len(t.get('rows', ()))} rows"), t.get("about", ""), t.get("source", "")]
        for n, t in tree.get("tables", {}).items()
    ]
    tables = {
        "Rules": (["Rule", "When", "Then", "Source"], rules),
        "Questions": (["Name", "Question", "Answers", "Source"], questions),
        "Thresholds": (["Name", "Value", "Meaning", "Source"], limits + bands),
    }
    return [Block(plan.title, plan.about or "")] + [
        Block(
            title, grid=Grid(headings, [[" ".join(cell.split()) for cell in row] for row in rows], [False] * len(rows))
        )
        for title, (headings, rows) in tables.items()
        if rows
    ]


def _condition(rule: dict[str, Any]) -> str:
    parts = [
        f"{word}`{rule[key].strip()}`"
        for key, word in (("only_if", ""), ("for_each", "for each of "), ("when", ""))
        if key in rule
    ]
    return ", ".join(parts) or "no higher rule holds"


def _outcome(rule: dict[str, Any]) -> str:
    parts = (
        [rule["about"]] if "about" in rule else [f"{name} is {_value(v)}." for name, v in rule.get("then", {}).items()]
    )
    return " ".join(parts + [f"{level.capitalize()}: {rule[level]}" for level in LEVELS if level in rule])


def _value(raw: Any) -> str:
    if isinstance(raw, dict):
        return f"`{raw['formula']}`"
    return "unknown" if raw is None else f"`{', '.join(raw)}`" if isinstance(raw, list) else raw


def _choices(plan: Plan, name: str, prompt: dict[str, Any]) -> str:
    variable = plan.variables.get(name)
    choices = prompt.get("options") or prompt.get("choices") or (variable.type.choices if variable else ())
    return choices if isinstance(choices, str) else ", ".join(choices) or prompt.get("type", "")


def as_markdown(book: list[Block]) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    head, *tables = book
    lines = [
        f"# {head.title}: the rules",
        "",
        head.text,
        "",
        "`konsil kb show PLAN --markdown` writes this page from the plan.",
    ]
    for block in tables:
        if grid := block.grid:
            lines += [
                "",
                f"## {block.title}",
                "",
                line(grid.headings),
                "|---" * len(grid.headings) + "|",
                *map(line, grid.rows),
            ]
    return "\n".join(lines)
