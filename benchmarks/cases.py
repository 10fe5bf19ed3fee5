"""Cases: verifying as the log grows, and listing 10,000 cases through the command line."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from konsil import knowledge_base
from konsil.expert import consult
from konsil.expert.cases.folder import LOG, REPORT, read_log
from konsil.expert.cases.log import NO_HASH, encoded
from konsil.expert.cases.verifying import verify

CASES = 10_000
KONSIL = [sys.executable, "-c", "from konsil.cli.main import main; main()"]
FILTERS = (
    [],
    ["--json"],
    ["--plan", "model-building", "--data", "cement"],
    ["--conclusion", "selected_terms=x1,x2,x3"],
)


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


def verifying(case: Path) -> tuple[int, float]:
    started = time.process_time()
    result = verify(case)
    assert result.intact
    return result.entries, time.process_time() - started


def command(*arguments: object) -> tuple[float, float, bytes]:
    """Seconds on the clock and of the processor, and the output."""
    started, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    out = subprocess.run([*KONSIL, *map(str, arguments)], capture_output=True, check=True).stdout
    return time.perf_counter() - started, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used, out


def main(top: Path) -> None:
    data = Path(knowledge_base.__file__).parent / "examples" / "cement.csv"
    answers = {"response": "heat", "purpose": "estimation"}
    case = consult("model-building", data, answers=answers, defaults=True, out=top / "case").case
    print(f"{'verify: entries':>16} {'MB':>6} {'CPU s':>7} {'µs an entry':>12}")
    for times in (1, 10, 100):
        longer = lengthened(case, top / f"longer{times}", times)
        entries, seconds = min(verifying(longer) for _ in range(3))
        size = (longer / LOG).stat().st_size / 1e6
        print(f"{entries:>16,} {size:>6.1f} {seconds:>7.3f} {1e6 * seconds / entries:>12.1f}")
    for number in range(CASES):  # Hard links save 1.7 GB, so the logs are read from memory and not from the disk.
        (folder := top / "many" / f"case-{number}").mkdir(parents=True)
        os.link(case / LOG, folder / LOG)
    print(f"\n{f'konsil case list, {CASES:,} cases (files in memory)':<62} {'s':>5} {'CPU s':>6}")
    for options in FILTERS:
        clock, used, out = min(command("case", "list", top / "many", *options) for _ in range(3))
        assert out.count(b"case-") == CASES
        print(f"{' '.join(options) or 'no filter':<62} {clock:>5.2f} {used:>6.2f}")
    shutil.rmtree(top / "many")
    print(f"\n{'The whole command, on the cement case':<62} {'s':>5} {'CPU s':>6}")
    for name in ("verify", "replay", "robustness"):
        clock, used, _ = command("case", name, case)
        print(f"{name:<62} {clock:>5.2f} {used:>6.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
