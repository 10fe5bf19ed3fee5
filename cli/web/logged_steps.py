"""The steps of a closed case. Parsing its log takes most of a page's time, so only what is shown is parsed."""

import re
from collections.abc import Collection
from contextlib import suppress

from ...expert.cases.explaining import Step, explain
from ...expert.cases.journal import Journal
from ...expert.cases.log import StoredLog
from ...models.errors import KonsilError

_NAME = re.compile(rb"\n  name: '?(.*?)'?\n")


def steps_near(log: StoredLog, names: Collection[str]) -> list[Step]:
    """Enough to explain these names one step deep. Of any other step, only the name is told."""
    if log.withheld or not names:
        return _standing(Journal(log.entries))
    log, used = log.in_force(), set()
    known = {_name_in(match["body"]) for match in log.matches if match["kind"] not in (b"stage", b"signoff")} - {""}

    def parsed(wanted: Collection[str]) -> list[Step]:
        return _standing(Journal(log.picked(lambda kind, body: _name_in(body) in wanted)))

    def with_the_rest(steps: list[Step]) -> list[Step]:
        told = {body["name"] for kind, body in steps if kind != "stage"}
        return steps + [("value", {"name": name, "value": None}) for name in sorted(known - told)]

    steps = with_the_rest(own := parsed(names))
    for name in names:
        with suppress(KonsilError):
            used.update(explain(name, steps, depth=0).further)
    return with_the_rest(own + parsed(used.difference(names)))


def _name_in(body: bytes) -> str:
    return found[1].decode(errors="replace") if (found := _NAME.search(body)) else ""


def _standing(journal: Journal) -> list[Step]:
    return [(entry.kind, entry.body) for entry in journal.standing()]
