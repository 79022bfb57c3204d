import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def command():
    """Runs the command with --json, and returns its objects."""

    def run(*words):
        line = [ROOT / "build/release/gridproof", *map(str, words), "--json"]
        output = subprocess.run(line, capture_output=True, check=False).stdout
        return [json.loads(each) for each in output.splitlines()]

    return run
