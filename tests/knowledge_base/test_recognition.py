import re
import subprocess
import sys
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.models.errors import KonsilError
from sklearn.metrics import balanced_accuracy_score


def recognise(data, out=None, **answers):
    """Three folds keep the tests quick."""
    return consult("recognition", data, answers={"label": "soil", "folds": 3, **answers}, defaults=True, out=out)


def found(outcome, rule):
    return " ".join(finding.text for finding in outcome.findings if finding.rule == rule)


def table(rows=60, seed=0, gap=2.0, classes=("clay", "loam")):
    """a and b each tell the class apart a little. c is noise."""
    draw, y = np.random.default_rng(seed), np.arange(rows) % len(classes)
    data = pd.DataFrame(draw.normal(size=(rows, 3)) + gap * np.outer(y, [1, 1, 0]), columns=list("abc"))
    return data.assign(soil=np.array(classes)[y])


def relabelled(data, labels):
    return data.assign(soil=[labels.get(row, soil) for row, soil in enumerate(data.soil)])


def sites(name, codes=lambda site: [f"s{number}" for number in site]):
    """Near-copies within each site, whose class has nothing to do with its features."""
    draw = np.random.default_rng(1)
    site = draw.permutation(np.repeat(np.arange(16), draw.integers(3, 6, 16)))
    data = pd.DataFrame(draw.normal(size=(16, 3))[site] + draw.normal(0, 0.03, (len(site), 3)), columns=list("abc"))
    return data.assign(soil=np.where(site % 2, "clay", "loam"), **{name: codes(site)})


T, ROWS = table(), np.arange(60)


def test_the_quoted_figures_are_those_of_the_held_out_predictions():
    outcome = recognise(T)
    said = outcome.conclusions
    assert [f.id for f in outcome.findings if f.level in ("caution", "blocker")] == []
    assert said["balanced_accuracy"] == pytest.approx(balanced_accuracy_score(T.soil, said["prediction"]))
    assert said["chance"] == 0.5 < said["accuracy_low"] < said["balanced_accuracy"] < said["accuracy_high"]
    assert (said["method"], set(said["status"])) == ("committee", {"tested"})
    assert all(outcome.why(name).startswith(name) for name in ("method", "accuracy_low", "features_used"))


def test_the_order_of_rows_and_columns_and_a_slip_in_a_label_change_nothing():
    shuffled = relabelled(T, {0: " Clay", 1: "LOAM"}).sample(frac=1, random_state=0)[["soil", "c", "a", "b"]]
    expected = pd.Series(recognise(T).conclusions["confidence"])[shuffled.index]
    assert recognise(shuffled).conclusions["confidence"] == pytest.approx(expected.tolist())


def test_a_partly_labelled_table_is_filled_in_and_reported(tmp_path):
    data = table(gap=2.5).assign(sample=[f"S{row}" for row in ROWS])
    data.loc[5, ["a", "b", "c"]] = 1.25, 1.25, 0  # half way between the classes
    recognise(relabelled(data, dict.fromkeys(range(6))), tmp_path / "case")
    results = pd.read_csv(tmp_path / "case" / "results.csv")
    assert results["prediction"][:5].tolist() == data.soil[:5].tolist()
    assert results["status"].tolist() == ["decided"] * 6 + ["tested"] * 54
    assert results["reason"][0].startswith("The nearest known samples: S")
    report = (tmp_path / "case" / "report.html").read_text(encoding="utf-8")
    titles = ("The methods compared", "Given and predicted", "Importance of", "Map of the classes", "Stated confidence")
    assert [title for title in titles if title not in report] == []
    worth = report[report.index("most worth labelling") :]
    assert re.findall(r">(S\d+)<", worth)[0] == "S5"


@pytest.mark.parametrize(
    "data", [sites("site"), sites("where"), sites("k", lambda site: 7 * site)], ids=["named", "text", "number"]
)
def test_groups_are_found_unattended_and_stop_a_false_success(data):
    outcome = recognise(data)
    assert f"same {data.columns[-1]} stay together" in found(outcome, "grouped")
    assert outcome.status == "stopped"


def test_groups_that_no_column_names_are_found_by_their_likeness():
    outcome = recognise(sites("site").drop(columns="site"))
    assert "100% of the rows have near copies" in found(outcome, "near-copies")
    assert outcome.status == "stopped"


def test_without_their_groups_the_same_rows_look_good_and_get_a_caution():
    outcome = recognise(sites("site"), group_column=None, copied_share=1)
    assert outcome.conclusions["balanced_accuracy"] > 0.9
    assert "same site are split" in found(outcome, "not-grouped")


def test_copied_rows_do_not_make_noise_look_learnable():
    assert recognise(pd.concat([table(30, gap=0)] * 3, ignore_index=True)).status == "stopped"


def test_a_number_from_which_the_class_was_cut_is_left_out():
    data = table(seed=1, gap=0).assign(soil=lambda t: pd.cut(t.a, [-9, -0.4, 0.4, 9], labels=["low", "mid", "high"]))
    outcome = recognise(data)
    assert outcome.status == "stopped"
    assert outcome.headline.endswith("were left out: a")


