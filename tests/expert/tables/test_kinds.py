from math import inf, nan

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from konsil.expert.tables import as_numbers, as_written, parse_number
from konsil.models.errors import DataError
from numpy.testing import assert_array_equal

quick = settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["6,5", "7", "-0,25"], [6.5, 7, -0.25]),
        (["1.069,90", "1.200", "3,5"], [1069.9, 1200, 3.5]),
        (["1,069.90", "1,200", "1,23,456"], [1069.9, 1200, 123456]),
        (["1\u00a0069,9", "12'000"], [1069.9, 12000]),
        (["−3.5", "６.５", " 2 ", "1E-3"], [-3.5, 6.5, 2, 0.001]),
        (["0.125", "1.234"], [0.125, 1.234]),
        (["6.5", "7,25"], [6.5, 7.25]),
        (["05", "6.5"], [5, 6.5]),
        (["6,5±0,2", "7,1 ± 0,3", "1,5Е-03"], [6.5, 7.1, 0.0015]),
        (["1", "н/о", "Не обнаружено", "нет данных", "TESPİT EDİLEMEDİ"], [1, nan, nan, nan, nan]),
        (["12%", "3.5 %"], [12, 3.5]),
        (["1", "NA", "n/a", "-", "  ", "ND", "BDL", "2"], [1, nan, nan, nan, nan, nan, nan, 2]),
    ],
)
def test_numbers_are_read_as_people_write_them(read_cells, cells, numbers):
    table = read_cells(*cells)
    assert_array_equal(table.frame["x"], numbers)
    assert table.column("x").unreadable == 0


@quick
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=20), st.sampled_from(".,"))
def test_floats_come_back_exactly(read_cells, numbers, decimal):
    numbers = [0.5, *numbers]
    assert read_cells(*(repr(number).replace(".", decimal) for number in numbers)).frame["x"].tolist() == numbers


@pytest.mark.parametrize(("cell", "decimal", "number"), [("1.234", ",", 1234), ("1,234", ",", 1.234)])
def test_an_ambiguous_number_stays_text_until_the_decimal_sign_is_given(read_cells, cell, decimal, number):
    table = read_cells(cell, "12")
    assert table.frame["x"].tolist() == [cell, "12"]
    assert "--decimal" in table.notes[0]
    assert read_cells(cell, "12", decimal=decimal).frame["x"].tolist() == [number, 12]
    with pytest.raises(DataError, match="--decimal"):
        read_cells(cell, "12", kinds={"x": "number"})


def test_other_columns_settle_an_ambiguous_number_and_a_note_says_so(read):
    table = read("ph;k\n6,5;1.234\n7,1;980\n")
    assert table.frame["k"].tolist() == [1234, 980]
    assert '"1.234" is read as 1234' in table.notes[0]


@pytest.mark.parametrize(
    "cells",
    [
        ["12", "007"],
        ["9007199254740993", "5"],
        ["<140", ">=140"],
        ["<5", "5-10", "<5"],
        ["1", "2a", "2b", "3"],
        ["Na", "ND", "None"],
        ["DE", "NA", "FR"],
        ["+", "-", "+"],
        ["N", "N"],
        ["yes", "no", "maybe"],
        ["1.2.10", "1.2.11"],
        ["1950s", "1960s"],
        ["control", "50 kg/ha", "100 kg/ha", "150 kg/ha", "200 kg/ha"],
        ["5 mg/kg", "3 g/kg"],
    ],
)
def test_identifiers_and_labels_stay_text(read_cells, cells):
    assert read_cells(*cells).frame["x"].tolist() == cells


def test_a_leading_zero_far_down_a_long_column_keeps_it_text(read_cells):
    assert read_cells(*range(3000), "007").frame["x"].iloc[-2:].tolist() == ["2999", "007"]


