"""Reads YAML strictly.

Scalars stay text, so `no`, `1e3` and `1:20` never turn into something else. Tags are refused, so a file
can never build an object. Only a bare `null` or `~` has a meaning of its own.
"""

import io
import json
import re
from pathlib import Path
from typing import Any

import yaml

from ...models.errors import KonsilError
from .places import KnowledgeError, Map, Place, Seq, Text, placed

MAX_BYTES = 5_000_000
MAX_MODEL_BYTES = 200_000_000
MAX_DEPTH = 30
MAX_NODES = 1_000_000  # counted with aliases written out

_CUT_SHORT = re.compile(r" #\w")
_QUOTING = 'Check the indentation. Put text in quotes if it starts with {, [ or a quote, or if it holds ": ".'
_SLIPS = {"\t": "Indent with spaces, not tabs.", "```": "Remove the lines with ```."}


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """UTF-8, or else UTF-16 as PowerShell and Notepad save it. YAML tells them apart by the same rule as JSON."""
    try:
        if path.stat().st_size > limit:
            raise KonsilError(f"{path} is over {limit // 10**6} MB. Split it into smaller files.")
        raw = path.read_bytes()
        return io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw)).read()
    except UnicodeError:
        raise KonsilError(f'{path} is not UTF-8 text. Save it again with the encoding "UTF-8".') from None
    except OSError as error:
        raise KonsilError(f"{path} cannot be read: {error.strerror}. Check the name and the folder.") from None


def leading_value(text: str, key: str) -> str | None:
    """A plain value at the top level of a file, found without reading the rest, which may be large."""
    found = re.search(rf"""^{key}: *["']?([\w-]+)""", text, re.MULTILINE)
    return found and found[1]


def parse_document(text: str, file: str) -> Map:
    """The file's top-level mapping."""
    # A no-break space looks like a space, and comes with pasted text.
    text = text.replace("\xa0", " ")
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)  # as YAML counts them
    builder = _Builder()
    try:
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            builder.take(event, Place(file, lines, event.start_mark.line, event.start_mark.column))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place = Place(file, lines, mark.line, mark.column) if mark else Place(file, lines, 0, 0)
        line = "".join(lines[place.line : place.line + 1])
        advice = next((advice for slip, advice in _SLIPS.items() if slip in line), _QUOTING)
        raise KnowledgeError(place, f"This line, or the one before, is not valid YAML. {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise KonsilError(f"{file} holds characters that are not text. Save it again as UTF-8 text.") from None
    start = Place(file, lines, 0, 0)
    documents = [document for document in builder.documents if document]
    if len(documents) > 1:
        raise KnowledgeError(documents[1].place, 'A second document starts here. Remove the "---" line above it.')
    if documents and not isinstance(documents[0], Map):
        raise KnowledgeError(documents[0].place, 'The file must be made of "name: value" lines.')
    return documents[0] if documents else placed(Map(), start)


class _Builder:
    """Builds the tree from parser events without recursion, so that deep nesting is refused, not crashed on."""

    def __init__(self) -> None:
        self.documents: list[Any] = []
        self._open: list[tuple[Map | Seq, list[Any], str | None, int]] = []
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0

    def take(self, event: Any, place: Place) -> None:
        if getattr(event, "tag", None):
            raise KnowledgeError(place, 'Tags that start with "!" are not allowed. Put the text in quotes.')
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("null", "~")
            end = event.end_mark
            if not event.style and event.value and _CUT_SHORT.match(place.lines[end.line], end.column):
                raise KnowledgeError(place, 'YAML ends this text at " #". Put it in quotes, or put a space after "#".')
            self._nodes += 1
            self._finish(None if is_null else placed(Text(event.value), place), event.anchor, 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise KnowledgeError(place, f'There is no "&{event.anchor}" above this line. Put the text in quotes.')
            node, size = self._anchors[event.anchor]
            self._nodes += size
            self._finish(node, None, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= MAX_DEPTH:
                raise KnowledgeError(place, f"This is nested over {MAX_DEPTH} levels deep. Make it flatter.")
            node = placed(Map(), place) if isinstance(event, yaml.MappingStartEvent) else placed(Seq(), place)
            self._open.append((node, [], event.anchor, self._nodes))
            self._nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            node, children, anchor, nodes_before = self._open.pop()
            if isinstance(node, Seq):
                node.extend(children)
            else:
                _fill(node, children)
            self._finish(node, anchor, self._nodes - nodes_before)
        if self._nodes > MAX_NODES:
            raise KnowledgeError(place, f"The file holds over {MAX_NODES:,} items. Use fewer aliases, or split it.")

    def _finish(self, node: Any, anchor: str | None, size: int) -> None:
        if anchor:
            self._anchors[anchor] = (node, size)
        (self._open[-1][1] if self._open else self.documents).append(node)


def _fill(mapping: Map, children: list[Any]) -> None:
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise KnowledgeError(getattr(key, "place", mapping.place), f"A name is needed here. {_QUOTING}")
        add_once(mapping, key, value)


def add_once(mapping: Map, key: Text, value: Any) -> None:
    if key in mapping:
        first = next(known for known in mapping if known == key)
        raise KnowledgeError(key.place, f'"{key}" is already given in {first.place}. Remove or rename one of them.')
    mapping[key] = value
