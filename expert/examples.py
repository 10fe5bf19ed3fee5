"""The examples that come with Konsil: real data, a plan, and the first answers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import knowledge_base
from .knowledge.documents import parse_document, read_text

FOLDER = Path(knowledge_base.__file__).parent / "examples"


@dataclass(frozen=True)
class Example:
    title: str
    about: str
    plan: str
    data: Path
    answers: dict[str, Any]


def examples() -> dict[str, Example]:
    listed = parse_document(read_text(path := FOLDER / "demos.yaml"), str(path))
    return {name: Example(**{**parts, "data": FOLDER / parts["data"]}) for name, parts in listed.items()}
