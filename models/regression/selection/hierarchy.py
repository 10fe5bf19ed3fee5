"""Subsets in which a square or an interaction comes only together with the terms that it is made from."""

from collections.abc import Iterable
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
    for term in reversed(design.terms):  # A term comes after its parents.
        if term.name in wanted:
            wanted.update(term.parents)
    return tuple(name for name in design.names if name in wanted)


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
    subsets = {with_parents(design, terms) for search in found for terms in search.terms}
    members = np.array([term_mask(design, terms) for terms in sorted(subsets) if len(terms) <= largest])
    proven = complete and all(search.proven for search in found)
    return sorted_subsets(design, members, found[0].by, proven, sum(search.work for search in found), best)
