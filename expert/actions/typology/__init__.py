"""Typology as actions. They turn a table into presences and hand results to a plan, and judge nothing."""

from . import describing, features, saving, searching, sheets

__all__ = ["describing", "features", "saving", "searching", "sheets"]
