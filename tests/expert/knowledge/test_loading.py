import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from konsil.expert import consult
from konsil.expert.knowledge.loading import load_plan
from konsil.models.errors import KonsilError

N = "variables:\n  n: {type: number, question: N}\n"
SIZE = "variables:\n  size: {choices: [small, large], question: Size}\n"

# The text of a plan, the line of its fault, what the caret points at, and words of the message.
FAULTS = {
    "misspelt key": ("variables:\n  x: {formla: 1}", 2, "formla", 'Did you mean "formula"'),
    "misspelt section": ("varables: {}", 1, "varables", 'Did you mean "variables"'),
    "repeated key": ("variables:\n  x: {formula: 1}\n  x: {formula: 2}", 3, "x", "already given in"),
    "misspelt name": (N + "  width: {formula: 1}\n  x: {formula: n + widht}", 4, "widht", 'Did you mean "width"'),
    "fault in a folded line": (N + "  x:\n    formula: >-\n      n +\n      2 * m", 6, "m", "not defined"),
    "fault after a non-ASCII name": (N + "  çəki: {formula: 1}\n  x: {formula: çəki + m}", 4, "m}", "not defined"),
    "misspelt label": (SIZE + "  x: {formula: size == 'smal'}", 3, "'smal'", 'Did you mean "small"'),
    "unquoted label": (SIZE + "  x: {formula: size == small}", 3, "small}", "quote it"),
    "type clash": (SIZE + "  x: {formula: size + 1}", 3, "size +", "a number is needed"),
    "number as condition": (N + "rules: [{id: r, when: n, note: Hi}]", 3, "n, note", "true or false is needed"),
    "single equals": (N + "  x: {formula: n = 1}", 3, "= 1", '"=="'),
    "decimal comma": (N + '  x: {formula: "n > 1,5"}', 3, "n > 1", "decimals with a point"),
    "comparing with unknown": (N + "  x: {formula: n == unknown}", 3, "n ==", "known(x)"),
    "circle of formulas": ("variables:\n  a: {formula: b}\n  b: {formula: a}", 2, "a:", "a needs b, which needs a"),
    "circle through a rule": (
        "variables:\n  a: {type: number}\nrules: [{id: r, when: a > 1, then: {a: 2}}]",
        3,
        "a > 1",
        "circle",
    ),
    "no origin": ("variables:\n  a: {type: number}", 2, "a:", "Nothing gives"),
    "two origins": (N + "rules: [{id: r, then: {n: 2}}]", 2, "n:", "both question and rules"),
    "formula as a literal": (N + "  a: {type: number}\nrules: [{id: r, then: {a: n * 2}}]", 4, "n * 2", "formula"),
    "empty condition": (N + "rules:\n  - id: r\n    when:\n    note: Hi", 5, "when", "empty"),
    "rule that does nothing": (N + "rules: [{id: r, when: n > 1}]", 3, "r, when", "does nothing"),
    "repeated rule": ("rules:\n  - {id: r, note: A}\n  - {id: r, note: B}", 3, "r, note", "already given"),
    "unknown stage": ("rules: [{id: r, note: A, stage: onyl}]", 1, "onyl", 'Did you mean "only"'),
    "unquoted message": ("rules:\n  - id: r\n    note: {n} is large", 3, "is large", "in quotes"),
    "name in a message": (N + "rules: [{id: r, note: 'It is {nn:.1f}'}]", 3, "nn:", 'Did you mean "n"'),
    "format in a message": (N + "rules: [{id: r, note: 'It is {n:>9999999}'}]", 3, "n:>", "format is not known"),
    "misspelt action": ("variables:\n  a: {run: table.descibe}", 2, "table.", 'Did you mean "table.describe"'),
    "module as an action": ("variables:\n  a: {run: os.system}", 2, "os.", "no action"),
    "missing input": ("variables:\n  a: {run: table.describe}", 2, "table.", 'needs "data"'),
    "misspelt part": (
        "variables:\n  a: {run: table.describe, with: {data: data}}\n  b: {formula: a.rwos}",
        3,
        "a.rwos",
        '"rows"',
    ),
    "column where one value is needed": (
        "variables:\n  a: {run: table.describe, with: {data: data}}\n  b: {formula: a.columns.missing}",
        3,
        "a.columns",
        "Sum it up",
    ),
    "edge with no owner": ("tables:\n  t: {bands: low < 2 < high}", 2, "2 <", "must own"),
    "edges out of order": ("tables:\n  t: {bands: a < 2 <= b < 1 <= c}", 2, "1 <=", "from low to high"),
    "repeated row": (
        "tables:\n  t:\n    keys: [k]\n    columns: {k: text}\n    rows:\n    - k: a\n    - k: a",
        7,
        "k: a",
        "same key",
    ),
    "capitals": (N + "  x: {formula: n > 1 AND n < 5}", 3, "AND", "small letters"),
    "null condition": ("rules: [{id: r, when: null, note: Hi}]", 1, "r, when", "null"),
    "cut by a comment": ("rules:\n  - id: r\n    note: Hive #1 is light.", 3, "Hive", "in quotes"),
    "question for the report": (N + "report: {headline: 'It is {n}.'}", 2, "n:", "never asked"),
    "time as a number": ("parameters:\n  p: {value: 1:20}", 2, "1:20", "not a plain number"),
    "reserved name": ("variables:\n  class: {formula: 1}", 2, "class", "word of the language"),
    "python tag": ("parameters:\n  p: !!python/object/apply:os.getcwd []", 2, "!!python", "not allowed"),
    "tab": ("variables:\n\tx: 1", 2, "\tx", "not tabs"),
    "deep YAML": ("a: " + "[" * 40 + "]" * 40, 1, "[", "levels deep"),
    "deep expression": ("variables:\n  a: {formula: " + "-" * 500 + "1}", 2, "-", "too large"),
}


