import numpy as np
import pandas as pd
import pytest
from konsil.expert import consult
from konsil.models import typology
from konsil.models.errors import KonsilError

QUICK = {"shuffles": 19, "side_work": 2000, "patience": 2000}
ROWS = ["110001", "110000", "100001", "110000", "010001", "110001", "110000"]
ROWS += ["001101", "001100", "000111", "001110", "001110", "001011", "101000"]
GRAVES = pd.DataFrame(
    [list(map(int, row)) for row in ROWS],
    pd.Index([f"G{number}" for number in range(1, 15)], name="grave"),
    ["sword", "spear", "ring", "bead", "pin", "pot"],
)


def run(data, **answers):
    return consult("typology", data, answers={**QUICK, "classes": 2, **answers}, defaults=True)


def found(outcome, rule):
    return " ".join(finding.text for finding in outcome.findings if finding.rule == rule)


def types(outcome):
    return {frozenset(row["features"]): set(row["objects"]) for row in outcome.conclusions["types"]}


def changed(table, **cells):
    table = table.astype(object)
    for place, cell in cells.items():
        table.loc[tuple(place.split("_"))] = cell
    return table


def marked(present, absent):
    return GRAVES.map(lambda cell: present if cell else absent)


def noise(seed, shape=(24, 10), share=0.2):
    return pd.DataFrame(np.random.default_rng(seed).random(shape) < share).add_prefix("f").astype(int)


PAIRS = GRAVES.rename_axis(columns="find").stack().rename("count").reset_index()
LIST = PAIRS[PAIRS["count"] > 0].drop(columns="count")
COUNTS = GRAVES * np.random.default_rng(0).integers(1, 9, GRAVES.shape)
FORMS = {
    "x and blank": marked("x", ""),
    "X, x and a dash": changed(marked("x", "-"), G1_sword="X", G2_spear=" x "),
    "plus and blank": marked("+", ""),
    "plus and minus": marked("+", "-"),
    "1 and blank": marked(1, ""),
    "1 and a dot": marked(1, "."),
    "yes and no": marked("Yes", "no"),
    "T and F": marked("T", "F"),
    "ticks": marked("✓", ""),
    "counts": COUNTS,
    "counts and blanks": COUNTS.replace(0, ""),
    "cover": changed(COUNTS.replace(0, "."), G1_sword="+", G2_sword="r", G8_ring="2a", G9_ring="0,5"),
    "totals": COUNTS.assign(Total=COUNTS.sum(axis=1)).pipe(lambda t: pd.concat([t, t.sum().to_frame("Total").T])),
    "notes": GRAVES.assign(site=["north", "south"] * 7, depth=np.arange(14) * 7.5 + 40, remark=""),
    "a list": LIST.set_index("grave"),
    "a list with capitals and repeats": pd.concat([LIST, LIST[:3].assign(find=LIST.find.str.upper())]).set_index(
        "grave"
    ),
    "a list with cover and notes": LIST.assign(cover="2a", layer="herb", year=1987).set_index("grave"),
    "a list with zeros": PAIRS.set_index("grave"),
    "all finds in one cell": LIST.groupby("grave", sort=False).agg("; ".join),
    "a list with a serial number": LIST.reset_index(drop=True).rename_axis("id"),
    "a list with the site first": LIST.assign(site="Hill").set_index("site"),
    "a list with names in small letters": pd.concat([LIST, LIST[:3].assign(grave=LIST.grave.str.lower())]).set_index(
        "grave"
    ),
    "every pair, with x or a blank": PAIRS.assign(count=PAIRS["count"].map({1: "x", 0: ""})).set_index("grave"),
    "finds in one cell, and one added later": pd.concat(
        [LIST.groupby("grave", sort=False).agg(", ".join), LIST[:1].set_index("grave")]
    ),
    "names last": GRAVES.reset_index().iloc[:, ::-1].set_index("pot"),
    "objects in columns": marked("x", "").T.rename_axis("find"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_table_gives_the_same_types(form, tmp_path):
    FORMS[form].to_csv(tmp_path / "graves.csv", sep=";")
    outcome = run(tmp_path / "graves.csv", **({"layout": "columns"} if "columns" in form else {}))
    assert types(outcome) == {
        frozenset(["sword", "spear"]): {f"G{number}" for number in range(1, 8)},
        frozenset(["ring", "bead", "pin"]): {f"G{number}" for number in range(8, 14)},
    }
    assert outcome.conclusions["object_status"] == ["typed"] * 13 + ["mixed"]


@pytest.mark.parametrize(
    "table",
    [
        COUNTS.reset_index().assign(grave=[1, 1, 2, 2, *range(3, 13)]),
        COUNTS.reset_index().assign(grave=range(14), site=["hill", "vale"] * 7)[["site", "grave", *COUNTS]],
    ],
)
def test_numbers_that_name_the_objects_are_not_a_feature(table):
    outcome = run(table)
    assert [len(names) for names in types(outcome).values()] == [7, 6]
    assert "3" in types(outcome)[frozenset(["sword", "spear"])]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (pd.concat([LIST, LIST[:1].assign(find="?")]), '"?" for G1.'),
        (PAIRS.assign(count=PAIRS["count"].mask(PAIRS.index == 2)), 'a blank for G1 under "ring"'),
    ],
)
def test_a_gap_in_a_list_is_not_a_presence(table, words):
    assert words in found(run(table), "unknown-cells")


