"""Times `konsil assess` on a generated laboratory file, beside pandas only reading it and writing the results.

Run: python benchmarks/assessing.py [ROWS]. Above two million rows, pandas is left out.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from inputs import LAB_ANSWERS, lab_results
from konsil.expert.tables import writing_table
from timing import KONSIL, best_of, command, duration, figure, heading

STEP = 250_000
# Linux counts a parent's memory to its child, so a small process stands between.
WITH_PEAK = "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
WITH_PEAK += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"


def main(rows: int, folder: Path) -> None:
    data, out = folder / "lab.csv", folder / "results.csv"
    with writing_table(data) as write:
        for first in range(0, rows, STEP):
            write(lab_results(min(STEP, rows - first), first))
    call = [KONSIL, "assess", "soil-fertility", data, "--out", out, *(f"--set={k}={v}" for k, v in LAB_ANSWERS.items())]
    wrapper = [sys.executable, "-c", WITH_PEAK] if sys.platform == "linux" else []
    ours, printed = best_of(partial(command, *wrapper, *call, cwd=folder))
    sizes = f"{data.stat().st_size / 1e6:,.0f} MB in, {out.stat().st_size / 1e6:,.0f} MB out"
    job = f"`konsil assess soil-fertility`, {rows:,} rows of CSV ({sizes})"
    heading()
    if rows <= 2_000_000:
        results = pd.read_csv(out, engine="pyarrow")
        peer, _ = best_of(lambda: (pd.read_csv(data, low_memory=False), results.to_csv(out, index=False)))
        figure(job, duration(ours), f"{duration(peer)}, which pandas needs only to read and write", ours <= peer)
    else:
        figure(job, duration(ours))
    if wrapper:
        peak = int(printed.split()[-1]) / 1000
        figure("Its peak memory", f"{peak:,.0f} MB", "1 GB at ten million rows", peak <= 1000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000, Path(name))
