"""Exact labels for learning."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from . import _core

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .levels import Level, Position

DEAD: Final = -1
"""The distance of a position from which there is no win."""


class Labels:
    """Every position of a level that is not yet won. Row 0 of each array is the start."""

    def __init__(self, level: Level, core: _core.Labels) -> None:
        self.level = level
        self.distance: NDArray[np.int64] = core.distances()
        """The least cost of a win from each position, or `DEAD`."""
        self.best_moves: NDArray[np.bool_] = core.best_moves()
        """For each position and each of `moves`, whether a best solution begins with that move."""
        self.moves = core.moves()
        """The level's `keys` if it has any, and otherwise each move that is ever legal."""
        self.caveat = core.caveat() or None
        """What the positions leave out, if anything."""
        self._core = core

    def __len__(self) -> int:
        return len(self.distance)

    def position(self, row: int) -> Position:
        """The position that a row is about."""
        return self.level.start().play(self._core.moves_to(range(len(self))[row]))

    def observations(self) -> NDArray[np.uint8]:
        """`to_array` of every position, in the shape (positions, features, rows, columns)."""
        return self._core.observations()

    def __repr__(self) -> str:
        return f"<Labels of {len(self)} positions of {self.level!r}>"
