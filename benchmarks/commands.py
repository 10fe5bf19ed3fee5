"""Every plan and every command as users meet them: on a small table, a usual one and ten times that."""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import inputs
import pandas as pd
from timing import KONSIL, best_of, command, duration, heading, row

SIZES = ("Small", "Usual", "Ten times")
WAITING = 3  # the exit status at a question that nobody answers


class Job(NamedTuple):
    table: Callable[[int], pd.DataFrame]
    rows: tuple[int, int, int]
    answers: dict[str, str]
    demo: str


PLANS = {
    "model-building": Job(inputs.field_trial, (40, 300, 3000), {"response": "crop"}, "saltmarsh"),
    "recognition": Job(inputs.classed_profiles, (60, 200, 2000), {"label": "kind"}, "oxford"),
    "soil-fertility": Job(inputs.lab_results, (10, 200, 2000), inputs.LAB_ANSWERS, "soil"),
    "associations": Job(inputs.survey, (300, 3000, 30_000), {}, "coronary"),
    "typology": Job(inputs.graves, (20, 60, 600), {}, "townships"),
}
LAB = " ".join(f"--set={name}={value}" for name, value in inputs.LAB_ANSWERS.items())
# In the folder of each size, PLAN.csv is that plan's table and PLAN its case.
ON_DATA = (
    "inspect soil-fertility.csv",
    f"assess soil-fertility soil-fertility.csv --out results.xlsx {LAB}",
    "regress model-building.csv --response crop",
    "subsets model-building.csv --response crop",
    "learn recognition.csv --label kind --out learned.yaml",
    "associations associations.csv",
    "typology typology.csv --classes 3",
    "predict learned.yaml recognition.csv --out classes.csv",
    "monitor model-building model-building.csv",
    "case why soil-fertility --row 2",
    "case replay model-building",
    "case revise model-building --set purpose=estimation --why test --defaults --out revised",
    "case robustness model-building",
    "case report model-building --out report.docx",
    "case export model-building --out case.zip --without-data",
    "case cards soil-fertility --out cards",
)
AT_ONE_SIZE = (
    "examples",
    "case list .",
    "case resume waiting-associations --defaults",
    "case show model-building",
    "case verify model-building",
    "case diff model-building revised",
    "case sign model-building --name Reviewer",
    "kb list",
    "kb show soil-fertility",
    "kb check soil-fertility",
    "kb test soil-fertility",
    "kb copy soil-fertility copy",
    "kb review .",
    "kb schema",
)


def timed(folder: Path, line: str, **options: object) -> str:
    return duration(best_of(partial(command, KONSIL, *line.split(), cwd=folder, **options)).seconds)


def name_of(line: str) -> str:
    words = line.split()
    return f"`{' '.join(words[: 2 if words[0] in ('case', 'kb') else 1])}`"


def demos(folder: Path) -> None:
    """Each first run starts with no compiled kernels and no list of fonts."""
    heading("`konsil demo`", "Plan", "First run after installing", "Later runs")
    for plan, job in PLANS.items():
        caches = {name: str(folder / f"{name}-{plan}") for name in ("NUMBA_CACHE_DIR", "MPLCONFIGDIR")}
        row(job.demo, plan, *(timed(folder, f"demo {job.demo}", env=os.environ | caches) for _ in range(2)))


def plans(folders: list[Path]) -> None:
    from konsil.expert import consult

    heading("Plan", "Rows", "To the first question", "`konsil consult --defaults`", "`consult()` in Python, once warm")
    for plan, job in PLANS.items():
        sets = " ".join(f"--set={name}={value}" for name, value in job.answers.items())
        run = partial(consult, plan, answers=job.answers, defaults=True)
        run(job.table(job.rows[1]))
        whole, in_python = [], []
        for folder, rows in zip(folders, job.rows, strict=True):
            (frame := job.table(rows)).to_csv(folder / f"{plan}.csv", index=False)
            seconds, outcome = best_of(partial(run, frame))
            assert outcome.status == "concluded", outcome
            in_python.append(duration(seconds))
            whole.append(timed(folder, f"consult {plan} {plan}.csv --defaults --out {plan} {sets}"))
        first = timed(folders[1], f"consult {plan} {plan}.csv --out waiting-{plan}", ends_with=WAITING)
        row(plan, " / ".join(f"{rows:,}" for rows in job.rows), first, " / ".join(whole), " / ".join(in_python))
    row(
        "start",
        f"{PLANS['associations'].rows[1]:,}",
        timed(folders[1], "consult associations.csv", ends_with=WAITING),
        "",
        "",
    )


def commands(folders: list[Path]) -> None:
    heading("Command", *SIZES)
    for line in ON_DATA:
        row(name_of(line), *(timed(folder, line) for folder in folders))
    for line in AT_ONE_SIZE:
        row(name_of(line), "", timed(folders[1], line), "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for size in SIZES:
            Path(name, size).mkdir()
        demos(Path(name))
        plans(folders := [Path(name, size) for size in SIZES])
        commands(folders)
