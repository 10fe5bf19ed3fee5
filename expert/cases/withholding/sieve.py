"""Decides which entries of a log, and which texts, may be shown without the data."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ....models.errors import KonsilError, suggestion
from ...addresses import in_any_round, prefix_of
from ...consultation import Consultation
from ...inference.batch import Batch
from ...inference.solver import Aside, Solver
from ...knowledge import plan as origins
from ...knowledge.scope import Scope
from ...knowledge.types import TEXT
from ...knowledge.values import plain_each
from ...stored import StoredCase
from ...tables import Table, read_table
from ..folder import CARDS, KNOWLEDGE, MODEL, REPORT, RESULTS
from ..log import Entry
from ..stored_data import JOINED, recorded_file
from .cells import names_in
from .names import shipped_texts
from .origins import Origins, has_only_figures
from .policy import POLICY

_COUNTS = r"[\d,]+ [^\d,][^,]*(, [\d,]+ [^\d,][^,]*)*"
_TALLY = re.compile(rf"\d+ rows?(: {_COUNTS})?")  # as "12 rows: 5 low, 7 high"
_ABOUT_SOME = re.compile(r"In (?:(?P<count>[\d,]+ (?:samples|rows)), such as )?.*\brow \d+\)?: (?P<text>.*)", re.DOTALL)
_RANGE = re.compile(r"\d+ rows?: from ")
_TYPED = ("reason", "comment")
_KONSILS_OWN = ("versions", "date", "kept_from", "situation", "fingerprint", "report", "sha256")
_PLAIN_KINDS = ("parameter", "table", "mode", "resumed", "opened", "signoff", "output", "stage")


class Sieve:
    def __init__(
        self, case: StoredCase, consultation: Consultation, data: Path | None, show_labels: Collection[str]
    ) -> None:
        """`show_labels` are the columns whose shared labels the user does not count as names."""
        self._case, self._entries = case, case.log.entries
        tables = list(_tables(case, consultation, data))
        if tables and case.in_parts:
            solvers: dict[str, Solver] = {"": Batch(case.plan, consultation.setting, tables[0])}
        else:
            solvers = {course.prefix: Aside(course.inquiry) for course in consultation.course.everything()}
        is_about_samples = any(variable.measure.vocabulary for variable in case.plan.variables.values())
        if (len(tables[0].frame) < POLICY.fewest_samples) if tables else is_about_samples:
            raise KonsilError(
                f"This case has under {POLICY.fewest_samples} samples, so all that it says is about single samples. "
                "Hand it over with its data, or not at all."
            )
        plans = [solver.plan for solver in solvers.values()]
        choices = {label for plan in plans for v in plan.variables.values() for label in v.type.choices}
        values = [(_own_name(e.body), e.body["value"]) for e in self._entries if {"name", "value"} <= e.body.keys()]
        identifiers = [name for solver in solvers.values() for name in _identifiers(solver, case)]
        choices |= {"yes", "no", "none", "unknown"}
        self.names, categories = names_in(tables, values, identifiers, choices, show_labels)
        if wrong := [name for name in show_labels if name not in categories]:
            known = suggestion(wrong[0], categories) if categories else "This case has no such category."
            raise KonsilError(
                f'Konsil cannot show the labels of "{wrong[0]}". It must be a category of the analysis, with at most '
                f"{POLICY.most_labels} labels, and not a column of samples, owners or places. {known}"
            )
        self.shown_labels = [name for name in categories if name in show_labels]
        self.hidden_labels = [name for name in categories if name not in show_labels]
        top, template = solvers[""], case.plan.report.headline
        scope = Scope(top)
        if template and consultation.status == "concluded" and not case.in_parts:
            top.solve(lambda: template.text(scope))
        self.origins = {prefix: Origins(s.plan, s, self.names.has_figures) for prefix, s in solvers.items()}
        self._counting = {text for entry in self._entries for text in self._counting_in(entry)}
        self._typed = {text for e in self._entries for text in self._typed_in(e) if self.names.in_typed_text(text)}
        self._single = {text for e in self._entries for text in self._single_in(e) if self.names.has_figures(text)}
        self._headline_uses = scope.uses

    def quotes(self, text: str, *, has_counts: bool = False, is_traced: bool = False) -> bool:
        if _RANGE.search(text) or text in self._single or any(typed in text for typed in self._typed):
            return True
        is_traced = is_traced or (text in self._counting and not _ABOUT_SOME.match(text))
        return self.names.in_text(text, has_counts=has_counts or bool(_TALLY.fullmatch(text)), is_traced=is_traced)

    def finding(self, text: str) -> str | None:
        """What can be said of a finding. One that is the same for several samples can do without their names."""
        if not self.quotes(text):
            return text
        found = None if text in self._single else _ABOUT_SOME.fullmatch(text)
        if found and not self.quotes(found["text"], is_traced=text in self._counting):
            return f"In {found['count'] or 'one or more samples'}: {found['text']}"
        return None

    def is_free_headline(self, status: str, text: str) -> bool:
        if status != "concluded":
            return not (self.quotes(text) or any(single in text for single in self._single if len(single) > 20))
        own, template = self.origins[""], self._case.plan.report.headline
        pieces = [piece[0] for piece in template.pieces if not isinstance(piece, str)] if template else []
        is_single = any(own.is_single(piece.text, (), self._headline_uses) for piece in pieces)
        if not template:
            is_single = not self._are_free_conclusions(self._case.log.of_kind("outcome")[-1].body)
        is_traced = self._case.in_parts or (bool(pieces) and all(piece.type.kind != "list" for piece in pieces))
        return (self._case.in_parts or not is_single) and not self.quotes(text, has_counts=True, is_traced=is_traced)

    def is_free_file(self, name: str, content: bytes) -> bool:
        """Of the files of the knowledge, only its rules can be read through. Others may be models or data."""
        text = content.decode(errors="replace")
        if not name.endswith(".yaml") or "files" in name.split("/"):
            return False
        return text in shipped_texts() or not (self._is_named(name) or self.names.in_text(text, has_counts=True))

    def is_free(self, entry: Entry) -> bool:
        kind, body = entry.kind, entry.body
        if kind == "withdrawn":
            return True
        if "checksum" in body:  # With the counts beside it, it could give away which row has which result.
            return False
        if any(map(self._is_named, [*body.get("files", ()), *body.get("pages", ())])):
            return False
        rest = {key: part for key, part in body.items() if key not in ("files", "pages")}
        if kind == "outcome":
            is_told = self.is_free_headline(body["status"], rest.pop("headline", ""))
            return is_told and self._are_free_conclusions(rest) and not rest.get("unused")
        if kind == "seal":
            return rest.keys() <= {"status"} or not self._holds_quote(rest)
        if kind == "data":
            return rest.keys() <= {"file", "rows", "columns", "sha256", "in_parts"} and not self._holds_quote(rest)
        given = rest.pop("answers", {})
        if self._holds_quote(rest):
            return False
        if kind in ("opened", "resumed"):
            return all(self._is_free_preset(key, given[key]) for key in given) and not body.get("kept_answers")
        if kind in ("answer", "checkpoint", "value", "check", "overruling"):
            return self._is_free_step(kind, body)
        return kind in _PLAIN_KINDS

    def _is_named(self, file: str) -> bool:
        if file in (MODEL, RESULTS, REPORT, CARDS):
            return False
        is_shipped = (
            file.startswith(KNOWLEDGE)
            and (self._case.path / file).read_bytes().decode(errors="replace") in shipped_texts()
        )
        return not is_shipped and self.names.in_text(file, has_counts=True)

    def _place(self, address: str) -> tuple[Origins | None, origins.Variable | None]:
        own = self.origins.get(prefix_of(address))
        return own, own and own.plan.variables.get(in_any_round(address).rpartition("/")[2])

    def _typed_in(self, entry: Entry) -> Iterator[str]:
        body, (_, variable) = entry.body, self._place(str(entry.body.get("name", "")))
        yield from (text for key, text in _leaves(body) if key in _TYPED and isinstance(text, str))
        yield from body.get("revises", {}).get("changed", ()) if "[" in str(body.get("revises")) else ()
        is_free_text = variable and isinstance(ask := variable.origin, origins.Ask) and ask.answer_type == TEXT
        if entry.kind == "answer" and is_free_text and body["value"] and body["value"] != body.get("recommended"):
            yield str(body["value"])

    def _counting_in(self, entry: Entry) -> Iterator[str]:
        """The texts of a check into which the plan puts no words from the data."""
        _, variable = self._place(str(entry.body.get("name", "")))
        if variable and isinstance(check := variable.origin, origins.Check):
            yield from (found["text"] for found in entry.body.get("findings", ()) if has_only_figures(check.text))
            yield entry.body.get("passed", "") * has_only_figures(check.passed)

    def _single_in(self, entry: Entry) -> Iterator[str]:
        """The texts of an entry into which the plan may have put one sample's figure."""
        body, (own, variable) = entry.body, self._place(str(entry.body.get("name", "")))
        origin, findings = variable and variable.origin, body.get("findings", ())
        if own and isinstance(origin, origins.Check):
            if own.in_templates([origin.text], origin.for_each):
                yield from (*(finding["text"] for finding in findings), body.get("was", ""))
            if own.in_templates([origin.advice], origin.for_each):
                yield from (finding.get("advice", "") for finding in findings)
            yield body.get("passed", "") * own.in_templates([origin.passed])
            return
        yield from (finding["text"] for finding in findings if not variable or self._is_single(body["name"]))
        if own and entry.kind in ("answer", "checkpoint"):
            stops = (stage.checkpoint for stage in own.plan.stages if stage.checkpoint.id == _own_name(body))
            asked = origin if isinstance(origin, origins.Ask) else next(stops, None)
            over = asked.for_each if isinstance(asked, origins.Ask) else None
            options = [o.text for o in asked.options.values()] if isinstance(asked, origins.Checkpoint) else []
            if asked:
                yield body["question"] * own.in_templates([asked.prompt.text], over)
                yield body.get("because", "") * own.in_templates([asked.prompt.because], over)
                yield body["meaning"] * (own.in_templates(options) or self.is_single_answer(body))

    def is_single_answer(self, body: dict[str, Any]) -> bool:
        own, variable = self._place(body["name"])
        if not (own and variable and isinstance(ask := variable.origin, origins.Ask)):
            return False
        has_figures = self.names.has_figures(str([body["value"], body.get("recommended")]))
        return has_figures and own.in_expressions([ask.prompt.recommend], ask.for_each)

    def _is_single(self, address: str) -> bool:
        own, variable = self._place(address)
        return own is None or (variable is not None and own.is_single_variable(variable.name))

    def _holds_quote(self, content: Any, *, has_counts: bool = False) -> bool:
        for key, leaf in _leaves(content):
            if key == "sample" and leaf is not None:
                return True
            is_number = isinstance(leaf, int | float)
            if key not in _KONSILS_OWN and (
                self.names.is_cell(leaf)
                if is_number
                else type(leaf) is str and self.quotes(leaf, has_counts=has_counts)
            ):
                return True
        return False

    def _is_free_preset(self, key: str, value: Any) -> bool:
        """An address with more than a name in it may point to a sample."""
        own, variable = self._place(key)
        is_number = variable is not None and variable.type.kind == "number"
        if self._holds_quote(value, has_counts=is_number):
            return False
        if variable:
            return not (
                isinstance(variable.origin, origins.Concluded | origins.Check) and self.names.has_figures(str(value))
            )
        return own is not None and any(stage.checkpoint.id == _own_name({"name": key}) for stage in own.plan.stages)

    def _is_free_step(self, kind: str, body: dict[str, Any]) -> bool:
        own, variable = self._place(body["name"])
        over = variable and getattr(variable.origin, "for_each", None)
        if own is None or own.in_expressions([], over):
            return False
        is_single = self.is_single_answer(body) if kind == "answer" else self._is_single(body["name"])
        if not all(self._is_free_value(body.get(key), is_single) for key in ("value", "recommended")):
            return False
        local, readings = (
            over.type.fields if over else (),
            [part.get("read", {}) for part in (body, *body.get("rules", ()))],
        )
        readings += [inner for outer in readings for inner in outer.values() if over and isinstance(inner, dict)]
        pairs = (pair for reading in readings for pair in reading.items() if not (over and isinstance(pair[1], dict)))
        return all(self._is_free_value(value, own.is_single(text, local)) for text, value in pairs)

    def _is_free_value(self, value: Any, may_be_single: bool) -> bool:
        if isinstance(value, dict):  # a table or a result, with all its cells
            return False
        if isinstance(value, list):
            return all(self._is_free_value(item, may_be_single or str(item).isdecimal()) for item in value)
        is_tally = isinstance(value, str) and re.fullmatch(_COUNTS if self._case.in_parts else _TALLY, value)
        return bool(is_tally) or not (may_be_single and self.names.has_figures(str(value)))

    def _are_free_conclusions(self, outcome: dict[str, Any]) -> bool:
        conclusions = outcome.get("conclusions", {})
        is_plain = all(self._is_free_value(value, self._is_single(name)) for name, value in conclusions.items())
        return is_plain and not self._holds_quote(list(conclusions.values()))


