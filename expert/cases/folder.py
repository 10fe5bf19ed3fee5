"""A case folder on disk: its files, its lock, and writing that survives being killed."""

import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from ...models.errors import KonsilError
from ..file_names import file_name
from .log import NO_HASH, Entry, StoredLog, encoded, parse_log, sha256

LOG, REPORT, MODEL, RESULTS = "decisions.yaml", "report.html", "model.yaml", "results.csv"
CARDS, MAPPING, GROUPS = "cards.html", "mapping.yaml", "groups.csv"
KNOWLEDGE, DATA = "knowledge", "data"
CASES = Path("konsil-cases")
MAX_LOG_BYTES = 200_000_000
FOR_GIT, KEEP_LINE_ENDS = ".gitattributes", b"# If git changed a line end, the case would not verify.\n* -text\n"
_LOCK, _TORN = ".lock", "unended-entries.txt"


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise KonsilError(f'"{path}" cannot be read: {error.strerror}. Check the name and the folder.') from None


def read_log(folder: Path) -> StoredLog:
    try:
        facts = (folder / LOG).lstat()
        if not stat.S_ISREG(facts.st_mode):
            raise KonsilError(f'"{folder / LOG}" is a link or a device. A case holds only plain files.')
        if facts.st_size > MAX_LOG_BYTES:
            raise KonsilError(f'"{folder / LOG}" is over {MAX_LOG_BYTES // 10**6} MB, so Konsil does not read it.')
        return parse_log((folder / LOG).read_bytes())
    except PermissionError:
        raise KonsilError(f'"{folder / LOG}" cannot be read. Check its permissions.') from None
    except OSError:
        raise KonsilError(f'"{folder}" is not a case folder: it has no {LOG}. {_instead_of(folder)}') from None


def _instead_of(path: Path) -> str:
    if path.suffix.lower() == ".zip":
        return "Unpack the zip first, and name the folder in it."
    inner = min(path.glob(f"*/{LOG}"), default=None)
    return f'Name a case inside it, such as "{inner.parent}".' if inner else "Check the name."


def case_path(reference: str | Path) -> Path:
    """People also name a case by its log or its report."""
    path = Path(reference)
    return path.parent if path.name in (LOG, REPORT) and path.is_file() else path


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "If another program has it open, close it" if isinstance(error, PermissionError) else "Free some space"
        raise KonsilError(
            f'Konsil cannot write to "{path}": {error.strerror}. {advice}, or choose another place.'
        ) from None


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """Gives an empty draft beside the target, so a place that cannot be written to shows before any work is done."""
    draft = target.with_name(f".draft-{secrets.token_hex(8)}{target.suffix}")
    with writing_to(target):
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def new_case_path(*words: str) -> Path:
    """Makes and returns a folder that did not exist before."""
    stem = f"{date.today()}-{file_name(' '.join(words))}"
    with writing_to(CASES):
        CASES.mkdir(exist_ok=True)
        path, number = CASES / stem, 1
        while True:
            try:
                path.mkdir()
            except FileExistsError:
                number += 1
                path = CASES / f"{stem}-{number}"
            else:
                return path


def refuse_if_in_use(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(item.name != _LOCK for item in path.iterdir())):
        advice = f'To go on with that case, run: konsil case resume "{path}"' if (path / LOG).exists() else ""
        raise KonsilError(
            f'"{path}" exists already, and Konsil overwrites nothing. Choose a new folder. {advice}'.strip()
        )


class CaseFolder:
    """Holds the folder's lock until `release`."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # Commands that only read start faster without it.

        self.path = path
        self.last_hash = NO_HASH
        self._unwritten = bytearray()
        self._written = 0
        self._lock = FileLock(path / _LOCK, thread_local=False)
        self.acquire()

    def acquire(self) -> None:
        """After `release`, this takes the lock again. Write nothing more if the folder then `is_behind`."""
        from filelock import Timeout

        with writing_to(self.path):
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise KonsilError(f'The case "{self.path}" is open in another window. Close it there first.') from None

    @property
    def is_behind(self) -> bool:
        """Whether another program has added to the log, or removed it, since this one last wrote."""
        log = self.path / LOG
        return not log.is_file() or log.stat().st_size != self._written

    @staticmethod
    def create(path: Path) -> "CaseFolder":
        refuse_if_in_use(path)
        with writing_to(path):
            path.mkdir(parents=True, exist_ok=True)
        folder = CaseFolder(path)
        try:
            refuse_if_in_use(path)  # Another program may have been quicker.
            with writing_to(path):
                (path / FOR_GIT).write_bytes(KEEP_LINE_ENDS)
        except KonsilError:
            folder.release()
            raise
        return folder

    @staticmethod
    def existing(path: Path) -> "CaseFolder":
        read_log(path)
        if (path / _LOCK).is_symlink() or ((path / _LOCK).exists() and not (path / _LOCK).is_file()):
            raise KonsilError(f'"{path / _LOCK}" is a link or a device. A case holds only plain files. Remove it.')
        return CaseFolder(path)

    def continue_after(self, log: StoredLog) -> None:
        self.last_hash = log.last_hash
        self._written = (self.path / LOG).stat().st_size - len(log.torn)
        if log.torn:
            with writing_to(self.path), (self.path / _TORN).open("ab") as file:
                file.write(log.torn + b"\n")

    def append(self, entry: Entry) -> None:
        content, self.last_hash = encoded(entry, self.last_hash)
        self._unwritten += content

    def flush(self) -> None:
        """Returns when the entries are on the disk. What a failed attempt left behind is written over."""
        if self._unwritten:
            with writing_to(self.path), (self.path / LOG).open("ab") as file:
                file.truncate(self._written)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
            self._written += len(self._unwritten)
            self._unwritten.clear()

    def write(self, name: str, content: bytes) -> str:
        """Writes a whole file or nothing, and returns its hash."""
        with self.placing(name) as draft:
            draft.write_bytes(content)
        return sha256(content)

    @contextmanager
    def placing(self, name: str) -> Iterator[Path]:
        with writing_to(target := self.path / name):
            target.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(target) as draft:
            yield draft

    def release(self) -> None:
        self._lock.release()

    def discard(self) -> None:
        """Removes a case that this program began, and in which nobody has decided anything."""
        self.release()
        for name in (KNOWLEDGE, DATA):
            shutil.rmtree(self.path / name, ignore_errors=True)
        for name in (LOG, MODEL, RESULTS, MAPPING, REPORT, CARDS, FOR_GIT, _LOCK):
            (self.path / name).unlink(missing_ok=True)
        if self.path.resolve() != Path.cwd() and not any(self.path.iterdir()):
            self.path.rmdir()
