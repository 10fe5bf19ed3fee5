"""What the body of each kind of entry must hold. Anyone can compute the hashes, so they prove nothing about that.

A shape is a type, the allowed values, a list of one shape, `{str: shape}` for any keys, or a mapping in which
"key?" may be absent.
"""

from typing import Any

_FILES = {str: str}
_EVIDENCE = {"read?": dict, "uses?": [str], "about?": str, "source?": str}
_STEP = {"name": str, "item?": str, "sample?": str, "round?": int, "stage?": str, "reason?": str, **_EVIDENCE}
_VALUE = _STEP | {
    "value": object,
    "unit?": str,
    "passed?": str,
    "check?": str,
    "inputs?": dict,
    "columns?": dict,
    "unknown_because?": [str],
    "findings?": [{"level": ("note", "caution", "blocker", "not confirmed"), "text": str, "advice?": str}],
    "rules?": [{"rule": str, "holds": bool | str, **_EVIDENCE}],
}
_BY = ("person", "given", "recommendation", "assumed")
_ANSWER = _VALUE | {"question": str, "meaning": str, "by": _BY, "because?": str}
_OVERRULING = _STEP | {"was": str, "by": _BY, "reason": str}
_MODE = ("full", "quick", "defaults", "batch")
_STATUS = ("concluded", "stopped")
_REVISES = {"case": str, "fingerprint?": str, "changed?": [str], "reason?": str}
_TRIAL = {"changes": [str], "result": str}

SHAPES: dict[str, Any] = {
    "opened": {
        "plan": str,
        "title": str,
        "date": str,
        "mode": _MODE,
        "seed": range(2**64),
        "answers?": dict,
        "user?": str,
    }
    | {"files?": _FILES, "versions?": {str: str}, "revises?": _REVISES}
    | {"kept_answers?": [_ANSWER], "kept_overrulings?": [_OVERRULING]},
    "resumed": {"mode?": _MODE, "answers?": dict},
    "mode": {"mode": _MODE},
    "data": {"file": str, "rows": int, "columns": int, "notes?": [str], "options?": dict, "files?": _FILES},
    "stage": _STEP | {"title": str, "number": int, "of": int},
    **dict.fromkeys(("answer", "checkpoint"), _ANSWER),
    **dict.fromkeys(("parameter", "table", "file", "value", "check"), _VALUE),
    "action": _VALUE | {"action": str},
    "overruling": _OVERRULING,
    "lifted": {"overruling": str},
    "withdrawn": {"entries": [int]},
    "output": {"file": str, "sha256": str},
    "outcome": {"status": _STATUS, "headline?": str, "conclusions?": {str: object}},
    "seal": {"files?": _FILES, "pages?": _FILES},
    "export": {"withheld": [int], "left_out": [str], "files": _FILES, "stand_ins?": [{"entry": int, "body": dict}]},
    "signoff": {"name": str, "verdict": ("approved", "rejected"), "role?": str, "comment?": str, "report?": str},
    "robustness": {"trials": int, "summary": str, "report?": str, "holding?": [str], "not_varied?": [str]}
    | {
        "hanging?": [{"names": [str], "value": str, "always?": [str], "on": [_TRIAL]}],
        "stopping?": [_TRIAL],
        "failed?": [_TRIAL],
    }
    | {"moving?": [{"name": str, "value": str, "low": str, "high": str, "with": [str]}]}
    | {"tried?": [{"name": str, "values": [str], "was": str, "about?": str}]},
}


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, range):
        return isinstance(value, int) and value in shape
    if isinstance(shape, tuple):
        return value in shape
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return isinstance(value, shape)
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(isinstance(key, str) and fits(part, shape[str]) for key, part in value.items())
    return all(
        fits(value[name], part) if (name := key.rstrip("?")) in value else name != key for key, part in shape.items()
    )