def test_the_townships_fall_into_bertins_three_types(examples):
    outcome = consult("typology", examples / "townships.csv", answers={"shuffles": 99}, defaults=True)
    assert sorted("".join(sorted(names)) for names in types(outcome).values()) == ["AEFIJMNP", "DGLO", "HK"]
    assert outcome.conclusions["proven"] and "railway_station (like high_school)" in found(outcome, "twin-features")
    for entry in outcome.consultation.journal.standing():
        assert entry.kind == "stage" or outcome.why(entry.body["name"])


def test_a_move_is_scored_again_under_the_experts_names():
    names = {"Type 1": "Warriors", "Type 2": "Jewellery"}
    outcome = run(GRAVES, type_names=names, moved_features=["ring"], moved_to={"ring": "common"})
    before, after = (typology.score(GRAVES, groups).general for groups in ([1, 1, 2, 2, 2, 0], [1, 1, 0, 2, 2, 0]))
    assert f"from {before:.1f} to {after:.1f}" in found(outcome, "features-moved")
    assert outcome.conclusions["object_type"] == ["Warriors"] * 7 + ["Jewellery"] * 6 + ["Warriors"]
    assert outcome.conclusions["proven"] is False


def test_known_features_keep_their_places():
    outcome = run(GRAVES, known_common=["pin"], known_types=1, known_markers={"1": ["ring"]}, significance=1)
    assert [set(row["features"]) for row in outcome.conclusions["types"]] == [{"ring", "bead"}, {"sword", "spear"}]
    assert "more informative, given the features that you placed" in outcome.headline


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"type_names": {"Type 1": "Rich", "Type 2": "rich"}}, "in use twice"),
        ({"known_types": 2, "known_markers": {"1": ["ring"], "2": ["ring"]}}, "two places"),
        ({"layout": "list", "feature_column": "grave"}, "Name both"),
    ],
)
def test_answers_that_contradict_each_other_are_refused(answers, words):
    with pytest.raises(KonsilError, match=words):
        run(GRAVES, **answers)


@pytest.mark.parametrize(
    ("option", "answers", "words"),
    [
        ("fewer", {"classes": 3}, "2 types"),
        ("longer", {"allow_strays": True}, "2 types"),
        ("stop", {}, "chose to stop"),
    ],
)
def test_the_checkpoint_on_the_result_leads_on(option, answers, words):
    outcome = run(GRAVES, **answers, result_check=option)
    assert words in outcome.headline
    assert outcome.consultation.course.inquiry.round == (1 if option == "stop" else 2)


def test_looser_limits_can_let_a_small_type_in():
    table = pd.DataFrame(np.repeat(np.eye(2, dtype=int), [28, 2], axis=0).repeat(2, axis=1)).add_prefix("f")
    outcome = run(table, result_check="loosen", significance=1)
    assert [row["size"] for row in outcome.conclusions["types"]] == [28, 2]
    assert outcome.consultation.course.inquiry.round == 2


def test_a_clean_table_raises_no_caution():
    assert [finding.id for finding in run(GRAVES).findings if finding.level != "note"] == []
