#!/usr/bin/env python3
"""Run clang-tidy on the units of a build that a change can affect.

A unit that passes leaves a mark, named by a digest of all that the result depends on: the tool, its
settings, the compiler's flags, and every file that the unit includes. A marked unit is skipped.
"""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-19"


def output_of(command: list[str], folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass
class Unit:
    file: Path
    folder: Path
    flags: list[str]  # the compiler first, and no output file

    @staticmethod
    def from_entry(entry: dict[str, str]) -> "Unit":
        words = shlex.split(entry["command"])
        at = words.index("-o")
        return Unit(Path(entry["file"]), Path(entry["directory"]), words[:at] + words[at + 2:])

    def inputs(self) -> list[Path]:
        rule = output_of([*self.flags, "-M"], self.folder).replace("\\\n", " ")
        return [self.folder / name for name in shlex.split(rule)[1:]]


def digest_of(unit: Unit, settings: str, root: Path) -> str:
    """It leaves out where the checkout is, so that all checkouts share their marks."""
    digest = hashlib.sha256()
    command = shlex.join([settings, *unit.flags]).encode()
    for part in [command, *map(Path.read_bytes, unit.inputs())]:
        digest.update(hashlib.sha256(part.replace(bytes(root), b"")).digest())
    return digest.hexdigest()


def check(unit: Unit, options: argparse.Namespace, settings: str) -> bool:
    root = Path.cwd()
    # The analyser follows paths through the product. In a test it would spend its budget on macros.
    checks = "" if "src" in unit.file.relative_to(root).parts else "-clang-analyzer-*"
    mark = options.marks / digest_of(unit, settings + checks, root)
    if mark.exists() and not options.all:
        return True
    command = [TIDY, "-p", options.build, "--quiet", f"--checks={checks}", str(unit.file)]
    result = subprocess.run(command, check=False, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout + result.stderr, end="", flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("marks", type=Path, help="the folder for the marks")
    parser.add_argument("--all", action="store_true", help="check the marked units too")
    parser.add_argument("names", nargs="*", default=[""], help="parts of the paths to check")
    options = parser.parse_intermixed_args()

    options.marks.mkdir(parents=True, exist_ok=True)
    entries = json.loads((options.build / "compile_commands.json").read_text())
    units = [Unit.from_entry(entry) for entry in entries]
    units = [unit for unit in units if any(name in str(unit.file) for name in options.names)]
    if not units:
        parser.error("no unit has such a name")
    # The units with the most sources go first, so that no core is left with a long one at the end.
    units.sort(key=lambda unit: -unit.file.read_text().count(".cpp"))
    settings = output_of([TIDY, "--version"]).splitlines()[0] + Path(".clang-tidy").read_text()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, options, settings), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
