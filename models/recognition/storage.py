"""A fitted classifier as plain data, and back. Any scalar may come back as text.

The data hold the training samples and what tuning chose. The rest is worked out again, unless that would be slow.
"""

import json
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..errors import DataError
from ..threads import one_thread
from .classifiers import METHODS
from .features import Feature
from .members import one_of
from .packing import pack, unpack
from .recogniser import Recogniser
from .samples import Samples, class_array

FORMAT = 1
_TYPES = {"text": str, "integer": int, "number": float, "boolean": bool}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class _Class(_Strict):
    label: str
    type: Literal["text", "integer", "number", "boolean"]


class _Feature(_Strict):
    name: str
    kind: Literal["number", "ordered", "category"]
    levels: list[str] = []
    values: str | float


class _Member(_Strict):
    name: str
    sharpness: float = Field(gt=0)
    settings: dict[str, Any]


class _Saved(_Strict):
    format: int
    method: str
    options: dict[str, str]
    classes: list[_Class] = Field(min_length=2)
    columns: list[str]
    named: bool
    dropped: dict[str, str]
    sharpness: float = Field(gt=0)
    members: list[_Member]
    features: list[_Feature] = Field(min_length=1)
    labels: str
    rows: str
    groups: str | None


def to_data(model: Recogniser) -> dict[str, Any]:
    samples, defaults = model.samples_, type(model)().get_params()
    options = {name: _json(value) for name, value in model.get_params().items()}
    return {
        "format": FORMAT,
        "method": next(name for name, kind in METHODS.items() if isinstance(model, kind)),
        "options": {name: text for name, text in options.items() if text != _json(defaults[name])},
        "classes": [{"label": str(label), "type": _type_of(label)} for label in samples.classes.tolist()],
        "columns": list(model.columns_),
        "named": hasattr(model, "feature_names_in_"),
        "dropped": dict(samples.dropped),
        "sharpness": model.sharpness_,
        "members": [{"name": m.name, "sharpness": m.sharpness, "settings": dict(m.settings)} for m in model.members_],
        "features": [
            {"name": f.name, "kind": f.kind, **({"levels": list(f.levels)} if f.levels else {}), "values": pack(column)}
            for f, column in zip(samples.features, samples.values.T, strict=True)
        ],
        "labels": pack(samples.y),
        "rows": pack(samples.rows),
        "groups": pack(samples.groups) if samples.grouped else None,
    }


@one_thread
def from_data(data: Any) -> Recogniser:
    """The classifier that `to_data` described. It predicts as before, and is not tuned again."""
    try:
        if isinstance(data, Mapping) and str(data.get("format", FORMAT)) != str(FORMAT):
            raise DataError(f"It has format {data['format']}, and this version of Konsil reads format {FORMAT}.")
        return _restore(_Saved.model_validate(data))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        fault = f'"{place}": {first["msg"]}.' if place else "It is not a list of names and values."
    except KeyError as error:
        fault = f'A member has no setting "{error.args[0]}".'
    except DataError as error:
        fault = str(error)
    raise DataError(f"The saved recogniser cannot be used. {fault} Restore the file, or train the recogniser again.")


def _restore(saved: _Saved) -> Recogniser:
    model = METHODS[one_of(saved.method, tuple(METHODS), "method")]()
    for name, text in saved.options.items():
        model.set_params(**{one_of(name, tuple(model.get_params()), "an option"): _parsed(json.loads, text, name)})
    samples = _samples(saved)
    recipes, members = model.recipes(samples.features), []
    if len(recipes) != len(saved.members):
        raise DataError(f'"members" has {len(saved.members)} entries, but needs {len(recipes)}.')
    for recipe, member in zip(recipes, saved.members, strict=True):
        members.append(recipe.build(samples, member.settings))
        members[-1].sharpness = member.sharpness
    model.assemble(samples, members, saved.sharpness).name_columns(saved.columns, saved.named)
    model.rule_  # noqa: B018  (checks the priors and costs)
    return model


def _samples(saved: _Saved) -> Samples:
    count = len(saved.labels.split())
    labels = [_parsed(_reader(known.type), known.label, "classes") for known in saved.classes]
    y = _codes(unpack(saved.labels, (count,), "labels"), len(labels), "labels").astype(int)
    if len(set(labels)) < len(labels) or len(np.unique(y)) < len(labels):
        raise DataError('"classes" must list each class of "labels" once.')
    if len({feature.name for feature in saved.features} & set(saved.columns)) < len(saved.features):
        raise DataError('Each of the "features" needs its own name, which must be among the "columns".')
    features, columns = [], []
    for feature in saved.features:
        values = unpack(feature.values, (count,), feature.name, gaps=True)
        has_levels = feature.kind != "number"
        features.append(Feature(feature.name, feature.kind, tuple(feature.levels) if has_levels else ()))
        columns.append(_codes(values, len(feature.levels), feature.name) if has_levels else values)
    rows = _codes(unpack(saved.rows, (count,), "rows"), 10**8, "rows").astype(int)
    groups = np.arange(count) if saved.groups is None else pd.factorize(unpack(saved.groups, (count,), "groups"))[0]
    return Samples(tuple(features), class_array(labels), np.column_stack(columns), y, groups, rows, saved.dropped)


def _codes(values: np.ndarray, limit: int, what: str) -> np.ndarray:
    if ((values < 0) | (values >= limit) | (values % 1 > 0)).any():
        raise DataError(f'"{what}" must hold whole numbers from 0 to {limit - 1}.')
    return values


def _reader(kind: str) -> Any:
    return (lambda text: bool(["False", "True"].index(text))) if kind == "boolean" else _TYPES[kind]


def _parsed(read: Any, text: str, what: str) -> Any:
    try:
        return read(text)
    except (ValueError, RecursionError):
        raise DataError(f'"{what}" has a value that cannot be read: {text[:40]}.') from None


def _type_of(label: Any) -> str:
    return next((name for name, kind in _TYPES.items() if type(label) is kind), "text")


def _json(value: Any) -> str:
    """Options are kept as JSON text, so that their types survive a reader that gives only text."""

    def builtin(item: Any) -> Any:
        if isinstance(item, pd.DataFrame):
            item = item.to_dict("index")
        if isinstance(item, Mapping | pd.Series):
            return {str(key): builtin(entry) for key, entry in item.items()}
        if isinstance(item, list | tuple | set | range | np.ndarray):
            return [builtin(entry) for entry in item]
        return item.item() if isinstance(item, np.generic) else item

    return json.dumps(builtin(value), ensure_ascii=False)
