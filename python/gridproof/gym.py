"""A Gymnasium environment. It needs the extra `gridproof[gym]`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._options import Limits
from .errors import IllegalMoveError, LimitReachedError, UnsupportedError
from .levels import Level, Position

Observation = NDArray[np.uint8]


class PuzzleEnv(gymnasium.Env[Observation, np.int64]):
    """Plays levels whose moves are a fixed set of keys. Action `i` is `keys[i]`.

    Each episode draws one of the levels, or takes `options={"level": index}`. An observation is
    `Position.to_array`, padded with zeros to the largest level. A key that is illegal does nothing.
    The reward is 1 for the step that wins, and `step_reward` for any other.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        levels: Level | Sequence[Level],
        *,
        step_reward: float = 0,
        render_mode: str | None = None,
    ) -> None:
        self.levels = [levels] if isinstance(levels, Level) else list(levels)
        if not self.levels or not all(level.keys for level in self.levels):
            raise UnsupportedError("expected at least one level, all with a fixed set of keys")
        if render_mode not in (None, "ansi"):
            raise UnsupportedError(f"unexpected render_mode {render_mode!r}, expected 'ansi'")
        starts = [level.start() for level in self.levels]
        if len({(*start.level.keys, *start.features) for start in starts}) > 1:
            raise UnsupportedError(
                "the levels differ in keys or objects, expected those of one game"
            )
        self.keys = self.levels[0].keys
        self.position: Position = starts[0]
        self.step_reward = step_reward
        self.render_mode = render_mode
        self._shape = tuple(np.max([start.to_array().shape for start in starts], axis=0))
        self.observation_space = gymnasium.spaces.Box(0, 1, self._shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(self.keys))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(len(self.levels)))
        level = self.levels[(options or {}).get("level", drawn)]
        self.position = level.start(seed=int(self.np_random.integers(1 << 32)))
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"unexpected action {action!r}, expected 0 to {len(self.keys) - 1}")
        was_playing = self.position.status == "playing"
        with suppress(IllegalMoveError):
            self.position = self.position.play(self.keys[action])
        status = self.position.status
        reward = 1.0 if was_playing and status == "won" else float(self.step_reward)
        return self._observation(), reward, status != "playing", False, self._info()

    def optimal_action(self, **limits: Unpack[Limits]) -> int | None:
        """The first key of a shortest solution from here, or `None` if there is none.

        It raises `LimitReachedError` if it can prove neither.
        """
        solution = self.position.solve(**limits)
        if solution.verdict not in ("optimal", "unsolvable"):
            reason = solution.caveat or f"the {solution.limit} limit was reached"
            raise LimitReachedError(f"no action is proved optimal: {reason}")
        first = solution.moves[0].lower() if solution.moves else None
        return next((i for i, key in enumerate(self.keys) if key.lower() == first), None)

    def render(self) -> Any:
        return str(self.position) if self.render_mode == "ansi" else None

    def _observation(self) -> Observation:
        planes = self.position.to_array()
        padded = np.zeros(self._shape, np.uint8)
        padded[:, : planes.shape[1], : planes.shape[2]] = planes
        return padded

    def _info(self) -> dict[str, Any]:
        legal = {move.lower() for move in self.position.legal_moves}
        return {"action_mask": np.array([key.lower() in legal for key in self.keys], np.int8)}


gymnasium.register("gridproof/Puzzle-v0", "gridproof.gym:PuzzleEnv", max_episode_steps=1000)