@pytest.mark.parametrize(
    "cells", [["wheat", "Wheat", "Wheat", "WHEAT."], ["IĞDIR", "Iğdır", "Iğdır"], ["izmir", "İzmir", "İzmir"]]
)
def test_a_word_in_other_capitals_is_the_same_label(read_cells, cells):
    table = read_cells(*cells)
    assert set(table.frame["x"]) == {cells[1]}
    assert f'reads "{cells[0]}" as "{cells[1]}"' in table.notes[0]
    assert as_written(table)["x"].tolist() == read_cells(*cells, kinds={"x": "text"}).frame["x"].tolist() == cells


@pytest.mark.parametrize("cells", [["AA", "Aa"], ["AABB", "aabb"], ["CO", "Co"], ["mPa", "MPa"]])
def test_codes_that_differ_in_capitals_stay_apart_with_a_note(read_cells, cells):
    table = read_cells(*cells)
    assert table.frame["x"].tolist() == cells
    assert "count as different values" in table.notes[0]


@pytest.mark.parametrize(
    ("cells", "numbers", "unit"),
    [
        (["%12,5", "%3"], [12.5, 3], "%"),
        (["12 mg/kg", "1 250,5 mg/kg", "0"], [12, 1250.5, 0], "mg/kg"),
        (["₺1.234,50", "₺15,00"], [1234.5, 15], "₺"),
        (["12%", "3", "5%", "8%", "0,5"], [12, 3, 5, 8, nan], "%"),
    ],
)
def test_a_unit_in_the_cells_becomes_that_of_the_column(read_cells, cells, numbers, unit):
    table = read_cells(*cells)
    assert_array_equal(table.frame["x"], numbers)
    assert table.column("x").unit == unit


def test_a_spreadsheets_errors_in_any_language_do_not_decide_the_kind(read_cells):
    table = read_cells("1,5", "#Н/Д", "#YOK", "#ДЕЛ/0!", "#DEĞER!", "#AD?", "#####")
    assert (table.column("x").missing, table.column("x").unreadable, table.frame["x"][0]) == (2, 4, 1.5)
    assert read_cells("rye", "#ЗНАЧ!", "#YOK", "#1").frame["x"].dropna().tolist() == ["rye", "#1"]


def test_numbers_among_many_words_follow_the_files_decimal_sign(read):
    table = read("ph;k\n6,5;1.234\n7,1;lost\n7,2;torn\n")
    assert table.column("k").kind == "text"
    assert_array_equal(as_numbers(table, "k").frame["k"], [1234, nan, nan])


def test_a_stray_word_is_unknown_and_reported_with_its_place(read_cells):
    table = read_cells("6.5", "lost", "7.1")
    assert_array_equal(table.frame["x"], [6.5, nan, 7.1])
    assert (table.column("x").unreadable, table.column("x").missing) == (1, 0)
    assert table.strays["x"].to_dict() == {1: "lost"}
    assert table.notes[0].startswith('Column "x": "lost" in row 3 ')


def test_a_bound_is_a_span_and_not_a_value(read_cells):
    table = read_cells("< 0,5", "2", "более 10", "≤ 1", ">= 3", "<-2", "")
    bounds = table.bounds["x"]
    assert_array_equal(table.frame["x"], [nan, 2, nan, nan, nan, nan, nan])
    assert_array_equal(bounds.low, [0, 2, 10, 0, 3, -inf, nan])
    assert_array_equal(bounds.high, [0.5, 2, inf, 1, inf, -2, nan])
    assert np.flatnonzero(bounds.high_open).tolist() == [0, 5]
    assert np.flatnonzero(bounds.low_open).tolist() == [2]
    assert (table.column("x").censored, table.column("x").missing) == (5, 1)


def test_a_column_of_detection_limits_is_numeric(read_cells):
    column = read_cells("<25.0", "<25.0").column("x")
    assert (column.kind, column.censored) == ("number", 2)


def test_extra_missing_words_match_however_the_number_is_spelt(read_cells):
    table = read_cells("-999", "1.5", "-999.0", "lost", missing=["-999", "lost"])
    assert_array_equal(table.frame["x"], [nan, 1.5, nan, nan])
    assert table.column("x").missing == 3


