"""How Konsil reasons. The public names load on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import assess, consult
    from .tables import read_table

__all__ = ["assess", "consult", "read_table"]
_HOMES = {"assess": ".api", "consult": ".api", "read_table": ".tables"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
