"""The plans on offer: the built-in ones, those that the user named, and those in the working folder."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...expert.knowledge.library import MAIN_FILE, START, built_in_plans, find_plan
from ...models.errors import KonsilError

_SHELVES = (Path(), Path("plans"))
_HAS_HEADER = re.compile(rb"^plan:", re.MULTILINE)
_BYTES_SEARCHED = 1_000_000


@dataclass(frozen=True)
class Offer:
    id: str
    reference: str  # for `load_plan`
    name: str  # by which its cases know it
    title: str
    about: str
    is_own: bool
    fault: str | None = None


def id_of(path: Path) -> str:
    """What a request calls a folder or a file. It cannot be turned back into a path."""
    return hashlib.sha256(str(path.absolute()).encode(errors="replace")).hexdigest()[:12]


def offers(named: list[Path]) -> dict[str, Offer]:
    """The folders are looked at anew each time, so a plan that was just written or changed is there."""
    own = dict.fromkeys(path.absolute() for path in (*named, *_found()))
    first = [str(referral["plan"]) for referral in find_plan(START).tree["next"].values()]
    found = [_offer(name, name, False) for name in dict.fromkeys([*first, *built_in_plans()])]
    return {offer.id: offer for offer in (*found, *(_offer(id_of(path), str(path), True) for path in own))}


def _found() -> Iterator[Path]:
    for shelf in _SHELVES:
        if (shelf / MAIN_FILE).is_file():
            yield shelf
            continue
        yield from sorted(path.parent for path in shelf.glob(f"*/{MAIN_FILE}"))
        for path in sorted(shelf.glob("*.y*ml")):
            with suppress(OSError), path.open("rb") as file:
                yield from [path] if _HAS_HEADER.search(file.read(_BYTES_SEARCHED)) else []


def _offer(id_: str, reference: str, is_own: bool) -> Offer:
    name = Path(reference).stem
    try:
        tree = find_plan(reference).tree
    except KonsilError as error:
        return Offer(id_, reference, name, name, "", is_own, fault=str(error))
    header = tree["plan"] if isinstance(tree.get("plan"), dict) else {}
    name, title, about = (str(header.get(key, own)) for key, own in (("name", name), ("title", name), ("about", "")))
    return Offer(id_, reference, name, title, about, is_own)


def titles_in(offered: dict[str, Offer]) -> dict[str, str]:
    return {offer.name: offer.title for offer in reversed(offered.values())}
