"""Registers the regression actions, and runs each on one thread."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from .. import registry

_Function = TypeVar("_Function", bound=Callable[..., Any])
_pools = functools.cache(ThreadpoolController)


def action(name: str) -> Callable[[_Function], _Function]:
    """The matrices are narrow, so more threads gain nothing. On a busy computer they wait for each other."""

    def register(function: _Function) -> _Function:
        @functools.wraps(function)
        def on_one_thread(**inputs: Any) -> Any:
            with _pools().limit(limits=1, user_api="blas"):
                return function(**inputs)

        registry.action(name)(on_one_thread)
        return function

    return register
