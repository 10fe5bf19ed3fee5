import csv

import pandas as pd
import pytest
from konsil.expert.tables import Table, read_table, write_table
from konsil.models.errors import DataError
from python_calamine import CalamineWorkbook

FORMULAS = pd.DataFrame({"=name": ["=1+1", "+a", "-b", "@c"], "x": [-1.5, None, 2, 3], "mixed": [-1, "-d", None, 2]})


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".XLSX", ".parquet"])
def test_a_written_table_reads_back_the_same(tmp_path, suffix):
    frame = pd.DataFrame(
        {
            "id": ["007", 'Süd, "low"\nend', None],
            "ph": [6.5, None, -1e-7],
            "wet": pd.array([True, None, False]),
            "day": pd.to_datetime(["2024-03-05", None, "2024-04-02"]),
            "time": pd.to_datetime(["2024-03-05 09:30", None, None]),
            "barcode": [2**53 + 1, 2, 3],
        }
    )
    write_table(frame, path := tmp_path / f"out{suffix}")
    pd.testing.assert_frame_equal(read_table(path).frame, Table.from_frame(frame).frame)


def test_text_in_a_csv_file_cannot_run_as_a_formula(tmp_path):
    write_table(FORMULAS, path := tmp_path / "out.csv")
    assert list(csv.reader(path.read_text().splitlines())) == [
        ["'=name", "x", "mixed"],
        ["'=1+1", "-1.5", "-1"],
        ["'+a", "", "'-d"],
        ["'-b", "2", ""],
        ["'@c", "3", "2"],
    ]


def test_text_in_a_workbook_stays_text_and_numbers_stay_numbers(tmp_path):
    write_table(FORMULAS, path := tmp_path / "out.xlsx")
    with CalamineWorkbook.from_path(path) as workbook:
        rows = workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows[:3] == [["=name", "x", "mixed"], ["=1+1", -1.5, -1], ["+a", "", "-d"]]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "out.xlsx").write_text("old")
    with pytest.raises(DataError, match="too long"):
        write_table(pd.DataFrame({"note": ["a" * 40_000]}), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["out.pdf", "absent/out.csv"])
def test_a_path_that_cannot_be_written_is_refused(tmp_path, name):
    with pytest.raises(DataError, match="Cannot write"):
        write_table(FORMULAS, tmp_path / name)
