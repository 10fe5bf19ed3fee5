"""A report as a plain run of parts, each with its blocks. Word and Excel draw this, in the order of the page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ..cases.log import Entry
from ..knowledge.wording import worded
from .blocks import Block, grid_of
from .contents import CardLine, Report
from .figures import figure

Role = Literal["conclusion", "overrulings", "card", "decisions", "record", "plain"]
# XML 1.0, section 2.2, allows none of these. The rest would turn the text around, or show as nothing.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Part:
    title: str
    blocks: Sequence[Block]
    role: Role = "plain"


def writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def byline(report: Report) -> str:
    data = report.data and f"{report.data['file']}, {report.data['rows']} rows"
    return _joined(" · ", "Konsil report", report.opened["date"], data)


def outline(report: Report, addenda: Sequence[Entry] = ()) -> list[Part]:
    """`addenda` are the entries after the seal."""
    parts = [
        Part(
            "Conclusion" if report.status == "concluded" else "Stopped without a conclusion", _end(report), "conclusion"
        ),
        Part("Where the expert overruled Konsil", _overrulings(report.overrulings), "overrulings"),
        Part("The result", report.summary),
        Part("Sign-offs, added after the seal", _signoffs([e for e in addenda if e.kind == "signoff"])),
        *(Part("How robust is this?", _robustness(e)) for e in [e for e in addenda if e.kind == "robustness"][-1:]),
        Part("Report card", _table(("Result", "Check", "What Konsil found"), list(map(_check, report.card))), "card"),
        *(Part(title, blocks) for title, blocks in report.sections),
        Part("Decisions and their reasons", _decisions(report), "decisions"),
        Part("The record", list(_record(report)), "record"),
    ]
    return [replace(part, blocks=list(map(_with_scales_as_text, part.blocks))) for part in parts if part.blocks]


def _with_scales_as_text(block: Block) -> Block:
    if not ((grid := block.grid) and grid.scales):
        return block
    rows = [[*row, str(scale or "")] for row, scale in zip(grid.rows, grid.scales, strict=True)]
    return replace(block, grid=replace(grid, headings=grid.headings and [*grid.headings, "Scale"], rows=rows))


def _joined(between: str, *texts: Any) -> str:
    return between.join(filter(None, texts))


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], title: str = "") -> list[Block]:
    return [Block(title, grid=grid_of(headings, rows))] if rows else []


def _end(report: Report) -> list[Block]:
    texts = [report.headline, *(f"What to try next. {advice}" for advice in report.advice)]
    if cautions := [line.title for line in report.card if line.outcome == "caution"]:
        texts.append(f"Please read the caution{'s' * (len(cautions) > 1)} in the report card: {'; '.join(cautions)}.")
    if old := report.opened.get("revises"):
        changed = "changed" in old and f"Changed: {', '.join(old['changed'])}."
        more = (
            f"{word}: {old[key]}"
            for key, word in (("reason", "Reason"), ("fingerprint", "Its fingerprint"))
            if key in old
        )
        texts.append(_joined(" ", f"This revises the case {old['case']}.", changed, *more))
    return [Block(text=text) for text in texts]


def _overrulings(items: list[dict[str, Any]]) -> list[Block]:
    rows = [
        (
            _joined(", sample ", item["name"], item.get("sample")),
            item["was"],
            item.get("meaning", "Went on past the blocker"),
            item.get("reason") or "",
        )
        for item in items
    ]
    return _table(("What", "Konsil", "The expert", "Reason"), rows)


def _check(line: CardLine) -> tuple[str, ...]:
    cited = line.rules and f"[{'; '.join(line.rules + line.sources)}]"
    return line.outcome.capitalize(), line.title, _joined("\n", *line.texts, cited)


def _decisions(report: Report) -> list[Block]:
    rows = []
    for stage, decided in report.decisions:
        for row in decided:
            agrees = row["value"] == row.get("recommended")
            why = f"Konsil recommended: {row['instead_of']}." if row["instead_of"] else agrees and row.get("because")
            question = "Checkpoint. " * row["is_checkpoint"] + row["question"]
            why = _joined("\n", "reason" in row and f"“{row['reason']}”", why)
            rows.append((stage, question, row["meaning"], row["who"], why))
    return _table(("Stage", "Question", "Answer", "Who", "Why"), rows)


def _signoffs(entries: list[Entry]) -> list[Block]:
    rows = [
        (
            e.body["verdict"].capitalize(),
            _joined(", ", e.body["name"], e.body.get("role")),
            e.time[:10],
            e.body.get("comment", ""),
        )
        for e in entries
    ]
    return _table(("Verdict", "By", "On", "Comment"), rows)


def _robustness(entry: Entry) -> list[Block]:
    def trials(items: list[dict[str, Any]]) -> str:
        return "\n".join(f"If {', or '.join(item['changes'])}: {item['result']}" for item in items)

    body = entry.body
    rows = [("Holds throughout", "", ", ".join(body.get("holding", ())))]
    rows += [("Ends otherwise", "", trials(body.get("stopping", [])))]
    for it in body.get("hanging", ()):
        found = _joined("\n", "always" in it and f"In every run: {', '.join(it['always'])}", trials(it["on"]))
        rows.append(("Hangs on a choice", f"{', '.join(it['names'])}\n{it['value']}", found))
    for it in body.get("moving", ()):
        span = f"From {it['low']} to {it['high']}, with {', '.join(it.get('with', ()))}"
        rows.append(("Moves", f"{it['name']}\n{it['value']}", span))
    rows += [("Could not be tried", "", trials(body.get("failed", [])))]
    tried = [
        (_joined(" ", it.get("about"), f"[{it['name']}]"), it["was"], "; ".join(it["values"]))
        for it in body.get("tried", ())
    ]
    fixed = ", ".join(body.get("not_varied", ()))
    return [
        Block(text=f"{body['summary']} Added on {entry.time[:10]}, after the seal."),
        *_table(("Result", "Conclusion", "What was found"), [row for row in rows if row[2]]),
        *_table(("Choice or threshold", "In this case", "Tried"), tried, "What was tried"),
        *[Block(remark=f"Not moved, because the plan gives them no range: {fixed}.")] * bool(fixed),
    ]


def _threshold(item: dict[str, Any]) -> tuple[str, ...]:
    value = item["value"]
    shown = figure(value, worded(value)) if type(value) in (int, float) else item["shown"]
    source = "changed by the user" if "changed_from" in item else item.get("source", "not given")
    return _joined("\n", item.get("about"), f"[{item['name']}]"), shown, item.get("unit", ""), source


def _record(report: Report) -> Iterator[Block]:
    if notes := (report.data or {}).get("notes"):
        yield Block("How the data was read", notes=notes)
    rows = list(map(_threshold, report.parameters))
    yield from _table(("What", "Value", "Unit", "Source"), rows, "Thresholds and tables used")
    if report.fingerprint:
        advice = (
            "Keep this fingerprint apart from the case folder. With it, “konsil case verify FOLDER --fingerprint …” "
            "shows that the case is unchanged. This file was made from the case, and the fingerprint does not cover it."
        )
        yield Block("Fingerprint", report.fingerprint, remark=advice)
    opened = report.opened
    versions = (f"{name} {version}" for name, version in opened.get("versions", {}).items())
    user = "user" in opened and f"user {opened['user']}"
    yield Block(remark=_joined(" · ", f"Plan {opened['plan']}", user, f"seed {opened['seed']}", *versions))
