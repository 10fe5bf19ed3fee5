import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from konsil.expert.tables import delimited
from konsil.models.errors import DataError

HEADER = "site,crop,ph,k\n"
BODY = "A,rye,6.5,120\nB,oat,7.25,95\nC,rye,5.5,210\n"
CLEAN = {"site": ["A", "B", "C"], "crop": ["rye", "oat", "rye"], "ph": [6.5, 7.25, 5.5], "k": [120, 95, 210]}


def reasons(table):
    return {row: run.reason for run in table.reading.set_aside for row in range(run.first, run.last + 1)}


@pytest.mark.parametrize(
    ("above", "between", "below", "set_aside"),
    [
        ("Soil report\n\n", "", "", {1: "title", 2: "blank"}),
        ("Report No:,85440\n", "", "", {1: "title"}),
        ("Client:,Hill Farm,Lab:,North\n", "", "", {1: "title"}),
        ("Client,Hill Farm,Received,2024-01-05\n,,,\n", "", "", {1: "title", 2: "blank"}),
        ("# Exported, by hand\nsep=,\n", "", "", {1: "title", 2: "title"}),
        ("Field,,Results,\n", "", "", {1: "heading"}),
        ("Field,Field,Results,Results\n", "", "", {1: "heading"}),
        ("", ",,-,mg/kg\n", "", {2: "units"}),
        ("", "UNITS,,,Mehlich 1\nCOMMENT,limit,<7,<300\n", "", {2: "units", 3: "comment"}),
        ("", "", "Total,,19.25,425\n", {5: "total"}),
        ("", "1,2,3,4\n", "Genel Toplam,,1,2\n", {2: "numbering", 6: "total"}),
        ("", "BİRİM,,,mg/kg\n", "CƏMİ,,1,2\n", {2: "units", 6: "total"}),
        ("", "Итого по отделению,x,1,2\n", "В среднем,,1,2\nНСР05,,1,2\n", {2: "total", 6: "total", 7: "total"}),
        ("", "", "All fields,,19.25,425\n", {5: "total"}),
        ("", "", "Mean,,6.4,142\nSD,,0.9,60\n", {5: "total", 6: "total"}),
        ("", "", "\nMethod: Olsen\nInvoice 7,COMMENT,,\n", {5: "blank", 6: "comment", 7: "comment"}),
        ("", "", "Invoice 7,,,Comment\n", {5: "comment"}),
        ("", "", "\nChecked\n", {5: "blank", 6: "comment"}),
        ("", " , , , \n", HEADER, {2: "blank", 6: "repeated header"}),
    ],
)
def test_rows_around_the_data_are_set_aside_and_reported(read, above, between, below, set_aside):
    table = read(above + HEADER + between + BODY + below)
    assert table.frame.to_dict("list") == CLEAN
    assert reasons(table) == set_aside
    assert table.notes


@pytest.mark.parametrize(
    "text",
    [
        "name,score\nAnn,3\nMax,5\n",
        "fraction,p\nTotal,310\nOlsen,12\nTotal,280\n",
        "site,ph,k\n#1,6.5,3\n# 2,7,4\n",
        "site,ph,k\nA,6.5,3\nB,7,4\nC\n",
        "site,ph,k\nA,-,-\nB,7,4\nC,6,5\n",
        "site,ph\nA,lost\nB,7\nC,6\n",
        "site,ph,k\nA,lost,lost\nB,7,4\nC,6,5\nD,6,5\n",
        "plot,a,b\np1,1,0\np2,0,1\np3,1,1\n",
        "part,colour\nunit,red\ncomment,blue\ntotal,red\n",
        ",colour,shape\nA,red,round\nB,red,flat\n",
        "site,2021,2022\nA,5,3\nB,6,1\n",
        "site,2022\nA,5\nB,6\n",
        "a,b,c,d\n1,2,3,4\n2,5,1,7\n",
        "0,1,2\n0.5,0.25,3\n7,1,2\n",
        "id,COMMENT,ph\n1,wet,6\n2,,7\n",
        "# sample,ph\nA,6\nB,7\n",
        "NA,K\n1,2\n3,4\n",
        "site,NA\nA,2\nB,4\n",
        "ph\n6,5\n7,25\n",
    ],
)
def test_rows_that_only_look_odd_are_data(read, text):
    table = read(text)
    assert table.reading.header_row == 1
    assert table.rows.tolist() == list(range(2, text.count("\n") + 1))


