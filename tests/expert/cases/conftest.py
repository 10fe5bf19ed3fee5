import dataclasses
import os
import traceback

import pytest
from konsil.expert import consult
from konsil.expert.cases.folder import read_log
from konsil.expert.cases.log import NO_HASH, encoded


@pytest.fixture
def case(hives, tmp_path):
    return consult(*hives, answers={"honey_taken": True}, defaults=True, out=tmp_path / "case").case


@pytest.fixture
def forge():
    """Changes the entries of a log, and works out all the hashes anew, as a forger would."""

    def rewrite(folder, change):
        entries, content, last = read_log(folder).entries, b"", NO_HASH
        change(entries)
        for number, entry in enumerate(entries, 1):
            piece, last = encoded(dataclasses.replace(entry, number=number), last)
            content += piece
        (folder / "decisions.yaml").write_bytes(content)

    return rewrite


@pytest.fixture
def forked():
    """Runs a function in a process of its own, which needs no time to start. Gives the process's id."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")

    def start(work):
        if pid := os.fork():
            return pid
        try:
            os._exit(work() or 0)
        except BaseException:
            traceback.print_exc()
            os._exit(99)

    return start
