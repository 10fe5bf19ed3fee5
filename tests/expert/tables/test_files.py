import json
import zipfile
from dataclasses import asdict
from datetime import date, datetime

import pandas as pd
import pytest
import xlsxwriter
import xlwt
from konsil.expert.tables import ReadOptions, cells, files, read_table, xlsx
from konsil.models.errors import DataError
from odf import opendocument, table, text

ROWS = [["id", "ph", "p"], ["007", 1.234, "<0,5"], ["008", 6.125, 2.125]]


def save_xlsx(path, *sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yyyy"}) as workbook:
        for rows in sheets:
            sheet = workbook.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return path


def save_xls(path, rows, numbers="General"):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet1")
    for at, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(at, column, value, xlwt.easyxf(num_format_str=numbers))
    workbook.save(path)


def save_ods(path, rows, numbers="float"):
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": numbers, "value": value}
            line.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=str(value)))
    document.spreadsheet.addElement(sheet)
    document.save(path)


@pytest.mark.parametrize(("form", "save"), [("XLSX", save_xlsx), ("XLS", save_xls), ("ODS", save_ods)])
def test_a_workbooks_numbers_are_never_in_doubt(tmp_path, form, save):
    save(path := tmp_path / f"lab.{form}", [["Report"], [], *ROWS])
    result = read_table(path)
    assert result.reading.format == form
    assert result.frame[["id", "ph"]].to_dict("list") == {"id": ["007", "008"], "ph": [1.234, 6.125]}
    assert result.bounds["p"].high.tolist() == [0.5, 2.125]
    assert result.rows.tolist() == [4, 5]


def test_a_workbooks_dates_booleans_and_errors_keep_their_meaning(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "lab.xlsx", {"default_date_format": "dd/mm/yyyy"}) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["farm", "day", "wet", "ratio"])
        sheet.merge_range(1, 0, 3, 0, "Hill")
        sheet.write_column(1, 1, [date(2024, 3, 5), datetime(2024, 4, 2, 9, 30), None])
        sheet.write_column(1, 2, [True, False, True])
        sheet.write_column(1, 3, [1.5, 2.5])
        sheet.write_formula(3, 3, "=1/0", None, "#DIV/0!")
    result = read_table(path)
    assert result.frame["farm"].tolist() == ["Hill"] * 3
    assert result.frame["day"].tolist() == [pd.Timestamp(2024, 3, 5), pd.Timestamp(2024, 4, 2, 9, 30), pd.NaT]
    assert result.frame["wet"].tolist() == [True, False, True]
    assert result.strays["ratio"].to_dict() == {2: "#DIV/0!"}


def test_a_cell_shown_in_per_cent_is_read_as_shown(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "lab.xlsx") as workbook:
        workbook.add_worksheet().write(0, 0, "Read me")
        (sheet := workbook.add_worksheet()).write_row(0, 0, ["humus", "lime", "clay"])
        for at, form in enumerate(["0.00%", "%0.0", '0.0"%"']):
            sheet.write_column(1, at, [0.024, 0.01234], workbook.add_format({"num_format": form}))
    result = read_table(path)
    assert result.frame.to_dict("list") == {"humus": [2.4, 1.234], "lime": [2.4, 1.234], "clay": [0.024, 0.01234]}
    assert result.column("humus").unit == "%"
    for save, numbers in [(save_ods, "percentage"), (save_xls, "0.00%")]:
        save(path := tmp_path / f"{numbers}.ods", [["site", "humus"], ["A", 0.024], ["B", 0.01234]], numbers)
        assert read_table(path).frame["humus"].tolist() == [2.4, 1.234]


def test_the_first_sheet_with_a_table_is_read_unless_another_is_named(tmp_path):
    path = save_xlsx(tmp_path / "lab.xlsx", [["Read me"], ["Sampled in spring"]], ROWS, [["k"], [5]])
    assert read_table(path).reading.sheet == "Sheet2"
    assert "--sheet" in read_table(path).notes[0]
    assert list(read_table(path, sheet="sheet3").frame) == list(read_table(path, sheet=3).frame) == ["k"]
    with pytest.raises(DataError, match='Did you mean "Sheet3"'):
        read_table(path, sheet="Shet3")