@pytest.mark.parametrize("cells", ["Yes no ", "y n NA", "TRUE FALSE ", "да Нет -", "DOĞRU YANLIŞ ", "BƏLİ yox "])
def test_yes_and_no_are_booleans(read_cells, cells):
    assert read_cells(*cells.split(" ")).frame["x"].equals(pd.Series([True, False, None], dtype="boolean"))


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-03-05", "2024-11-28"],
        ["05.03.2024", "28.11.2024"],
        ["3/5/24", "11/28/24"],
        ["2024/3/5", "2024/11/28"],
        ["5 Mar 2024", "28-Nov-24"],
        ["Tuesday, March 5, 2024", "Nov 28 2024"],
        ["5 марта 2024 г.", "28.ноя.24"],
        ["5 Mart 2024 Salı", "28 KASIM 2024"],
        ["5 mart 2024-cü il", "28 noyabr 2024"],
        ["2024-03-05T00:00:00+04:00", "2024-11-28 12:00 AM"],
    ],
)
def test_dates_are_read_in_any_clear_spelling(read_cells, cells):
    assert read_cells(*cells).frame["x"].tolist() == [pd.Timestamp(2024, 3, 5), pd.Timestamp(2024, 11, 28)]


@quick
@given(st.lists(st.dates(pd.Timestamp(1900, 1, 1).date()), min_size=1, max_size=4), st.booleans())
def test_day_and_month_are_never_swapped(read_cells, dates, day_first):
    table = read_cells(*(date.strftime("%d/%m/%Y" if day_first else "%m/%d/%Y") for date in dates))
    if any(date.day > 12 for date in dates) or all(date.day == date.month for date in dates):
        assert table.frame["x"].dt.date.tolist() == dates
    else:
        assert table.column("x").kind == "text"
        assert "--date-order" in table.notes[0]


def test_another_column_or_the_option_settles_the_date_order(read, read_cells):
    assert read("sown,cut\n03/05/2024,28/09/2024\n").frame["sown"][0] == pd.Timestamp(2024, 5, 3)
    assert read_cells("03/05/2024", date_order="mdy").frame["x"][0] == pd.Timestamp(2024, 3, 5)


def test_a_date_with_points_is_day_first_beside_decimal_commas(read):
    assert read("sown;ph\n03.05.2024;6,5\n").frame["sown"][0] == pd.Timestamp(2024, 5, 3)
    assert read("sown;ph\n03.05.2024;6.5\n").column("sown").undecided


def test_dates_that_contradict_each_other_stay_text(read_cells):
    assert read_cells("13/01/2024", "01/13/2024", "02/03/2024").column("x").kind == "text"


def test_an_impossible_date_is_a_stray(read_cells):
    assert read_cells("2024-02-28", "2024-02-30", "2024-03-01").strays["x"].to_dict() == {1: "2024-02-30"}


@pytest.mark.parametrize(
    ("cell", "kind", "value"),
    [
        ("007", "number", 7),
        ("1.50", "text", "1.50"),
        ("1", "boolean", True),
        ("45356", "date", pd.Timestamp(2024, 3, 5)),
        ("20240305", "date", pd.Timestamp(2024, 3, 5)),
    ],
)
def test_the_user_can_set_a_kind(read_cells, cell, kind, value):
    assert read_cells(cell, kinds={"x": kind}).frame["x"].tolist() == [value]


@pytest.mark.parametrize(
    ("text", "number"),
    [("6,5", 6.5), (" 6.5 ", 6.5), ("0,125", 0.125), ("1 200", 1200), ("-1e3", -1000), ("1.234,5", 1234.5)]
    + [(text, None) for text in ["1,234", "1.234", "", "six", "nan", "inf", "<5", "1_000", "1,2,3", "10²"]],
)
def test_one_typed_number(text, number):
    assert parse_number(text) == number