def _own_name(body: dict[str, Any]) -> str:
    return in_any_round(str(body["name"])).rpartition("/")[2]


def _leaves(content: Any, key: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Each plain value, with the key that it stands under. Keys that Konsil did not choose are values too."""
    if isinstance(content, dict):
        for name, part in content.items():
            yield from [("", name)] * (depth > 0 and key in ("read", "answers", "value", ""))
            yield from _leaves(part, key if key in _KONSILS_OWN else str(name), depth + 1)
    elif isinstance(content, list):
        yield from (leaf for item in content for leaf in _leaves(item, key, depth))
    else:
        yield key, content


def _tables(case: StoredCase, consultation: Consultation, given: Path | None) -> Iterator[Table]:
    """The table as the case used it, and then each file as it came, with the rows that were left out."""
    if (file := case.data_file(given)) is None:
        return
    yield consultation.setting.data or file.table
    options = case.data_entry.get("options", {})
    if "steps" in options:
        as_it_came = {key: option for key, option in options.items() if key != "steps"}
        yield recorded_file(case.path, case.data_entry | {"options": as_it_came}, given).table
    for name in (name for name in case.data_entry.get("files", ()) if name.startswith(f"{JOINED}/")):
        with suppress(KonsilError):  # What it gave to the case is in the first table already.
            yield read_table(case.path / name)


def _identifiers(solver: Solver, case: StoredCase) -> list[str]:
    """A stopped case may not have come as far as its identifier. Its text cells are names all the same."""
    name = solver.plan.identifier
    if not name or not (case.in_parts or name in solver.settled or solver.plan.variables[name].measure.vocabulary):
        return []
    table = solver.solve(solver.table)
    return list(filter(None, plain_each(solver.settle(name).value, TEXT, len(table.frame)))) if table else []