def test_units_and_headings_belong_to_their_columns(read):
    table = read("Site,Olsen,,Total\n,P,K,P\n,(mg/kg),ppm,%\nA,12,95,0.1\nB,9,80,0.2\n")
    assert [(column.name, column.heading, column.unit) for column in table.columns] == [
        ("Site", None, None),
        ("P", "Olsen", "mg/kg"),
        ("K", "Olsen", "ppm"),
        ("P (2)", "Total", "%"),
    ]
    assert table.rows.tolist() == [4, 5]


def test_a_file_without_names_loses_no_row(read):
    table = read(BODY)
    assert table.frame["column 3"].tolist() == CLEAN["ph"]
    assert "--header-row" in table.notes[0]


def test_each_guess_about_rows_can_be_overruled(read):
    text = HEADER + BODY + "Total,,19.25,425\n"
    assert read(text, data_rows=[5], skip_rows=[3]).frame["site"].tolist() == ["A", "C", "Total"]
    assert list(read(text, header_row=2).frame) == ["A", "rye", "6.5", "120"]
    assert read(text, header_row=0).rows[0] == 1
    assert read(text, unit_row=2).column("crop").unit == "rye"
    assert read(HEADER + ",,-,ppm\n" + BODY, unit_row=0).rows[0] == 2


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_separators_and_line_ends_make_no_difference(read, separator, end):
    assert read((HEADER + BODY).replace(",", separator).replace("\n", end)).frame.to_dict("list") == CLEAN


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Nümunə", "Duzluluq"]),
        ("utf-8-sig", ["Örnek", "Bağ"]),
        ("utf-16", ["Проба", "Гумус, %"]),
        ("cp1251", ["Проба", "Гумус, %", "Фосфор, мг/кг"]),
        ("cp1252", ["Größe", "Fläche"]),
        ("cp1252", ["EC µS/cm", "T °C"]),
        ("cp1254", ["Örnek numarası", "Kireç", "Değişebilir sodyum", "Yağış"]),
    ],
)
def test_names_survive_the_encodings_that_spreadsheets_save(read, encoding, names):
    rows = [names, *([f"{row},5"] * len(names) for row in range(300))]
    assert list(read("".join(";".join(row) + "\n" for row in rows), saved_as=encoding).frame) == names


@pytest.mark.parametrize("separator", ";\t")
def test_commas_in_each_name_and_number_do_not_separate_the_columns(read, separator):
    table = read("Площадь, га;P2O5, мг/кг\n4,7;42,3\n71,9;86,2\n".replace(";", separator))
    assert table.frame.to_dict("list") == {"Площадь, га": [4.7, 71.9], "P2O5, мг/кг": [42.3, 86.2]}


def test_a_special_letter_far_down_the_file_is_read(read):
    assert read("site,k\n" + "North,1\n" * 40_000 + "Süd,2\n").frame["site"].iloc[-1] == "Süd"


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.text('ab ,"\n', max_size=6), min_size=1, max_size=30), st.integers(5, 60))
def test_blocks_may_end_anywhere(read, monkeypatch, texts, block):
    monkeypatch.setattr(delimited, "_HEAD_BYTES", 20)
    monkeypatch.setattr(delimited, "_BLOCK_BYTES", block)
    file = io.StringIO()
    csv.writer(file).writerows([("n", "note"), *((row, f"x{text}x") for row, text in enumerate(texts))])
    table = read(file.getvalue(), separator=",")
    assert table.frame.to_dict("list") == {"n": list(range(len(texts))), "note": [f"x{text}x" for text in texts]}


@pytest.mark.parametrize("row", ["D,oat,6\n", "D,oat,6,,\n"])
def test_an_uneven_row_is_kept_and_reported(read, row):
    table = read(HEADER + BODY + row)
    assert table.column("k").missing == 1
    assert "row 5" in table.notes[0]


@pytest.mark.parametrize("padding", [1, 2000])
@pytest.mark.parametrize(
    ("row", "cause"), [("D,oat,6,5,80\n", "has 5 cells"), ('D,oat,6,"80\n', "has a quotation mark that is not closed")]
)
def test_a_broken_row_is_refused_with_its_place(read, padding, row, cause):
    with pytest.raises(DataError, match=f"samples.csv: Row {3 * padding + 2:,} {cause}"):
        read(HEADER + BODY * padding + row + BODY)
