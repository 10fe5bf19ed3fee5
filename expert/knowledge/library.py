"""Finds a plan's files, and those of the plans that it extends or consults."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from ... import knowledge_base
from ...models.errors import KonsilError, suggestion
from .documents import MAX_MODEL_BYTES, parse_document, read_text
from .extending import extended, joined
from .places import KnowledgeError, Map, Text

BUILT_IN = Path(knowledge_base.__file__).parent / "plans"
STEPS = BUILT_IN.with_name("steps")  # the plans behind the one-step commands
START = "start"  # the plan that finds the right plan
MAIN_FILE = "plan.yaml"
ATTACHED = "files"  # the folder, beside a plan, of the files that it reads
TESTS = "tests"  # and that of its worked cases
MAX_LINKS = 10  # plans that use plans that use plans
MAX_PLANS = 100  # in all, each counted as often as it is used


def built_in_plans(shelf: Path = BUILT_IN) -> list[str]:
    return sorted(path.parent.name for path in shelf.glob(f"*/{MAIN_FILE}"))


@dataclass(frozen=True)
class PlanFiles:
    """The text of a plan as it stood when it was read. Equal text gives an equal object."""

    texts: tuple[tuple[Path, str], ...]
    links: tuple[tuple[str, "PlanFiles"], ...]
    attached: tuple[tuple[str, str], ...]  # the name and text of each file that a variable reads

    def attachment(self, name: str) -> str:
        """A plan's own file goes before that of the plan it extends."""
        return next(text for plan in self.lineage() for called, text in plan.attached if called == name)

    @cached_property
    def tree(self) -> Map:
        own = self.own_tree
        base = _base_of(own)
        return own if base is None else extended(dict(self.links)[base].tree, own)

    @property
    def own_tree(self) -> Map:
        """Without the plan that it extends."""
        return _own_tree(self.texts)

    def lineage(self) -> Iterator["PlanFiles"]:
        """This plan, the one that it extends, and so on."""
        yield self
        if (base := _base_of(self.own_tree)) is not None:
            yield from dict(self.links)[base].lineage()

    @property
    def test_folder(self) -> Path:
        return self.texts[0][0].parent / TESTS

    def test_files(self) -> list[Path]:
        return sorted(path for path in self.test_folder.glob("*.y*ml") if path.name[0] != ".")

    def with_links(self, folder: str = "") -> Iterator[tuple[str, "PlanFiles"]]:
        """This plan and each that it uses, with its place in a folder that needs nothing outside it."""
        yield folder, self
        for reference, linked in self.links:
            yield from linked.with_links(f"{folder}{_inner_folder(reference)}/")

    def own_files(self) -> Iterator[tuple[str, str]]:
        for position, (path, text) in enumerate(self.texts):
            yield (path.name if position else MAIN_FILE), text
        yield from ((f"{ATTACHED}/{name}", text) for name, text in self.attached)

    def all_files(self) -> Iterator[tuple[str, str]]:
        """Relative path and text of every file of a folder that needs nothing outside it."""
        return ((folder + name, text) for folder, plan in self.with_links() for name, text in plan.own_files())


def find_plan(reference: str | Path, *, confined: bool = False) -> PlanFiles:
    """A built-in name, a folder or one file. A `confined` plan may use only plans inside its own folder."""
    return _gather(_locate(str(reference), Path()), confined, 0)


def locate_next(reference: Text) -> Path:
    """A plan that another names under `next`. A path starts from the file that names it."""
    try:
        return _locate(reference.strip(), Path(reference.place.file).parent)
    except KonsilError as error:
        raise KnowledgeError(reference.place, str(error)) from None


def _locate(reference: str, folder: Path) -> Path:
    if reference in built_in_plans():
        return BUILT_IN / reference
    if reference in built_in_plans(STEPS) and not (folder / reference).exists():
        return STEPS / reference
    path = folder / reference
    if path.name == MAIN_FILE and path.is_file():
        return path.parent
    if (path / MAIN_FILE).is_file() or (path.is_file() and path.suffix.lower() in (".yaml", ".yml")):
        return path
    if path.is_dir():
        raise KonsilError(f'The folder "{reference}" has no {MAIN_FILE}, so it is not a plan.')
    raise KonsilError(f'There is no plan "{reference}". {suggestion(reference, built_in_plans())}')


def _gather(location: Path, confined: bool, depth: int) -> PlanFiles:
    folder, paths = location.parent, [location]
    if location.is_dir():
        others = (path for path in location.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
        folder = location
        others = sorted(others, key=str)  # Windows would sort paths in another order.
        paths = [location / MAIN_FILE, *(p for p in others if p.name.lower() != MAIN_FILE and p.name[0] != ".")]
    texts = tuple((path, read_text(path)) for path in paths)
    links: dict[str, PlanFiles] = {}
    for reference in _references(_own_tree(texts)):
        if depth >= MAX_LINKS:
            raise KnowledgeError(reference.place, "These plans use each other in a circle. Remove one link.")
        target = folder / _inner_folder(reference)
        if not (confined or target.is_dir()):
            try:
                target = _locate(reference, folder)
            except KonsilError as error:
                raise KnowledgeError(reference.place, str(error)) from None
        if reference not in links:
            links[str(reference)] = _gather(target, confined, depth + 1)
        if sum(1 for linked in links.values() for _ in linked.with_links()) > MAX_PLANS:
            raise KnowledgeError(reference.place, f"This plan uses over {MAX_PLANS} other plans. Use fewer.")
    attached = {str(name): _attached(folder, name) for name in _named(_own_tree(texts), "file")}
    return PlanFiles(texts, tuple(links.items()), tuple(attached.items()))


def _attached(folder: Path, name: Text) -> str:
    path = folder / ATTACHED / name
    if not (re.fullmatch(r"\w[\w. -]*", name) and path.is_file()) or path.is_symlink():
        raise KnowledgeError(name.place, f'Put the file in the folder "{ATTACHED}" beside the plan, and name it here.')
    return read_text(path, MAX_MODEL_BYTES)


def _inner_folder(reference: str) -> str:
    is_plain = re.fullmatch(r"[a-z0-9-]+", reference)
    return f"uses/{reference if is_plain else hashlib.sha256(reference.encode()).hexdigest()[:12]}"


@lru_cache(maxsize=32)
def _own_tree(texts: tuple[tuple[Path, str], ...]) -> Map:
    return joined(parse_document(text, str(path)) for path, text in texts)


def _base_of(tree: Map) -> Text | None:
    header = tree.get("plan")
    return header["extends"] if isinstance(header, Map) and isinstance(header.get("extends"), Text) else None


def _references(tree: Map) -> Iterator[Text]:
    if (base := _base_of(tree)) is not None:
        yield base
    yield from _named(tree, "consult")


def _named(tree: Map, key: str) -> Iterator[Text]:
    variables = tree.get("variables")
    for variable in variables.values() if isinstance(variables, Map) else ():
        if isinstance(variable, Map) and isinstance(variable.get(key), Text):
            yield variable[key]
