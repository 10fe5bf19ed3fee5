"""The threads that the arithmetic uses. Several consultations may run at once in one process."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ContextDecorator, ExitStack
from functools import cached_property
from threading import Event, Lock
from typing import Any, TypeVar

from .progress import beat, report, watching

Item = TypeVar("Item")

_SECONDS_TO_WAIT = 0.1
_MOST_JOBS = 8


class _OneBlasThread(ContextDecorator):
    """BLAS threads gain little on narrow matrices, and wait for each other on a busy computer.

    The limit holds for the whole process, so the first job to come sets it, and the last to leave lifts it.
    """

    def __init__(self) -> None:
        self._lock, self._jobs, self._limit = Lock(), 0, ExitStack()

    @cached_property
    def _pools(self) -> Any:
        import scipy.linalg  # noqa: F401  (it brings a BLAS of its own, which must be found too)
        from threadpoolctl import ThreadpoolController

        return ThreadpoolController()

    def __enter__(self) -> None:
        with self._lock:
            if not self._jobs:
                self._limit.enter_context(self._pools.limit(limits=1, user_api="blas"))
            self._jobs += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                self._limit.close()


one_thread = _OneBlasThread()


def in_threads(work: Callable[[Item], object], items: Sequence[Item], text: str, jobs: int | None = None) -> None:
    """Does the work for each item. `text` tells the progress, from the fields `done` and `total`.

    Only the calling thread speaks to the watcher. If it is interrupted, the others stop at their next beat.
    """
    from joblib import Parallel, cpu_count, delayed

    stop, done, jobs = Event(), [], min(jobs or min(cpu_count(), _MOST_JOBS), len(items))

    def news() -> str:
        return text.format(done=len(done), total=len(items))

    def heed(_: str = "") -> None:
        if stop.is_set():
            raise CancelledError

    def run(item: Item) -> None:
        heed()
        with watching(heed):
            done.append(work(item))

    report(news())
    if jobs < 2:
        for item in items:
            done.append(work(item))
            beat(news())
        return
    with ThreadPoolExecutor(1) as aside:
        ending = aside.submit(Parallel(jobs, backend="threading"), map(delayed(run), items))
        try:
            while wait([ending], _SECONDS_TO_WAIT).not_done:
                beat(news())
        finally:
            stop.set()
    ending.result()
