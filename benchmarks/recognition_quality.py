"""Balanced accuracy of the committee beside a class-balanced random forest and a tuned SVC, on the same five folds.

    python benchmarks/recognition_quality.py [development | held-back]

The held-back tables played no part in the design. Those of mlbench and MASS need R with these packages.
"""

import io
import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

DATA = Path(__file__).parents[1] / "tests" / "data"
MOST_ROWS = 1000  # a seeded sample of larger tables keeps the run short
R_TABLES = {  # name: package, label, columns to leave out
    "BreastCancer": ("mlbench", "Class", ["Id"]),
    "DNA": ("mlbench", "Class", []),
    "Ionosphere": ("mlbench", "Class", []),
    "PimaIndiansDiabetes2": ("mlbench", "diabetes", []),
    "Satellite": ("mlbench", "classes", []),
    "Vehicle": ("mlbench", "Class", []),
    "Vowel": ("mlbench", "Class", ["V1"]),
    "Zoo": ("mlbench", "type", []),
    "birthwt": ("MASS", "low", ["bwt"]),
    "Cars93": ("MASS", "Type", ["Manufacturer", "Model", "Make"]),
    "cats": ("MASS", "Sex", []),
    "survey": ("MASS", "Sex", []),
}

Task = tuple[str, pd.DataFrame, pd.Series]


def development() -> Iterator[Task]:
    for name, facts in json.loads((DATA / "recognition.json").read_text())["development"]["sets"].items():
        table = pd.read_csv(DATA / "recognition" / name)
        yield name, table, table.pop(facts["label"])


def from_r(name: str, package: str, label: str, unused: list[str]) -> Task:
    call = f'data({name}, package="{package}"); write.csv({name}, row.names=FALSE, na="")'
    text = subprocess.run(["Rscript", "-e", call], capture_output=True, text=True, check=True).stdout
    table = pd.read_csv(io.StringIO(text), keep_default_na=False, na_values=[""]).drop(columns=unused)
    table = table.dropna(subset=label)
    return name, table, table.pop(label)


def held_back() -> Iterator[Task]:
    for load in (datasets.load_iris, datasets.load_breast_cancer, datasets.load_digits):
        yield load.__name__.removeprefix("load_"), *load(return_X_y=True, as_frame=True)
    if not shutil.which("Rscript"):
        print("R is not installed, so its tables are left out.")
        return
    for name, source in R_TABLES.items():
        yield from_r(name, *source)


def folds_of(y: pd.Series) -> np.ndarray:
    order = np.random.RandomState(0).permutation(len(y))
    order = order[np.argsort(y.to_numpy().astype(str)[order], kind="stable")]
    return np.argsort(order) % 5


def prepared(classifier: Any) -> Any:
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    levels = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    columns = make_column_transformer((numbers, make_column_selector(dtype_include="number")), remainder=levels)
    return make_pipeline(columns, classifier)


def forest(x: pd.DataFrame) -> Any:
    return prepared(RandomForestClassifier(300, class_weight="balanced", random_state=0))


def tuned_svc(x: pd.DataFrame) -> Any:
    coded = prepared("passthrough").fit_transform(x)
    grid = {"C": 10.0 ** np.arange(-1, 4), "gamma": 4.0 ** np.arange(-2, 2) / (coded.shape[1] * coded.var())}
    inner = StratifiedKFold(3, shuffle=True, random_state=0)
    return prepared(GridSearchCV(SVC(class_weight="balanced"), grid, scoring="balanced_accuracy", cv=inner))


def committee(x: pd.DataFrame) -> Any:
    from konsil.models.recognition import CommitteeClassifier

    return CommitteeClassifier()


def accuracy(make: Callable[[pd.DataFrame], Any], x: pd.DataFrame, y: pd.Series) -> float:
    if len(x) > MOST_ROWS:
        x = x.sample(MOST_ROWS, random_state=0)
        y = y.loc[x.index]
    folds, decided = folds_of(y), y.to_numpy().copy()
    for fold in range(5):
        known = folds != fold
        decided[~known] = make(x[known]).fit(x[known], y[known]).predict(x[~known])
    return 100 * balanced_accuracy_score(y, decided)


def main(which: str = "development") -> None:
    methods = (committee, forest, tuned_svc)
    print(f"{which:24}" + "".join(f"{method.__name__:>11}" for method in methods))
    scores = []
    with threadpool_limits(1):
        for name, x, y in {"development": development, "held-back": held_back}[which]():
            scores.append([accuracy(method, x, y) for method in methods])
            print(f"{name:24}" + "".join(f"{score:11.2f}" for score in scores[-1]), flush=True)
    table = np.array(scores)
    print(f"{'mean':24}" + "".join(f"{score:11.2f}" for score in table.mean(axis=0)))
    for peer, lead in zip(methods[1:], (table[:, :1] - table[:, 1:]).T, strict=True):
        error = lead.std(ddof=1) / np.sqrt(len(lead))
        print(f"lead over {peer.__name__}: {lead.mean():.2f} ± {error:.2f}; ahead on {(lead > 0).sum()} of {len(lead)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
