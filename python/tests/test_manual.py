import doctest
import re
from pathlib import Path

from mypy import stubtest

import gridproof


def test_the_manuals_examples_print_what_it_shows(tmp_path, monkeypatch):
    page = Path("docs/python.md").read_text()
    (tmp_path / "examples").symlink_to(Path("examples").resolve())
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted > 20) == (0, True)


def test_the_packages_own_example():
    assert doctest.testmod(gridproof) == (0, 3)


def test_the_stub_matches_the_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = stubtest.parse_options(["gridproof._core", "--concise", "--ignore-disjoint-bases"])
    assert stubtest.test_stubs(options) == 0
