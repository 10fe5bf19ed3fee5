import json

import pandas as pd
import pytest
from konsil.expert.tables import files, read_table

LAB = "Sample ID;Field;pH;Olsen P ppm;texture\n007;1.10;5,2;< 2;=1+1\n008;1.1;71;30;@loam\n+9;2;6,8;12;-x\n"


@pytest.fixture
def lab(tmp_path):
    (tmp_path / "lab.csv").write_text(LAB)
    return "assess", "soil-fertility", "lab.csv"


@pytest.mark.parametrize("out", ["out.csv", "out.xlsx", "out.parquet"])
def test_each_row_keeps_its_own_cells_and_gets_its_verdict(konsil, lab, out):
    ran = konsil(*lab, "--out", out, "--case", "case")
    assert ran.code == 0
    assert 'p from "Olsen P ppm" (mg/kg, olsen)' in ran.words
    result = read_table(out, kinds={"Field": "text", "Sample ID": "text"}).frame
    guard = "'" * out.endswith("csv")  # Only a text file needs it to keep a spreadsheet from running the cell.
    assert result["Sample ID"].tolist() == ["007", "008", guard + "+9"]
    assert result["Field"].tolist() == ["1.10", "1.1", "2"]
    assert result["texture_before"].tolist() == [guard + text for text in ("=1+1", "@loam", "-x")]
    assert result["p_rating"].tolist() == ["very_low", "high", "medium"]
    assert "71 is outside 2 to 12" in result["notes"][1]
    assert "limited-by-p" in result["rules"][0]
    assert konsil("case", "verify", "case").code == 0


def test_any_row_of_a_long_file_is_explained(konsil, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "PART_BYTES", 9_000)
    rows = [f"S{at},{7 if at != 2500 else 4.2},{'< 1' if at > 2000 else 3}" for at in range(3000)]
    (tmp_path / "long.csv").write_text("\n".join(["sample,ph,om", *rows]))
    ran = konsil("assess", "soil-fertility", "long.csv", "--out", "out.parquet", "--case", "case", "--json")
    assert json.loads(ran.out)["conclusions"]["limiting_factor"] == "1 ph, 998 om, 2,001 unknown"
    result = pd.read_parquet(tmp_path / "out.parquet")
    assert result["row"].tolist() == list(range(2, 3002))
    assert result["om"][[0, 2999]].tolist() == ["3", "< 1"]
    assert "limiting_factor: ph" in konsil("case", "why", "case", "limiting_factor", "--sample", "S2500").out
    assert "limiting_factor: om" in konsil("case", "why", "case", "limiting_factor", "--sample", "row 2503").out
    assert konsil("case", "why", "case", "--sample", "nobody").code == 2


def test_two_columns_for_one_test_are_refused_until_the_method_or_column_is_given(konsil, tmp_path):
    (tmp_path / "lab.csv").write_text("pH,PM3,PO\n7,15,15\n")
    command = "assess", "soil-fertility", "lab.csv", "--out", "out.csv", "--force"
    ran = konsil(*command, "--case", "case")
    assert (ran.code, "--set p.column=" in ran.err) == (2, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["lab.csv"]
    for answer, rating in [("p_method=olsen", "medium"), ("p.column=PM3", "low"), ("p=PO", "medium")]:
        assert konsil(*command, "--set", answer).code == 0
        assert pd.read_csv(tmp_path / "out.csv")["p_rating"].tolist() == [rating]


def test_a_plan_that_needs_all_rows_is_assessed_too(konsil, hives, tmp_path):
    assert konsil("assess", *hives, "--out", "out.csv", "--set", "honey_taken=yes", "--case", "case").code == 0
    result = pd.read_csv(tmp_path / "out.csv")
    assert result["total_syrup"][0] == pytest.approx(result["syrup_kg"].sum())
    assert konsil("case", "verify", "case").code == 0


def test_no_file_is_overwritten_unasked(konsil, lab, tmp_path):
    assert konsil(*lab, "--out", "lab.csv", "--force").code == 2
    assert (tmp_path / "lab.csv").read_text() == LAB


def test_a_long_file_whose_unit_changes_on_the_way_is_assessed_as_a_short_one(konsil, tmp_path, monkeypatch):
    rows = [f"S{at};7;{'150' if at < 1200 else '120 mg/kg'}" for at in range(2400)]
    (tmp_path / "long.csv").write_text("\n".join(["sample;ph;K", *rows]))
    for name, size in (("whole.csv", 10**6), ("parts.csv", 9_000)):
        monkeypatch.setattr(files, "PART_BYTES", size)
        assert konsil("assess", "soil-fertility", "long.csv", "--set", "k_method=mehlich3", "--out", name).code == 0
    assert (tmp_path / "parts.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()
