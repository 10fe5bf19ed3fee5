"""Joins the files of one plan, and lays a plan over the one that it extends."""

from collections.abc import Iterable
from typing import Any

from ...models.errors import suggestion
from .documents import add_once
from .places import KnowledgeError, Map, Seq, Text, placed
from .schema import LOCAL_CHANGE

_LISTS_WITH_IDS = ("rules", "stages", "sections")
_REPLACED_WHOLE = ("then", "cells", "recommend", "otherwise", "value")
_ASKING = ("question", "help", "why", "recommend", "because", "essential", "show", "optional", "none", "among")
_ASKING_ONLY = (*_ASKING, "ask_if", "needs_reason", "for_each", "default", "alternatives")
# A variable has one origin and a rule one level, so naming another one drops what belonged to the old.
_EXCLUSIVE = {
    "variables": {
        "question": _ASKING_ONLY,
        "formula": ("formula",),
        "first": ("first",),
        "message": ("message",),
        "run": ("run", "with"),
        "consult": ("consult", "with"),
        "file": ("file",),
        "column": ("column",),
    },
    "rules": {level: (level,) for level in ("note", "caution", "blocker")},
}


def joined(documents: Iterable[Map]) -> Map:
    """One tree from a plan's files. A name may be defined in only one of them."""
    first, *others = documents
    tree = placed(Map(first), first.place)
    for document in others:
        for section, content in document.items():
            known = tree.get(section)
            if isinstance(known, Seq) and isinstance(content, Seq):
                tree[section] = placed(Seq(known + content), known.place)
            elif isinstance(known, Map) and isinstance(content, Map):
                tree[section] = placed(Map(known), known.place)
                for name, definition in content.items():
                    add_once(tree[section], name, definition)
            else:
                add_once(tree, section, content)
    return tree


def extended(base: Map, changes: Map) -> Map:
    return _merged(base, changes, ())


def _merged(base: Any, change: Any, path: tuple[str, ...]) -> Any:
    if isinstance(base, Seq) and isinstance(change, Seq):
        if path[-1] in _LISTS_WITH_IDS and len(path) <= 2:
            return _merged_by_id(base, change, path)
        if path[0] == "tables" and path[-1] == "rows":
            return placed(Seq(base + change), base.place)  # A later row replaces the one with the same key.
    if not (isinstance(base, Map) and isinstance(change, Map)) or (len(path) > 2 and path[-1] in _REPLACED_WHOLE):
        return change
    result = placed(Map(base), change.place)
    if len(path) == 2:
        _drop_outdated(result, change, path[0])
    for key, value in change.items():
        if value is None and key != "value":
            result.pop(key, None)
        else:
            result[key] = _merged(result.get(key), value, (*path, key))
    return result


def _drop_outdated(definition: Map, change: Map, section: str) -> None:
    groups = _EXCLUSIVE.get(section, {})
    if any(kind in change for kind in groups):
        for kind in [kind for kind in groups if kind in definition and kind not in change]:
            for key in groups[kind]:
                definition.pop(key, None)
    if section in ("parameters", "tables") and "source" not in change and change.keys() & {"value", "bands"}:
        # The old source does not stand behind the new number.
        definition[placed(Text("source"), change.place)] = placed(Text(LOCAL_CHANGE), change.place)
    elif section == "tables" and "rows" in change and "source" in definition.keys() - change.keys():
        definition["source"] = placed(Text(f"{definition['source']}, with local changes"), change.place)


def _merged_by_id(base: Seq, changes: Seq, path: tuple[str, ...]) -> Seq:
    if not all(isinstance(item, Map) for item in base):
        return base  # The check of its shape will point at the fault.
    result = placed(Seq(base), base.place)
    seen = Map()

    def position(name: Any) -> int:
        ids = [item.get("id") for item in result]
        if name not in ids:
            place = getattr(name, "place", changes.place)
            raise KnowledgeError(place, f'The extended plan has no "{name}". {suggestion(name, ids)}')
        return ids.index(name)

    for change in changes:
        if not isinstance(change, Map) or not isinstance(name := change.get("id"), Text):
            raise KnowledgeError(getattr(change, "place", changes.place), '"id" is missing. Add a line with "id:".')
        add_once(seen, name, None)
        item = placed(Map(change), change.place)
        before = item.pop("before", None)
        if str(item.pop("remove", "")).lower() in ("true", "yes"):
            del result[position(name)]
            continue
        at = len(result)
        if any(known.get("id") == name for known in result):
            at = position(name)
            item = _merged(result.pop(at), item, (path[-1], name))
        result.insert(at if before is None else position(before), item)
    return result
