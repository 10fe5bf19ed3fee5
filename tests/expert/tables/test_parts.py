import csv
import random

import pandas as pd
import pytest
from konsil.expert.tables import as_text, files, read_in_parts, read_table, writing_table
from konsil.models.errors import DataError


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(files, "PART_BYTES", 9_000)


def lab_rows(draw, decimal):
    rows = [["Report 7"], ["sample", "ph", "remark", "late"], ["UNITS", "-", "", "mg/kg"]]
    for at in range(900):
        remark = draw.choice(["", "поле", 'a "b"', "two\nlines", "6; 7, 8"])
        rows.append([f"S{at}", f"{draw.uniform(4, 9):.1f}".replace(".", decimal), remark, at if at > 700 else ""])
        rows += [draw.choice([[], ["COMMENT", "Rain."]])] * (draw.random() < 0.02)
    return rows


@pytest.mark.parametrize(
    ("separator", "decimal", "encoding", "line_end"),
    [(",", ".", "utf-8", "\n"), (";", ",", "cp1251", "\r\n"), ("\t", ",", "utf-16", "\r\n"), (",", ".", "utf-8", "\r")],
)
def test_the_parts_hold_the_rows_of_the_whole(tmp_path, separator, decimal, encoding, line_end):
    with (path := tmp_path / "lab.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator, lineterminator=line_end, quoting=csv.QUOTE_ALL)
        writer.writerows(lab_rows(random.Random(1), decimal))
    options = {"encoding": encoding} if encoding == "cp1251" else {}
    whole, parts = read_table(path, **options), list(read_in_parts(path, **options))
    assert len(parts) > 2
    assert whole.frame["sample"].tolist() == [f"S{at}" for at in range(900)]
    assert [row for part in parts for row in part.rows] == whole.rows.tolist()
    pd.testing.assert_frame_equal(pd.concat([part.frame for part in parts], ignore_index=True), whole.frame)
    assert {part.column("late").unit for part in parts} == {"mg/kg"}


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("1.234;7;;;", "2,5;7;;;"),
        ("1.234;7;;;", "1.200;7,5;;;"),
        ("41.123;7,5;;;", "41.12;7,5;;;"),
        ("41.12;7,5;;;", "41.123;7,5;;;"),
        ("1.234;7;;;", "1.200;7;;;"),
        ("03/05/2024;7;;;", "12/28/2024;7;;;"),
        ("1;7;;;", "1;7;5%;;2"),
    ],
)
def test_what_only_other_rows_show_holds_in_each_part(tmp_path, early, late):
    (path := tmp_path / "lab.csv").write_text("a;b;c;;\n" + f"{early}\n" * 1200 + f"{late}\n" * 1000)
    whole, parts = read_table(path), list(read_in_parts(path))
    assert len(parts) > 2
    pd.testing.assert_frame_equal(pd.concat([part.frame for part in parts], ignore_index=True), whole.frame)
    for part in parts:
        assert [(c.kind, c.unit) for c in part.columns] == [(c.kind, c.unit) for c in whole.columns]


def test_an_empty_twin_column_gives_way_in_a_long_file(tmp_path, konsil):
    rows = "6,5;;\n" * 2000 + "6,5;30,5;\n" * 500
    (tmp_path / "lab.csv").write_text("pH;Olsen P;Olsen P\n" + rows)
    assert konsil("assess", "soil-fertility", "lab.csv", "--out", "out.csv").code == 0
    assert pd.read_csv("out.csv")["p_rating"].fillna("").tolist() == [""] * 2000 + ["high"] * 500


def test_a_last_row_of_sums_is_found_in_a_long_file(tmp_path):
    (path := tmp_path / "lab.csv").write_text("site,a,b\n" + "s,1.5,2\n" * 3000 + "all,4500,6000\n")
    assert sum(len(part.rows) for part in read_in_parts(path)) == 3000


def test_a_fault_in_a_late_part_names_its_row_in_the_file(tmp_path):
    (path := tmp_path / "lab.csv").write_text("a,b\n" + "1.5,2\n" * 5000 + "1,2,3\n" + "1,2\n" * 5)
    with pytest.raises(DataError, match=r"lab\.csv: Row 5,002 has 3 cells"):
        list(read_in_parts(path))


def test_a_parquet_file_is_written_and_read_in_parts(tmp_path):
    frame = pd.DataFrame({"a": [float(at) for at in range(3000)], "b": pd.Categorical(["x", "y", None] * 1000)})
    with writing_table(path := tmp_path / "t.parquet", in_parts=True) as write:
        for start in range(0, 3000, 700):
            write(frame[start : start + 700])
    parts = list(read_in_parts(path))
    assert len(parts) > 2
    assert [value for part in parts for value in part.frame["a"]] == frame["a"].tolist()
    assert [row for part in parts for row in part.rows] == list(range(1, 3001))


def test_a_failed_part_leaves_no_file(tmp_path):
    with pytest.raises(KeyboardInterrupt), writing_table(tmp_path / "t.csv", in_parts=True) as write:
        write(pd.DataFrame({"a": [1]}))
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_looks_like_a_number_keeps_its_spelling(tmp_path):
    (path := tmp_path / "t.csv").write_text("field,ph,find\n1.1,7,1\n1.10,6,?\n")
    table = read_table(path)
    assert as_text(table, "field").tolist() == ["1.1", "1.10"]
    assert table.placeholders["find"].to_dict() == {1: "?"}
