import sys
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
from konsil.expert import consult


def test_consultations_in_threads_share_a_plan_and_conclude_as_they_do_alone(examples):
    soils = pd.read_csv(examples / "oxford.csv")

    def run(first):
        answers = {"p_method": "olsen", "k_method": "mehlich3", "crop": "wheat", "yield_goal": 3 + first}
        outcome = consult("soil-fertility", soils[first : first + 5], answers=answers, defaults=True)
        return outcome.status, outcome.conclusions, outcome.findings

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(run, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(run, range(4)))
    assert {status for status, _, _ in together} == {"concluded"}
