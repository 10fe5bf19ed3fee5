"""Compiles what a plan shows: paragraphs, tables and plots, and the report that they make up."""

from collections.abc import Iterator
from dataclasses import replace

from . import schema
from .names import Context, known_name, of_kind
from .places import KnowledgeError, Text
from .plan import CORNERS, ITEM, ITEM_NAME, CardLayout, Display, Line, ReportLayout, Section
from .types import NUMBER, TEXT

_SERIES = {
    "scatter": ("x", "y"),
    "line": ("x", "y"),
    "bars": ("label", "x"),
    "intervals": ("label", "x", "low", "high"),
    "triangle": ("corners",),
    "graph": ("label", "to"),
    "matrix": ("row", "column", "value"),
}
_NUMBERS = ("x", "y", "low", "high", "value")
_TEXTS = ("label", "group", "to", "row", "column", "row_group", "column_group")


def compile_display(name: Text, definition: schema.Display, whole: Context) -> Display:
    contents = sum(map(bool, (definition.cells, definition.plot, definition.lines, definition.notes)))
    if contents > 1 or not (contents or definition.text):
        raise KnowledgeError(name.place, 'A display needs "text:", or one of "cells:", "lines:" and "plot:".')
    for key in _SERIES[known_name(definition.plot, _SERIES, "kind of plot")] if definition.plot else ():
        if not getattr(definition, key):
            raise KnowledgeError(name.place, f'This kind of plot needs "{key}:". Add it.')
    each, over = replace(whole, one_value=False), None
    cells = {} if definition.each else definition.cells
    if definition.form or definition.by:
        each = replace(whole, local={ITEM_NAME: TEXT}) if definition.by else whole
    elif definition.over is not None:
        over = whole.table(definition.over)
        each = each.along(definition.over, over.type)
    series = {key: text for key in _NUMBERS if (text := getattr(definition, key))}
    if definition.corners:
        if len(definition.corners) != len(CORNERS):
            raise KnowledgeError(name.place, "A triangle has three corners: left, right and top.")
        series = dict(zip(CORNERS, definition.corners, strict=True))
    x_lines, y_lines = (
        tuple(whole.expression(text, NUMBER) for text in texts) for texts in (definition.x_lines, definition.y_lines)
    )
    return Display(
        title=whole.message(definition.title),
        when=whole.condition(definition.when),
        text=whole.message(definition.text),
        over=over,
        where=each.condition(definition.where),
        by=replace(whole, one_value=False).expression(definition.by) if definition.by else None,
        headings=tuple(map(whole.template, definition.cells if definition.each else definition.headings)),
        written_lines=(*(_line(line, definition, whole) for line in definition.lines), *_each(definition, whole)),
        notes=definition.notes,
        corners=tuple(of_kind(corner, whole.names, "number") for corner in definition.corners),
        regions=definition.regions and of_kind(definition.regions, whole.names, "choice"),
        highlight=each.condition(definition.highlight),
        cells=tuple((whole.template(heading), each.template(cell)) for heading, cell in cells.items()),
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


def _line(line: schema.Line, display: schema.Display, context: Context) -> Line:
    if len(line.cells) != len(display.headings):
        place = line.cells[0].place if line.cells else (display.headings or display.lines[0].cells)[0].place
        raise KnowledgeError(place, f'Each line needs {len(display.headings)} cells, one for each of the "headings:".')
    value = context.expression(line.value, NUMBER) if line.value else None
    bands = context.expression(line.bands) if line.bands else None
    if line.bands and not (value and bands and bands.type.kind == "bands"):
        raise KnowledgeError(line.bands.place, 'A scale needs a number as "value:" and a band table as "bands:".')
    return Line(tuple(map(context.template, line.cells)), context.condition(line.when), value, bands)


def _each(display: schema.Display, whole: Context) -> Iterator[Line]:
    for name, text in display.each.items():
        item = replace(whole, one_value=False).expression(text)
        context = replace(whole, local={ITEM: item.type, ITEM_NAME: TEXT})
        yield Line(tuple(map(context.template, display.cells.values())), item=(str(name), item))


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
    cards = None
    if given := document.report.cards:
        page_by, file_by = (name and of_kind(name, context.names, "text") for name in (given.page_by, given.file_by))
        cards = CardLayout(context.template(given.title), page_by, file_by, shown(given.overview), shown(given.show))
    return ReportLayout(cards, headline, shown(document.report.summary), sections)
