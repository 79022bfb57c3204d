"""The layer check must be able to fail."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def check(file, included):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder)
        (source / file).parent.mkdir(parents=True)
        (source / "gridproof").mkdir(exist_ok=True)
        shutil.copy(ROOT / "src/gridproof/CMakeLists.txt", source / "gridproof")
        (source / file).write_text(f"#include {included}\n")
        command = [sys.executable, ROOT / "tools/check_layers.py", source]
        return subprocess.run(command, capture_output=True, check=False).returncode


class LayerCheck(unittest.TestCase):
    def test_allows_includes_downwards(self):
        for file, included in [
            ("gridproof/model/a.cpp", '"gridproof/base/b.hpp"'),
            ("gridproof/app/a.cpp", '"gridproof/tools/audit/b.hpp"'),
            ("gridproof/compat/a.hpp", '"gridproof/app/b.hpp"'),
            ("gridproof/kinds/mayan/a.cpp", '"gridproof/kinds/mayan/b.hpp"'),
            ("cli/a.cpp", '"gridproof/kinds/all.hpp"'),
            ("gridproof/base/a.cpp", "<vector>"),
        ]:
            self.assertEqual(check(file, included), 0, (file, included))

    def test_refuses_the_rest(self):
        for file, included in [
            ("gridproof/base/a.cpp", '"gridproof/search/b.hpp"'),
            ("gridproof/base/a.cpp", "<gridproof/search/b.hpp>"),
            ("gridproof/base/a.cpp", '"../search/b.hpp"'),
            ("gridproof/scene/a.hpp", '"gridproof/search/b.hpp"'),
            ("gridproof/tools/audit/a.cpp", '"gridproof/kit/b.hpp"'),
            ("gridproof/kinds/mayan/a.cpp", '"gridproof/tools/audit/b.hpp"'),
            ("gridproof/app/a.cpp", '"gridproof/api/b.hpp"'),
            ("gridproof/app/a.cpp", '"gridproof/compat/b.hpp"'),
            ("gridproof/api/a.cpp", '"cli/b.hpp"'),
            ("gridproof/kinds/mayan/a.cpp", '"gridproof/kinds/escape/b.hpp"'),
            ("gridproof/kinds/mayan/a.cpp", '"gridproof/kinds/all.hpp"'),
            ("cli/a.cpp", '"gridproof/kinds/mayan/rules.hpp"'),
        ]:
            self.assertEqual(check(file, included), 1, (file, included))


if __name__ == "__main__":
    unittest.main()
