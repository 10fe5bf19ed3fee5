"""Something that `kb check` or `kb test` found, and where. Unlike an error, it does not end the search."""

from dataclasses import dataclass

from .places import KnowledgeError, Place


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int  # from 1
    kind: str
    message: str

    @staticmethod
    def at(place: Place, kind: str, message: str) -> "Fault":
        return Fault(place.file, place.line + 1, kind, message)

    @staticmethod
    def of_error(error: KnowledgeError) -> "Fault":
        return Fault.at(error.place, "error", str(error).removeprefix(f"{error.place}: "))

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.message}"
