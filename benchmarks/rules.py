"""Rows a second of Konsil, ZEN's batch and CLIPS on the same rules. Run: python benchmarks/rules.py

The rules rate ten soil tests by bands, and give a class and a limiting factor. Each engine gets a table in
memory and gives its verdicts back, and the verdicts are compared.
"""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml
from konsil.expert import assess
from timing import best_of, heading, marked, needs, rounded, row

RATINGS = ["very_low", "low", "medium", "high", "very_high"]
EDGES = {
    "p": [2.5, 8, 25, 80],
    "k": [50, 110, 290, 1000],
    "om": [1, 2, 3, 4],
    "total_n": [0.045, 0.09, 0.17, 0.32],
    "mineral_n": [10, 20, 40, 60],
    "ca": [380, 1150, 3500, 10000],
    "cec": [6, 12, 25, 40],
    "zn": [0.2, 0.7, 2.4, 8],
    "mn": [4, 14, 50, 170],
    "b": [0.5, 1, 2.5, 5],
}
# The first that holds decides: the test, its rating, and the class.
LIMITS = [(test, rating, cls) for rating, cls in (("very_low", "low"), ("low", "medium")) for test in ("p", "k", "om")]
RESULTS = [*(f"{test}_rating" for test in EDGES), "fertility", "factor"]
CHECKED = 1000  # rows whose verdicts are compared
Engine = Callable[[pd.DataFrame], pd.DataFrame]


