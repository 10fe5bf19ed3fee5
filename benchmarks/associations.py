"""The graph search against counting all two-way tables with numpy, and a grid fit against R's loglin.

All times are CPU seconds. --interfaces also times the consultation and the command; --quality counts wrong edges.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import inspect
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from konsil.models import loglinear

SIZES = ((10, 1_000), (20, 10_000), (50, 100_000), (100, 100_000), (100, 1_000_000))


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


def timed(work: Callable[..., Any], *arguments: Any, runs: int = 5, **options: Any) -> tuple[float, Any]:
    times, result = [], None
    for _ in range(runs):
        began = time.process_time()
        result = work(*arguments, **options)
        times.append(time.process_time() - began)
    return float(np.median(times)), result


def searches() -> None:
    print("Search with its deviance. Target: 10 times as fast as numpy at 100 x 1,000,000.")
    print(f"{'columns x rows':>16} {'Konsil':>8} {'numpy':>8} {'ratio':>6} {'peak MB':>8}  edges: true, missed, false")
    for columns, rows in SIZES:
        frame, truth = planted(columns, rows, seed=columns)
        own, found = timed(loglinear.select_graph, frame)
        peer, _ = timed(count_pairs, frame, runs=1 if rows > 100_000 else 3)
        tracemalloc.start()
        loglinear.select_graph(frame)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        edges = f"{len(truth)}, {len(truth - set(found.edges))}, {len(set(found.edges) - truth)}"
        print(f"{columns:4} x {rows:9,} {own:8.4f} {peer:8.4f} {peer / own:6.1f} {peak:8.1f}  {edges}")


def grids(folder: Path) -> None:
    frame, edges = grid(4, 5, 100_000)
    own, fit = timed(loglinear.fit, frame, edges, runs=9)
    print(f"\n4 x 5 grid, 100,000 rows. Target: 50 times as fast as loglin.\nKonsil {own:.4f}, G² {fit.deviance:.4f}")
    if shutil.which("Rscript"):
        frame.to_csv(folder / "grid.csv", index=False)
        command = ["Rscript", Path(__file__).with_suffix(".R"), folder / "grid.csv", ",".join(map(":".join, edges))]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
        for line, tolerance in zip(lines, ("the same tolerance", "its default tolerance"), strict=True):
            seconds, deviance = map(float, line.split())
            print(f"loglin {seconds:.4f}, G² {deviance:.4f}, at {tolerance}: ratio {seconds / own:.0f}")
    own, fit = timed(loglinear.fit, *grid(10, 10, 100_000), runs=1)
    print(f"10 x 10 grid, which loglin cannot hold: Konsil {own:.3f}")


def child_seconds(*command: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def interfaces(folder: Path) -> None:
    from konsil.expert import consult

    print("\nWith every check of the plan. The command and the numpy script start Python and read a Parquet file.")
    print(f"{'columns x rows':>16} {'consult()':>10} {'command':>8} {'numpy script':>13}")
    imports = "import sys, numpy as np, pandas as pd\nfrom itertools import combinations\n"
    script = f"{imports}{inspect.getsource(count_pairs)}count_pairs(pd.read_parquet(sys.argv[1]))"
    konsil, file = Path(sys.executable).with_name("konsil"), folder / "cases.parquet"
    for columns, rows in SIZES:
        frame, _ = planted(columns, rows, seed=columns)
        frame.to_parquet(file)
        own, _ = timed(consult, "associations", frame, defaults=True, runs=1 if rows > 10_000 else 3)
        command = child_seconds(konsil, "associations", file, "--json")
        peer = child_seconds(sys.executable, "-c", script, file)
        print(f"{columns:4} x {rows:9,} {own:10.2f} {command:8.2f} {peer:13.2f}")


def quality() -> None:
    print("\nMean false edges in 200 tables of pure noise, with binary columns.")
    print(f"{'columns x rows':>16} {'direction':>10} {'chi-square':>11} {'mixed':>6} {'BIC':>6}")
    for columns, rows in ((4, 2000), (6, 128), (6, 2000), (10, 50), (20, 2000)):
        tables = [pd.DataFrame(np.random.default_rng(seed).integers(2, size=(rows, columns))) for seed in range(200)]
        ways: list[dict[str, Any]] = [{}, {"test": "mixed"}, {"criterion": "bic"}]
        plain, mixed, bic = (np.mean([len(loglinear.select_graph(t, **way).edges) for t in tables]) for way in ways)
        direction = loglinear.select_graph(tables[0]).direction
        print(f"{columns:4} x {rows:9,} {direction:>10} {plain:11.2f} {mixed:6.2f} {bic:6.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        searches()
        grids(Path(folder))
        if "--interfaces" in sys.argv:
            interfaces(Path(folder))
        if "--quality" in sys.argv:
            quality()


if __name__ == "__main__":
    main()
