"""Linear regression: designs, fits, diagnostics, selection and validation. See docs/regression-methods.md."""

from .design import Design, build_design
from .terms import Term

__all__ = ["Design", "Term", "build_design"]
