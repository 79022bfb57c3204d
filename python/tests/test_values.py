import gc
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gridproof

ROOM = "######\n#@ $.#\n#    #\n######\n"
PLAYED = [
    "abbott.toml",
    "escape.toml",
    "mayan.toml",
    "three-pieces.toml",
    "vexed.vxl",
    "sokoban.xsb",
    "vault.txt",
]


def test_positions_are_equal_however_they_came():
    start = gridproof.loads(ROOM)[0].start()
    assert start.play("r d") == start.play(["d", "r"]) != start.play("r")
    assert len({start, start.play("rl"), gridproof.loads(ROOM)[0].start()}) == 1
    assert start != gridproof.loads(ROOM + "\n; another file\n")[0].start()
    assert start.moves == []


@pytest.mark.parametrize("name", PLAYED)
def test_a_solution_can_be_played_pickled_and_drawn(name):
    level = gridproof.load(Path("examples", name))[0]
    solution = level.solve()
    positions = [level.start()]
    for move in solution.moves:
        assert move in positions[-1].legal_moves
        positions.append(positions[-1].play(move))
    assert [each.status for each in positions] == ["playing"] * len(solution.moves) + ["won"]
    assert len(set(positions)) == len(positions)
    assert pickle.loads(pickle.dumps((level, positions))) == (level, positions)
    assert pickle.loads(pickle.dumps(solution)).moves == solution.moves
    assert positions[0].to_array().shape[0] == len(positions[0].features)
    assert (positions[0].to_array() != positions[-1].to_array()).any()
    for shown in (
        level,
        solution,
        positions[1],
        level.replay(solution.moves[:1]),
        level.analyse(states=999),
    ):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")


def test_an_array_has_a_plane_for_each_feature():
    position = gridproof.loads(ROOM)[0].start().play("r")
    planes = dict(zip(position.features, position.to_array(), strict=True))
    assert list(planes) == ["wall", "goal", "box", "player"]
    assert planes["player"].tolist() == [[0] * 6, [0, 0, 1, 0, 0, 0], [0] * 6, [0] * 6]
    assert planes["wall"].sum() == 16


def test_a_position_keeps_its_file_alive():
    position = gridproof.load("examples/vault.txt")[0].start()
    gc.collect()
    assert position.play("R").solve().verdict == "optimal"


def test_a_very_long_game_is_freed():
    position = gridproof.loads(ROOM)[0].start()
    for move in "du" * 150_000:
        position = position.play(move)
    assert len(position.moves) == 300_000
    del position


def test_a_pack_is_a_sequence():
    pack = gridproof.load("examples/sokoban.xsb")
    assert list(pack) == pack[:]
    assert pack[-1].index == pack.index(pack[-1]) == len(pack) - 1
    with pytest.raises(IndexError, match="no level at index 99"):
        pack[99]


def test_a_mistake_has_its_place(tmp_path):
    file = tmp_path / "maze.in"
    file.write_text("M\n1 1 E 1 3\n1 2 EX *\n0\nEND\n")
    with pytest.raises(gridproof.InputError, match=r"maze.in:3:5: unexpected") as caught:
        gridproof.load(file)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.column) == (str(file), 3, 5)


def test_a_mistaken_level_spoils_only_itself():
    first, second = gridproof.loads("#####\n#@$ #\n#####\n\n" + ROOM)
    with pytest.raises(gridproof.InputError):
        first.solve()
    assert second.mistake is None
    assert second.solve().length == 2


def test_an_illegal_move_is_named():
    start = gridproof.loads(ROOM)[0].start()
    with pytest.raises(gridproof.IllegalMoveError, match="walks into the wall") as caught:
        start.play("d").play("d")
    assert (caught.value.move, caught.value.number) == ("d", 2)
    with pytest.raises(gridproof.IllegalMoveError, match="after the level is won"):
        start.play("rr").play("l")


def test_names_stay_text_in_a_notebook():
    pack = gridproof.loads("; <script>\n" + ROOM, file="<b>")
    assert "<script>" not in pack._repr_html_()
    assert "<b>" not in pack._repr_html_()


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"time": float("nan")}, gridproof.UnsupportedError),
        ({"threads": 0}, gridproof.UnsupportedError),
        ({"memory": -1}, gridproof.UnsupportedError),
        ({"metric": "steps"}, gridproof.UnsupportedError),
        ({"avoid_rules": [3]}, gridproof.UnsupportedError),
        ({"improve": "l"}, gridproof.UnsupportedError),
        ({"states": 1 << 70}, TypeError),
        ({"seconds": 1}, TypeError),
    ],
)
def test_a_bad_option_is_refused(options, error):
    with pytest.raises(error):
        gridproof.loads(ROOM)[0].solve(**options)


@pytest.mark.parametrize("size", [(-1, 5), (0, 0), (1 << 30, 1 << 30)])
@pytest.mark.parametrize(
    "kind", ["abbott", "escape", "mayan", "road-to-1600", "sokoban", "three-pieces", "vexed"]
)
def test_a_bad_size_is_refused(kind, size):
    with pytest.raises(gridproof.UnsupportedError):
        gridproof.generate(kind, size=size)


@pytest.mark.parametrize("cell", [(-1, 0), (0, 99)])
def test_a_lock_off_the_board_is_refused(cell):
    with pytest.raises(gridproof.UnsupportedError):
        gridproof.loads(ROOM)[0].vary(locked=[cell], states=100)


@pytest.mark.parametrize("name", [*PLAYED, "road-to-1600.toml"])
def test_a_damaged_file_raises_only_our_errors(name):
    chance = random.Random(1)
    original = Path("examples", name).read_bytes()
    opened = 0
    for _ in range(60):
        data = bytearray(original)
        data[chance.randrange(len(data))] = chance.choice(b"\0\xff\n #.9a")
        try:
            level = gridproof.loads(bytes(data))[0]
            opened += 1
            level._repr_svg_()
            level.solve(states=300)._repr_svg_()
            level.start().to_array()
        except gridproof.Error:
            pass
    assert opened > 0


def test_a_text_has_no_baseline_of_its_own():
    with pytest.raises(gridproof.UnsupportedError, match="expected the path of a baseline"):
        gridproof.loads(ROOM).check(update=True)
