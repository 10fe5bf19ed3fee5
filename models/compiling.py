"""How numba compiles the kernels of the searches. Importing this module starts numba."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys

from .progress import beat, report

FIRST_TIME = "Preparing the search. After installing, this takes some seconds, but only once."

# Nothing in a kernel allocates, so _nrt=False can switch off the counting of references to arrays.
_compile: Any = partial(
    cast(Any, numba.njit),
    _nrt=False,
    error_model="numpy",
    fastmath={"reassoc", "contract", "nsz"},
    no_cfunc_wrapper=True,
)


def inner(function: Callable[..., Any], **options: Any) -> Any:
    """A function that only compiled code calls."""
    return _compile(function, no_cpython_wrapper=True, **options)


def entry(function: Callable[..., Any], **options: Any) -> Any:
    """A function that Python calls. It is kept on disk, and lets other threads run."""
    compiled = _compile(function, nogil=True, **options)
    with suppress(RuntimeError):  # neither the install folder nor the user's cache folder can be written to
        compiled._cache = _Cache(function)
    return compiled


class _Cache(FunctionCache):
    """numba's own gives up on a damaged file, a full disk, or a path too long for Windows. This one compiles."""

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        """numba would notice a change only in the function's own file, and so keep old code after an upgrade."""
        sources = sorted(Path(self._py_func.__code__.co_filename).parent.glob("*.py"))
        return *super()._index_key(sig, codegen), sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """numba would first load all that its compiler needs, which takes half a second."""
        rtsys.initialize(target_context)
        try:
            loaded = self._load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            loaded = None
            with suppress(OSError):
                self.flush()
        if loaded is None:
            report(FIRST_TIME)
        return loaded

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


class _Pulse(event.Listener):
    """Compiling can be stopped between any two of its passes."""

    def on_start(self, event: Any) -> None:
        beat(FIRST_TIME)

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:run_pass", _Pulse())
