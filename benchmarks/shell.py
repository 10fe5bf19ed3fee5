"""The shell's own speed: start-up beside `import pandas`, and a plan of 500 rules."""

import random
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from konsil.cli.main import tune_process
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.opening import start
from timing import KONSIL, best_of, command, duration, figure, heading, in_turn, marked, rounded, row

RUNS = 3


def start_up() -> None:
    jobs = partial(command, KONSIL, "--help"), partial(command, sys.executable, "-c", "import pandas")
    (ours, _), (peer, _) = in_turn(*jobs)
    heading()
    figure("`konsil --help`", f"{duration(ours)}, {rounded(ours / peer)} of `import pandas`", "0.5", ours <= peer / 2)


def plan_text(rules: int, questions: int) -> str:
    """Five rules for each conclusion. Each reads its own question and two earlier conclusions, so all must run."""
    draw, conclusions = random.Random(0), rules // 5
    lines = ["format: 1", "plan: {name: many, title: Many rules}", "variables:"]
    lines += [f"  q{q}: {{type: number, question: Value {q}}}" for q in range(questions)]
    lines += [f"  c{c}: {{type: number, otherwise: 0}}" for c in range(conclusions)]
    lines.append("rules:")
    for c in range(conclusions):
        own = f"q{c * questions // conclusions}"
        for r in range(5):
            a, b = (f"c{draw.randrange(c)}" if c else own for _ in range(2))
            when = f"{own} + {a} >= 0 and {r * 20} <= {own} < {r * 20 + 20} and {b} < 100"
            lines.append(f"  - {{id: r{c}-{r}, when: {when}, then: {{c{c}: {r + 1}}}}}")
    goals = ", ".join(f"c{c}" for c in range(conclusions))
    return "\n".join([*lines, "stages:", f"  - {{id: all, title: All, goals: [{goals}]}}"])


def interview(plan: Path, case: Path) -> tuple[float, float, float]:
    """The median and the worst step between two questions, and a change of the first answer. The log is on disk."""
    consultation, draw, steps = start(load_plan(plan), out=case), random.Random(0), []
    consultation.proceed()
    while consultation.question:
        steps.append(best_of(partial(consultation.answer, draw.uniform(10, 100))).seconds)
    assert consultation.status == "concluded"
    consultation.revisit("q0")
    change = best_of(partial(consultation.answer, 5)).seconds
    consultation.folder.release()
    return statistics.median(steps), max(steps), change


def interviews(folder: Path) -> None:
    heading("Rules", "Questions", "Median step", "Worst step (target 50 ms)", "A changed answer (target 1 s)")
    for rules, questions in ((500, 50), (500, 10), (500, 1), (5000, 500)):
        (plan := folder / f"plan-{questions}.yaml").write_text(plan_text(rules, questions))
        runs = [interview(plan, folder / f"case-{questions}-{run}") for run in range(RUNS if rules == 500 else 1)]
        usual, worst, change = map(statistics.median, zip(*runs, strict=True))
        if rules == 500:
            row(
                rules,
                questions,
                duration(usual),
                marked(duration(worst), worst < 0.05),
                marked(duration(change), change < 1),
            )
        else:
            row(f"{rules:,} (no target)", questions, *map(duration, (usual, worst, change)))


if __name__ == "__main__":
    tune_process()  # as the `konsil` command does, which is where questions are asked
    start_up()
    with tempfile.TemporaryDirectory() as name:
        interviews(Path(name))