def test_parquet_keeps_long_identifiers_and_reads_bounds(tmp_path):
    frame = pd.DataFrame({"id": pd.array([2**53 + 1, None], "Int64"), "p": ["<0.5", "2"]}, index=[7, 3])
    frame.to_parquet(path := tmp_path / "lab.parquet")
    result = read_table(path)
    assert list(result.frame) == ["id", "p"]
    assert result.frame["id"][0] == "9007199254740993"
    assert result.bounds["p"].high.tolist() == [0.5, 2]


def test_the_content_decides_the_format(tmp_path):
    (path := tmp_path / "export.xls").write_text("PAR1\tk\n1\t2\n")
    assert read_table(path).frame.to_dict("list") == {"PAR1": [1], "k": [2]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (b"\n,,\n", "nothing in it"),
        (b"a,b\n", "no rows of data"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut off", "damaged"),
        (b"PAR1\x00 cut off", "damaged"),
        (b"<html><table></table></html>", "HTML"),
        (bytes(range(256)), "CSV"),
        pytest.param(b"a," * 20_000, "limit is 16,384", id="wide"),
    ],
)
def test_a_file_that_is_no_table_is_refused_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "lab.csv").write_bytes(content)
    with pytest.raises(DataError, match=f"lab.csv: .*{cause}"):
        read_table(path)


def test_a_misspelt_file_or_column_gets_a_suggestion(read, tmp_path):
    with pytest.raises(DataError, match='Did you mean "potassium"'):
        read("potassium\n1\n").column("potasium")
    with pytest.raises(DataError, match='Did you mean "potassium"'):
        read("potassium\n1\n", kinds={"potasium": "text"})
    with pytest.raises(DataError, match=r'Did you mean "samples\.csv"'):
        read_table(tmp_path / "sample.csv")


def test_a_far_stray_cell_is_refused_before_memory_is_set_aside(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "far.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write(0, 0, "ph")
        sheet.write(1_048_575, 16_383, 1)
    with pytest.raises(DataError, match="1,048,576 rows and 16,384 columns"):
        read_table(path)


def test_files_past_the_size_limits_are_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2**21)
    monkeypatch.setattr(cells, "MAX_WORKBOOK_BYTES", 2**20)
    with pytest.raises(DataError, match="unpacks to 2 MB"):
        read_table(path)
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 100)
    with pytest.raises(DataError, match="Split it"):
        read_table(path)


def test_a_workbook_that_grows_by_repeats_is_refused_before_it_is_read(tmp_path, monkeypatch):
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1")
    sheet.addElement(line := table.TableRow(numberrowsrepeated=10**6))
    line.addElement(table.TableCell(valuetype="float", value=1, numbercolumnsrepeated=90))
    document.spreadsheet.addElement(sheet)
    document.save(path := tmp_path / "repeats.ods")
    with pytest.raises(DataError, match="1,000,000 rows and 90 columns"):
        read_table(path)
    for module in (cells, xlsx):
        monkeypatch.setattr(module, "MAX_WORKBOOK_BYTES", 2**20)
    with pytest.raises(DataError, match="unpacks to 2 MB"):
        read_table(save_xlsx(tmp_path / "repeats.xlsx", [["a" * 30_000]] * 80))


def test_options_survive_a_log():
    options = ReadOptions(separator="tab", decimal="comma", missing=("-999",), kinds={"id": "text"}, skip_rows=(3,))
    assert ReadOptions(**json.loads(json.dumps(asdict(options)))) == options
    assert (options.separator, options.decimal) == ("\t", ",")


@pytest.mark.parametrize(
    "option",
    [{"decimal": ";"}, {"separator": ";;"}, {"encoding": "hex"}, {"header_row": -1}, {"kinds": {"x": "float"}}],
)
def test_a_wrong_option_is_refused(option):
    with pytest.raises(DataError):
        ReadOptions(**option)


@pytest.mark.parametrize(
    ("header", "first_row"), [("Гумус, %", [2.5]), ("P, mg/kg", [2.5]), ("plot, yield", [2, 5]), ("plot,kg/ha", [2, 5])]
)
def test_a_unit_after_a_comma_does_not_split_a_single_column(tmp_path, header, first_row):
    (path := tmp_path / "one.csv").write_text(f"{header}\n2,5\n3,1\n4,25\n", encoding="utf-8")
    assert read_table(path).frame.iloc[0].tolist() == first_row
