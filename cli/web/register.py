"""The cases on the disk, each by an id. A log is read again only when it has changed, so thousands stay quick."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...expert.cases.folder import LOG
from ...expert.cases.listing import Filter, Listed, list_cases
from ...models.errors import KonsilError
from .catalogue import id_of


class Found(NamedTuple):
    cases: dict[str, Listed]
    damaged: list[str]  # the folders whose log cannot be read


class Register:
    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders
        self._paths: dict[str, Path] = {}
        self._read: dict[str, tuple[tuple[int, int], Found]] = {}

    def all(self) -> Found:
        """Newest first. Within a day, the case that was last worked on is the newest."""
        found = [self._at(place) for folder in self.folders for place in _places_in(folder)]
        rows = [(case.date, changed, id_, case) for changed, own in found for id_, case in own.cases.items()]
        cases = {id_: case for _, _, id_, case in sorted(rows, key=lambda row: row[:2], reverse=True)}
        return Found(cases, sorted(path for _, own in found for path in own.damaged))

    def case(self, id_: str) -> Listed | None:
        """How it stands on the disk now."""
        if id_ not in self._paths:
            self.all()
        return self._at(str(self._paths[id_]))[1].cases.get(id_) if id_ in self._paths else None

    def add(self, path: Path) -> str:
        self._paths[id_ := id_of(path)] = path
        return id_

    def path(self, id_: str) -> Path:
        return self._paths[id_]

    def _at(self, place: str) -> tuple[int, Found]:
        """A folder with no log may hold the cases of groups."""
        try:
            facts = os.stat(f"{place}{os.sep}{LOG}")  # noqa: PTH116 (a Path for each case would double the time)
        except OSError:
            inner = self._listed(place)
            return max(
                (self._at(case.case)[0] for case in inner.cases.values() if case.case != place), default=0
            ), inner
        stamp = facts.st_mtime_ns, facts.st_size
        if (known := self._read.get(place)) is None or known[0] != stamp:
            known = self._read[place] = stamp, self._listed(place)
        return facts.st_mtime_ns, known[1]

    def _listed(self, place: str) -> Found:
        with suppress(KonsilError):
            cases, damaged = list_cases(Path(place), Filter())
            return Found({self.add(Path(case.case)): case for case in cases}, damaged)
        return Found({}, [])


def _places_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return (
            [str(folder)] if (folder / LOG).is_file() else [item.path for item in os.scandir(folder) if item.is_dir()]
        )
    return []
