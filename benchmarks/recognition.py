"""Times the classifiers beside scikit-learn's brute-force kNN. Both predict on one thread.

With --parts ROWS, it times each part of the whole job on so many samples instead.
"""

import sys
import time
from functools import partial

import numpy as np
import pandas as pd
from konsil.expert import consult
from konsil.models import recognition
from sklearn.datasets import make_classification
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits
from timing import best_of, duration, figure, heading, marked, rounded, row

ROWS = 20_000


def table(rows: int, features: int, classes: int, clusters: int = 3) -> tuple[np.ndarray, np.ndarray]:
    return make_classification(
        rows, features, n_informative=8, n_classes=classes, n_clusters_per_class=clusters, random_state=1
    )


def beside_knn(classes: int, clusters: int) -> None:
    x, y = table(2 * ROWS, 12, classes, clusters)

    def tried(model: KNeighborsClassifier | recognition.Recogniser) -> tuple[float, float, float]:
        fitting = best_of(partial(model.fit, x[:ROWS], y[:ROWS])).seconds
        with threadpool_limits(1):
            predicting, decided = best_of(partial(model.predict, x[ROWS:]), runs=3)
        return fitting, predicting, 100 * np.mean(decided == y[ROWS:])

    _, peer_seconds, peer_accuracy = tried(KNeighborsClassifier(algorithm="brute"))
    for name in ("potential", "zhuravlev"):
        fitting, seconds, accuracy = tried(recognition.METHODS[name]())
        ratio, lead = peer_seconds / seconds, accuracy - peer_accuracy
        speed = marked(duration(fitting), fitting < 10), marked(rounded(ratio), ratio >= 3)
        row(f"{name}, {classes} classes", *speed, marked(f"{lead:+.1f}", lead >= -3))


def committee_seconds(classes: int) -> float:
    """Of the processor, summed over the threads."""
    x, y = table(500, 30, classes)
    began = time.process_time()
    recognition.CommitteeClassifier().fit(x, y)
    return time.process_time() - began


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
    heading(f"{rows:,} × 12, 4 classes", "Time")
    for name, job in jobs.items():
        row(name, duration(best_of(job).seconds))


def main() -> None:
    recognition.ZhuravlevClassifier().fit(*table(2000, 12, 2))  # starts numba
    targets = "Fit (target 10 s)", "Predicts, times as fast as kNN (target 3)", "Points more accurate (target -3)"
    heading(f"{ROWS:,} × {ROWS:,} × 12", *targets)
    beside_knn(2, 2)
    beside_knn(5, 3)
    heading()
    for classes in (2, 5):
        seconds = min(committee_seconds(classes) for _ in range(3))
        figure(f"A committee fit on 500 × 30, {classes} classes", f"{seconds:.2f} CPU s", "0.5 CPU s", seconds < 0.5)


if __name__ == "__main__":
    whole_job(int(sys.argv[-1])) if "--parts" in sys.argv else main()
