import gymnasium
import numpy as np
import pytest
from gridproof.gym import PuzzleEnv
from gymnasium.utils.env_checker import check_env

import gridproof

WITH_KEYS = ["abbott.toml", "escape.toml", "sokoban.xsb", "vault.txt"]


def cost_of(solution):
    return (
        gridproof.DEAD
        if solution.verdict == "unsolvable"
        else getattr(solution, "cost", solution.length)
    )


@pytest.mark.parametrize("name", [*WITH_KEYS, "mayan.toml", "vexed.vxl", "three-pieces.toml"])
def test_labels_agree_with_a_search_from_each_position(name):
    labels = gridproof.load(f"examples/{name}")[0].label()
    observations = labels.observations()
    assert labels.best_moves.shape == (len(labels), len(labels.moves))
    for row in np.unique(np.linspace(0, len(labels) - 1, 25, dtype=int)):
        position = labels.position(row)
        distance = labels.distance[row]
        assert cost_of(position.solve()) == distance
        assert (observations[row] == position.to_array()).all()
        if name == "three-pieces.toml":  # its moves differ in cost
            continue
        legal = {move.lower() if labels.level.keys else move for move in position.legal_moves}
        for move, is_best in zip(labels.moves, labels.best_moves[row], strict=True):
            is_legal = (move.lower() if labels.level.keys else move) in legal
            leads_on = (
                is_legal and distance > 0 and cost_of(position.play(move).solve()) == distance - 1
            )
            assert is_best == leads_on


def test_labels_count_what_the_analysis_does():
    level = gridproof.load("examples/sokoban.xsb")[0]
    labels, analysis = level.label(), level.analyse()
    assert len({labels.position(row) for row in range(len(labels))}) == len(labels)
    assert (labels.distance == gridproof.DEAD).sum() == analysis.dead_states > 0


def test_labels_that_do_not_fit_are_refused():
    level = gridproof.load("bench/levels/hopeless.vxl")[0]
    with pytest.raises(gridproof.LimitReachedError, match="memory"):
        level.label(memory=4 << 20)
    with pytest.raises(gridproof.LimitReachedError):
        level.label(states=1000)


@pytest.mark.parametrize("name", WITH_KEYS)
def test_the_environment_passes_gymnasiums_check(name):
    levels = gridproof.load(f"examples/{name}")
    check_env(gymnasium.make("gridproof/Puzzle-v0", levels=levels).unwrapped)


@pytest.mark.parametrize("name", WITH_KEYS)
def test_the_optimal_actions_win_in_par(name):
    levels = gridproof.load(f"examples/{name}")
    env = PuzzleEnv(levels, step_reward=-0.5)
    _, info = env.reset(options={"level": 0})
    rewards = []
    while (action := env.optimal_action()) is not None:
        assert info["action_mask"][action]
        _, reward, terminated, _, info = env.step(action)
        rewards.append(reward)
    assert terminated
    assert rewards == [-0.5] * (levels[0].solve().length - 1) + [1]


def test_an_illegal_key_does_nothing():
    env = PuzzleEnv(gridproof.loads("#####\n#@$.#\n#####"))
    before, info = env.reset()
    assert info["action_mask"].tolist() == [0, 1, 0, 0]
    assert (env.step(0)[0] == before).all()


def test_an_environment_needs_keys_and_one_game():
    for names in (["vexed.vxl"], ["sokoban.xsb", "vault.txt"], []):
        with pytest.raises(gridproof.UnsupportedError):
            PuzzleEnv([gridproof.load(f"examples/{name}")[0] for name in names])
