import ast
import doctest
import re
from pathlib import Path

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


def test_the_stub_has_the_names_of_the_module():
    def public(names):
        return {name for name in names if not name.startswith("_")}

    def compare(node, thing):
        members = {each.name: each for each in node.body if hasattr(each, "name")}
        fields = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
        assert public([*members, *fields]) == public(dir(thing))
        for name, member in members.items():
            if isinstance(member, ast.ClassDef):
                compare(member, getattr(thing, name))

    stub = Path(gridproof.__file__).with_name("_core.pyi")
    compare(ast.parse(stub.read_text()), gridproof._core)
