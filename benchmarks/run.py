"""Runs all the benchmarks, or those named, and prints their figures beside the targets. Keep the computer idle."""

import argparse
import os
import platform
import re
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "speed.md"
PART = re.compile(r"(<!-- figures: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):  # Linux tells its name only here.
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "pandas", "numba", "scikit-learn"))
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}. Python {platform.python_version()}, {libraries}."


def output_of(name: str) -> str | None:
    """Each script has a process of its own, so that none is slowed by what another left. None if it fails."""
    print(f"\n## {name}.py", flush=True)
    lines, environment = [], os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    call = [sys.executable, HERE / f"{name}.py"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as script:
        for line in script.stdout or ():
            print(line, end="", flush=True)
            lines.append(line)
    printed = re.sub(r"\n\[\w+\] .*\n", "", "".join(lines))  # CLIPS prints notes such as "[ENVRNMNT8] ..." among them.
    return None if script.returncode else printed.strip()


def main() -> None:
    page = PAGE.read_text(encoding="utf-8")
    known = [name for _, name, _ in PART.findall(page) if name != "hardware"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--write", action="store_true", help="also put the figures into docs/speed.md")
    options, began = parser.parse_args(), time.perf_counter()
    print(machine := hardware())
    found = {"hardware": machine} | {name: output_of(name) for name in options.names or known}
    if options.write:
        page = PART.sub(lambda part: f"{part[1]}\n{new}\n\n{part[3]}" if (new := found.get(part[2])) else part[0], page)
        PAGE.write_text(page, encoding="utf-8")
    print(f"\nThe run took {(time.perf_counter() - began) / 60:.1f} minutes. Bold marks a missed target.")
    if failed := [name for name, output in found.items() if output is None]:
        sys.exit(f"These failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
