"""Every built-in plan passes `kb check`, and `kb test` with every rule fired."""

import re

import pytest
from konsil.expert.knowledge.library import BUILT_IN, STEPS, built_in_plans
from konsil.expert.knowledge.loading import load_plan
from konsil.expert.lint import check_plan
from konsil.expert.plan_tests import run_tests

FOLDERS = [shelf / name for shelf in (BUILT_IN, STEPS) for name in built_in_plans(shelf)]
SLIPS = {"model-building": r"unknown|\de-\d\d|\b1 (rows|terms)"}
ALWAYS_DECIDED = ("recognition", "associations", "typology")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_plan_has_no_faults(folder):
    assert list(map(str, check_plan(folder))) == []


@pytest.mark.parametrize("plan", built_in_plans())
def test_the_worked_cases_pass_and_fire_every_rule(plan):
    run = run_tests(load_plan(plan))
    assert list(map(str, run.failures)) == []
    assert run.never_fired == []
    findings = [finding for case in run.cases for finding in case.findings]
    assert [f.text for f in findings if re.search(SLIPS.get(plan, r"\b1 rows"), f.text)] == []
    assert [f.id for f in findings if f.level == "not confirmed" and plan in ALWAYS_DECIDED] == []
    for case in run.cases:
        own = [finding for finding in case.findings if "/" not in finding.rule]  # A consulted plan may stop alone.
        assert (case.status == "stopped") == any(f.blocks and not f.by_sample for f in own), case.id
