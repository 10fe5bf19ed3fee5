import json
from pathlib import Path

import pandas as pd
import pytest
from konsil.expert import consult
from konsil.knowledge_base import __file__ as package

TOWNSHIPS = Path(package).parent / "examples" / "townships.csv"
QUICK = ("--permutations", 19, "--set", "side_work=2000")


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    """An accepted typology with marks, categories and a measurement. Its names would upset YAML and HTML."""
    table = pd.DataFrame(
        {
            "grave": [f"<b>G{number}" for number in range(16)],
            "no": ["x", ""] * 8,
            "007": ["", "x"] * 8,
            "null": ["x", "", "", ""] * 4,
            "rite": ["urn", "pit"] * 8,
            "depth": [40 + number + 60 * (number % 2) for number in range(16)],
        }
    )
    answers = {"classes": 2, "shuffles": 19, "criterion": "featurewise", "feature_columns": list(table.columns[1:])}
    answers |= {"transitional_share": 0, "type_names": {"Type 1": "Early", "Type 2": "Late"}}
    return consult("typology", table, answers=answers, defaults=True, out=tmp_path_factory.mktemp("case") / "case").case


def predicted(konsil, case, text, *options):
    Path("new.csv").write_text(text, encoding="utf-8")
    ran = konsil("predict", case, "new.csv", "--out", "out.csv", *options)
    return ran, pd.read_csv("out.csv", keep_default_na=False) if ran.code == 0 else None


def test_json_holds_the_reference_optimum_under_the_tables_names(konsil):
    result = json.loads(konsil("typology", TOWNSHIPS, "--classes", 3, "--json", *QUICK).out)
    assert (result["found"], result["proven"], result["convincing"], result["p_value"]) == (True, True, True, 0.05)
    assert result["general"] == pytest.approx(72.44308804)
    assert list(result["object_classes"].values()) == [1, 0, 0, 2, 1, 1, 2, 3, 1, 1, 3, 2, 1, 1, 2, 1]
    assert result["feature_groups"]["no_water_supply"] == 0


def test_the_terminal_shows_the_blocks_and_the_types_in_words(konsil):
    ran = konsil("typology", TOWNSHIPS, "--classes", 3, *QUICK)
    assert "H · · │ · · · │ ■ ■ ■ │ · Type 3" in ran.words
    assert "All have one_room_school and no_doctor." in ran.words


@pytest.mark.parametrize(("classes", "words"), [(4, "No classification fits"), (17, "no room for 17 types")])
def test_none_found_is_an_answer(konsil, classes, words):
    ran = konsil("typology", TOWNSHIPS, "--classes", classes, "--json")
    result = json.loads(ran.out)
    assert (ran.code, result["found"], result["proven"], result["general"]) == (0, False, True, None)
    assert words in result["headline"]


def test_an_unclear_cell_is_refused_with_its_place(konsil):
    Path("bad.csv").write_text(TOWNSHIPS.read_text().replace("B,0,1", "B,0,NA"))
    ran = konsil("typology", "bad.csv", "--classes", 2)
    assert ran.code == 2 and '"NA" for B under "agricultural_coop" (row 3)' in ran.words


def test_a_search_cut_short_is_repeated_by_its_work(konsil):
    command = ("typology", TOWNSHIPS.with_name("munsingen.csv"), "--classes", 2, "--json", *QUICK)
    timed = json.loads(konsil(*command, "--time-limit", 0.05).out)
    assert not timed["proven"] and f"--work-limit {timed['work']}" in str(timed["findings"])
    assert json.loads(konsil(*command, "--work-limit", timed["work"]).out) == timed


def test_the_report_draws_the_matrix_and_keeps_names_as_text(case):
    page = (case / "report.html").read_text(encoding="utf-8")
    drawing = page[page.index("<svg") : page.index("</svg>")]
    assert all(name in drawing for name in ("&lt;b&gt;G15", "rite: urn", "depth &gt; 77.5", "Early", "Late"))
    assert "<b>G" not in page
    results = pd.read_csv(case / "results.csv")
    assert results["object_type"].tolist() == ["Early", "Late"] * 8 and "number_of_types" not in results


def test_new_objects_get_their_types_and_reasons(konsil, case):
    rows = [
        "Depth,RITE,no,007,null,coin",
        "50,Urn,x,,,x",
        "120,pit,,x,,",
        "120,urn,,,,",
        "50,barrow,,,,",
        "50,urn,x,?,,",
    ]
    ran, table = predicted(konsil, case, "\n".join([*rows, "50,urn,?,,,"]))
    assert table["prediction"].tolist() == ["Early", "Late", "Transitional", "Transitional", "", "Early"]
    assert table["status"].tolist() == ["typed", "typed", "mixed", "unmarked", "undecided", "typed"]
    assert table["deciding_features"][0] == "no, rite: urn"
    assert "ignored: coin and rite: barrow" in ran.words


def test_new_objects_may_come_as_a_list(konsil, case):
    ran, table = predicted(konsil, case, "grave,find\nA,no\nB,007\nA,null\nC,no\nC,007\n")
    assert dict(zip(table["grave"], table["prediction"], strict=True)) == {
        "A": "Early",
        "B": "Late",
        "C": "Transitional",
    }
    assert "count as absent" in ran.words


@pytest.mark.parametrize(
    "text",
    [
        "find,grave\nno,A\n007,B\n",
        "id,layer,Grave,find\n0,top,A,no\n1,top,B,007\n",
        "find,A,B\nno,x,\n007,,x\n",
    ],
)
def test_the_columns_of_a_new_list_may_stand_in_any_order(konsil, case, text):
    _, table = predicted(konsil, case, text)
    assert dict(zip(table.iloc[:, 0], table["prediction"], strict=True)) == {"A": "Early", "B": "Late"}


def test_numbered_objects_keep_their_spelling_and_blanks_beside_marks_are_absent(konsil, case):
    predicted(konsil, case, "grave,no,007,null,rite,depth\n1.10,x,,,urn,50\n1.2,x,,,urn,50\n")
    table = pd.read_csv("out.csv", dtype=str)
    assert table[["grave", "prediction"]].to_numpy().tolist() == [["1.10", "Early"], ["1.2", "Early"]]


def test_a_known_feature_with_a_comma_is_not_split_even_by_a_model_without_names(konsil, case):
    model = (case / "model.yaml").read_text(encoding="utf-8").replace("'007'", "'pin, iron'")
    Path("model.yaml").write_text(model.replace("  names: grave\n", ""), "utf-8")
    _, table = predicted(konsil, "model.yaml", 'grave,find\nA,"pin, iron"\nB,"no, null"\n')
    assert table["prediction"].tolist() == ["Late", "Early"]


def test_a_missing_column_is_not_taken_for_absence(konsil, case):
    ran, _ = predicted(konsil, case, "grave,no,null,rite,depth\nA,x,,urn,50\n")
    assert ran.code == 2 and "lacks these features of the typology: 007" in ran.words


def test_a_damaged_model_is_refused(konsil, case):
    Path("model.yaml").write_text((case / "model.yaml").read_text(encoding="utf-8").replace("features:", "x:"), "utf-8")
    ran, _ = predicted(konsil, "model.yaml", "grave,no\nA,x\n")
    assert ran.code == 2 and "model.yaml is damaged" in ran.words
