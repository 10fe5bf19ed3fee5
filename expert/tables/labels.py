"""A column of text: which of its cells are missing, and which are one label typed in two ways."""

import re
from collections import defaultdict
from typing import NamedTuple

import pyarrow as pa

from ...models.spelling import caseless
from .cells import TEXT, Cells, among, are_errors, blank_out, pc, tidy
from .wording import listed, quoted
from .words import MISSING_TEXT, NO, YES

_MOST_LABELS = 500
_GENOTYPE = re.compile(r"(?:(\w)\1+)+")


class Labels(NamedTuple):
    cells: Cells
    notes: tuple[str, ...]
    is_respelt: bool = False


def read_labels(cells: Cells, keeps_spellings: bool) -> Labels:
    text, notes = _without_gaps(tidy(cells))
    if keeps_spellings or len(pc.unique(text[: 2 * _MOST_LABELS])) > _MOST_LABELS:
        return Labels(text, notes)
    alike = _lookalikes(text)
    words = [[label for label in labels if _is_word(label)] for labels in alike]
    respelt = {label: labels[0] for labels in words for label in labels[1:]}
    apart = ([label for label in labels if label not in respelt] for labels in alike)
    if twins := next((labels for labels in apart if len(labels) > 1), None):
        first, second = map(quoted, twins[:2])
        notes += (f"{first} and {second} count as different values. If they are one, correct the file.",)
    if not respelt:
        return Labels(text, notes)
    changes = listed([f"{quoted(old)} as {quoted(new)}" for old, new in respelt.items()])
    notes += (f"Konsil reads {changes}. To keep such spellings apart, give the column the kind text with --kind.",)
    old, new = pa.array(respelt, TEXT), pa.array(respelt.values(), TEXT)
    return Labels(pc.coalesce(new.take(pc.index_in(text, old)), text), notes, True)


def _without_gaps(text: Cells) -> tuple[Cells, tuple[str, ...]]:
    absent, notes = among(text, MISSING_TEXT), ()
    if pc.any(absent).as_py():
        found, others = pc.unique(text.filter(absent)).to_pylist(), text.filter(pc.invert(absent)).drop_null()
        if "-" in found and pc.any(pc.equal(others, "+")).as_py():
            found.remove("-")
        if "NA" in found and pc.all(pc.match_substring_regex(others, "^[A-Z]{2}$")).as_py():
            found.remove("NA")
            notes += ('"NA" is kept as a code, like the others. If it means "not known", add --missing NA.',)
        text = blank_out(text, found)
    if (errors := are_errors(text)).any():
        notes += (f"{quoted(text[int(errors.argmax())])} is a spreadsheet's error, so it counts as missing.",)
        text = pc.if_else(errors, None, text)
    return text, notes


def _lookalikes(text: Cells) -> list[list[str]]:
    """Labels that differ only in capitals or a full stop. The commonest of each group comes first."""
    if len(labels := pc.unique(text)) > _MOST_LABELS:
        return []
    groups = defaultdict(list)
    for label in labels.drop_null().to_pylist():
        groups[bare(label)].append(label)
    alike = [labels for labels in groups.values() if len(labels) > 1]
    counts = {found["values"]: found["counts"] for found in pc.value_counts(text).to_pylist()} if alike else {}
    return [sorted(labels, key=lambda label: -counts[label]) for labels in alike]


def bare(label: str) -> str:
    return caseless(label).rstrip(".")


def _is_word(label: str) -> bool:
    """In a code, capitals may matter: "Aa" and "AA" are two genotypes, and "Co" is not "CO"."""
    is_plainly_typed = all(word.isupper() or word[1:] == word[1:].lower() for word in re.findall(r"\w+", label))
    is_long = re.search(r"[^\W\d_]{3}", label) and not _GENOTYPE.fullmatch(bare(label))
    return bool(is_plainly_typed and is_long) or label in YES + NO


def is_same_word(label: str, other: str) -> bool:
    return bare(label) == bare(other) and _is_word(label) and _is_word(other)
