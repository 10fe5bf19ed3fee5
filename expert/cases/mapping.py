"""An answers file that says how one source's files are read, so that its next file needs no questions."""

from collections.abc import Iterable

from ..inference.matching import Match
from ..inference.questions import Answer, InColumn, Question
from ..knowledge.headers import unit_variable
from ..knowledge.plan import Plan
from .log import to_yaml

_INTRODUCTION = """\
# How Konsil read this file. For the next file from the same source, add: --answers {name}
# It holds what you decided about columns, units, methods and labels. You can edit it.
"""


def mapping_text(plan: Plan, name: str, matches: Iterable[Match], answers: Iterable[tuple[Question, Answer]]) -> bytes:
    """What Konsil saw in the headers or assumed is only shown. As an answer, it would overrule the next file's."""
    methods = {variable.measure.method for variable in plan.variables.values()}
    units = {unit_variable(own) for own, variable in plan.variables.items() if variable.measure.factors}
    decided = {}
    for question, answer in answers:
        is_about_reading = (
            question.maps_label or question.item in ("column", "method") or question.name in methods | units
        )
        if answer.by in ("person", "given") and (is_about_reading or isinstance(answer.value, InColumn)):
            decided[question.id] = str(answer.value) if isinstance(answer.value, InColumn) else answer.value
    seen = {}
    for match in matches:
        if match.column and not {match.name, f"{match.name}.column"} & decided.keys():
            (decided if match.column_from == "answer" else seen)[f"{match.name}.column"] = match.column
    shown = b"".join(b"# " + line + b"\n" for line in to_yaml(seen).splitlines())
    found = b"\n# Konsil found these columns by their headers:\n" + shown if seen else b""
    return _INTRODUCTION.format(name=name).encode() + (to_yaml(decided) if decided else b"") + found
