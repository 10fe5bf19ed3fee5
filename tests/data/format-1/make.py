"""Wrote the files in this folder. They stand for format version 1, so do not run it again once that is released."""

import getpass
import shutil
from pathlib import Path

from konsil import knowledge_base
from konsil.expert import consult
from konsil.expert.auditing.robustness import robustness
from konsil.expert.cases.addenda import add_after_seal, sign

HERE = Path(__file__).parent
TUTORIAL = HERE.parents[2] / "docs" / "tutorial"
EXAMPLES = Path(knowledge_base.__file__).parent / "examples"
MODELS = {
    "regression": ("model-building", "cement.csv", {"response": "heat", "purpose": "prediction"}),
    "recognition": ("recognition", "oxford.csv", {"label": "soil_class", "unknown_later": ["map_class"]}),
    "typology": ("typology", "townships.csv", {}),
}

getpass.getuser = lambda: ""  # The log then names no user.
for name in ("hives", *MODELS):
    shutil.rmtree(HERE / name, ignore_errors=True)
for name, (plan, data, answers) in MODELS.items():
    consult(plan, EXAMPLES / data, answers=answers, defaults=True, out=HERE / name)

answers = {
    "honey_taken": False,
    "syrup_per_kg": {"value": 1.5, "reason": "A thin syrup."},
    "overrule": [{"name": "honey-on", "reason": "The honey is not for sale."}],
}
consult(TUTORIAL / "hives.yaml", TUTORIAL / "hives.csv", answers=answers, defaults=True, out=HERE / "hives")
add_after_seal(HERE / "hives", "robustness", robustness(HERE / "hives"))
sign(HERE / "hives", "Test fixture")
for lock in HERE.glob("*/.lock"):
    lock.unlink()
