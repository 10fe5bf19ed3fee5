"""The graph search against counting all two-way tables with numpy, and a grid fit against R's loglin.

With --quality, it counts false edges instead.
"""

import inspect
import sys
import tempfile
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from konsil.expert import consult
from konsil.models import loglinear
from timing import KONSIL, best_of, command, duration, figure, heading, marked, needs, rounded, row

SIZES = ((20, 10_000), (100, 100_000), (100, 1_000_000))


def planted(columns: int, rows: int, seed: int) -> tuple[pd.DataFrame, set[tuple[str, str]]]:
    """Columns of 2 or 3 levels. Each depends on one earlier column or on an earlier edge, so the graph is chordal."""
    draw, names = np.random.default_rng(seed), [f"x{at:03}" for at in range(columns)]
    sizes, codes, edges = draw.integers(2, 4, columns), [], []
    for at, size in enumerate(sizes):
        parents = edges[draw.integers(len(edges))] if edges and draw.random() < 0.5 else draw.permutation(at)[:1]
        logits = np.zeros((1, size))
        cell = np.zeros(rows, dtype=np.intp)
        for parent in parents:
            liked = (np.arange(sizes[parent])[:, None] + draw.integers(size)) % size == np.arange(size)
            logits = (logits[:, None] + draw.uniform(0.6, 1.2) * liked).reshape(-1, size)
            cell = cell * sizes[parent] + codes[parent]
        limits = np.cumsum(np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True), axis=1)
        chance = draw.random(rows)
        codes.append(sum((chance > limit[cell]).astype(np.int8) for limit in limits.T[:-1]))
        edges += [(parent, at) for parent in parents]
    levels = [pd.Categorical.from_codes(own, list("abc")[:size]) for own, size in zip(codes, sizes, strict=True)]
    return pd.DataFrame(dict(zip(names, levels, strict=True))), {(names[u], names[v]) for u, v in edges}


def grid(height: int, width: int, rows: int) -> tuple[pd.DataFrame, list[list[str]]]:
    """Binary columns that lean to their neighbours in a grid, drawn by Gibbs sampling."""
    draw = np.random.default_rng(1)
    spins = np.pad(draw.choice(np.int8([-1, 1]), (height, width, rows)), ((1, 1), (1, 1), (0, 0)))
    places = [(i, j) for i in range(1, height + 1) for j in range(1, width + 1)]
    for i, j in places * 15:
        pull = spins[i - 1, j] + spins[i + 1, j] + spins[i, j - 1] + spins[i, j + 1]
        spins[i, j] = np.where(draw.random(rows) * (1 + np.exp(-0.5 * pull)) < 1, 1, -1)
    frame = pd.DataFrame({f"x{i}_{j}": pd.Categorical(spins[i, j]) for i, j in places})
    steps = [((i, j), to) for i, j in places for to in ((i + 1, j), (i, j + 1)) if to in places]
    return frame, [[f"x{i}_{j}" for i, j in step] for step in steps]


def count_pairs(frame: pd.DataFrame) -> None:
    codes = [frame[name].cat.codes.to_numpy() for name in frame]
    for first, second in combinations(codes, 2):
        np.bincount(first * 3 + second, minlength=9)


def searches(folder: Path) -> None:
    """The consultation and the command make every check. The script, too, starts Python and reads a file."""
    imports = "import sys, numpy as np, pandas as pd\nfrom itertools import combinations\n"
    script = f"{imports}{inspect.getsource(count_pairs)}count_pairs(pd.read_parquet(sys.argv[1]))"
    consult("associations", planted(5, 1000, 0)[0], defaults=True)
    heading("Columns × rows", "Job", "Konsil", "numpy's two-way tables", "Times as fast", "Target")
    for columns, rows in SIZES:
        frame, truth = planted(columns, rows, seed=columns)
        frame.to_parquet(file := folder / "cases.parquet")
        (search, found), peer = best_of(partial(loglinear.select_graph, frame), 3), best_of(partial(count_pairs, frame))
        wrong = len(truth.symmetric_difference(found.edges))
        jobs = {
            f"`select_graph`: {len(truth)} edges, {wrong} wrong": (search, peer.seconds),
            "`consult()`": (best_of(partial(consult, "associations", frame, defaults=True)).seconds, peer.seconds),
            "`konsil associations`, from Parquet": (
                best_of(partial(command, KONSIL, "associations", file, "--json")).seconds,
                best_of(partial(command, sys.executable, "-c", script, file)).seconds,
            ),
        }
        for at, (job, (ours, theirs)) in enumerate(jobs.items()):
            has_target = (columns, rows) == SIZES[-1]
            ratio = marked(rounded(theirs / ours), not has_target or theirs / ours >= 10)
            size = "" if at else f"{columns} × {rows:,}"
            row(size, job, duration(ours), duration(theirs), ratio, "10" * has_target)


def grids(folder: Path) -> None:
    frame, edges = grid(4, 5, 100_000)
    seconds, fit = best_of(partial(loglinear.fit, frame, edges), runs=9)
    has_r = needs("R:stats")
    heading()
    figure("A fit of the 4 × 5 grid, on 100,000 rows", duration(seconds))
    if has_r:
        frame.to_csv(folder / "grid.csv", index=False)
        said = command("Rscript", Path(__file__).with_suffix(".R"), folder / "grid.csv", ",".join(map(":".join, edges)))
        for line, tolerance in zip(said.splitlines(), ("the same", "its default"), strict=True):
            theirs, deviance = map(float, line.split())
            assert abs(deviance / fit.deviance - 1) < 1e-6
            ratio = theirs / seconds
            figure(f"Times as fast as R's `loglin`, at {tolerance} tolerance", rounded(ratio), "50", ratio >= 50)
    seconds = best_of(partial(loglinear.fit, *grid(10, 10, 100_000))).seconds
    figure("The 10 × 10 grid, which `loglin` cannot hold", duration(seconds))


def quality() -> None:
    print("\nMean false edges in 200 tables of pure noise, with binary columns.")
    print(f"{'columns x rows':>16} {'direction':>10} {'chi-square':>11} {'mixed':>6} {'BIC':>6}")
    for columns, rows in ((4, 2000), (6, 128), (6, 2000), (10, 50), (20, 2000)):
        tables = [pd.DataFrame(np.random.default_rng(seed).integers(2, size=(rows, columns))) for seed in range(200)]
        ways: list[dict[str, Any]] = [{}, {"test": "mixed"}, {"criterion": "bic"}]
        plain, mixed, bic = (np.mean([len(loglinear.select_graph(t, **way).edges) for t in tables]) for way in ways)
        direction = loglinear.select_graph(tables[0]).direction
        print(f"{columns:4} x {rows:9,} {direction:>10} {plain:11.2f} {mixed:6.2f} {bic:6.2f}")


if __name__ == "__main__":
    if "--quality" in sys.argv:
        quality()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            searches(Path(scratch))
            grids(Path(scratch))
