"""The examples in the manual run, and print what the manual says."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r'^```(\w+)(?: (\w+)="(.*?)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)


def blocks(page):
    return [
        block
        for block in FENCE.findall(page.read_text(encoding="utf-8"))
        if block[1] or block[0] in ("console", "python")
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, konsil):
    shutil.copytree(ROOT / "docs/tutorial", ".", dirs_exist_ok=True)
    if "$ konsil examples" not in page.read_text(encoding="utf-8"):
        konsil("examples")
    for language, key, name, text in blocks(page):
        if key == "title":
            Path(name).write_text(text, encoding="utf-8")
        elif key == "from":
            assert text in (page.parent / name).read_text(encoding="utf-8")
        elif text.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0
        elif language == "python":
            exec(compile(text, page.name, "exec", dont_inherit=True), {"__name__": "__main__"})
        else:
            for command, *lines in (part.splitlines() for part in text.split("$ konsil ")[1:]):
                typed = [line[1:].strip() for line in lines if line.startswith(">")]
                ran = konsil(*shlex.split(command), typed=typed or None)
                assert ran.code in ((0,) if typed else (0, 3)), ran.words
                printed = [" ".join(line.split()) for line in lines if not line.startswith(">")]
                assert [line for line in printed if line not in ran.words] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", sorted((ROOT / "docs").glob("*-rules.md")), ids=lambda page: page.name)
def test_the_table_of_rules_is_that_of_the_plan(page, konsil):
    plan = page.name.removesuffix("-rules.md")
    assert konsil("kb", "show", plan, "--markdown").out == page.read_text(encoding="utf-8")


def fields_of(value):
    if isinstance(value, dict):
        return set(value).union(*(fields_of(part) for key, part in value.items() if key not in ("settings", "options")))
    return set().union(*map(fields_of, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("kind", ["regression", "recognition", "typology"])
def test_every_field_of_a_saved_model_is_described(kind):
    model = yaml.safe_load((ROOT / "tests/data/format-1" / kind / "model.yaml").read_text(encoding="utf-8"))
    page = (ROOT / "docs/model-files.md").read_text(encoding="utf-8")
    assert [field for field in fields_of(model) if f"`{field}`" not in page] == []