@pytest.mark.parametrize(("text", "line", "pointed_at", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_shown_with_file_line_caret_and_remedy(write_plan, text, line, pointed_at, words):
    path = write_plan(text)
    with pytest.raises(KonsilError) as raised:
        load_plan(path)
    message, source, caret = str(raised.value).split("\n")
    assert message.startswith(f"{path}, line {line}:")
    assert words in message
    assert source[caret.index("^") :].startswith(pointed_at)


@pytest.mark.parametrize(
    "code",
    [
        "__import__('os').getcwd()",
        "n.__class__",
        "data.frame",
        "().__class__.__bases__",
        "(lambda: 1)()",
        "[m for m in n]",
        "open('f', 'w')",
        "eval('1')",
        "f'{n}'",
        "(m := 1)",
        "n[0]",
        "abs(*n)",
        "given(n, **n)",
    ],
)
def test_python_is_not_part_of_the_language(write_plan, code):
    for text in (f'{N}  x: {{formula: "{code}"}}', f'{N}rules: [{{id: r, note: "{{{code}}}"}}]'):
        with pytest.raises(KonsilError, match="line 3"):
            load_plan(write_plan(text))


def test_aliases_cannot_blow_a_file_up(write_plan):
    lines = [f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]" for level in range(1, 10)]
    with pytest.raises(KonsilError, match="over 1,000,000 items"):
        load_plan(write_plan("\n".join(["a0: &a0 [x]", *lines])))


@pytest.mark.parametrize(
    ("definition", "value"),
    [
        ("{type: text, value: no}", "no"),
        ("{choices: [NO, SE], value: NO}", "NO"),
        ("{type: text, value: 1:20}", "1:20"),
        ("{type: text, value: 007}", "007"),
        ("{value: 1e3}", 1000),
        ("{value: 010}", 10),
        ("{value: 1.234}", 1.234),
        ("{type: boolean, value: no}", False),
        ("{value: [on, off, 1.0]}", ["on", "off", "1.0"]),
    ],
)
def test_yaml_never_changes_a_value_silently(conclude, definition, value):
    found = conclude(f"parameters:\n  x: {definition}").conclusions["x"]
    assert (found, isinstance(found, bool)) == (value, isinstance(value, bool))


def test_a_long_chain_needs_no_deep_recursion(conclude):
    chain = [f"  v{step}: {{formula: v{step + 1} + 1}}" for step in range(3000)]
    text = "\n".join(["variables:", "  x: {formula: v0}", *chain, "  v3000: {formula: 0}"])
    assert conclude(text).conclusions == {"x": 3000}


def test_a_name_may_be_defined_in_only_one_file_of_a_folder(tmp_path, write_plan):
    folder = tmp_path / "plan"
    folder.mkdir()
    write_plan("variables: {x: {formula: y}}", ["x"]).rename(folder / "plan.yaml")
    (folder / "more.yaml").write_text("variables: {y: {formula: 4}}")
    assert consult(folder).conclusions == {"x": 4}
    (folder / "most.yaml").write_text("variables: {y: {formula: 5}}")
    with pytest.raises(KonsilError, match=r"most\.yaml, line 1.*already given in .*more\.yaml"):
        load_plan(folder)


WORDS = (
    "n size t k r x 1 0.5 'small' [ ] ( ) , . + - * / ** < == in not and or if else where= by= this name true unknown"
)
CALLS = "any( count( min( best( list( rows( band( first( known( given( previous( fired( round( sum( lowest("


@given(st.lists(st.sampled_from((WORDS + " " + CALLS).split()), min_size=1, max_size=7), st.integers(0, 2))
def test_any_expression_gives_a_value_or_a_clear_error(write_plan, words, closers):
    text = f"""
        tables:
          t: {{bands: small < 1 <= large}}
          k: {{keys: [name], columns: {{name: text, r: number}}, rows: [{{name: a, r: 1}}]}}
        variables:
          n: {{formula: 2}}
          size: {{formula: "band(n, t)"}}
          x: {{formula: "{" ".join(words) + ")" * closers}"}}
    """
    try:
        assert consult(write_plan(text, ["x"])).status == "concluded"
    except KonsilError as error:
        assert re.search(r"line \d+: ", str(error))
