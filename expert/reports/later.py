"""The part of a report that shows what was added after the seal."""

from collections.abc import Sequence

from ..cases.log import Entry
from .html import rendered


def later_html(addenda: Sequence[Entry]) -> bytes:
    signoffs = [entry for entry in addenda if entry.kind == "signoff"]
    tested = next((entry for entry in reversed(addenda) if entry.kind == "robustness"), None)
    page = rendered("later.html", signoffs=signoffs, tested=tested) if addenda else ""
    return page.encode(errors="replace")
