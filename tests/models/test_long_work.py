import os
import subprocess
import sys
import threading
import time

import pytest
from konsil.models import progress
from konsil.models.progress import beat, report, watching
from konsil.models.threads import in_threads, one_thread
from threadpoolctl import threadpool_info, threadpool_limits


class Cancelled(BaseException):
    pass


def test_a_beat_repeats_the_last_text_but_only_after_a_silence(monkeypatch):
    heard = []
    with watching(heard.append), watching(None):
        report("one")
        beat("too soon")
        monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
        beat()
    report("nobody listens")
    assert heard == ["one", "one"]


def test_only_the_calling_thread_reports_and_a_cancel_stops_the_others(monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    speakers, begun, ended = set(), [], []

    def endless(item):
        begun.append(item)
        try:
            while True:
                beat()
                time.sleep(0.01)
        finally:
            ended.append(item)

    def cancel(text):
        speakers.add(threading.current_thread())
        if len(begun) == 2:
            raise Cancelled

    with watching(cancel), pytest.raises(Cancelled):
        in_threads(endless, range(9), "{done} of {total}", jobs=2)
    assert speakers == {threading.current_thread()}
    deadline = time.monotonic() + 5
    while len(ended) < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
    assert sorted(begun) == sorted(ended) == [0, 1]


def test_blas_keeps_one_thread_until_the_last_job_has_left():
    def counts():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    with one_thread:  # loads every BLAS
        pass
    with threadpool_limits(2, "blas"):
        before = counts()
        one_thread.__enter__()
        with one_thread:
            one_thread.__exit__()  # the first to come is the first to leave
            assert counts() <= {1}
        assert counts() == before


KERNEL = """
from konsil.models.compiling import entry
from part import step

@entry
def next_one(x):
    return step(x)
"""
PART = """
from konsil.models.compiling import inner

@inner
def step(x):
    return x + {}
"""
USES = """
import importlib, pathlib, shutil, kernel, part
from konsil.models import compiling, progress

def use():
    heard = []
    importlib.reload(part)
    with progress.watching(heard.append):
        print(importlib.reload(kernel).next_one(1), "compiled" if compiling.FIRST_TIME in heard else "loaded")

class Cancelled(BaseException):
    pass

def cancel(text, calls=iter(range(5))):
    if next(calls, None) is None:
        raise Cancelled

progress._QUIET_SECONDS = 0
try:
    with progress.watching(cancel):
        kernel.next_one(1)
except Cancelled:
    print("cancelled", len(kernel.next_one.signatures))
use()
use()
pathlib.Path("part.py").write_text(pathlib.Path("part.py").read_text().replace("+ 1", "+ 10"))
use()
for file in pathlib.Path("cache").rglob("*.nb?"):
    file.write_bytes(file.read_bytes()[:40])
use()
use()
compiling.FunctionCache.save_overload = lambda *_: open("no/such/folder")
shutil.rmtree("cache")
use()
"""


def test_a_kernel_survives_a_cancel_an_upgrade_a_damaged_cache_and_a_failed_write(tmp_path):
    (tmp_path / "kernel.py").write_text(KERNEL)
    (tmp_path / "part.py").write_text(PART.format(1))
    settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    done = subprocess.run([sys.executable, "-c", USES], cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        *("cancelled 0", "2 compiled", "2 loaded"),
        *("11 compiled", "11 compiled", "11 loaded", "11 compiled"),
    ], done.stderr


def test_loading_the_actions_starts_no_heavy_library():
    code = """
import sys
from konsil.expert.actions.registry import action_names
action_names()
print(*{"scipy.special", "scipy.linalg", "sklearn", "numba", "networkx", "joblib"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split() == []
