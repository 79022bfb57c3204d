#!/usr/bin/env python3
"""Fail on an include against the layer order, which src/gridproof/CMakeLists.txt declares."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYER = re.compile(r"^gridproof_layer\((\w+)(?: BY_FOLDER)?(?: ABOVE ([a-z_ ]+))?", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')
# compat/ keeps released names. It may include anything, and only this include may reach into it.
OLD_MEMBERS_OF_LEVEL = ("gridproof/model/level.hpp", "gridproof/compat/level_members.hpp")


def visible_layers(source: Path) -> dict[str, set[str]]:
    """For each layer, itself and all that lie below it."""
    visible: dict[str, set[str]] = {}
    for name, below in LAYER.findall((source / "gridproof" / "CMakeLists.txt").read_text()):
        visible[name] = {name}.union(*(visible[layer] for layer in below.split()))
    visible["cli"] = {"cli", *visible}
    return visible


def home_of(path: Path) -> tuple[str, str | None]:
    """The layer of a path below src/, and its kind if it belongs to one."""
    parts = path.parts[1:] if path.parts[0] == "gridproof" else path.parts
    return parts[0], parts[1] if parts[0] == "kinds" and len(parts) > 2 else None


def fault(file: Path, included: Path, visible: dict[str, set[str]]) -> str | None:
    if included.parts[0] not in ("gridproof", "cli") or ".." in included.parts:
        return "write includes as whole paths from src/"
    (layer, kind), (other_layer, other_kind) = home_of(file), home_of(included)
    if layer == "compat" or (file.as_posix(), included.as_posix()) == OLD_MEMBERS_OF_LEVEL:
        return None
    if other_layer not in visible.get(layer, set()):
        return f"{layer} must not include {other_layer}"
    if other_layer == "kinds" and other_kind != kind:
        return "nothing may look into a kind, and no kind may look out at the others"
    return None


def faults(source: Path) -> Iterator[str]:
    visible = visible_layers(source)
    for file in sorted(source.rglob("*.[ch]pp")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            match = INCLUDE.match(line)
            if not match or (match[1] == "<" and not match[2].startswith(("gridproof/", "cli/"))):
                continue
            if reason := fault(file.relative_to(source), Path(match[2]), visible):
                yield f"{file}:{number}: {match[2]}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
