"""Subsets in which a square or an interaction comes only together with the terms that it is made from."""

from collections.abc import Iterable
from itertools import compress
from typing import Any

import numpy as np

from ..design import Design
from .checks import term_mask
from .search import search_subsets
from .subsets import Subsets, sorted_subsets

MAX_SEARCHES = 64


def with_parents(design: Design, names: Iterable[str]) -> tuple[str, ...]:
    """These terms and all that they are made from, in column order."""
    wanted = set(names)
    named = np.array([[name in wanted for name in design.names]], dtype=bool)
    return tuple(compress(design.names, _with_parents(design, design, named)[0]))


def _with_parents(design: Design, part: Design, members: np.ndarray) -> np.ndarray:
    """From a subset x term mask of a part of the design to one of the whole."""
    whole = np.zeros((len(members), len(design.terms)), dtype=bool)
    whole[:, term_mask(design, part.names)] = members
    for at, term in reversed(list(enumerate(design.terms))):  # A term comes after its parents.
        for parent in term.parents:
            whole[:, design.names.index(parent)] |= whole[:, at]
    return whole


def search_hierarchical(design: Design, *, keep: Iterable[str] = (), best: int = 1, **options: Any) -> Subsets:
    """As `search_subsets`, but a term's parents are in each subset that has it, and are free in the others.

    It makes one search for each set of parents that can be needed. With more such sets than MAX_SEARCHES, it
    searches with none of them, with all, and with no rule at all, and the result is not proven.
    """
    kept = frozenset(with_parents(design, keep))
    needs = [frozenset(with_parents(design, term.parents)) for term in design.terms if term.parents]
    if not needs:
        return search_subsets(design, keep=kept, best=best, **options)
    fixed, largest = {kept}, options.get("max_size") or len(design.terms)
    for parents in needs:
        if len(fixed) <= MAX_SEARCHES:
            fixed |= {earlier | parents for earlier in fixed}
    complete = len(fixed) <= MAX_SEARCHES
    found = [] if complete else [search_subsets(design, keep=kept, best=best, **options)]
    for parents in fixed if complete else (kept, kept.union(*needs)):
        allowed = design.select(term.name for term in design.terms if parents.issuperset(term.parents))
        if len(parents) <= largest:
            found.append(search_subsets(allowed, keep=parents, best=best, **options))
    members = np.unique(np.vstack([_with_parents(design, search.design, search.members) for search in found]), axis=0)
    members = members[members.sum(axis=1) <= largest]
    proven = complete and all(search.proven for search in found)
    return sorted_subsets(design, members, found[0].by, proven, sum(search.work for search in found), best)
