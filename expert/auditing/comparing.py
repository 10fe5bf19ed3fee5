"""Where two records part: those of two cases, or of a case and its replay."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from ..cases.explaining import outcome_of_check, shown
from ..cases.journal import Journal, subject_of
from ..cases.log import Entry
from ..inference.questions import same_answer
from .tolerance import RELATIVE, alike, first_unlike

if TYPE_CHECKING:
    import pandas as pd

Kind = Literal["input", "threshold", "decision", "finding", "value", "detail", "conclusion"]
_RAISED = ("note", "caution", "blocker", "not confirmed")
_LONGEST = 300


@dataclass(frozen=True)
class Record:
    """What one run of a plan came to."""

    steps: list[Entry]
    status: str
    headline: str = ""
    conclusions: dict[str, Any] = field(default_factory=dict)  # as they are logged
    rows: "pd.DataFrame | None" = None  # the results of each sample; the first column is its row in the file
    identifier: str | None = None  # the column of `rows` that names a sample

    @staticmethod
    def of(journal: Journal, rows: "pd.DataFrame | None" = None) -> "Record":
        if not (journal.last("seal") and (outcome := journal.last("outcome"))):
            return Record(journal.standing(), "waiting")
        body = outcome.body
        return Record(journal.standing(), body["status"], body.get("headline", ""), body.get("conclusions", {}), rows)


@dataclass(frozen=True)
class Difference:
    kind: Kind
    name: str
    before: str
    after: str
    about: str | None = None
    stage: str | None = None
    round: int = 1
    samples: int | None = None  # how many differ, if they can be compared one by one
    examples: tuple[str, ...] = ()


def differences(old: Record, new: Record, tolerance: float = RELATIVE, *, exactly: bool = False) -> list[Difference]:
    """In the order of the work. With `exactly`, every part of every entry counts, and not only what it came to."""
    found = []
    for before, after in _paired(old.steps, new.steps):
        difference = _in_result(before, after, tolerance) or (exactly and _in_detail(before, after, tolerance))
        if difference:
            found.append(difference)
    concluded = in_conclusions(old, new, tolerance, exactly=exactly)
    told = {difference.name for difference in concluded}
    return [d for d in found if not (d.kind == "conclusion" and d.name in told)] + concluded


def in_conclusions(old: Record, new: Record, tolerance: float = RELATIVE, *, exactly: bool = False) -> list[Difference]:
    if old.status != new.status:
        return [Difference("conclusion", "the outcome", _ending(old), _ending(new))]
    found, by_sample = [], {}
    if old.rows is not None and new.rows is not None:
        from .samples import changed_samples

        by_sample = changed_samples(old.rows, new.rows, old.identifier or new.identifier, tolerance)
    for name in old.conclusions | new.conclusions | (by_sample if exactly else {}):
        before, after = old.conclusions.get(name), new.conclusions.get(name)
        if (is_other := not _same_value(before, after, tolerance)) or name in by_sample:
            is_of_case = is_other and not any(map(_sums_up_rows, (before, after)))
            count, examples = (None, ()) if is_of_case else by_sample.get(name, (None, ()))
            texts = contrasted(before, after, tolerance) if name in old.conclusions | new.conclusions else ("", "")
            found.append(Difference("conclusion", name, *texts, samples=count, examples=examples))
    if (exactly or old.status == "stopped") and not (found or alike(old.headline, new.headline, tolerance)):
        found.append(Difference("conclusion", "the headline", old.headline, new.headline))
    return found


def _sums_up_rows(value: Any) -> bool:
    return isinstance(value, str) and bool(re.match(r"[\d,]+ \S", value))


def _ending(record: Record) -> str:
    return f"{record.status.replace('waiting', 'not finished')}. {record.headline}".strip()


def _same_value(a: Any, b: Any, tolerance: float) -> bool:
    """The order of a list of names does not matter."""
    are_names = all(isinstance(side, list) and all(isinstance(item, str) for item in side) for side in (a, b))
    return same_answer(a, b) if are_names else alike(a, b, tolerance)


def contrasted(before: Any, after: Any, tolerance: float = RELATIVE) -> tuple[str, str]:
    """Two values in words, told closely enough that they read differently."""
    texts = shown(before), shown(after)
    is_deep = isinstance(before, dict) and isinstance(after, dict)
    if (is_deep or texts[0] == texts[1]) and (unlike := first_unlike(before, after, tolerance)):
        path, a, b = unlike
        if len(path) > 2 and path[-3] == "rows" and isinstance(path[-1], int):
            table = before
            for key in path[:-3]:
                table = table[key if isinstance(key, str) else key - 1]
            column = dict(enumerate(table.get("columns") or (), 1)).get(path[-1], path[-1])
            path = (*path[:-3], f"{column} in row {path[-2]}")
        place = f"{', '.join(map(str, path))}: " if path else ""
        if path[-1:] == ("rows",) and isinstance(a, list) and isinstance(b, list):
            a, b = len(a), len(b)
        texts = (shown(a), shown(b)) if shown(a) != shown(b) else (str(a), str(b))
        texts = place + texts[0], place + texts[1]
    return _short(texts[0]), _short(texts[1])


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]} …"


def _paired(old: list[Entry], new: list[Entry]) -> Iterator[tuple[Entry | None, Entry | None]]:
    """A step that only the new record has comes before the next one that both have."""
    ours = {subject_of(entry.kind, entry.body): entry for entry in old}
    theirs, leading, waiting = {}, {}, []
    for entry in new:
        theirs[subject := subject_of(entry.kind, entry.body)] = entry
        if subject in ours:
            leading[subject], waiting = waiting, []
        else:
            waiting.append(entry)
    for subject, entry in ours.items():
        yield from ((None, added) for added in leading.get(subject, ()))
        yield entry, theirs.get(subject)
    yield from ((None, added) for added in waiting)


def _difference(kind: Kind, entry: Entry, before: str, after: str) -> Difference:
    body = entry.body
    name = ".".join(filter(None, (body["name"], body.get("item"))))
    name += f" in {body['sample']}" if "sample" in body else ""
    about = body.get("question") or body.get("check") or body.get("about")
    return Difference(kind, name, before, after, about, body.get("stage"), body.get("round", 1))


def _in_result(old: Entry | None, new: Entry | None, tolerance: float) -> Difference | None:
    entry = old or new
    assert entry is not None
    before, after = old and old.body, new and new.body
    if entry.kind in ("answer", "checkpoint"):
        if before and after and _same_value(before["value"], after["value"], tolerance):
            return None
        is_idle = not (before and after) and entry.body["value"] in (None, []) and entry.body["by"] != "person"
        return None if is_idle else _difference("decision", entry, _answered(before), _answered(after))
    if entry.kind == "overruling":
        texts = _overruled(before), _overruled(after)
        return None if texts[0] == texts[1] else _difference("decision", entry, *texts)
    if entry.kind == "check":
        outcomes = [outcome_of_check(body) if body else "not checked" for body in (before, after)]
        items = [[found.get("item") for found in (body or {}).get("findings", ())] for body in (before, after)]
        if (outcomes[0] == outcomes[1] and items[0] == items[1]) or not any(items):
            return None
        return _difference("finding", entry, _found(outcomes[0], before), _found(outcomes[1], after))
    if before and after and not alike(before.get("sum"), after.get("sum"), tolerance):  # of an assessment
        sums = contrasted(before.get("sum"), after.get("sum"), tolerance)
        return _difference("conclusion", entry, *(f"{total} over all rows" for total in sums))
    if entry.kind == "stage" or not (before and after):
        return None
    if _same_value(before["value"], after["value"], tolerance):
        if before.get("checksum") == after.get("checksum") or ("sum" in before and tolerance > RELATIVE):
            return None
        return _difference("conclusion", entry, shown(before["value"]), "the same in total, but not row by row")
    kind = "threshold" if entry.kind in ("parameter", "table") else "value"
    return _difference(kind, entry, *contrasted(before["value"], after["value"], tolerance))


def _in_detail(old: Entry | None, new: Entry | None, tolerance: float) -> Difference | None:
    if old and new:
        bodies = (entry.body | {"checksum": None} for entry in (old, new))  # `_in_result` has judged it.
        is_same = alike(*bodies, tolerance=tolerance)
        return None if is_same else _difference("detail", old, *contrasted(old.body, new.body, tolerance))
    entry = old or new
    assert entry is not None
    return _difference("detail", entry, *("worked out" if side else "not worked out" for side in (old, new)))


def _answered(body: dict[str, Any] | None) -> str:
    return "not asked" if body is None else body["meaning"]


def _overruled(body: dict[str, Any] | None) -> str:
    return "not overruled" if body is None else f"overruled to {body['meaning']}" if "meaning" in body else "overruled"


def _found(outcome: str, body: dict[str, Any] | None) -> str:
    texts = [finding["text"] for finding in (body or {}).get("findings", ())] if outcome in _RAISED else []
    return _short(" ".join([f"{outcome}:" if texts else outcome, *texts]))
