"""The shell's own speed: start-up beside `import pandas`, and a plan of 500 rules."""

import gc
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from konsil.expert.knowledge.loading import load_plan
from konsil.expert.opening import start

RUNS = 15


def start_up() -> None:
    commands = {
        "konsil --help": [str(Path(sys.executable).with_name("konsil")), "--help"],
        "import pandas": [sys.executable, "-c", "import pandas"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(RUNS):
        for name, command in commands.items():
            began = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times[name].append(time.perf_counter() - began)
    ours, peer = (statistics.median(each) for each in times.values())
    print(
        f"konsil --help {ours * 1000:.0f} ms; import pandas {peer * 1000:.0f} ms; ratio {ours / peer:.2f} (at most 0.5)"
    )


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


def consultation_times(folder: Path, rules: int, questions: int, on_disk: bool) -> None:
    path = folder / f"plan-{rules}-{questions}-{on_disk}.yaml"
    path.write_text(plan_text(rules, questions))
    gc.collect()  # what the run before left behind
    began = time.perf_counter()
    consultation = start(load_plan(path), out=path.with_suffix("") if on_disk else None)
    consultation.proceed()
    first, steps = time.perf_counter() - began, []
    while consultation.question:
        began = time.perf_counter()
        consultation.answer(random.Random(len(steps)).uniform(0, 100))
        steps.append(time.perf_counter() - began)
    assert consultation.status == "concluded"
    consultation.revisit("q0")
    began = time.perf_counter()
    consultation.answer(5)
    change = time.perf_counter() - began
    if consultation.folder:
        consultation.folder.release()
    print(
        f"{rules:5} {questions:9} {'disk' if on_disk else 'memory':>7} {first * 1000:10.0f}"
        f" {statistics.median(steps) * 1000:12.1f} {max(steps) * 1000:11.1f} {change * 1000:8.0f}"
    )


def main() -> None:
    start_up()
    print("\nTimes in ms. Targets with 500 rules: 50 between two questions, 1,000 for a change.")
    print("rules questions     log load+start  median step  worst step   change")
    with tempfile.TemporaryDirectory() as folder:
        for rules, questions, on_disk in (
            (500, 50, True),
            (500, 10, True),
            (500, 1, False),
            (500, 1, True),
            (5000, 500, True),
        ):
            consultation_times(Path(folder), rules, questions, on_disk)


if __name__ == "__main__":
    main()
