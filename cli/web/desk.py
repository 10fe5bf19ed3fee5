"""Something that a person works on in the browser. It does one job at a time, away from the requests."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...models.errors import KonsilError
from ...models.progress import Progress

OWN_FAULT = "Konsil met a fault of its own. Your answers are saved. The window where Konsil runs shows the details."
CANCELLED = "You stopped the work."


class Cancelled(BaseException):
    """Not an `Exception`, so that no action takes it for a failure of its own."""


@dataclass(frozen=True)
class Notice:
    """Shown once, on the next page."""

    text: str
    is_problem: bool = True
    page: str | None = None  # where it belongs
    typed: Mapping[str, Any] = field(default_factory=dict)  # the form that was refused, so that nothing is typed twice


@dataclass(eq=False)
class Job:
    title: str
    text: str = ""
    is_cancelled: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    began: float = field(default_factory=time.monotonic)
    done: threading.Event = field(default_factory=threading.Event)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.began

    def progress(self, text: str) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.text = text


@dataclass
class _Turns:
    lock: threading.Lock = field(default_factory=threading.Lock)
    job: Job | None = None


class Desk:
    """A request holds `lock`, and touches nothing else here while the desk `is_busy`."""

    def __init__(self, id_: str, beside: "Desk | None" = None) -> None:
        """A desk that works on the things of one `beside` it shares that one's lock and job."""
        self.id = id_
        self._turns: _Turns = beside._turns if beside else _Turns()
        self.lock = self._turns.lock
        self.used = 0.0  # when a page last showed it
        self.notice: Notice | None = None
        self.last_form: tuple[object, str] | None = None  # and where it led, until a page is shown

    @property
    def job(self) -> Job | None:
        return self._turns.job

    @property
    def is_busy(self) -> bool:
        return self.job is not None and not self.job.done.is_set()

    def begin(self, title: str, work: Callable[[Progress], object], refusal: Callable[[str], Notice] = Notice) -> None:
        job = self._turns.job = Job(title)

        def run() -> None:
            try:
                work(job.progress)
            except Cancelled:
                self.notice = refusal(CANCELLED)
            except KonsilError as error:
                self.notice = refusal(str(error))
            except Exception:
                logging.getLogger("konsil").exception(title)
                self.notice = refusal(OWN_FAULT)
            finally:
                job.done.set()

        threading.Thread(target=run, daemon=True).start()

    def put_away(self) -> None:
        """Frees whatever can be had again from the disk."""
