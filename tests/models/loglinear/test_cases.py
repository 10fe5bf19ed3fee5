import numpy as np
import pandas as pd
import pytest
from konsil.models import loglinear
from konsil.models.loglinear import counting

PLAIN = pd.DataFrame({"a": list("xxyy") * 10, "b": list("uvuv") * 10, "n": np.arange(40) % 7})


@pytest.mark.parametrize("rows", [1, 63, 64, 1001])
def test_counting_by_bits_agrees_with_counting_one_by_one(rows, monkeypatch):
    monkeypatch.setattr(counting, "_ROWS_FOR_BITS", 0)
    draw = np.random.default_rng(rows)
    data = pd.DataFrame(
        {name: draw.integers(size, size=rows) for name, size in zip("abcdef", (2, 3, 1, 4, 12, 2), strict=True)}
    )
    cases = loglinear.tabulate(data)
    codes = np.array([np.unique(data[name], return_inverse=True)[1] for name in data])
    for columns in [(1,), (0, 1), (0, 1, 3), (0, 1, 3, 5), (1, 2, 4), "pairs", (3,), (1, 3), (0, 4), (2, 5), (1, 3, 5)]:
        if columns == "pairs":
            one_hot = np.hstack([np.eye(size)[own] for own, size in zip(codes, cases.sizes, strict=True)])
            assert np.array_equal(cases.counter.pairs, one_hot.T @ one_hot)
        else:
            expected = np.zeros([cases.sizes[column] for column in columns])
            np.add.at(expected, tuple(codes[list(columns)]), 1)
            assert np.array_equal(cases.table(columns), expected)


def test_rows_with_counts_give_the_same_two_way_tables_as_repeated_rows():
    draw = np.random.default_rng(0)
    data = pd.DataFrame(draw.integers([2, 3, 12, 11, *[2] * 8], size=(5000, 12)), copy=False)  # stored row by row
    counts = draw.integers(3, size=5000)
    repeated = loglinear.tabulate(data.loc[data.index.repeat(counts)])
    data["n"] = counts
    assert np.array_equal(loglinear.tabulate(data, count="n").counter.pairs, repeated.counter.pairs)


def test_cases_and_counts_in_any_type_give_the_same_fit(table):
    cells = table("titanic.csv")
    model = [["class", "sex"], ["sex", "survived"], ["age"]]
    cases = cells.loc[cells.index.repeat(cells["count"])].drop(columns="count")
    halves = pd.concat([cells.assign(count=cells["count"] // 2), cells.assign(count=-(-cells["count"] // 2))])
    typed = cases.assign(
        **{"class": pd.Categorical(cases["class"], ["Crew", "unused", "3rd", "2nd", "1st"])},
        sex=cases.sex == "Male",
        age=cases.age.map({"Child": -5.5, "Adult": 1e9}),
        survived=cases.survived.map({"No": "None", "Yes": 1}).astype(object),
    )
    expected = loglinear.fit(cells, model, count="count")
    for fit in (loglinear.fit(cases, model), loglinear.fit(halves, model, count="count"), loglinear.fit(typed, model)):
        assert (fit.deviance, fit.df, fit.cases, fit.notes) == (pytest.approx(expected.deviance), expected.df, 2201, ())


@pytest.mark.parametrize("gap", [None, np.nan, " "])
def test_incomplete_rows_are_left_out_and_reported(gap):
    data = PLAIN.astype({"b": object})
    data.loc[[0, 1, 2], "b"] = gap  # The first has a count of 0, so nothing is lost with it.
    found = loglinear.select_graph(data, count="n")
    assert (found.rows_dropped, found.cases) == (2, PLAIN.n.sum() - 3)
    assert 'empty cells: 2 of 40. The gaps are in "b"' in found.notes[0]


def test_a_constant_column_stands_alone_and_changes_nothing(table):
    data = table("rochdale.csv")
    plain, found = (loglinear.select_graph(d, count="count") for d in (data, data.assign(town="Rochdale")))
    assert (found.edges, found.level, found.df) == (plain.edges, plain.level, plain.df)
    assert ("town",) in found.cliques
    assert 'one level stands alone and tells nothing: "town"' in found.notes[0]


def test_fractional_counts_fit_with_a_warning_and_no_exact_test():
    data = PLAIN.assign(n=PLAIN.n / 2)
    assert "not whole numbers" in loglinear.fit(data, [["a"], ["b"]], count="n").notes[0]
    with pytest.raises(ValueError, match="needs whole counts"):
        loglinear.select_graph(data, count="n", test="exact")


@pytest.mark.parametrize(
    ("data", "count", "words"),
    [
        (PLAIN, "m", 'no column "m"'),
        (PLAIN.assign(n=PLAIN.n.mask(PLAIN.index == 4, -1)), "n", '"n" has a negative count in row 5'),
        (PLAIN.assign(n=PLAIN.n.mask(PLAIN.index == 4)), "n", '"n" has no count in row 5'),
        (PLAIN.assign(n=["few", *PLAIN.n[1:]]), "n", '"n" holds something that is not a number in row 1'),
        (PLAIN.assign(n=np.inf), "n", "too large"),
        (PLAIN.assign(n=0), "n", "no cases"),
        (PLAIN[:0], None, "no cases"),
        (PLAIN.assign(a=None), "n", 'No row is complete.*"a"'),
        (PLAIN.assign(a="x"), "n", 'two columns that vary. There is only one level in "a"'),
        (PLAIN.assign(height=np.arange(40) % 12 / 7), "n", '"height" has 12 different values with fractions'),
        (PLAIN.assign(n=1, code=[f"p{at}" for at in range(40)]), None, '"code" .* looks like an identifier'),
        (PLAIN.assign(n=100, code=range(40)), "n", '"code" .* looks like an identifier'),
        (PLAIN.assign(n=range(100, 140)), None, 'give count="n"'),
        (PLAIN.set_axis(["a", "a", "n"], axis=1), "n", 'Several columns are called "a"'),
        (PLAIN.assign(a=[[1]] * 40), "n", '"a" holds lists'),
        (PLAIN.to_numpy(), None, "must be a pandas DataFrame"),
    ],
)
def test_bad_input_is_named(data, count, words):
    with pytest.raises(ValueError, match=words):
        loglinear.select_graph(data, count=count)


def test_a_column_is_determined_only_if_every_row_agrees():
    region = np.arange(5000) % 6
    almost = np.where(np.arange(5000) == 1234, 1, region // 3 * 2)
    codes = {"region": region, "country": region // 3, "twin": 5 - region, "almost": almost}
    found = loglinear.determined(codes, {name: len(set(own)) for name, own in codes.items()})
    assert found == {"twin": "region", "country": "region"}


def test_the_most_surprising_empty_cell_comes_first(table):
    (cell,), total = loglinear.empty_cells(loglinear.tabulate(table("titanic.csv"), count="count"), 5)
    assert (cell.edge, cell.levels, total) == (("age", "class"), ("Child", "Crew"), 1)
    assert cell.expected == pytest.approx(109 * 885 / 2201)


@pytest.mark.parametrize("kind", [object, "category"])
def test_blank_text_is_an_empty_cell_and_levels_that_read_alike_are_one(kind):
    cases = loglinear.tabulate(PLAIN.assign(a=pd.Series([1, "1", "x", "x ", " "] * 8, dtype=kind)), ["a", "b"])
    assert (cases.rows_dropped, cases.table((0,)).tolist()) == (8, [16, 16])


def test_a_confidence_in_per_cent_is_refused():
    with pytest.raises(ValueError, match="between 0 and 1"):
        loglinear.association(PLAIN, "a", "b", confidence=95)
