import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from konsil.expert.reports.drawings import graph_layout

FOLDER = Path(__file__).parent.parent / "data" / "loglinear"
FROM_R = json.loads((FOLDER / "reference.json").read_text())
SMALL = "a,b,c,count\n0,0,0,90\n0,0,1,30\n0,1,0,10\n0,1,1,30\n1,0,0,30\n1,0,1,10\n1,1,0,30\n1,1,1,90\n"


@pytest.fixture
def small(konsil):
    Path("small.csv").write_text(SMALL)
    return lambda *options: konsil("associations", "small.csv", *options)


def tidy(sets):
    return [sorted(members) for members in sets]


def test_the_json_has_the_reference_trace(konsil, examples):
    expected = FROM_R["backward"][0]
    found = json.loads(konsil("associations", examples / "coronary.csv", "--count", "count", "--json").out)
    assert (found["cliques"], found["removed"]) == (sorted(tidy(expected["cliques"])), tidy(expected["removed"]))
    assert (found["deviance"], found["df"]) == (pytest.approx(expected["deviance"]), 46)
    for step, wanted in zip(found["steps"], expected["steps"], strict=True):
        own, theirs = (sorted(test["p_value"] for test in each["tests"]) for each in (step, wanted))
        assert own == pytest.approx(theirs)


def test_wide_data_with_gaps_is_searched_forward_as_in_r(konsil):
    expected = FROM_R["forward"][1]
    found = json.loads(konsil("associations", FOLDER / expected["data"], "--json").out)
    assert (found["added"], found["df"], found["rows_dropped"]) == (tidy(expected["added"]), expected["df"], 203)
    assert found["p_value"] is None
    assert {"many-rows-lost", "sparse-tests", "missing-link"} <= {finding["rule"] for finding in found["findings"]}


def test_the_result_is_told_in_words_and_written_as_dot(small):
    ran = small("--dot", "graph.dot", "--independent", "a", "--of", "c", "--given", "b")
    assert 'Where a is "1", b is more often "1". 9 ' in ran.words
    assert "Is a independent of c, given b? Yes, says the graph: every path between them passes through b." in ran.words
    assert re.findall(r'"(\w)" -- "(\w)"', Path("graph.dot").read_text()) == [("a", "b"), ("b", "c")]
    assert "exists already" in small("--dot", "graph.dot").err


def test_a_column_that_is_left_out_is_not_also_denied(small):
    words = small("--keep", "c == 0").words
    assert ("c is left out" in words, "No column has to be left out" in words) == (True, False)


def test_an_open_path_answers_no(small):
    reply = json.loads(small("--independent", "a", "--of", "c", "--json").out)["question"]
    assert (reply["independent"], reply["path"], reply["p_value"] < 0.001) == (False, ["a", "b", "c"], True)


@pytest.mark.parametrize(
    ("options", "edges"),
    [
        (["--require", "c:a"], "ab ac bc"),
        (["--forbid", "a:b", "--forbid", "a:c"], "bc"),
        (["--leave-out", "B"], "ac"),
        (["--columns", "a,b", "--test", "exact"], "ab"),
        (["--criterion", "bic", "--direction", "forward"], "ab bc"),
    ],
)
def test_an_option_changes_the_graph(options, edges, small):
    assert " ".join(map("".join, json.loads(small(*options, "--json").out)["edges"])) == edges


def test_a_measurement_or_an_identifier_is_an_error_until_the_user_decides(konsil):
    ages = np.random.default_rng(0).uniform(20, 80, 200).round(1)
    pd.DataFrame({"id": range(200), "age": ages, "grey": ages > 50}).to_csv("people.csv", index=False)
    ran = konsil("associations", "people.csv")
    assert (ran.code, "id looks like a name" in ran.words, "age is a number with" in ran.words) == (2, True, True)
    for cut in ("age", "age=35,50"):
        found = json.loads(konsil("associations", "people.csv", "--leave-out", "id", "--cut", cut, "--json").out)
        assert found["edges"] == [["age", "grey"]]
    assert "grey cannot be cut" in konsil("associations", "people.csv", "--columns", "age,grey", "--cut", "grey").words


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--count", "cuont"], 'Did you mean "count"'),
        (["--independent", "a"], "give both sides"),
        (["--independent", "a", "--of", "a"], '"a" is not one of the choices'),
        (["--require", "a:b", "--forbid", "b:a"], "both required and forbidden"),
        (["--alpha", "5"], "between 0 and 1"),
        (["--dot", "small.csv", "--force"], "the file that Konsil reads"),
    ],
)
def test_a_wrong_option_is_named(options, words, small):
    ran = small(*options)
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.words


def test_names_stay_text_in_the_report(konsil):
    Path("odd.csv").write_text(SMALL.replace("a,b,c,", "<script>x</script>,$\\b{$,time: day,"))
    ran = konsil("associations", "odd.csv", "--require", "time: day:<script>x</script>", "--report", "r.html")
    page = Path("r.html").read_text(encoding="utf-8")
    assert (ran.code, "3 direct links" in ran.words, "<script" in page, "$\\b{$</text>" in page) == (
        0,
        True,
        False,
        True,
    )


@pytest.mark.parametrize("count", [2, 9, 40])
def test_no_two_boxes_of_a_drawing_overlap_and_it_is_the_same_every_time(count):
    draw = np.random.default_rng(count)
    sizes = draw.uniform((30, 20), (130, 45), (count + 3, 2))
    edges = [(int(draw.integers(at)), at) for at in [*range(1, count), *range(2, count, 2)]]
    centres = graph_layout.placed(sizes, edges, 660)
    overlaps = (np.abs(centres[:, None] - centres) < (sizes[:, None] + sizes) / 2).all(axis=2)
    assert overlaps.sum() == len(sizes)
    assert np.array_equal(centres, graph_layout.placed(sizes, edges[::-1], 660))


def test_one_stray_case_gives_a_link_no_direction(konsil):
    Path("stray.csv").write_text("a,b,count\n0,0,50\n0,1,50\n1,1,1\n")
    assert "not clearly more or less often" in konsil("associations", "stray.csv", "--require", "a:b").words


def test_a_link_that_fails_its_test_is_not_called_more_than_chance(small):
    words = small("--set", "added_links=a:c").words
    assert ("3 direct links" in words, "more than chance" in words) == (True, False)
