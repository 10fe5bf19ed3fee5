"""The one family of errors that a user can mend. It lives here because every layer raises it."""

from collections.abc import Iterable
from difflib import get_close_matches

from .spelling import caseless

_NAMES_LISTED = 12


class KonsilError(Exception):
    """Says what happened, where, and what to do. The command line prints it without a traceback."""


class DataError(KonsilError, ValueError):
    """The table cannot be read, or cannot be used as asked."""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else lists the known names."""
    names = [str(name) for name in known]
    folded = {caseless(name): name for name in names}
    if close := get_close_matches(caseless(str(wrong)), folded, n=1):
        return f'Did you mean "{folded[close[0]]}"?'
    if not names:
        return "There is nothing to choose from."
    more = f" and {len(names) - _NAMES_LISTED} more" if len(names) > _NAMES_LISTED else ""
    return f"Choose from: {', '.join(names[:_NAMES_LISTED])}{more}."
