from decimal import Decimal
from math import inf, nan

import pandas as pd
import pytest
from konsil.expert.tables import Table
from numpy.testing import assert_array_equal


@pytest.mark.parametrize(
    ("values", "kind", "dtype"),
    [
        (pd.array([1, None], "Int8"), "number", "float64"),
        (pd.array([1.5, None], "float64[pyarrow]"), "number", "float64"),
        ([Decimal("1.234"), None], "number", "float64"),
        (["1.234", None], "number", "float64"),
        ([True, None], "boolean", "boolean"),
        (pd.array([True, None], "boolean"), "boolean", "boolean"),
        (pd.to_datetime(["2024-03-05", None], utc=True), "date", "datetime64[us]"),
        ([pd.Timestamp(2024, 3, 5).date(), None], "date", "datetime64[us]"),
        (pd.Categorical([1, None]), "text", None),
        (pd.array(["007", None], "string"), "text", None),
        (pd.to_timedelta(["1h", None]), "text", None),
        ([[1, 2], None], "text", None),
    ],
)
def test_pandas_types_become_kinds(values, kind, dtype):
    table = Table.from_frame(pd.DataFrame({"x": values}))
    assert (table.column("x").kind, table.column("x").missing) == (kind, 1)
    assert table.frame["x"].dtype == dtype if dtype else isinstance(table.frame["x"][0], str)


def test_bounds_and_strays_are_read_as_in_a_file():
    table = Table.from_frame(pd.DataFrame({"p": [1.234, "< 0.5", "lost", 3, inf]}))
    assert_array_equal(table.frame["p"], [1.234, nan, nan, 3, inf])
    assert_array_equal(table.bounds["p"].high, [1.234, 0.5, nan, 3, inf])
    assert '"lost" in row 3' in table.notes[0]


def test_every_row_is_kept_and_names_become_unique_text():
    frame = pd.DataFrame(
        [[1, inf, "a"], [nan, nan, None], [1, 2, "Total"]], index=[9, 9, 2], columns=[0, "0", ("a", 1)]
    )
    table = Table.from_frame(frame)
    assert list(table.frame) == ["0", "0 (2)", "('a', 1)"]
    assert_array_equal(table.frame["0 (2)"], [inf, nan, 2])
    assert table.frame.index.equals(pd.RangeIndex(3))
    assert table.rows.tolist() == [1, 2, 3]


def test_the_callers_frame_shares_nothing_with_the_table():
    frame = pd.DataFrame({"x": [1.5, 2.5], "wet": pd.array([True, True]), "day": pd.to_datetime(["2024-03-05"] * 2)})
    before = frame.copy()
    table = Table.from_frame(frame)
    table.frame.iloc[0] = [0.0, False, pd.Timestamp(2000, 1, 1)]
    assert frame.equals(before)


def test_an_empty_frame_is_an_empty_table():
    assert repr(Table.from_frame(pd.DataFrame({"x": [], "y": pd.array([], "string")}))).startswith("the table: 0 rows")
