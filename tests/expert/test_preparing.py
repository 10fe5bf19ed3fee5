import numpy as np
import pandas as pd
import pytest
from konsil.expert import assess, read_table
from konsil.expert.preparing import prepare
from konsil.expert.tables import Table, as_written
from konsil.models.errors import DataError

FIELDS = """\
Plot;Crop;Depth of soil;yield;K;Mg;Sown;Limed;Station
A1;wheat;20;6,5;120;60;2024-10-01;yes;1.1
A2;Wheat;25;71;< 50;25;2024-10-20;no;1.10
007;oats;30;4,0;90;0;2025-03-15;no;2
A4;barley;20;;200;40;2025-03-20;;
A5;wheat;35;7,2;150;50;2024-11-02;yes;9
"""


@pytest.fixture
def fields(tmp_path):
    (path := tmp_path / "fields.csv").write_text(FIELDS)
    return lambda *steps: read_table(path, steps=list(steps))


@pytest.mark.parametrize(
    ("condition", "plots"),
    [
        ("Crop == 'WHEAT'", ["A1", "A2", "A5"]),
        ("Crop in ['oats', 'barley'] and not known(yield)", ["A4"]),
        ("`depth of soil` >= 25 and yield < 10", ["007", "A5"]),
        ("K < 100", ["A2", "007"]),
        ("k < 100 and depth_of_soil > 25", ["007"]),
        ("Sown < '2024-11-01' and not Limed", ["A2"]),
    ],
)
def test_rows_are_kept_by_a_condition(fields, condition, plots):
    assert fields(f"keep {condition}").frame["Plot"].tolist() == plots


def test_keeping_tells_of_undecided_rows_and_of_labels_that_look_alike(fields):
    table = fields("keep yield > 5")
    assert "could not be decided for row 5" in table.notes[-1]
    assert (table.rows.tolist(), table.prepared[0].rows.tolist()) == ([2, 3, 6], [4, 5])
    assert 'also has "Wheat"' in fields("kind Crop = text", "keep Crop == 'wheat'").notes[-1]


def test_steps_build_on_each_other(fields):
    table = fields(
        "correct yield of A2 = 7,1 because the comma was lost",
        "correct Depth of soil of row 2 = 22 because it was measured again",
        "merge Crop: Wheat, wheat = wheat",
        "merge Crop: OATS, barley = spring cereal",
        "derive ratio = K / Mg",
        "derive deep = `Depth of soil` > 21",
        "exclude A5 because it was flooded",
        "kind Station = text",
    )
    assert table.frame["yield"].fillna(-1).tolist() == [6.5, 7.1, 4.0, -1]
    assert table.frame["Crop"].tolist() == ["wheat", "wheat", "spring cereal", "spring cereal"]
    assert table.frame["ratio"].fillna(-1).tolist() == [2, -1, -1, 5]  # a bound, and a division by zero
    assert table.frame["deep"].tolist() == [True, True, True, False]
    assert table.frame["Station"].tolist()[:2] == ["1.1", "1.10"]
    assert as_written(table)["K"].tolist() == [120, "< 50", 90, 200]
    assert "In row 3 it was 71." in " ".join(table.notes)
    assert len(table.unprepared.frame) == 5


def test_a_cell_of_any_kind_can_be_corrected_or_emptied(fields):
    steps = ["K of A1 = < 5", "Crop of 007 = rye", "Sown of A4 = 2025-04-01", "Limed of A4 = yes", "Mg of 007 ="]
    cells = as_written(fields(*(f"correct {step} because of a slip" for step in steps)))
    assert (cells["K"][0], cells["Crop"][2], str(cells["Sown"][3])[:10]) == ("< 5", "rye", "2025-04-01")
    assert (cells["Limed"][3], cells["Mg"].isna().tolist()) == ("yes", [False, False, True, False, False])


def test_a_join_keeps_every_row_once_and_reports_what_has_no_partner(fields, tmp_path):
    (other := tmp_path / "rain.csv").write_text("Site,rain,K\n1.1,500,1\n1.10,< 9,2\n2,700,3\n2,700,3\n3,1,4\n,5,5\n")
    table = fields(f"join {other} on Station = Site")
    assert as_written(table)["rain"].tolist()[:3] == [500, "< 9", 700]
    assert table.frame["K (rain)"].fillna(-1).tolist() == [1, 2, 3, -1, -1]
    assert table.options.steps == ["join rain.csv on Station = Site"]
    for words in ("no partner for 2 rows (5 and 6)", "1 key that no row uses", "repeats 1 row"):
        assert words in table.notes[-1]


def test_a_join_that_would_multiply_rows_is_refused(fields, tmp_path):
    (other := tmp_path / "rain.csv").write_text("Crop,Limed,rain\nwheat,yes,500\nwheat,no,600\noats,no,1\n")
    with pytest.raises(DataError, match=r"several different rows for wheat: see 2 rows \(2 and 3\)"):
        fields(f"join {other} on Crop")
    table = fields(f"join {other} on Crop, Limed")
    assert table.frame["rain"].fillna(-1).tolist() == [500, 600, 1, -1, 500]
    other.write_text("Plot,rain\nA1,500\nA-2,600\n")
    assert '"A2" is written "A-2" there' in fields(f"join {other} on Plot").notes[-1]


@pytest.mark.parametrize("seed", range(10))
def test_the_steps_equal_those_of_pandas(seed, tmp_path):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"site": random.choice(list("abcde"), 40), "x": random.normal(size=40), "y": range(40)})
    frame.loc[random.random(40) < 0.2, "x"] = np.nan
    (sites := pd.DataFrame({"site": list("dcbz"), "height": random.integers(0, 99, 4)})).to_csv(
        tmp_path / "s.csv", index=False
    )
    steps = [
        f"join {tmp_path / 's.csv'} on site",
        "derive z = x * height",
        "merge site: a, b = ab",
        "keep x > 0 or y < 9",
    ]
    expected = frame.merge(sites, "left").assign(z=lambda d: d.x * d.height).replace({"a": "ab", "b": "ab"})
    found = prepare(Table.from_frame(frame), steps).frame.astype({"site": str})
    pd.testing.assert_frame_equal(found, expected.query("x > 0 or y < 9").reset_index(drop=True), check_dtype=False)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("keep Crop = 'wheat'", 'To compare, write "=="'),
        ("keep Crop == wheat", "If it is a label, quote it"),
        ("keep Crop == 'rice'", "labels like wheat"),
        ("keep Depth of soil > 1", "between ` marks"),
        ("keep __import__('os')", "no function"),
        ("derive x = K - mean(K)", "one row at a time"),
        ("derive K = 1", "already"),
        ("exclude A1", "because the bag tore"),
        ("exclude wheat because of it", r"2 rows \(2 and 6\)"),
        ("exclude row 99 because of it", "no sample"),
        ("correct Mg of A1 = much because of it", "does not fit"),
        ("merge Crop: rice = x", 'no label "rice"'),
        ("kep K > 1", 'Did you mean "keep"'),
    ],
)
def test_a_wrong_step_says_what_to_do(fields, step, words):
    with pytest.raises(DataError, match=words):
        fields(step)


def test_an_assessment_of_kept_rows_keeps_their_index():
    frame = pd.DataFrame({"ph": [4.2, 7.0, 5.3]}, index=[10, 20, 30])
    result = assess("soil-fertility", frame, answers={"prepare": ["keep ph < 6"]})
    assert result["fertility_class"].to_dict() == {10: "low", 30: "medium"}
