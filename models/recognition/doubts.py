"""What may be a slip in the training table. A plan asks about these; `fit` can only warn."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .features import plain
from .samples import Samples

_FRACTION = re.compile(r"[-+]?\d*[.,]\d+")


class TableWarning(UserWarning):
    """The table can be learnt from, but it may not say what was meant."""


def lookalikes(labels: Iterable[Any]) -> tuple[tuple[Any, ...], ...]:
    """The sets of labels that differ only in letter case or spaces, or as 1 and 1.0 do."""
    spellings: dict[str, list[Any]] = {}
    for label in labels:
        spellings.setdefault(re.sub(r"^(-?\d+)[.,]0+$", r"\1", plain(label).replace(" ", "")), []).append(label)
    return tuple(tuple(alike) for alike in spellings.values() if len(alike) > 1)


def doubts(samples: Samples) -> Iterator[str]:
    for alike in lookalikes(samples.classes.tolist()):
        yield f"{_quoted(alike)} count as different classes. If they are one, spell them in one way."
    if lone := samples.classes[samples.sizes == 1].tolist():
        yield f"These classes have only one sample, so they cannot be tested: {_quoted(lone)}."
    for feature in samples.features:
        fractions = sum(bool(_FRACTION.fullmatch(level)) for level in feature.levels)
        if feature.kind == "category" and fractions > len(feature.levels) - fractions:
            yield (
                f'Column "{feature.name}" holds numbers as text, so each counts as a category. '
                "If they are amounts, convert them, or read the file with konsil.expert.read_table."
            )


def _quoted(labels: Iterable[Any]) -> str:
    return ", ".join(f'"{label}"' for label in labels)
