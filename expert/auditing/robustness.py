"""Which conclusions of a case hold under every single reasonable change, and which hang on one choice."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from ...models.errors import KonsilError
from ...models.progress import Progress
from ..cases.explaining import shown
from ..inference.accounts import tidy
from ..knowledge.plan import Plan
from ..knowledge.wording import counted, listed
from ..stored import sealed_case
from .comparing import Difference, Record, in_conclusions
from .running import Bench
from .trials import STEPS, Change, changes_of, try_each, without_range

Results = list[tuple[Change, str]]
_LONG_LIST = 4  # Of a longer one, only what comes and goes is told.


def robustness(
    path: Path, data: Path | None = None, steps: int = STEPS, progress: Progress = lambda text: None
) -> dict[str, Any]:
    """The body of a `robustness` entry. Nothing is written."""
    case = sealed_case(path)
    bench = Bench(case, case.plan, case.data_file(data), progress)
    base = bench.exactly()
    if in_conclusions(Record.of(case.journal), old := base.record):
        raise KonsilError(f'This Konsil does not reproduce the case. To see where, run: konsil case replay "{path}"')
    samples = 0 if old.rows is None else len(old.rows)
    changes, stopping, failed = changes_of(base, steps), [], []
    hanging: dict[str, Results] = defaultdict(list)
    always: dict[str, list[str]] = {}  # of a list, the items that every run has
    moving: dict[str, list[tuple[Change, Any]]] = defaultdict(list)
    for change, run in try_each(bench, changes):
        if isinstance(run, KonsilError):
            failed.append((change, str(run)))
        elif run.record.status == "waiting":
            failed.append((change, run.record.headline))
        elif run.record.status != old.status:
            stopping.append((change, f"{run.record.status.capitalize()}. {run.record.headline}"))
        elif old.status == "concluded":
            for found in in_conclusions(old, run.record):
                value = run.record.conclusions[found.name]
                if isinstance(before := old.conclusions[found.name], list):
                    kept = always.get(found.name, before)
                    always[found.name] = [item for item in kept if isinstance(value, list) and item in value]
                if _is_figure(case.plan, found.name, before, value):
                    moving[found.name].append((change, value))
                elif case.plan.variables[found.name].type.kind == "number" and found.samples == samples:
                    hanging[found.name].append((change, "another figure in every sample"))
                else:
                    hanging[found.name].append((change, _told(found, before, value)))
    known = {name: value for name, value in old.conclusions.items() if not _is_empty(value)}
    holding = [name for name in known if name not in hanging and name not in moving]
    trials = len(changes) - len(failed)
    body = {
        "trials": trials,
        "summary": _summary(old.status, trials, hanging, moving, stopping, failed),
        "holding": holding if trials > len(stopping) else [],
        "hanging": _hanging(old.conclusions, hanging, always),
        "moving": [_spread(name, value, moving[name]) for name, value in old.conclusions.items() if name in moving],
        "stopping": _grouped(stopping),
        "failed": _grouped(failed),
        "tried": _tried(changes),
        "not_varied": without_range(base),
    }
    return tidy(body)


def _is_figure(plan: Plan, name: str, *values: Any) -> bool:
    """A measured figure moves with almost any change, so its spread is told. A count is a conclusion like a label."""
    are_numbers = all(isinstance(value, int | float) and not isinstance(value, bool) for value in values)
    return are_numbers and not plan.variables[name].type.whole and any(value % 1 for value in values)


def _is_empty(value: Any) -> bool:
    """Unknown for the case, or for every sample."""
    words = str(value).replace(" rows: ", " ").replace(" row: ", " ").split()
    return value is None or (words[-1:] == ["unknown"] and len(set(words[:-1])) == 1)


def _told(found: Difference, before: Any, after: Any) -> str:
    if found.samples:
        many = f"{found.samples:,} samples, such as " * (found.samples > 1)
        return f"differs in {many}{found.examples[0]}"
    if isinstance(before, list) and isinstance(after, list) and len(before) > _LONG_LIST:
        lost, gained = ([item for item in a if item not in b] for a, b in ((before, after), (after, before)))
        return "; ".join([f"without {listed(lost)}"] * bool(lost) + [f"with {listed(gained)}"] * bool(gained))
    return found.after


def _hanging(
    conclusions: dict[str, Any], results: dict[str, Results], always: dict[str, list[str]]
) -> list[dict[str, Any]]:
    """Conclusions that always say the same share a place."""
    found: dict[str, dict[str, Any]] = {}
    for name in filter(results.__contains__, conclusions):
        kept = always.get(name) if always.get(name) != conclusions[name] else None
        told = tidy({"value": shown(conclusions[name]), "always": kept, "on": _grouped(results[name])})
        found.setdefault(str(told), {"names": [], **told})["names"].append(name)
    return list(found.values())


def _grouped(results: Results) -> list[dict[str, Any]]:
    """Changes that lead to the same result stand together."""
    causes: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(dict)
    for change, result in results:
        causes[result].setdefault((change.key, change.was), []).append(change.meaning)
    return [
        {"changes": [f"{key} = {listed(new, 'or')} (was {was})" for (key, was), new in own.items()], "result": result}
        for result, own in causes.items()
    ]


def _spread(name: str, value: float, results: list[tuple[Change, float]]) -> dict[str, Any]:
    values, causes = [value, *(other for _, other in results)], dict.fromkeys(change.key for change, _ in results)
    return {
        "name": name,
        "value": shown(value),
        "low": shown(min(values)),
        "high": shown(max(values)),
        "with": [*causes],
    }


def _tried(changes: list[Change]) -> list[dict[str, Any]]:
    lines: dict[str, dict[str, Any]] = {}
    for change in changes:
        line = lines.setdefault(change.key, {"name": change.key, "kind": change.kind, "was": change.was, "values": []})
        line |= {"about": change.about} if change.about else {}
        line["values"].append(change.meaning)
    return list(lines.values())


def _summary(
    status: str, trials: int, hanging: dict[str, Results], moving: dict[str, Any], stopping: Results, failed: Results
) -> str:
    gaps = [f"{counted(len(failed), 'change')} could not be tried."] * bool(failed)
    if not trials:
        return " ".join(["Nothing was tried, so nothing is known about robustness.", *gaps])
    told = [f"Konsil ran the case again {counted(trials, 'time')}, each time with one change."]
    if causes := list(dict.fromkeys(change.key for results in hanging.values() for change, _ in results)):
        told.append(f"At least one conclusion hangs on {listed(causes)}.")
    if stopping:
        ending = "stops without a conclusion" if status == "concluded" else "reaches a conclusion"
        told.append(f"The case {ending} in {len(stopping)} of these runs.")
    elif status == "stopped":
        told.append("It stops every time.")
    elif not causes:
        told.append(
            "Only figures move. The other conclusions hold." if moving else "Every conclusion holds throughout."
        )
    return " ".join(told + gaps)
