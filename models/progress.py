"""How long work shows that it is under way, and how it is stopped: the watcher's callback raises.

The watcher belongs to the thread, so deep loops need no callback passed down, and no result keeps an old one.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic

Progress = Callable[[str], None]

_QUIET_SECONDS = 0.5


@dataclass
class _Watcher:
    callback: Progress
    last_call: float
    text: str = "Working"


_watcher: ContextVar[_Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(callback: Progress | None) -> Iterator[None]:
    """Within this block, `callback` hears of the work. With None, whoever watches already goes on."""
    outer = _watcher.get()
    is_same = outer is not None and outer.callback == callback
    token = _watcher.set(_Watcher(callback, monotonic()) if callback and not is_same else outer)
    try:
        yield
    finally:
        _watcher.reset(token)


def report(text: str) -> None:
    """Says what is being done now."""
    if watcher := _watcher.get():
        watcher.text, watcher.last_call = text, monotonic()
        watcher.callback(text)


def beat(text: str | None = None) -> None:
    """For a long loop. If nothing was said for a while, it says this text, or else the last one again."""
    if (watcher := _watcher.get()) and monotonic() - watcher.last_call >= _QUIET_SECONDS:
        report(text or watcher.text)
