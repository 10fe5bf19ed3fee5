"""Times the classifiers beside scikit-learn's brute-force kNN, all on one thread.

    python benchmarks/recognition.py [--large]

With --large, the whole job is also timed on 20,000 samples, which takes some minutes.

Targets: a committee fit takes under 0.5 CPU s at 500 × 30. At 20,000 × 12, potentials and Zhuravlev's estimates each
fit in under 10 s, and predict 3 times as fast as kNN with at most 3 points less accuracy.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from konsil.expert import consult
from konsil.models import recognition
from sklearn.datasets import make_classification
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits


def timed(job: Callable[[], Any], repeats: int = 1) -> tuple[float, Any]:
    """The least CPU time, and the result."""
    times, result = [], None
    for _ in range(repeats):
        start = time.process_time()
        result = job()
        times.append(time.process_time() - start)
    return min(times), result


def table(rows: int, features: int, classes: int, clusters: int = 3) -> tuple[np.ndarray, np.ndarray]:
    return make_classification(
        rows, features, n_informative=8, n_classes=classes, n_clusters_per_class=clusters, random_state=1
    )


def beside_knn(rows: int, classes: int, clusters: int) -> None:
    x, y = table(2 * rows, 12, classes, clusters)
    print(f"\n{rows:,} × {rows:,} × 12, {classes} classes     fit  predict  times kNN  accuracy")
    peer = None
    for model in (
        KNeighborsClassifier(algorithm="brute"),
        recognition.PotentialClassifier(),
        recognition.ZhuravlevClassifier(),
    ):
        fitting, _ = timed(partial(model.fit, x[:rows], y[:rows]))
        predicting, decided = timed(partial(model.predict, x[rows:]), 3)
        peer, right = peer or predicting, 100 * np.mean(decided == y[rows:])
        print(f"{type(model).__name__:32}{fitting:8.2f}{predicting:9.3f}{peer / predicting:11.1f}{right:10.1f}")


def whole_job(rows: int) -> None:
    x, y = table(6 * rows, 12, 4)
    known, labels, new = x[:rows], y[:rows], x[rows:]
    model, frame = recognition.CommitteeClassifier(), pd.DataFrame(known).add_prefix("x").assign(y=labels)
    jobs = {
        "committee fit": lambda: model.fit(known, labels),
        f"decide {len(new):,} rows, with reasons": lambda: model.decide(new, similar=3, deciding=3),
        "importance": model.importance,
        "save, load and predict one row": lambda: recognition.from_data(model.to_data()).predict(new[:1]),
        "validate all four methods": lambda: recognition.validate(known, labels),
        "screen": lambda: recognition.screen(known, labels),
        "single features": lambda: recognition.single_features(known, labels),
        "compactness": lambda: recognition.compactness(known, labels),
        "class map": lambda: recognition.class_map(known, labels),
        "whole consultation, in memory": lambda: consult("recognition", frame, answers={"label": "y"}, defaults=True),
    }
    print(f"\n{rows:,} × 12, 4 classes")
    for name, job in jobs.items():
        print(f"{name:36}{timed(job)[0]:8.2f}", flush=True)


def main(large: bool, rows: int = 20_000) -> None:
    print("CPU seconds. The best of three runs leaves out the start of numba.")
    with threadpool_limits(1):
        for classes in (2, 5):
            seconds, _ = timed(partial(recognition.CommitteeClassifier().fit, *table(500, 30, classes)), 3)
            print(f"committee fit, 500 × 30, {classes} classes: {seconds:.2f}")
        beside_knn(rows, 2, 2)
        beside_knn(rows, 5, 3)
        whole_job(500)
        if large:
            whole_job(rows)


if __name__ == "__main__":
    main("--large" in sys.argv)
