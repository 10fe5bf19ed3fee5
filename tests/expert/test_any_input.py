"""Whatever a file holds, Konsil gives a result or an error that a user can mend, and does so quickly."""

import copy
import json
import random
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from konsil.expert import consult
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.preparing import prepare
from konsil.expert.presets import read_answers
from konsil.expert.tables import as_written, read_table
from konsil.models.errors import KonsilError

CELLS = '|1|1,5|1.234|<0,5|менее 3|%5|5 mg/kg|6±1|#YOK|-|да|Total|UNITS|# c|13/01/24|5 мая 2024|Rye|RYE|007|1e999|"|²| '
STEPS = "kind a = number|kind a = date|kind a = boolean|merge a: = z|keep a > 1|correct a of row 2 = 5 because x"
SIGNS = [*"\0\t\r\n\x85\u2028{}[]:,&*!|>'\"%`#-?", "\n  ", "null", "&a ", "*a", "---\n", '"\\ud800"']


@settings(max_examples=50)
@given(st.lists(st.lists(st.sampled_from(CELLS.split("|")), min_size=1, max_size=2), max_size=5), st.integers(0, 5))
def test_any_cells_are_read_or_refused(tmp_path, rows, step):
    (path := tmp_path / "t.csv").write_text("\n".join(map(";".join, [["a", "b"], *rows])), encoding="utf-8")
    with suppress(KonsilError):
        table = read_table(path)
        assert len(as_written(table)) == len(table.rows) <= len(rows) + 1
        prepare(table, [STEPS.split("|")[step]])


def spots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        yield from spots(node[key]) if isinstance(node[key], dict | list) else ()


def test_any_plan_loads_or_is_refused_with_its_file(hives, tmp_path):
    draw, text = random.Random(0), hives[0].read_text(encoding="utf-8")
    tree = yaml.load(text, yaml.BaseLoader)
    (tmp_path / "top.yaml").write_text("format: 1\nplan: {extends: base.yaml}\nrules: [{id: new, note: Hello}]")
    for _ in range(60):
        twisted, at = copy.deepcopy(tree), draw.randrange(len(text))
        (node, key), (other, other_key) = draw.sample(list(spots(twisted)), 2)
        node[key] = copy.deepcopy(draw.choice([None, "", [], {}, ["x"], "1e999", other[other_key]]))
        for changed in json.dumps(twisted), text[:at] + draw.choice(SIGNS) + text[at:]:
            (tmp_path / "base.yaml").write_text(changed, encoding="utf-8")
            try:
                load_plan(tmp_path / "top.yaml")
            except KonsilError as error:
                assert ".yaml" in str(error)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_answers_are_read_as_windows_saves_them(conclude, tmp_path, encoding):
    (path := tmp_path / "answers.yaml").write_bytes("wet: Bəli\r\ntown: IĞDIR\r\n".encode(encoding))
    variables = """
        variables:
          wet: {type: boolean, question: Wet?}
          town: {choices: [Iğdır, İzmir], question: Where?}
          x: {formula: town if wet else unknown}
    """
    assert conclude(variables, **read_answers(path)).conclusions["x"] == "Iğdır"


DOUBLING = "".join(f', v{n + 1}: {{message: "{{v{n}}}{{v{n}}}"}}' for n in range(40))


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        pytest.param(f"x: {{formula: {'1+' * 2000}1}}", "too large", id="long"),
        pytest.param(f"x: {{formula: {'(' * 300}1{')' * 300}}}", "too large", id="brackets"),
        pytest.param(f"x: {{formula: 1{'-' * 70}1}}", "too large", id="deep"),
        pytest.param(f"x: {{message: {'a' * 4001}}}", "over 4,000 characters", id="message"),
        pytest.param(f"x: {{formula: v40}}, v0: {{message: a}}{DOUBLING}", "past 1,000,000", id="doubling"),
        pytest.param(f"x: {'[' * 30}{']' * 30}", "over 30 levels", id="nesting"),
    ],
)
def test_a_plan_past_a_limit_is_refused(write_plan, variables, words):
    with pytest.raises(KonsilError, match=words):
        consult(write_plan(f"variables: {{{variables}}}", ["x"]))


def test_plans_cannot_multiply_by_using_each_other(write_plan):
    plan = write_plan("variables: {x: {formula: 1}}", ["x"])
    for _ in range(8):
        uses = ", ".join(f"c{n}: {{consult: {'./' * n}{plan.name}}}" for n in range(10))
        plan = write_plan(f"variables: {{x: {{formula: 1}}, {uses}}}", ["x"])
    with pytest.raises(KonsilError, match="over 100 other plans"):
        load_plan(plan)
