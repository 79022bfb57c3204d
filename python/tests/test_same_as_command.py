import shutil
from pathlib import Path

import pytest

import gridproof

EXAMPLES = Path(__file__).parents[2] / "examples"
FILES = sorted(
    f"examples/{path.relative_to(EXAMPLES)}"
    for pattern in ("*.toml", "*.xsb", "*.vxl", "vault.txt", "contest/*.in")
    for path in EXAMPLES.glob(pattern)
)
WITH_MOVES = [file for file in FILES if "road" not in file]
STATES = 200_000


def assert_same(results, objects):
    def timeless(fields):
        return {name: value for name, value in fields.items() if name != "seconds"}

    assert objects
    assert [timeless(each.to_dict()) for each in results] == [timeless(each) for each in objects]


def test_the_examples_have_every_kind():
    assert len({gridproof.load(file).kind for file in FILES}) == 8


@pytest.mark.parametrize("file", FILES)
def test_solve(file, command):
    pack = gridproof.load(file)
    expected = command("solve", file, "--states", STATES)
    assert_same([level.solve(states=STATES) for level in pack], expected)
    assert_same(gridproof.solve_all(pack, states=STATES), expected)


@pytest.mark.parametrize("file", WITH_MOVES)
def test_replay_hint_and_analyse(file, command):
    level = gridproof.load(file)[0]
    moves = level.solve().moves[:1]
    words = " ".join(moves)
    assert_same([level.replay([*moves, "?"])], command("replay", file, "--moves", f"{words} ?"))
    hint = level.start().play(moves).solve()
    assert_same([hint], command("solve", file, "--level", 1, "--after", words))
    analysis = level.analyse(solutions=2, states=STATES)
    flags = ["--level", 1, "--solutions", 2, "--states", STATES]
    assert_same([analysis], command("analyse", file, *flags))


def test_the_options_of_solve(command):
    file = "examples/sokoban.xsb"
    result = gridproof.load(file)[0].solve(metric="pushes")
    assert_same([result], command("solve", file, "--level", 1, "--metric", "pushes"))
    file = "examples/vault.txt"
    line = 1 + next(i for i, text in enumerate(Path(file).read_text().split("\n")) if "->" in text)
    result = gridproof.load(file)[0].solve(avoid_rules=[line], seed=7)
    assert_same([result], command("solve", file, "--level", 1, "--avoid-rule", line, "--seed", 7))


@pytest.mark.parametrize(
    "kind", ["abbott", "escape", "mayan", "road-to-1600", "sokoban", "three-pieces", "vexed"]
)
def test_generate(kind, command):
    made = gridproof.generate(kind, count=2, seed=3)
    assert_same(made, command("generate", kind, "--count", 2, "--seed", 3))
    assert made[0].load().kind == kind


def test_the_options_of_generate(command):
    made = gridproof.generate("sokoban", size=(7, 6), length=range(8, 13), options={"boxes": 2})
    flags = ["--size", "7x6", "--length", "8..12", "--boxes", 2]
    assert_same(made, command("generate", "sokoban", *flags))


@pytest.mark.parametrize("file", ["examples/vault.txt", "examples/abbott.toml"])
def test_vary(file, command):
    made = gridproof.load(file)[0].vary(count=2, locked=[(1, 1)], states=30_000)
    flags = ["--level", 1, "--count", 2, "--lock", "2,2", "--states", 30_000]
    assert_same(made, command("vary", file, *flags))


def test_check(tmp_path, command):
    file = Path(shutil.copy("examples/sokoban.xsb", tmp_path))
    baseline = tmp_path / "own.json"
    assert {each.status for each in gridproof.load(file).check(baseline, update=True)} == {"new"}
    command("check", file, "--update")
    assert baseline.read_bytes() == Path(f"{file}.baseline.json").read_bytes()

    file.write_text("#####\n#@$.#\n#####\n")
    results = gridproof.load(file).check()
    assert_same(results, command("check", file))
    assert "removed" in {each.status for each in results}
