from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from konsil import knowledge_base
from konsil.expert import consult
from konsil.models import loglinear
from konsil.models.errors import KonsilError

CORONARY = pd.read_csv(Path(knowledge_base.__file__).parent / "examples" / "coronary.csv")


def study(data, **answers):
    return consult("associations", data, answers=answers, defaults=True)


def because(answer):
    return {"value": answer, "reason": "The test says so."}


def linked(edges, columns="abc", cases=2000, pull=0.5, seed=None):
    """Binary columns that attract each other along the edges. With no seed, each cell has its expected count."""
    spins = 2 * np.indices((2,) * len(columns)).reshape(len(columns), -1) - 1
    energy = sum(spins[columns.index(u)] * spins[columns.index(v)] for u, v in edges.split())
    chances = np.exp(pull * energy + 0 * spins[0])
    chances /= chances.sum()
    counts = (cases * chances).round() if seed is None else np.random.default_rng(seed).multinomial(cases, chances)
    return pd.DataFrame(np.where(spins.T > 0, "high", "low"), columns=list(columns)).assign(count=counts)


def one_by_one(cells):
    rows = cells.loc[cells.index.repeat(cells["count"])].drop(columns="count")
    return rows.sample(frac=1, random_state=0).reset_index(drop=True)


CHAIN = linked("ab bc")
T = one_by_one(linked("ab bc", cases=404))[:400]
ROW = np.arange(len(T))
RING = "ab bc cd de ef fg gh ah"


def test_a_clean_table_raises_no_caution():
    outcome = study(T)
    assert [f.id for f in outcome.findings if f.level in ("caution", "blocker")] == []
    assert outcome.conclusions["edges"] == ["a:b", "b:c"]


def test_the_coronary_case_ends_in_the_published_cliques_and_saves_them(tmp_path):
    outcome = consult("associations", CORONARY, defaults=True, out=tmp_path / "case")
    found = outcome.conclusions
    assert found["cliques"] == [
        "blood_pressure:lipoprotein_ratio:smoking",
        "family_history:mental_work",
        "lipoprotein_ratio:physical_work:smoking",
        "mental_work:physical_work:smoking",
    ]
    assert (found["deviance"], found["df"], found["p_value"]) == pytest.approx((51.3586940343, 46, 0.271832467085))
    assert set(found["fragile_edges"]) == {"family_history:mental_work", "mental_work:smoking"}
    page = (outcome.case / "report.html").read_text(encoding="utf-8")
    assert "family_history is independent of blood_pressure, lipoprotein_ratio, physical_work and smoking" in page
    assert page.partition("<svg")[2].partition("</svg>")[0].count("stroke-dasharray") == 2
    for generator in yaml.safe_load((outcome.case / "model.yaml").read_text(encoding="utf-8"))["generators"]:
        margin = CORONARY.groupby(generator["columns"])["count"].sum().to_dict()
        assert {tuple(cell): count for *cell, count in generator["margin"]} == margin
    for entry in outcome.consultation.journal.standing():
        assert entry.kind == "stage" or outcome.why(entry.body["name"]).startswith(entry.body["name"])


def test_a_ring_is_closed_and_fitted_by_scaling():
    data = linked(RING, "abcdefgh", 5000, 0.3, seed=1)
    found = study(data).conclusions
    assert set(found["edges"]) == {":".join(edge) for edge in RING.split()}
    assert found["deviance"] == pytest.approx(loglinear.fit(data, map(list, RING.split()), count="count").deviance)


def test_noise_seldom_gets_a_link():
    assert sum(bool(study(linked("", "abcdef", seed=seed)).conclusions["edges"]) for seed in range(6)) <= 1


def test_the_p_value_of_the_graph_is_withheld_where_it_would_mislead():
    assert study(CHAIN).conclusions["p_value"] > 0.9
    assert study(CHAIN, independent_cases=False).conclusions["p_value"] is None
    assert study(linked("ab", "abcdefg", 300, seed=0)).conclusions["p_value"] is None


def test_a_new_round_with_bic_drops_the_trivial_links():
    data = linked("ab ab ab ab ab ab ab ab ab ab bc", cases=1e6, pull=0.003)
    assert study(data).conclusions["edges"] == ["a:b", "b:c"]
    assert study(data, acceptance="use_bic").conclusions["edges"] == ["a:b"]


@pytest.mark.parametrize(
    ("data", "column"),
    [
        (CHAIN.rename(columns={"count": "Freq"}), "Freq"),
        (CHAIN.rename(columns={"count": "N"}), "N"),
        (CORONARY.rename(columns={"count": "men"}), "men"),
        (CORONARY.rename(columns={"count": "men"}).query("men > 1"), "men"),
        (pd.DataFrame({"exposed": [1, 1, 0, 0], "ill": [1, 0, 1, 0], "Anzahl": [30, 70, 10, 90]}), "Anzahl"),
        (T.assign(n=ROW % 3), None),
        (T.assign(weight=60 + ROW % 37), None),
    ],
)
def test_a_count_column_is_proposed_only_where_it_is_likely(data, column):
    assert consult("associations", data).question.recommended == column


def test_the_headline_claims_no_independence_that_could_not_be_tested():
    assert "too few cases to judge" in study(T[:12], direction="forward").headline


def categories(data, **answers):
    entries = (
        study(data, categories_right="stop", **answers)
        .consultation.course.inquiry.fact("study")
        .value.items[0]
        .categories
    )
    return dict(zip(entries.name, entries.tally, strict=True))


@pytest.mark.parametrize("points", ["10, 2.5", "2,5; 10"])
def test_a_number_is_cut_where_the_expert_says(points):
    doses = ["<1" if row == 0 else "<5" if row == 1 else str(row % 20 / 1) for row in ROW]
    found = categories(T.assign(dose=doses), cut_points={"dose": points})
    assert found["dose"] == ("under 2.5 (59)", "2.5 to under 10 (140)", "10 or more (200)")


@pytest.mark.parametrize("typed", ["High", "high.", "ｈｉｇｈ"])
def test_a_level_that_is_typed_in_another_way_is_the_same_level(typed):
    assert categories(CHAIN.assign(a=[*CHAIN.a[:-1], typed]))["a"] == ("high (1,000)", "low (1,000)")


def test_levels_are_merged_as_the_expert_says():
    found = categories(T.assign(kids=[*map(str, range(10)), *["10+"] * 10] * 20), merges={"kids": "few=0+1+2, 9+10+"})
    assert found["kids"][-2:] == ("few (60)", "9 or 10+ (220)")


@pytest.mark.parametrize(
    ("data", "answers", "words"),
    [
        (CHAIN.assign(count=[5, -1, *[9] * 6]), {}, '"count" has a negative count in row 2'),
        (CHAIN.assign(count=[*"999999", "many", "9"]), {}, "not a number in row 7"),
        (CHAIN, {"required_links": because("a-b")}, "Write two columns with a colon"),
        (CHAIN, {"required_links": because("a:z")}, 'no column "z"'),
        (T.assign(age=ROW % 60), {"cut_points": {"age": "old"}}, "not clear cut points for age"),
        (T.assign(age=ROW % 60), {"cut_points": {"age": "99"}}, "only one group. Its values go from 0 to 59"),
        (T.assign(job=[f"j{n}" for n in ROW % 12]), {"merges": {"job": "j1+k2"}}, 'job has no level "k2"'),
    ],
)
def test_bad_input_is_named(data, answers, words):
    with pytest.raises(KonsilError, match=words):
        study(data, **answers)
