"""Compiles what a plan shows: paragraphs, tables and plots, and the report that they make up."""

from dataclasses import replace

from . import schema
from .names import Context, known_name
from .places import KnowledgeError, Text
from .plan import Display, ReportLayout, Section
from .types import NUMBER

_SERIES = {
    "scatter": ("x", "y"),
    "line": ("x", "y"),
    "bars": ("label", "x"),
    "intervals": ("label", "x", "low", "high"),
    "graph": ("label", "to"),
    "matrix": ("row", "column", "value"),
}
_NUMBERS = ("x", "y", "low", "high", "value")
_TEXTS = ("label", "group", "to", "row", "column", "row_group", "column_group")


def compile_display(name: Text, definition: schema.Display, whole: Context) -> Display:
    if (definition.cells and definition.plot) or not (definition.cells or definition.plot or definition.text):
        raise KnowledgeError(name.place, 'A display needs "text:", or one of "cells:" and "plot:".')
    for key in _SERIES[known_name(definition.plot, _SERIES, "kind of plot")] if definition.plot else ():
        if getattr(definition, key) is None:
            raise KnowledgeError(name.place, f'This kind of plot needs "{key}:". Add it.')
    each, over = replace(whole, one_value=False), None
    if definition.form:
        each = whole
    elif definition.over is not None:
        over = whole.table(definition.over)
        each = each.along(definition.over, over.type)
    series = {key: text for key in _NUMBERS if (text := getattr(definition, key))}
    x_lines, y_lines = (
        tuple(whole.expression(text, NUMBER) for text in texts) for texts in (definition.x_lines, definition.y_lines)
    )
    return Display(
        title=whole.message(definition.title),
        when=whole.condition(definition.when),
        text=whole.message(definition.text),
        over=over,
        highlight=each.condition(definition.highlight),
        cells=tuple((whole.template(heading), each.template(cell)) for heading, cell in definition.cells.items()),
        across=each.message(definition.across),
        form=definition.form,
        plot=definition.plot and str(definition.plot),
        series={key: each.expression(text, NUMBER) for key, text in series.items()},
        texts={key: each.template(text) for key in _TEXTS if (text := getattr(definition, key))},
        wide=definition.wide,
        axis_titles=(whole.message(definition.x_title), whole.message(definition.y_title)),
        lines=(x_lines, y_lines),
        diagonal=definition.diagonal,
        folded=definition.folded,
        log_x=definition.log_x,
        log_y=definition.log_y,
    )


def compile_report(document: schema.Document, context: Context) -> ReportLayout:
    def shown(displays: list[Text]) -> tuple[str, ...]:
        return tuple(known_name(name, document.displays, "display") for name in displays)

    stages = [stage.id for stage in document.stages]
    sections = tuple(
        Section(
            section.title.strip(), section.stage and known_name(section.stage, stages, "stage"), shown(section.show)
        )
        for section in document.report.sections
    )
    headline = context.message(document.report.headline)
    return ReportLayout(headline, shown(document.report.summary), sections)
