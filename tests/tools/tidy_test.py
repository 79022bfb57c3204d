"""A unit is skipped only while nothing that it depends on has changed."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "tools/tidy.py"
SETTINGS = "{Checks: '-*,%s', WarningsAsErrors: '*', HeaderFilterRegex: '.*'}"


class Tidy(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.root)
        unit = self.root / "a.cpp"
        unit.write_text('#include "a.hpp"\n')
        entry = {"directory": str(self.root), "file": str(unit), "command": f"g++ -o a.o -c {unit}"}
        (self.root / "compile_commands.json").write_text(json.dumps([entry]))

    def passes(self, header, check="modernize-use-nullptr"):
        (self.root / "a.hpp").write_text(header)
        (self.root / ".clang-tidy").write_text(SETTINGS % check)
        command = [sys.executable, SCRIPT, ".", "marks"]
        return subprocess.run(command, cwd=self.root, capture_output=True).returncode == 0

    def test_a_change_to_a_comment_in_a_header_counts(self):
        self.assertTrue(self.passes("int* p = 0;  // NOLINT"))
        self.assertFalse(self.passes("int* p = 0;"))
        self.assertFalse(self.passes("int* p = 0;"))

    def test_a_change_to_the_settings_counts(self):
        self.assertTrue(self.passes("int* p = 0;", "modernize-use-using"))
        self.assertFalse(self.passes("int* p = 0;"))

    def test_a_unit_that_passed_is_not_checked_again(self):
        self.assertTrue(self.passes(""))
        (mark,) = (self.root / "marks").iterdir()
        made = mark.stat().st_mtime_ns
        self.assertTrue(self.passes(""))
        self.assertEqual(mark.stat().st_mtime_ns, made)


if __name__ == "__main__":
    unittest.main()
