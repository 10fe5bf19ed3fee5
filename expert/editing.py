"""A copy of a plan to edit, and the JSON Schemas with which an editor completes and checks its files."""

import json
from pathlib import Path
from typing import Any

from ..models.errors import KonsilError
from .cases.folder import refuse_if_in_use, writing_to
from .knowledge import schema
from .knowledge.documents import parse_document, read_text
from .knowledge.library import ATTACHED, TESTS, PlanFiles
from .knowledge.types import NAMED_TYPES
from .worked_cases import CaseFile

PLAN_SCHEMA, TESTS_SCHEMA = "plan.schema.json", "tests.schema.json"
_POINTER = "# yaml-language-server: $schema="
_HELP = Path(__file__).with_name("editing.yaml")
_MATCHED_BY_ID = ("Rule", "Stage", "Section")
_SCALAR = ["string", "number", "boolean"]  # An editor takes 5 for a number; Konsil reads it as its variable says.


def json_schema(*, of_tests: bool = False) -> dict[str, Any]:
    """One file holds only a part of a plan, and an extending plan only what differs. So only ids are required."""
    whole = _lenient((CaseFile if of_tests else schema.Document).model_json_schema())
    help_, top = parse_document(read_text(_HELP), str(_HELP)), "CaseFile" if of_tests else "Document"
    for name, shape in (*whole["$defs"].items(), (top, whole)):
        keys = shape["properties"]
        if name in _MATCHED_BY_ID:
            keys |= {"remove": {"type": "boolean"}, "before": {"type": _SCALAR}}
        if "type" in keys:
            keys["type"]["examples"] = list(NAMED_TYPES)
        for key, field in keys.items():
            if text := help_.get(name, {}).get(key) or help_["any"].get(key):
                field.setdefault("description", str(text))
        shape["required"] = ["id"] if name in (*_MATCHED_BY_ID, "WorkedCase") else []
    title = "Worked cases of a Konsil plan" if of_tests else "A file of a Konsil plan"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **whole}


def _lenient(node: Any) -> Any:
    """Any text may look like a number, and `null` removes any key."""
    if isinstance(node, list):
        return list(map(_lenient, node))
    if not isinstance(node, dict):
        return node
    named = {
        key: {n: _lenient(part) for n, part in node[key].items()} for key in ("properties", "$defs") if key in node
    }
    node = {key: _lenient(part) for key, part in node.items() if key not in ("title", "default", *named)} | named
    if len(options := node.get("anyOf", ())) == 2 and options[1] == {"type": "null"}:
        node = {key: part for key, part in node.items() if key != "anyOf"} | options[0]
    if (kind := node.get("type")) and isinstance(kind, str) and kind != "null":
        node["type"] = [*(_SCALAR if kind == "string" else [kind]), "null"]
    return node


def copy_plan(files: PlanFiles, folder: Path) -> list[str]:
    """The copy has the plan's tests, and needs nothing outside its folder. Gives the names of its files."""
    contents: dict[str, bytes] = {}
    for inner, plan in files.with_links():
        for name, text in plan.own_files():
            is_plan = not name.startswith(f"{ATTACHED}/")
            contents[inner + name] = _pointing(text, inner + name, PLAN_SCHEMA) if is_plan else text.encode()
        for path in _test_material(plan):
            name = f"{inner}{TESTS}/{path.name}"
            contents[name] = (
                _pointing(read_text(path), name, TESTS_SCHEMA) if path in plan.test_files() else _bytes(path)
            )
    for name, of_tests in ((PLAN_SCHEMA, False), (TESTS_SCHEMA, True)):
        contents[name] = json.dumps(json_schema(of_tests=of_tests), indent=1).encode()
    refuse_if_in_use(folder)
    with writing_to(folder):
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return list(contents)


def _test_material(plan: PlanFiles) -> list[Path]:
    paths = sorted(plan.test_folder.glob("*")) if plan.test_files() else []
    return [path for path in paths if path.is_file() and path.name[0] != "."]


def _bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise KonsilError(f"{path} cannot be read: {error.strerror}.") from None


def _pointing(text: str, name: str, schema_name: str) -> bytes:
    rest = text.partition("\n")[2] if text.startswith(_POINTER) else text
    return f"{_POINTER}{'../' * name.count('/') or './'}{schema_name}\n{rest}".encode()
