"""Registers the regression actions, and runs each on one thread."""

from collections.abc import Callable
from typing import Any, TypeVar

from ....models.threads import one_thread
from .. import registry

_Function = TypeVar("_Function", bound=Callable[..., Any])


def action(name: str) -> Callable[[_Function], _Function]:
    return lambda function: registry.action(name)(one_thread(function))
