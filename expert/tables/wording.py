"""Small pieces of the reader's sentences."""

from collections.abc import Sequence

LISTED = 4
_QUOTED_LETTERS = 40


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(text: object) -> str:
    words = one_line(str(text))
    return f'"{words}"' if len(words) <= _QUOTED_LETTERS else f'"{words[:_QUOTED_LETTERS]}..."'


def listed(items: Sequence[object], total: int | None = None) -> str:
    """The first few items, and how many more there are."""
    shown = [str(item) for item in items[:LISTED]]
    if more := (total or len(items)) - len(shown):
        shown.append(f"{more:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))
