"""What the benchmarks share: the clock, running a command, and printing figures as Markdown tables.

Times are by the clock. On a busy computer, set BENCHMARK_CLOCK=cpu to count the processor's time instead.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

KONSIL = shutil.which("konsil", path=Path(sys.executable).parent) or "konsil"


class Timed(NamedTuple):
    seconds: float
    result: Any


def clock() -> float:
    if os.environ.get("BENCHMARK_CLOCK") == "cpu":
        return time.process_time() + os.times().children_user + os.times().children_system
    return time.perf_counter()


def in_turn(*jobs: Callable[[], Any], runs: int = 5) -> list[Timed]:
    """The best run of each job. They take turns, so that all meet the same load."""
    best: dict[int, Timed] = {}
    for _ in range(runs):
        for position, job in enumerate(jobs):
            began, result = clock(), job()
            run = Timed(clock() - began, result)
            best[position] = min(best.get(position, run), run, key=lambda timed: timed.seconds)
    return list(best.values())


def best_of(job: Callable[[], Any], runs: int = 1) -> Timed:
    return in_turn(job, runs=runs)[0]


def command(*arguments: object, ends_with: int = 0, **options: Any) -> str:
    """Runs a program, such as `KONSIL`, and gives what it printed."""
    words = [str(argument) for argument in arguments]
    ran = subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL, encoding="utf-8", **options)
    if ran.returncode != ends_with:
        raise RuntimeError(f"{' '.join(words)} ended with {ran.returncode}.\n{ran.stdout[-2000:]}{ran.stderr[-2000:]}")
    return ran.stdout


def needs(peer: str) -> bool:
    """Whether the peer is installed: a Python module, or "R:package". If it is not, this says so."""
    if peer.startswith("R:"):
        call = ["Rscript", "-e", f"library({peer[2:]})"]
        found = shutil.which("Rscript") and subprocess.run(call, capture_output=True).returncode == 0
    else:
        found = importlib.util.find_spec(peer)
    if not found:
        print(f"\nSkipped: the comparison with {peer}, which is not installed.\n", flush=True)
    return bool(found)


def heading(*titles: str) -> None:
    """Starts a table. Without titles, it is one for `figure`."""
    titles = titles or ("Job", "Measured", "Target")
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|", flush=True)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def figure(job: str, measured: str, target: str = "", met: bool = True) -> None:
    row(job, marked(measured, met), target)


def marked(text: str, met: bool) -> str:
    """A missed target is bold."""
    return text if met else f"**{text}**"


def rounded(number: float) -> str:
    """Two digits, or all those of a whole number."""
    return f"{number:,.0f}" if number >= 9.95 else f"{number:#.2g}"


def duration(seconds: float) -> str:
    return f"{rounded(1000 * seconds)} ms" if seconds < 0.0995 else f"{rounded(seconds)} s"
