"""The format of decisions.yaml: a stream of YAML documents, each chained to the one before by a hash.

Hashes are taken over the bytes as written. So any edit shows, even one that YAML would read the same.
"""

import hashlib
import io
import math
import re
import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

import yaml
from yaml.representer import SafeRepresenter
from yaml.resolver import Resolver

from ...models.errors import KonsilError
from .shapes import SHAPES, fits

FORMAT = 1
NO_HASH = "0" * 64
ADDENDA = ("signoff", "robustness", "export")  # the kinds that may follow the seal
ALWAYS_SHOWN = ("seal", "withdrawn", "export")  # the kinds whose body no export may withhold
WITHHELD = b"body: withheld\n"
MAX_DEPTH = 40
END = b"\n...\n"
_ENTRY = re.compile(
    rb"(?P<head>---\nentry: (?P<number>\d{1,9})\ntime: (?P<time>[0-9TZ:-]+)\nkind: (?P<kind>[a-z]+)\n"
    rb"(?:supersedes: (?P<supersedes>\d{1,9})\n)?)(?P<body>body:.*\n)"
    rb"(?P<links>digest: (?P<digest>[0-9a-f]{64})\nprevious: (?P<previous>[0-9a-f]{64})\n)hash: (?P<hash>[0-9a-f]{64})",
    re.DOTALL,
)
_MAPPING = yaml.MappingStartEvent(None, None, True), yaml.MappingEndEvent()
_LIST = yaml.SequenceStartEvent(None, None, True), yaml.SequenceEndEvent()
_LIST_IN_A_LINE = yaml.SequenceStartEvent(None, None, True, flow_style=True), yaml.SequenceEndEvent()
_RESOLVE: Any = Resolver().resolve


@dataclass(frozen=True)
class Entry:
    number: int
    time: str
    kind: str
    body: dict[str, Any]
    supersedes: int | None = None


class _Loader(yaml.CSafeLoader):
    """Gives only what JSON can hold."""


def _finite(loader: Any, node: Any) -> float | str:
    return number if math.isfinite(number := loader.construct_yaml_float(node)) else node.value


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)
_Loader.add_constructor("tag:yaml.org,2002:float", _finite)


def to_yaml(content: dict[str, Any]) -> bytes:
    """PyYAML's emitter gets the events directly. `yaml.dump` writes the same bytes, but more slowly."""
    events = [yaml.StreamStartEvent(encoding="utf-8"), yaml.DocumentStartEvent()]
    _add_events(content, events)
    emitter = yaml.CSafeDumper(written := io.BytesIO(), allow_unicode=True, width=116, encoding="utf-8")
    for event in (*events, yaml.DocumentEndEvent(), yaml.StreamEndEvent()):
        emitter.emit(event)
    return written.getvalue()


def _add_events(item: Any, events: list[Any]) -> None:
    if isinstance(item, dict):
        parts, (start, end) = chain.from_iterable(item.items()), _MAPPING
    elif isinstance(item, list | tuple):
        is_short = type(item) is list and all(not isinstance(x, dict | list) and len(str(x)) < 40 for x in item)
        parts, (start, end) = item, _LIST_IN_A_LINE if is_short else _LIST
    else:
        return events.append(_scalar(item))
    events.append(start)
    for part in parts:
        events.append(_word(part)) if type(part) in (str, bool, int) else _add_events(part, events)
    return events.append(end)


def _scalar(item: Any) -> yaml.ScalarEvent:
    item = item.encode(errors="replace").decode() if isinstance(item, str) else item
    node: Any = SafeRepresenter().represent_data(item)
    is_implied = node.tag == _RESOLVE(yaml.ScalarNode, node.value, (True, False)), isinstance(item, str)
    return yaml.ScalarEvent(None, node.tag, is_implied, node.value, style=node.style)


_word = lru_cache(maxsize=4096, typed=True)(_scalar)  # Most keys and names come again and again.


