"""What Windows does differently, as far as another system can act it out."""

import errno
import io
import ntpath
import os
import re
import shutil
import subprocess
import sys
import weakref
import zipfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from konsil.cli.screen import quoted
from konsil.expert.cases.verifying import verify
from konsil.expert.file_names import file_name

HIVES = "Hive,Honey,mites,Yard\n" + "".join(
    f"Arı {n},{10 + n},{n % 7},{yard}\n" for n, yard in enumerate(["Şəki: 1/2?", "NUL", "Пасека" * 30] * 6)
)


def is_legal(name):
    """By Microsoft's "Naming Files, Paths, and Namespaces"."""
    is_device = re.fullmatch(r"CON|PRN|AUX|NUL|(COM|LPT)[1-9¹²³]", name.partition(".")[0].upper())
    return bool(name) and not (is_device or re.search(r'[<>:"/\\|?*\x00-\x1f]|[. ]$', name))


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Text is in a Western code page with CRLF, some names are illegal, and an open file cannot be moved or deleted."""
    opened, real_open = weakref.WeakKeyDictionary(), io.open

    def checked(path):
        path = Path(os.fsdecode(path)).absolute()
        parts = path.relative_to(tmp_path).parts if path.is_relative_to(tmp_path) else ()
        if not all(map(is_legal, parts)) or len(ntpath.join("C:\\", "x" * 70, *parts)) >= 260:
            raise OSError(errno.EINVAL, "The name is not allowed")
        return path

    def open_(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *more, **options):
        if isinstance(file, int):
            return real_open(file, mode, buffering, encoding, errors, newline, *more, **options)
        if "b" not in mode:
            encoding = "cp1252" if encoding in (None, "locale") else encoding
            newline = "\r\n" if newline is None and "r" not in mode else newline
        path = checked(file)
        opened[stream := real_open(file, mode, buffering, encoding, errors, newline, *more, **options)] = path
        return stream

    def guarded(function):
        def call(*arguments, **options):
            paths = {checked(path) for path in arguments if not isinstance(path, int)}
            if any(path in paths and not stream.closed for stream, path in opened.items()):
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return function(*arguments, **options)

        return call

    for name in ("builtins.open", "io.open"):
        monkeypatch.setattr(name, open_)
    for name in ("replace", "rename", "unlink", "remove", "mkdir"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))


@given(st.text("nulNUL1²ə .-_:/\\\\?\\0\\n\\u0301", max_size=60))
@example("aux.csv")
@example("Com1.tar.gz")
@example("../..")
@example("𠀀" * 300 + ".xlsx")
def test_any_text_gives_a_legal_name_that_is_not_hidden(text):
    name = file_name(text)
    assert is_legal(name) and name[0] not in ".-" and len(name.encode()) < 255


@pytest.mark.parametrize(
    ("text", "name"),
    [("Почва (2024).XLSX", "Почва-2024.XLSX"), ("मिट्टी.csv", "मिट्टी.csv"), ("S\u0327əki/1.5", "Şəki-1.5")],
)
def test_a_name_keeps_its_letters_and_its_extension(text, name):
    assert file_name(text) == name


@pytest.mark.parametrize("word", ["My cases", "R&D", "lab(2)", "a;b", "a,b", "it's", "@2"])
def test_a_word_that_either_windows_shell_would_split_is_quoted(monkeypatch, word):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        found = quoted(word), quoted("C:\\cases\\почва-1")
    assert found == (f'"{word}"', "C:\\cases\\почва-1")


def test_a_round_of_work_writes_only_what_windows_allows(konsil, hives, windows):
    Path(data := f"{'Ульи ' * 20}.csv").write_bytes(HIVES.encode())
    given = ("--set", "honey_taken=yes")
    commands = [
        ("kb", "copy", hives[0], "mine"),
        ("consult", "mine", data, *given, "--defaults", "--by", "Yard"),
        ("assess", "mine", data, *given, "--set", "climate=mild", "--out", "all.xlsx", "--case", "all"),
        ("consult", "mine", data, *given, "--defaults", "--out", "case"),
        ("case", "sign", "case", "--name", "Müfəttiş"),
        ("case", "report", "case", "--out", "report.xlsx"),
        ("case", "export", "case", "--out", "sent.zip"),
    ]
    for command in commands:
        ran = konsil(*command)
        assert ran.code == 0, ran.words
    assert [verify(log.parent).intact for log in Path("konsil-cases").rglob("decisions.yaml")] == [True] * 3
    with zipfile.ZipFile("sent.zip") as archive:
        archive.extractall()
    assert verify(Path("sent")).intact and konsil("case", "replay", "sent").code == 0


def test_a_report_that_word_has_open_leaves_the_case_as_it_was(konsil, hives, windows):
    konsil("consult", *hives, "--set", "honey_taken=yes", "--defaults", "--out", "case")
    with Path("case/report.html").open("rb"):
        assert "close it" in konsil("case", "sign", "case", "--name", "A reviewer").words
    assert verify(Path("case")).intact


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_case_verifies_after_git_for_windows_has_checked_it_out(konsil, hives):
    konsil("consult", *hives, "--set", "honey_taken=yes", "--defaults", "--out", "case")
    for command in ("init", "add case", "checkout-index --all --prefix=clone/"):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command.split()], capture_output=True, check=True)
    assert verify(Path("clone/case")).intact


def test_redirected_output_keeps_letters_that_the_code_page_lacks(tmp_path):
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    code = "import sys, konsil.cli.main as m; sys.argv[1:] = ['case', 'list', '--status', '\\u0259\\u0436']; m.main()"
    ran = subprocess.run([sys.executable, "-c", code], env=os.environ | narrow, cwd=tmp_path, capture_output=True)
    assert '"əж" is not a status' in ran.stderr.decode()
