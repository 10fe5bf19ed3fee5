"""Builds the wheel from what git tracks, installs it outside the checkout, and runs every demo and the server."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import urllib.parse
import urllib.request
import venv
import zipfile
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = tuple(f"{folder}/" for folder in SETTINGS["tool"]["setuptools"]["package-dir"].values())
# Windows would read and write such text in a code page.
NO_DEFAULT_ENCODING = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}


def run(*command: str | Path, folder: Path) -> bytes:
    ran = subprocess.run(command, cwd=folder, env=os.environ | NO_DEFAULT_ENCODING, capture_output=True, check=False)
    warnings = [line for line in ran.stderr.splitlines() if b"EncodingWarning" in line]
    if ran.returncode or any(f"{os.sep}konsil{os.sep}".encode() in line for line in warnings):
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{(ran.stdout + ran.stderr).decode(errors='replace')}")
    return ran.stdout


def built_wheel(place: Path) -> Path:
    """It is built in a copy, so that nothing left by an earlier build gets into it."""
    tracked = run("git", "ls-files", "-z", folder=ROOT).decode().rstrip("\0").split("\0")
    for name in tracked:
        (copy := place / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, copy)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", place / "source", folder=place)
    shutil.rmtree(place / "source")
    (wheel,) = place.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    if odd := held ^ {f"konsil/{name}" for name in tracked if name.startswith(PACKAGES)}:
        sys.exit(f"The wheel and git disagree about these files. See package-data in pyproject.toml.\n{sorted(odd)}")
    return wheel


def installed(wheel: Path, place: Path) -> Path:
    """The `konsil` command, in an environment that has only what the wheel asks for."""
    venv.create(place / "environment", with_pip=True)
    programs = place / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", "--no-compile", wheel, folder=place)
    return programs / "konsil"


def try_demos(konsil: Path, place: Path) -> None:
    for name in yaml.safe_load((ROOT / "knowledge_base/examples/demos.yaml").read_bytes()):
        status = json.loads(run(konsil, "demo", name, "--out", name, "--json", folder=place))["status"]
        run(konsil, "case", "verify", name, folder=place)
        print(f"From the wheel, the demo {name} {status}.", flush=True)
    # These need templates and libraries that no demo does.
    for form in ("docx", "xlsx"):
        run(konsil, "case", "report", "townships", "--out", f"report.{form}", folder=place)
    run(konsil, "case", "export", "townships", "--without-data", "--out", "export.zip", folder=place)
    run(konsil, "kb", "copy", "start", "mine", folder=place)
    run(konsil, "kb", "test", "mine", folder=place)
    run(konsil, "kb", "show", "mine", "--out", "rules.html", folder=place)


def try_pages(konsil: Path, place: Path) -> None:
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
    with subprocess.Popen(
        [konsil, "serve", "--no-open"], cwd=place, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            page = browser.open(server.stdout.readline().strip())
            for address in re.findall(r'(?:href|src)="(/[^"]*)"', page.read().decode()):
                browser.open(urllib.parse.urljoin(page.url, address))
        finally:
            server.terminate()
    print("From the wheel, the first page and all that it links to are served.", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        place = Path(name)
        try_demos(konsil := installed(built_wheel(place), place), place)
        try_pages(konsil, place)
