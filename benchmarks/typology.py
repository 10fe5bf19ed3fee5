"""Times the typology search, and measures what it finds.

With no arguments: proofs against a plain bound, larger tables from Python and as a command, and co-clustering.
With --quality: how often noise and planted types are called convincing, and which number of types is advised.
"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from types import FunctionType
from typing import Any

import numba
import numpy as np
import pandas as pd
from konsil import knowledge_base
from konsil.expert import consult
from konsil.models import typology
from konsil.models.typology.search import proving
from konsil.models.typology.search.arithmetic import entropy, inner, ones_in
from konsil.models.typology.task import set_task
from sklearn.cluster import SpectralCoclustering
from sklearn.metrics import adjusted_rand_score
from timing import KONSIL, best_of, clock, command, duration, heading, marked, rounded, row

EXAMPLES = Path(knowledge_base.__file__).parent / "examples"
PLAIN_SECONDS = 5
TARGET = 100


def planted(
    objects: int, features: int, classes: int, seed: int, density: float = 0.7, strays: float = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Equal blocks. A tenth of the objects is transitional (density 0.3), a fifth of the features common (0.4)."""
    draw = np.random.default_rng([objects, features, seed])
    rows = draw.permutation(np.where(np.arange(objects) < objects // 10, 0, np.arange(objects) % classes + 1))
    groups = draw.permutation(np.where(np.arange(features) < features // 5, 0, np.arange(features) % classes + 1))
    inside = np.where(rows[:, None] == groups, density, strays)
    return draw.random((objects, features)) < np.where(
        groups == 0, 0.4, np.where(rows[:, None] == 0, 0.3, inside)
    ), rows


def plain_search() -> Callable[..., bool]:
    """Konsil's own tree, guards and branching, but the bound counts only the common block so far, and the block of
    the objects that are transitional so far."""
    exact = proving._least_in_blocks

    @inner
    def plain_blocks(p: Any, t: Any, node: np.ndarray) -> float:
        common = common_ones = width = ones = 0
        for j in range(len(node)):
            if node[j] == 1:
                common, common_ones = common + 1, common_ones + p.ones[j]
            elif ones_in(node[j]) == 1:
                width += 1
                for w in range(len(p.everyone)):
                    ones += ones_in(p.columns[j, w] & t.sets[0, 0, w])
        if common + width == len(node):
            return exact(p, t, node)
        return entropy(p.xlogx, common_ones, common * p.objects) + entropy(p.xlogx, ones, t.sizes[0, 0] * width)

    names = vars(proving) | {"_least_in_blocks": plain_blocks, "_least_split": inner(lambda a, b, c, d, e: 0.0)}
    names["_narrow"] = inner(FunctionType(proving._narrow.py_func.__code__, names))
    return numba.njit(FunctionType(proving.explore.py_func.__code__, names), _nrt=False)


def proofs() -> None:
    explore = plain_search()

    def by_plain_bound(cells: np.ndarray) -> float | None:
        """It starts from the same heuristic. None if it is not done in PLAIN_SECONDS."""
        task, started = set_task(cells), clock()
        problem = task.problem(2)
        tree = proving.plant(problem, cells, task.entropy - typology.classify(cells, work_limit=0).general)
        while not explore(problem, tree, tree.place["steps"][0] + 10**7):
            if clock() - started > PLAIN_SECONDS:
                return None
        return task.entropy - tree.place["cutoff"][0]

    by_plain_bound(planted(20, 8, 2, 0)[0])
    typology.classify(planted(20, 8, 2, 0)[0], permutations=1)
    heading("A proof at 60 × 30", "Konsil", "With a plain bound", f"Times as fast (target {TARGET})")
    for seed in range(3):
        cells = planted(60, 30, 2, seed)[0]
        ours, best = best_of(partial(typology.classify, cells), runs=3)
        plain, value = best_of(partial(by_plain_bound, cells))
        assert best.proven and (value is None or abs(best.general - value) < 1e-6)
        over = "over " * (value is None)
        ratio = marked(over + rounded(plain / ours), plain / ours >= TARGET)
        row(f"Table {seed + 1}", duration(ours), over + duration(plain), ratio)


def larger_tables(folder: Path) -> None:
    titles = "Search, median (target 2 s)", "Longest", "Proven", "Agreement with the planted types"
    heading("Five tables each", *titles, "`konsil typology`, with 199 shuffles")
    for *size, classes, density in [(60, 30, 2, 0.5), (100, 60, 2, 0.7), (100, 40, 3, 0.7), (1000, 200, 3, 0.7)]:
        tables = [planted(*size, classes, seed, density) for seed in range(5)]
        seconds, found = zip(*(best_of(partial(typology.classify, cells, classes)) for cells, _ in tables), strict=True)
        agreement = np.mean([adjusted_rand_score(t[1], f.object_classes) for t, f in zip(tables, found, strict=True)])
        table = pd.DataFrame(tables[0][0].astype(int)).add_prefix("f").add_prefix("o", axis=0)
        table.to_csv(file := folder / "finds.csv", index_label="object")
        whole = best_of(partial(command, KONSIL, "typology", file, "--classes", classes, "--json")).seconds
        usual = marked(duration(median(seconds)), median(seconds) < 2)
        search = usual, duration(max(seconds)), sum(best.proven for best in found)
        row(f"{size[0]:,} × {size[1]}, {classes} types", *search, f"{agreement:.2f}", duration(whole))


def against_coclustering() -> None:
    heading("General informativeness", "Konsil", "SpectralCoclustering, best of 5 seeds (to be reached)")
    for name in ("townships", "dune", "munsingen"):
        cells = pd.read_csv(EXAMPLES / f"{name}.csv", index_col=0).to_numpy()
        for classes in (2, 3):
            scores = []
            for seed in range(5):
                fitted = SpectralCoclustering(classes, random_state=seed).fit(cells)
                straddles = (cells * (fitted.row_labels_[:, None] != fitted.column_labels_)).any(axis=0)
                for groups in (fitted.column_labels_ + 1, (fitted.column_labels_ + 1) * ~straddles):
                    if len(set(groups) - {0}) == classes:
                        scores.append(typology.score(cells, groups).general)
            best = typology.classify(cells, classes, work_limit=500_000)
            ours = marked(f"{best.general:.1f}{', proven' * best.proven}", best.general >= max(scores) - 1e-9)
            row(f"{name}, {classes} types", ours, f"{max(scores):.1f}")


def quality() -> None:
    draw = np.random.default_rng(7)

    def advised(cells: np.ndarray, **answers: Any) -> int:
        answers |= {"shuffles": 99, "search_work": 50_000, "side_work": 10_000, "patience": 10_000}
        table = pd.DataFrame(cells.astype(int)).add_prefix("f")
        return int(consult("typology", table, answers=answers, defaults=True).conclusions.get("number_of_types", 0))

    def noise() -> np.ndarray:
        objects, features = draw.integers(20, 60), draw.integers(10, 30)
        return draw.random((objects, features)) < draw.uniform(0.05, 0.3, features) * draw.uniform(
            0.5, 1.5, (objects, 1)
        )

    alarms = sum(bool(typology.classify(noise(), permutations=39, work_limit=0).convincing) for _ in range(400))
    print(f"Noise called convincing, two classes: {alarms} of 400")
    print(f"Noise for which a consultation accepts types: {sum(advised(noise()) > 0 for _ in range(60))} of 60")
    print("Planted 60 x 30: the number of types advised for 2, 3, 4 and 5 (0 if none is convincing), three tables each")
    for density, strays, tolerant in [(0.7, 0, False), (0.4, 0, False), (0.7, 0.02, False), (0.7, 0.02, True)]:
        tables = [[planted(60, 30, count, seed, density, strays)[0] for seed in range(3)] for count in range(2, 6)]
        numbers = ["".join(str(advised(cells, allow_strays=tolerant)) for cells in alike) for alike in tables]
        print(f"  density {density}, strays {strays:4}, {'tolerant' if tolerant else 'strict  '}:", *numbers)


if __name__ == "__main__":
    if "--quality" in sys.argv:
        quality()
    else:
        proofs()
        with tempfile.TemporaryDirectory() as scratch:
            larger_tables(Path(scratch))
        against_coclustering()
