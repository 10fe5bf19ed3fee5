"""How things in a case are named: `outer/inner/name.item@round`, where only `name` is always there.

Each `outer/` is a variable that consults another plan. It has an `@round` of its own after the first round.
"""

import re
from collections.abc import Iterator

_PREFIX = re.compile(r"(?:[^./]*/)*")
_OUTER_ROUND = re.compile(r"@(\d+)/")


def round_key(name: str, round_: int) -> str:
    return name if round_ == 1 else f"{name}@{round_}"


def prefix_of(address: str) -> str:
    """The path to the plan that it belongs to; empty for the case's own plan."""
    return _PREFIX.findall(address)[0]


def in_any_round(address: str) -> str:
    prefix = prefix_of(address)
    return _OUTER_ROUND.sub("/", prefix) + address.removeprefix(prefix)


def back_through_rounds(address: str) -> Iterator[str]:
    """The address, and then what it was in the earlier rounds of the plans that consult its plan."""
    found = _OUTER_ROUND.search(prefix_of(address))
    if found is None:
        yield address
        return
    for round_ in range(int(found[1]), 0, -1):
        for rest in back_through_rounds(address[found.end() :]):
            yield f"{round_key(address[: found.start()], round_)}/{rest}"