def test_classes_that_lie_far_apart_are_no_leak_and_a_column_that_new_rows_lack_is_no_feature():
    data = relabelled(table(gap=9), dict.fromkeys(range(5))).assign(late=T.c.where(ROWS >= 5))
    assert recognise(data).conclusions["features_used"] == ["a", "b", "c"]


def test_new_rows_that_are_wholly_empty_cost_no_feature():
    said = recognise(T.reindex(range(66)).assign(sample=range(66))).conclusions
    assert (said["features_used"], said["status"][60:]) == (["a", "b", "c"], ["outside"] * 6)


def test_short_common_codes_that_differ_in_case_stay_apart():
    assert set(recognise(table(classes=("Aa", "AA"))).conclusions["prediction"]) == {"Aa", "AA"}


def test_classes_can_be_joined_at_the_checkpoint():
    data = table(36, gap=4, classes=tuple("abc")).assign(
        soil=np.tile(["clay", "loam", "sand", "clay", "sand", "loam"], 6)
    )
    assert set(recognise(data, compactness_check="join").conclusions["prediction"]) == {"clay", "loam + sand"}
    with pytest.raises(KonsilError, match=r'no class "lome" to join. Did you mean "loam"'):
        recognise(data, joined=["lome + sand"])


@pytest.mark.parametrize(
    "answers",
    [{"errors_differ": True, "miss_cost.loam": 9}, {"class_shares": "given", "class_share.clay": 5}],
    ids=["costs", "shares"],
)
def test_a_costly_or_common_class_is_named_more_often(answers):
    assert recognise(table(gap=1.5), **answers).conclusions["prediction"].count("loam") > 35


def test_the_rule_by_hand_decides_as_a_count_by_hand_does():
    data, limits = relabelled(table(gap=1.5), dict.fromkeys(range(20))), {"a": 0.9, "b": 1.1, "c": 2}
    answers = {f"threshold.{name}": limit for name, limit in limits.items()}
    said = recognise(data, method="by_hand", support=2, max_novelty=99, **answers).conclusions
    for row in range(20):
        alike = (data[list(limits)][20:] - data[list(limits)].iloc[row]).abs() <= pd.Series(limits)
        votes = sum(alike[first] & alike[second] for first, second in combinations(limits, 2))
        means = votes.groupby(data.soil).mean()
        assert means.max() == 0 or said["prediction"][row] == (means.idxmax() if means.nunique() > 1 else None)


def test_another_plan_can_hand_over_its_columns(write_plan):
    plan = """
    variables:
      class_column: {type: column, question: Which class?}
      measured: {type: columns, question: Which features?}
      learnt:
        consult: recognition
        with: {data: data, label: class_column, group_column: unknown, features: measured}
      x: {formula: learnt.features_used}
    """
    answers = {"class_column": "soil", "measured": ["a", "c"]}
    assert consult(write_plan(plan, ["x"]), T, answers=answers, defaults=True).conclusions == {"x": ["a", "c"]}


def test_the_actions_load_without_scikit_learn_and_a_small_job_runs_without_numba():
    job = (
        "import sys, konsil.expert.actions.recognition; assert 'sklearn' not in sys.modules;"
        "from konsil.models import recognition as r; x, y = [[i, i % 3] for i in range(20)], [0, 1] * 10;"
        "r.validate(x, y); r.CommitteeClassifier().fit(x, y).decide(x); assert 'numba' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", job], check=False).returncode == 0


@pytest.mark.parametrize(
    "codes",
    [
        lambda site, turn: [f"{'Ss'[k % 2]}{number}" for number, k in zip(site, turn, strict=True)],
        lambda site, turn: [f"T{number}-{k}" for number, k in zip(site, turn, strict=True)],
        lambda site, turn: site.astype(str).radd("s").where(turn == 0),
        lambda site, turn: pd.Timestamp("2020-05-01") + pd.to_timedelta(site, "D"),
    ],
    ids=["letter case", "numbered repeats", "first row only", "dates"],
)
def test_groups_are_found_however_they_are_written(codes):
    data = sites("tag", lambda site: site).sort_values("tag", ignore_index=True)
    plain = recognise(data, group_column="tag")
    outcome = recognise(data.assign(tag=codes(data.tag, data.groupby("tag").cumcount())))
    assert "same tag stay together" in found(outcome, "grouped")
    assert found(outcome, "guessing") == found(plain, "guessing") != ""


def test_class_codes_may_have_a_point_and_a_whole_number_is_one_class():
    codes = np.where(ROWS % 2, "1.1", np.where(ROWS % 4, "2", "2.0"))
    assert len(set(recognise(T.assign(soil=codes)).conclusions["prediction"])) == 2


def test_a_bound_differs_from_a_value_at_its_limit():
    outcome = recognise(T.assign(lead=np.where((ROWS % 2 == 1) ^ (ROWS < 12), "< 0.5", "0.5")))
    assert "lead" in outcome.conclusions["features_used"]
    assert "lead give only a limit" in found(outcome, "limits")