def from_yaml(content: bytes) -> Any:
    """Raises `ValueError` on what Konsil never writes. Aliases could fill the memory, and deep nesting the stack."""
    depth = 0
    try:
        for event in yaml.parse(content, Loader=yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise ValueError("aliases, tags or deep nesting")
        return yaml.load(content, Loader=_Loader)
    except yaml.YAMLError as error:
        raise ValueError(str(error)) from None


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def encoded(entry: Entry, previous: str) -> tuple[bytes, str]:
    """The entry's bytes and its hash. The hash takes in the body only through the body's digest."""
    head = f"---\nentry: {entry.number}\ntime: {entry.time}\nkind: {entry.kind}\n"
    head += f"supersedes: {entry.supersedes}\n" if entry.supersedes else ""
    # Without the salt, someone could find a withheld body by trying guesses against its digest.
    body = to_yaml({"body": entry.body}) + f"salt: {secrets.token_hex(12)}\n".encode()
    links = f"digest: {sha256(body)}\nprevious: {previous}\n"
    own = sha256((head + links).encode())
    return head.encode() + body + f"{links}hash: {own}".encode() + END, own


@dataclass(frozen=True)
class StoredLog:
    """The entries up to the first fault."""

    matches: list[re.Match[bytes]]
    fault: str | None
    torn: bytes  # an entry that was being written when the program ended

    @property
    def last_hash(self) -> str:
        return self.matches[-1]["hash"].decode() if self.matches else NO_HASH

    @property
    def fingerprint(self) -> str | None:
        return next((match["hash"].decode() for match in self.matches if match["kind"] == b"seal"), None)

    @property
    def revised(self) -> str | None:
        """The fingerprint of the case that this one revises."""
        opened = self.picked(lambda kind, body: kind == "opened" and b"\n  revises:" in body)
        return opened[0].body.get("revises", {}).get("fingerprint") if opened else None

    @cached_property
    def entries(self) -> list[Entry]:
        """Of an export, those that it shows. For a few that it withholds, it tells as much as it can."""
        if not self.withheld:
            return [_decoded(match) for match in self.matches]
        told = {item["entry"]: item["body"] for e in self.of_kind("export") for item in e.body.get("stand_ins", ())}
        outdated = {match["supersedes"] for match in self.matches if match["body"] == WITHHELD}
        shown = (m for m in self.matches if m["body"] != WITHHELD or int(m["number"]) in told)
        return [_decoded(m, told.get(int(m["number"]))) for m in shown if m["number"] not in outdated]

    @cached_property
    def withheld(self) -> dict[int, str]:
        """The number and the kind of each entry whose body an export left out."""
        return {int(match["number"]): match["kind"].decode() for match in self.matches if match["body"] == WITHHELD}

    def withholding(self, numbers: Collection[int]) -> bytes:
        """The log without the bodies of these entries. Their digests stay, and so does every hash."""
        return b"".join(
            m["head"] + (WITHHELD if int(m["number"]) in numbers else m["body"]) + m.string[m.end("body") :] + END
            for m in self.matches
        )

    def of_kind(self, *kinds: str) -> list[Entry]:
        return self.picked(lambda kind, body: kind in kinds)

    def picked(self, is_wanted: Callable[[str, bytes], bool]) -> list[Entry]:
        """Parsing takes most of the time, so entries can be chosen by their kind and their bytes."""
        shown = (match for match in self.matches if match["body"] != WITHHELD)
        return [_decoded(match) for match in shown if is_wanted(match["kind"].decode(), match["body"])]

    def in_force(self) -> "StoredLog":
        """Without the entries that were superseded or withdrawn."""
        gone = {int(match["supersedes"]) for match in self.matches if match["supersedes"]}
        gone.update(number for entry in self.of_kind("withdrawn") for number in entry.body["entries"])
        return replace(self, matches=[match for match in self.matches if int(match["number"]) not in gone])

    def hash_of(self, entry: Entry) -> str:
        return self.matches[entry.number - 1]["hash"].decode()


def is_by_a_person(body: bytes) -> bool:
    """Whether someone gave that answer, in the dialogue or beforehand. For use with `StoredLog.picked`."""
    return b"\n  by: person\n" in body or b"\n  by: given\n" in body


def parse_log(content: bytes) -> StoredLog:
    *pieces, torn = content.split(END)
    matches: list[re.Match[bytes]] = []
    previous, line, is_sealed = NO_HASH, 1, False
    for piece in pieces:
        match = _ENTRY.fullmatch(piece)
        fault = _fault(match, len(matches) + 1, previous) if match else "was changed: its layout is broken"
        if match and not fault:
            fault = _misplaced(match["kind"].decode(), is_first=not matches, is_sealed=is_sealed)
            is_sealed |= match["kind"] == b"seal"
        if fault or not match:
            return StoredLog(matches, f"Entry {len(matches) + 1} (line {line}) {fault}.", b"")
        matches.append(match)
        previous, line = match["hash"].decode(), line + piece.count(b"\n") + 2
    if not pieces and b"\r\n...\r\n" in torn:
        return StoredLog([], "The line ends were changed, perhaps by an editor or by git.", b"")
    log = StoredLog(matches, None, torn)
    exports = log.of_kind("export")
    if hidden := log.withheld.keys() - (exports[0].body["withheld"] if exports else ()):
        return StoredLog(
            matches[: min(log.withheld) - 1], f"Entry {min(hidden)} was emptied, and not by an export.", b""
        )
    return log


def _fault(match: re.Match[bytes], number: int, previous: str) -> str | None:
    if int(match["number"]) != number:
        return f"was removed or moved: entry {int(match['number'])} stands in its place"
    own = sha256(match["head"] + match["links"])
    is_withheld = match["body"] == WITHHELD and match["kind"].decode() not in ALWAYS_SHOWN
    if not (is_withheld or sha256(match["body"]) == match["digest"].decode()) or own != match["hash"].decode():
        return "was changed after it was written"
    return None if match["previous"].decode() == previous else "does not follow from the entry before it"


def _misplaced(kind: str, *, is_first: bool, is_sealed: bool) -> str | None:
    if is_sealed and kind not in ADDENDA:
        return "was added after the seal"
    return "is out of place" if (kind == "opened") != is_first or (kind in ADDENDA) != is_sealed else None


def _decoded(match: re.Match[bytes], stand_in: dict[str, Any] | None = None) -> Entry:
    number, kind = int(match["number"]), match["kind"].decode()
    try:
        body = stand_in if match["body"] == WITHHELD else from_yaml(match["body"])["body"]
    except (KeyError, TypeError, ValueError):
        body = None
    if kind == "opened" and isinstance(body, dict) and body.get("format") != FORMAT:
        raise KonsilError("This case was written by a newer Konsil. Update Konsil to open it.")
    if not (isinstance(body, dict) and fits(body, SHAPES.get(kind, dict))):
        raise KonsilError(f"Entry {number} of the log was not written by Konsil. Use an unchanged copy of the case.")
    return Entry(number, match["time"].decode(), kind, body, int(match["supersedes"] or 0) or None)
