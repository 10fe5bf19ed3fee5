"""Three routines of BLAS and LAPACK, in place on the lower half of a square matrix that is stored by columns.

scipy's own wrappers stop all other threads while they run, and numpy's copy each matrix twice. So these are called
through scipy's table of functions for compiled code.
"""

import ctypes
from functools import cache
from typing import Any

import numpy as np
from scipy.linalg import cython_blas, cython_lapack  # pyright: ignore[reportAttributeAccessIssue]

from ..progress import beat

_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_address_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def add_products(gram: np.ndarray, rows: np.ndarray) -> None:
    """Adds rowsᵀ·rows."""
    size = len(gram)
    _call(cython_blas, "dsyrk", b"L", b"N", size, len(rows), 1.0, np.asfortranarray(rows.T), size, 1.0, gram, size)


def factorise(matrix: np.ndarray) -> bool:
    """Cholesky's factor. Returns whether there is one."""
    failed = ctypes.c_int()
    _call(cython_lapack, "dpotrf", b"L", len(matrix), matrix, len(matrix), ctypes.byref(failed))
    return not failed.value


def invert(factor: np.ndarray) -> None:
    _call(cython_lapack, "dtrtri", b"L", b"N", len(factor), factor, len(factor), 0)


def _call(library: Any, name: str, *arguments: Any) -> None:
    beat()
    _routine(library, name, len(arguments))(*map(_pointer, arguments))


@cache
def _routine(library: Any, name: str, count: int) -> Any:
    capsule = library.__pyx_capi__[name]
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * count)(_address_of(capsule, _name_of(capsule)))


def _pointer(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        assert value.dtype == float and value.flags.f_contiguous
        return value.ctypes
    if isinstance(value, int | float):
        return ctypes.byref(ctypes.c_int(value) if isinstance(value, int) else ctypes.c_double(value))
    return value
