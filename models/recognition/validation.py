"""Nested validation: coding, feature weights, tuning and calibration are all done again in each fold."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.base import clone

from ..errors import DataError
from ..progress import Progress, watching
from ..threads import one_thread
from .classifiers import METHODS
from .folds import splits
from .members import number, train_side_by_side
from .novelty import novelty
from .performance import Validation
from .recogniser import Recogniser
from .samples import Samples, read_samples


@one_thread
def validate(
    X: Any,
    y: Any,
    groups: Any = None,
    *,
    methods: Mapping[str, Recogniser] | None = None,
    folds: int = 5,
    seed: int = 0,
    quantile: float = 0.99,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Validation:
    """Held-out probabilities for each of the named classifiers: by default the three families and the committee.

    A member that several of them have is fitted once in each fold.
    """
    methods = methods or {name: kind() for name, kind in METHODS.items()}
    keeps = {name: method.keeps_constant_columns() for name, method in methods.items()}
    readings = {keep: read_samples(X, y, groups, seed, keep) for keep in {False, *keeps.values()}}
    samples = testable(readings[False])
    pairs = list(splits(samples, number(folds, "The number of folds", 2, whole=True)))
    # A class of one row trains in every fold, unless it shares its group with rows that are held out.
    alone = np.flatnonzero(~samples.testable & (np.bincount(samples.groups)[samples.groups] == 1))
    pairs = [(np.union1d(known, alone), held[samples.testable[held]]) for known, held in pairs]
    pairs = [(known, held) for known, held in pairs if len(held)]
    tables = {keep: _in_order(reading, samples) for keep, reading in readings.items()}
    trainings = [{keep: table.on(known).for_training() for keep, table in tables.items()} for known, _ in pairs]

    def run(known: np.ndarray, held: np.ndarray, parts: dict[bool, Samples]) -> dict[Any, np.ndarray]:
        found: dict[Any, np.ndarray] = {
            "held": held,
            "novelty": novelty(parts[False], samples.values[held], quantile)[0],
            "missing": parts[False].coding.unknown(samples.values[held]).mean(axis=1),
        }
        for name, method in methods.items():
            model, values = clone(method).learn(parts[keeps[name]]), tables[keeps[name]].values[held]  # pyright: ignore
            found["probabilities", name] = np.zeros((len(held), len(samples.classes)))
            found["probabilities", name][:, np.unique(samples.y[known])] = model.balanced_probabilities(values)
            found["objections", name] = model.objections(values)
        return found

    lessons = (each for parts in trainings for name in methods for each in methods[name].lessons(parts[keeps[name]]))
    with watching(progress):
        train_side_by_side(lessons, "Testing on held-out samples: {done} of {total} parts done", jobs)
        results = [run(*pair, parts) for pair, parts in zip(pairs, trainings, strict=True)]
    held = np.concatenate([result["held"] for result in results])
    order = np.argsort(samples.rows[held])
    joined = {key: np.concatenate([result[key] for result in results])[order] for key in results[0]}
    return Validation(
        samples.classes,
        samples.sizes,
        len(pairs),
        tuple(samples.classes[samples.class_groups < 2].tolist()),
        *(array[joined["held"]] for array in (samples.rows, samples.y, samples.groups)),
        folds=np.repeat(np.arange(len(pairs)), [len(held) for _, held in pairs])[order],
        novelty=joined["novelty"],
        missing_share=joined["missing"],
        probabilities={name: joined["probabilities", name] for name in methods},
        objections={name: joined["objections", name] for name in methods},
    )


def assign_folds(X: Any, y: Any, groups: Any = None, *, folds: int = 5, seed: int = 0) -> np.ndarray:
    """The fold of each row, as `validate` draws them. A row without a class gets −1."""
    samples, found = read_samples(X, y, groups, seed), np.full(len(y), -1)
    for fold, (_, held) in enumerate(splits(samples, number(folds, "The number of folds", 2, whole=True))):
        found[samples.rows[held]] = fold
    return found


def testable(samples: Samples) -> Samples:
    if (samples.class_groups > 1).sum() < 2:
        label, unit = samples.classes[samples.class_groups.argmin()], "group" if samples.grouped else "sample"
        raise DataError(
            f'Class "{label}" has only one {unit}, so nothing is left to test it on. '
            f"A test needs two classes with at least two {unit}s each. Add more {unit}s."
        )
    return samples


def _in_order(reading: Samples, samples: Samples) -> Samples:
    """The same rows, with the columns of another reading."""
    positions = np.argsort(reading.rows)[np.argsort(np.argsort(samples.rows))]
    return replace(samples, features=reading.features, values=reading.values[positions])
