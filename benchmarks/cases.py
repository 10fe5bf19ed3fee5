"""Cases: verifying as the log grows, and listing 10,000 cases through the command line."""

import os
import shutil
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from konsil import knowledge_base
from konsil.expert import consult
from konsil.expert.cases.folder import LOG, REPORT, read_log
from konsil.expert.cases.log import NO_HASH, encoded
from konsil.expert.cases.verifying import verify
from timing import KONSIL, best_of, command, duration, figure, heading, rounded

CASES = 10_000
FILTERS = ("", "--plan model-building --data cement", "--conclusion selected_terms=x1,x2,x3")


def lengthened(case: Path, folder: Path, times: int) -> Path:
    """The case with its steps repeated."""
    shutil.copytree(case, folder)
    old, last = read_log(case), NO_HASH
    entries = [*old.entries[:2], *old.entries[2:-2] * times, *old.entries[-2:]]
    with (folder / LOG).open("wb") as file:
        for number, entry in enumerate(entries, 1):
            content, last = encoded(replace(entry, number=number), last)
            file.write(content)
    (folder / REPORT).write_bytes((case / REPORT).read_bytes().replace(old.last_hash.encode(), last.encode()))
    return folder


def main(top: Path) -> None:
    data = Path(knowledge_base.__file__).parent / "examples" / "cement.csv"
    answers = {"response": "heat", "purpose": "estimation"}
    case = consult("model-building", data, answers=answers, defaults=True, out=top / "case").case
    heading()
    each = []
    for times in (1, 10, 100):
        seconds, result = best_of(partial(verify, lengthened(case, top / f"longer{times}", times)), runs=3)
        assert result.intact
        each.append(1e6 * seconds / result.entries)
        measured = f"{duration(seconds)}, {rounded(each[-1])} µs each"
        figure(f"Verifying {result.entries:,} entries", measured, "Linear", each[-1] < 2 * each[0])
    for number in range(CASES):  # Hard links save 1.7 GB, so the logs are read from memory and not from the disk.
        (folder := top / "many" / f"case-{number}").mkdir(parents=True)
        os.link(case / LOG, folder / LOG)
    for options in FILTERS:
        seconds, printed = best_of(partial(command, KONSIL, "case", "list", top / "many", *options.split()), runs=2)
        assert printed.count("case-") == CASES
        figure(f"`{f'konsil case list {options}'.strip()}`, {CASES:,} cases", duration(seconds), "2 s", seconds < 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
