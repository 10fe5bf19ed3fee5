"""The judgement behind withholding, as policy.yaml states it."""

from pathlib import Path

import yaml
from pydantic import BaseModel


class _OnItsSide(BaseModel):
    variable: str
    value: str
    headers_in: str


class Policy(BaseModel, extra="forbid"):
    fewest_samples: int
    most_labels: int
    analysed_in: frozenset[str]
    grouped_in: frozenset[str]
    naming_words: frozenset[str]
    on_its_side: _OnItsSide
    headers_in: frozenset[str]
    telling_digits: int
    name_digits: int
    counted: frozenset[str]
    before_a_row: frozenset[str]
    families: frozenset[str]
    summing_up: frozenset[str]
    single_values: frozenset[str]
    summaries: list[frozenset[str]]


POLICY = Policy(**yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))
