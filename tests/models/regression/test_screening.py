import numpy as np
import pandas as pd
from konsil.models import regression
from numpy.testing import assert_allclose
from scipy import stats


def test_relations_with_the_response_match_r(from_r, example):
    table = example("floodplain").dropna(subset="organic_matter")
    found = regression.screen(table, "zinc")
    for name in ("soil", "organic_matter"):
        assert_allclose([found[name].correlation, found[name].p], from_r[f"{name}_alone"], rtol=1e-7)
    assert_allclose(found["zinc"].skewness, stats.skew(table.zinc))


def test_awkward_columns_are_described_and_not_refused():
    table = pd.DataFrame(
        {
            "id": [3, 1, 2, 6, 5, 4],
            "y": [1, 2, 4, 3, 7, None],
            "gaps": [None, None, 1, 2, np.inf, None],
            "same": 0.1,
            "copy": [2, 4, 8, 6, 14, 0],
            "note": list("abcdef"),
            "day": pd.to_datetime(["2020-01-01"] * 4 + [None] * 2),
        }
    )
    found = regression.screen(table, "y")
    assert (found.rows, found.complete_rows) == (6, 3)
    assert [column.name for column in found.columns if column.row_counter] == ["id"]
    gaps = found["gaps"]
    assert (gaps.missing_share, gaps.rows_saved, gaps.infinite, gaps.maximum) == (0.5, 2, 1, 2)
    assert found["same"].constant
    assert found["copy"].p < 1e-30
    assert (found["note"].distinct_share, found["day"].kind) == (1, "date")
    assert all(np.isnan(column.p) == bool(column.reason) for column in found.columns)
    assert regression.screen(table.assign(id=None))["id"].distinct == 0
    assert [column.name for column in regression.screen(table, "y", ["copy"]).columns] == ["y", "copy"]


def test_a_repeating_identifier_shows_in_its_groups(example):
    found = regression.screen(example("ricefarms"), "gross_output")
    farm = found["farm"]
    assert (farm.distinct, farm.smallest_group, farm.largest_group, farm.whole_numbers) == (171, 6, 6, True)
    assert {column.name for column in found.columns if column.contiguous} == {"farm", "village"}


def test_a_skewed_column_is_searched_for_suspects_on_the_log_scale(from_r, example):
    table = example("ricefarms")
    worst = regression.suspect_cells(table, ["urea"], beyond=3, skew_limit=1)[0]
    assert (worst.log_scale, worst.value) == (True, table.urea[worst.row])
    assert_allclose([worst.distance], from_r["log_urea_distance"], rtol=1e-7)
    assert regression.suspect_cells(table, ["urea"], beyond=3, skew_limit=99)[0].value == table.urea.max()


def test_a_lost_decimal_point_is_the_only_suspect(example):
    table = example("saltmarsh").assign(mostly_zero=[0] * 44 + [1])
    table.loc[13, "ph"] = 710
    cells = regression.suspect_cells(table, beyond=8, skew_limit=1)
    assert [(cell.column, cell.row) for cell in cells] == [("ph", 13)]


def test_correlations_of_terms_match_pandas_and_r(from_r, example, flood):
    pairs = {(pair.first, pair.second): pair.correlation for pair in regression.term_correlations(flood.design)}
    assert_allclose([pairs["flooding", "soil"]], from_r["soil_with_flooding"], rtol=1e-7)
    cement = example("cement").assign(same=1.0)
    (pair,) = regression.term_correlations(regression.build_design(cement, "heat"), at_least=0.9)
    assert (pair.first, pair.second) == ("x2", "x4")
    assert_allclose(pair.correlation, cement.x2.corr(cement.x4))
