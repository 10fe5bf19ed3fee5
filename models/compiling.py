"""How numba compiles the kernels of the searches. Importing this module starts numba.

Its cache notices a change only in the file of an `entry` function. After changing any other, delete __pycache__.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import numba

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
        compiled.enable_caching()
    return compiled
