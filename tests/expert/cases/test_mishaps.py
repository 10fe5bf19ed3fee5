"""Alterations, kills, a full disk and two writers."""

import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest
from konsil.expert.cases.addenda import sign
from konsil.expert.cases.folder import CaseFolder, read_log
from konsil.expert.cases.verifying import verify
from konsil.expert.closing import close
from konsil.expert.opening import resume
from konsil.models.errors import KonsilError

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
QUESTIONS = 8
SUM = "variables:\n" + "".join(f"  q{n}: {{type: number, question: Q{n}}}\n" for n in range(QUESTIONS))
SUM += f"  x: {{formula: {' + '.join(f'q{n}' for n in range(QUESTIONS))}}}"


def altered_bytes(content, draw):
    at = draw.randrange(len(content))
    return draw.choice(
        [
            content[:at] + content[at + 1 :],
            content[:at] + b" " + content[at:],
            content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :],
            content[:at],
        ]
    )


def altered_entries(content, draw):
    entries = [part + b"\n...\n" for part in content.split(b"\n...\n")[:-1]]
    a, b = sorted(draw.sample(range(len(entries)), 2))
    removed, repeated = entries[:a] + entries[a + 1 :], entries[: b + 1] + entries[b:]
    swapped = [*entries[:a], entries[b], *entries[a + 1 : b], entries[a], *entries[b + 1 :]]
    return b"".join(draw.choice([removed, repeated, swapped, entries[:b]]))


def test_200_seeded_alterations_are_all_caught_and_the_file_is_named(case):
    sign(case, "A reviewer")
    names = ["decisions.yaml"] * 4 + ["data/hives.csv", "knowledge/plan.yaml", "results.csv", "report.html"]
    draw = random.Random(1)
    for _ in range(200):
        path = case / (name := draw.choice(names))
        whole = path.read_bytes()
        alter = draw.choice([altered_bytes, altered_entries]) if name == "decisions.yaml" else altered_bytes
        if name != "decisions.yaml" and draw.random() < 0.1:
            path.unlink()
        else:
            path.write_bytes(alter(whole, draw))
        assert name in verify(case).problems[0]
        path.write_bytes(whole)
    assert verify(case).intact


def answers_in(folder):
    return [entry.body["value"] for entry in read_log(folder).of_kind("answer")]


def test_50_kills_at_random_moments_lose_no_answer(begin, forked, tmp_path):
    def work(folder, pipe):
        consultation = resume(folder)
        os.write(pipe, b"r")
        while consultation.proceed():
            consultation.answer(125 * (len(consultation.answers) + 1))
            os.write(pipe, b"a")  # Only now would the person see the next question.
        close(consultation)
        signal.pause()

    close(begin(SUM, out=tmp_path / "timed"))
    started, (reader, writer) = time.perf_counter(), os.pipe()
    consultation = resume(tmp_path / "timed")
    while consultation.proceed():
        consultation.answer(1)
    close(consultation)
    span, draw, folder, expected = time.perf_counter() - started, random.Random(2), None, [*range(125, 1001, 125)]
    for kill in range(50):
        if folder is None or read_log(folder).fingerprint:
            folder = close(begin(SUM, out=tmp_path / f"case{kill}")).case
        before = len(answers_in(folder))
        os.close(reader), os.close(writer)
        reader, writer = os.pipe()
        pid = forked(lambda folder=folder, writer=writer: work(folder, writer))
        seen = b"".join(os.read(reader, 1) for _ in range(min(draw.randrange(5), QUESTIONS - before + 1)))
        time.sleep(draw.uniform(0, span / 2))
        os.kill(pid, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
        os.write(writer, b".")
        kept = answers_in(folder)
        assert len(kept) >= before + (seen + os.read(reader, 99)).count(b"a")
        assert kept == expected[: len(kept)]
        assert read_log(folder).fault is None
    os.close(reader), os.close(writer)
    for folder in tmp_path.glob("case*"):
        if not read_log(folder).fingerprint:
            consultation = resume(folder)
            while consultation.proceed():
                consultation.answer(expected[len(consultation.answers)])
            close(consultation)
        assert (verify(folder).problems, answers_in(folder)) == ((), expected)


@contextmanager
def room_for(size):
    """The system then refuses to let any file grow past that size, and writes what fits."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("room", [0, 90, 700, 1900, 3300, 3900, 4600])
def test_a_full_disk_loses_no_confirmed_answer(begin, tmp_path, room):
    consultation, confirmed = begin(SUM, out=(folder := tmp_path / "case")), 0
    with room_for((folder / "decisions.yaml").stat().st_size + room), pytest.raises(KonsilError, match="Free some"):
        while consultation.question:
            consultation.answer(125)
            confirmed += 1
        close(consultation)
    consultation.folder.release()
    again = resume(folder)
    again.proceed()
    assert len(again.answers) >= confirmed
    while again.question:
        again.answer(125)
    assert (close(again).conclusions, verify(folder).problems) == ({"x": 1000}, ())


def test_a_full_disk_leaves_a_sealed_case_as_it_was(case):
    before = {path: path.read_bytes() for path in case.rglob("*") if path.is_file() and path.name != ".lock"}
    for room in (100, *(len(before[case / name]) + 20 for name in ("report.html", "decisions.yaml"))):
        with room_for(room), pytest.raises(KonsilError, match="Free some"):
            sign(case, "A reviewer")
        assert {
            path: path.read_bytes() for path in case.rglob("*") if path.is_file() and path.name != ".lock"
        } == before


def test_writers_that_race_for_one_case_corrupt_nothing(case, forked):
    def work(name):
        done = 0
        while done < 3:
            with suppress(KonsilError):
                sign(case, f"{name}{done}")
                done += 1
            time.sleep(0.005)

    sign(case, "first")
    for pid in [forked(lambda name=name: work(name)) for name in "ab"]:
        assert os.waitpid(pid, 0)[1] == 0
    result = verify(case)
    assert result.intact
    assert sorted(signoff["name"] for signoff in result.signoffs) == ["a0", "a1", "a2", "b0", "b1", "b2", "first"]


def test_a_lock_that_one_thread_took_holds_for_all_and_another_can_release_it(case):
    with ThreadPoolExecutor(1) as pool:
        folder = pool.submit(CaseFolder.existing, case).result()
        with pytest.raises(KonsilError, match="open in another window"):
            pool.submit(CaseFolder.existing, case).result()
    with pytest.raises(KonsilError, match="open in another window"):
        CaseFolder.existing(case)
    folder.release()
    CaseFolder.existing(case).release()
