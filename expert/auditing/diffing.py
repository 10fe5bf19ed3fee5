"""Compares two cases as they were recorded. Nothing is computed."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ..cases.explaining import shown
from ..cases.folder import CASES, KNOWLEDGE
from ..cases.listing import Filter, list_cases
from ..cases.stored_data import JOINED, data_hash
from ..knowledge.library import find_plan
from ..knowledge.wording import counted, listed
from ..stored import StoredCase
from .comparing import Difference, Record, differences
from .samples import stored_results


def diff(first: Path, second: Path) -> list[Difference]:
    cases = StoredCase(first), StoredCase(second)
    old, new = (Record.of(case.journal) for case in cases)
    if data_hash(cases[0].data_entry) == data_hash(cases[1].data_entry):
        old = replace(old, rows=stored_results(first), identifier=_identifier(cases[0]))
        new = replace(new, rows=stored_results(second))
    found = [*_in_inputs(*cases), *differences(old, new)]
    outputs = [entry.body for case in cases if (entry := case.journal.last("output"))]
    if len({output["sha256"] for output in outputs}) > 1 and not any(item.kind == "conclusion" for item in found):
        told = [f"{output['file']}, hash {output['sha256'][:8]}" for output in outputs]
        about = "The counts are the same, but the files are not. Compare them row by row."
        found.append(Difference("conclusion", "the table of results", told[0], told[1], about))
    return found


def with_origin(path: Path) -> tuple[Path, Path]:
    """The case that this one revises, and this one. It is found by its fingerprint, and never by a path in the log."""
    cited = StoredCase(path).opened.get("revises", {})
    for folder in (path.resolve().parent, CASES, Path()) if "fingerprint" in cited else ():
        for case in list_cases(folder, Filter())[0] if folder.is_dir() else ():
            if case.fingerprint == cited["fingerprint"]:
                return Path(case.case), path
    missing = (
        f'The case that it revises, "{cited["case"]}", is not beside it.' if cited else "It revises no other case."
    )
    raise KonsilError(f'Name a second case to compare "{path}" with. {missing}')


def _identifier(case: StoredCase) -> str | None:
    header = find_plan((case.path / KNOWLEDGE).absolute(), confined=True).tree.get("plan")
    return str(header.get("identifier")) if isinstance(header, dict) else None


def _in_inputs(old: StoredCase, new: StoredCase) -> Iterator[Difference]:
    ours, theirs = old.opened.get("files", {}), new.opened.get("files", {})
    if old.opened["plan"] != new.opened["plan"]:
        yield Difference("input", "the plan", old.opened["plan"], new.opened["plan"])
    elif files := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
        yield Difference(
            "input", "the knowledge", f"as on {old.date}", f"as on {new.date}, with changes in {listed(files)}"
        )
    if data_hash(old.data_entry) != data_hash(new.data_entry):
        yield Difference("input", "the data", _data(old), _data(new))
    if (options := [case.data_entry.get("options") for case in (old, new)])[0] != options[1]:
        yield Difference("input", "how the data was read and prepared", _options(options[0]), _options(options[1]))
    ours, theirs = old.data_entry.get("files", {}), new.data_entry.get("files", {})
    for name in (name for name in ours if name.startswith(JOINED) and theirs.get(name, ours[name]) != ours[name]):
        yield Difference("input", name, f"hash {ours[name][:8]}", f"hash {theirs[name][:8]}")
    if old.opened["seed"] != new.opened["seed"]:
        yield Difference("input", "the seed", str(old.opened["seed"]), str(new.opened["seed"]))


def _data(case: StoredCase) -> str:
    body = case.data_entry
    return f"{body['file']}, {counted(body['rows'], 'row')}, hash {str(data_hash(body))[:8]}" if body else "none"


def _options(options: dict[str, Any] | None) -> str:
    return "; ".join(f"{name}: {shown(option)}" for name, option in (options or {}).items()) or "no options"