def samples(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    return pd.DataFrame({test: (edges[2] * random.lognormal(0, 1, rows)).round(3) for test, edges in EDGES.items()})


_KEPT: list[object] = []


def bands(test: str) -> list[tuple[str, float, float]]:
    return [(rating, *ends) for rating, ends in zip(RATINGS, pairwise([0, *EDGES[test], 1e9]), strict=True)]


def konsil_engine(folder: Path) -> Engine:
    chain = {t: "very_low" + "".join(f" < {low} <= {r}" for r, low, _ in bands(t)[1:]) for t in EDGES}
    variables: dict[str, Any] = {test: {"type": "number", "headers": []} for test in EDGES}
    variables |= {f"{test}_rating": {"formula": f"band({test}, {test}_bands)"} for test in EDGES}
    variables["fertility"] = {"choices": ["low", "medium", "high"], "otherwise": "high"}
    variables["factor"] = {"choices": ["p", "k", "om", "none"], "otherwise": "none"}
    plan = {
        "format": 1,
        "plan": {"name": "bands", "title": "Bands", "conclusions": RESULTS},
        "tables": {f"{test}_bands": {"bands": text} for test, text in chain.items()},
        "variables": variables,
        "rules": [
            {"id": f"{t}-{r}", "priority": -at, "when": f"{t}_rating == '{r}'", "then": {"fertility": c, "factor": t}}
            for at, (t, r, c) in enumerate(LIMITS)
        ],
        "stages": [{"id": "rate", "title": "Rate"}],
    }
    (path := folder / "bands.yaml").write_text(yaml.safe_dump(plan), encoding="utf-8")
    return lambda frame: assess(path, frame)


def zen_engine() -> Engine:
    import zen

    def table(name: str, inputs: list[str], outputs: list[str], rules: list[dict[str, str]]) -> dict[str, Any]:
        columns = {
            key: [{"id": field, "name": field, "field": field} for field in fields]
            for key, fields in (("inputs", inputs), ("outputs", outputs))
        }
        rows = [{"_id": str(at), **dict.fromkeys(inputs, ""), **rule} for at, rule in enumerate(rules)]
        content = {"hitPolicy": "first", **columns, "rules": rows}
        return {"id": name, "name": name, "type": "decisionTableNode", "content": content}

    nodes = [{"id": end, "name": end, "type": f"{end}Node"} for end in ("input", "output")]
    for test in EDGES:
        rules = [{test: f"< {high}", f"{test}_rating": f'"{rating}"'} for rating, _, high in bands(test)]
        nodes.append(table(test, [test], [f"{test}_rating"], rules))
    rules = [{f"{t}_rating": f'"{r}"', "fertility": f'"{c}"', "factor": f'"{t}"'} for t, r, c in LIMITS]
    rules.append({"fertility": '"high"', "factor": '"none"'})
    nodes.append(table("class", ["p_rating", "k_rating", "om_rating"], ["fertility", "factor"], rules))
    links = [link for test in EDGES for link in (("input", test), (test, "output"))]
    links += [("p", "class"), ("k", "class"), ("om", "class"), ("class", "output")]
    edges = [{"id": f"{a}-{b}", "type": "edge", "sourceId": a, "targetId": b} for a, b in links]
    engine = zen.ZenEngine({"loader": {"type": "static", "content": {"soil": {"nodes": nodes, "edges": edges}}}})

    def run(frame: pd.DataFrame) -> pd.DataFrame:
        results = engine.evaluate_batch([{"key": "soil", "context": cells} for cells in frame.to_dict("records")])
        return pd.DataFrame([result["data"]["result"] for result in results])

    return run


def clips_engine() -> Engine:
    import clips

    environment = clips.Environment()
    environment.build(f"(deftemplate sample {' '.join(f'(slot {test})' for test in EDGES)})")
    for test in EDGES:
        for rating, low, high in bands(test):
            pattern = f"(sample ({test} ?x&:(>= ?x {low})&:(< ?x {high})))"
            environment.build(f"(defrule {test}-{rating} {pattern} => (assert ({test}_rating {rating})))")
    for at, (test, rating, fertility) in enumerate([*LIMITS, ("none", "", "high")]):
        premise = f"({test}_rating {rating})" if rating else "(sample)"
        verdict = f"(assert (fertility {fertility}) (factor {test}))"
        environment.build(f"(defrule limit{at} (declare (salience {-1 - at})) {premise} (not (factor ?)) => {verdict})")
    template = environment.find_template("sample")

    def run(frame: pd.DataFrame) -> pd.DataFrame:
        results = []
        for cells in frame.to_dict("records"):
            environment.reset()
            template.assert_fact(**cells)
            environment.run()
            facts = ((fact.template.name, fact) for fact in environment.facts())
            results.append({name: str(fact[0]) for name, fact in facts if name != "sample"})
        return pd.DataFrame(results)

    _KEPT.append(environment)  # CLIPS complains on standard output when one is freed.
    return run


def rate(make: Callable[[], Engine], frame: pd.DataFrame, runs: int = 5) -> float:
    """The best run counts. Each run gets a new engine, since CLIPS slows down as it is used."""
    return len(frame) / min(best_of(partial(make(), frame)).seconds for _ in range(runs))


def main() -> None:
    few, many = samples(5_000), samples(1_000_000)
    peers = [("ZEN's batch", zen_engine, len(few))] * needs("zen") + [("CLIPS", clips_engine, 200)] * needs("clips")
    with tempfile.TemporaryDirectory() as folder:
        ours = konsil_engine(Path(folder))
        expected, speed = ours(few[:CHECKED])[RESULTS].to_numpy(), rate(lambda: ours, many)
    heading("Ten band tables, a class and a limiting factor", "Rows a second", "Konsil's lead (target 100)")
    row("Konsil, DataFrame to DataFrame", rounded(round(speed, -4)), "")
    for name, make, rows in peers:
        assert (make()(few[:CHECKED])[RESULTS].to_numpy() == expected).all(), f"{name} gives other verdicts"
        theirs = rate(make, few[:rows])
        row(name, rounded(round(theirs, -2)), marked(rounded(speed / theirs), speed >= 100 * theirs))
    answers = {"p_method": "olsen", "k_method": "mehlich3", "micro_method": "dtpa", "crop": "wheat", "yield_goal": 5}
    whole = rate(lambda: partial(assess, "soil-fertility", answers=answers), many, runs=2)
    row("Konsil with the whole soil plan instead: doses, notes and rules", rounded(round(whole, -4)), "")


if __name__ == "__main__":
    main()
    os._exit(0)  # before the environments of CLIPS are freed
