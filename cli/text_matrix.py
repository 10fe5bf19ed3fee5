"""A matrix drawn in letters, for a terminal."""

from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

if TYPE_CHECKING:
    from ..expert.reports.blocks import Plot

_MOST_ROWS, _MOST_NAMED_COLUMNS, _LONGEST_NAME = 80, 32, 24


def matrix_in_letters(plot: "Plot", width: int) -> list[str]:
    """A filled cell is ■, a partly filled one ▪, a marked one ◆ and an empty one a dot, unless cells have labels."""
    texts, blanks = plot.texts, [""] * len(plot.highlighted)
    rows, columns = (dict(zip(texts[key], texts.get(f"{key}_group", blanks), strict=True)) for key in ("row", "column"))
    signs = texts.get("label") or [
        "◆" if marked else "■" if value >= 1 else "▪" if value > 0 else "·"
        for value, marked in zip(plot.series["value"], plot.highlighted, strict=True)
    ]
    cells = dict(zip(zip(texts["row"], texts["column"], strict=True), signs, strict=True))
    margin, size = min(max(map(cell_len, rows)), _LONGEST_NAME), max(1, *map(cell_len, signs))
    groups = list(columns.values())
    breaks = [at > 0 and group != groups[at - 1] for at, group in enumerate(groups)]

    def line(name: str, parts: list[str], gap: str, wall: str = " │") -> str:
        name = set_cell_size(name, margin - 1) + "…" if cell_len(name) > margin else set_cell_size(name, margin)
        pieces = (wall * new + (gap or " " * new) + part.rjust(size) for part, new in zip(parts, breaks, strict=False))
        return f"{name} {''.join(pieces)}"

    beside = max(map(cell_len, rows.values())) + 2
    gap = " " if cell_len(line("", [""] * len(groups), " ")) + beside <= width or size > 1 else ""
    full = cell_len(line("", [""] * len(groups), gap))
    if full > width or len(rows) > _MOST_ROWS:
        return ["It is too large for the screen, but a report shows it."]
    lines = []
    if len(columns) <= _MOST_NAMED_COLUMNS:
        lines += [f"{line('', [*'│' * at, '┌'], gap, '  ')} {name}" for at, name in enumerate(columns)]
    previous = None
    for row, group in rows.items():
        if previous not in (None, group):
            rule = line("", [""] * len(groups), gap)[margin + 1 :]
            lines.append(" " * (margin + 1) + rule.replace(" ", "─").replace("│", "┼"))
        title = f"  {group}" * (group != previous)
        lines.append((line(row, [cells.get((row, column), "·") for column in columns], gap) + title).rstrip())
        previous = group
    if any(groups):
        lines.append(f"From left to right: {', '.join(dict.fromkeys(groups))}.")
    return lines
