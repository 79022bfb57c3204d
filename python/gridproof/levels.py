"""Levels, and the positions of their play."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack, cast

from . import _core
from ._options import (
    Length,
    Limits,
    Moves,
    SolveOptions,
    bounds_of,
    limits_in,
    search_in,
    words_of,
)
from .errors import InputError, located_in
from .labels import Labels
from .results import Analysis, MadeLevel, Replay, Solution, Status, picture

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .packs import Pack


class Level:
    """One level of a `Pack`. It never changes, so threads may share it.

    A `seed` decides what the random rules of a PuzzleScript game do.
    """

    __slots__ = ("_core", "index", "pack")

    def __init__(self, pack: Pack, index: int) -> None:
        self.pack = pack
        self.index = index
        """Its place in the pack, from 0. Results give it as `level`, from 1."""
        self._core = pack._levels[index]

    @property
    def name(self) -> str:
        """It is empty if the file gives none."""
        return self._core.name()

    @property
    def kind(self) -> str:
        return self.pack.kind

    @property
    def keys(self) -> list[str]:
        """All the moves that there are, or none if moves name places on the board."""
        return self._core.keys()

    @property
    def mistake(self) -> InputError | None:
        """Why it is no valid level, if its pack goes on after it. Using the level raises this."""
        found = self._core.mistake()
        return InputError(found[0], self.pack.file, *found[1:]) if found else None

    def start(self, *, seed: str | int = 0) -> Position:
        """The position before any move."""
        return Position(self, str(seed), _core.start(self._require_valid(), str(seed)))

    def solve(
        self, *, improve: Moves | None = None, seed: str | int = 0, **options: Unpack[SolveOptions]
    ) -> Solution:
        """Finds a shortest solution, or proves that there is none.

        `improve` is a solution to start from. The result is never worse than that.
        """
        search = search_in(options, seed, improve=improve)
        return Solution._of(_core.solve(self._require_valid(), *search))

    def replay(self, moves: Moves, *, seed: str | int = 0, **limits: Unpack[Limits]) -> Replay:
        """Plays moves from the start, until the level is won or one of them is illegal."""
        words = words_of(moves)
        text = self._require_valid().replay(words, str(seed), limits_in(limits))
        return Replay(text, self, words, str(seed))

    def analyse(
        self, *, needs: bool = False, solutions: int = 0, **limits: Unpack[Limits]
    ) -> Analysis:
        """Counts the positions, dead ends and shortest solutions.

        With `needs`, it also solves the level without each of its parts. It lists up to
        `solutions` solutions that differ.
        """
        return Analysis(self._require_valid().analyse(needs, solutions, limits_in(limits)), self)

    def label(self, **limits: Unpack[Limits]) -> Labels:
        """Labels every position with its distance and its best moves.

        It raises `LimitReachedError` if they do not fit, and `UnsupportedError` if chance decides.
        """
        return Labels(self, _core.label(self._require_valid(), limits_in(limits)))

    def vary(
        self,
        *,
        count: int = 5,
        length: Length | None = None,
        unique: bool = False,
        tidy: bool = False,
        must_use: Iterable[int] = (),
        only: Iterable[str] = (),
        locked: Iterable[tuple[int, int]] = (),
        changes: str | None = None,
        seed: str | int = 0,
        **limits: Unpack[Limits],
    ) -> list[MadeLevel]:
        """Changes the level at random, and returns the variations with the longest proved pars.

        The options are those of the command `vary`. `locked` has rows and columns, which count from
        0 as in an array, and `changes` is the text of rules. The limits are for the whole search.
        """
        request = _core.VariationRequest()
        request.set_count(count)
        request.set_seed(str(seed))
        request.unique, request.tidy = unique, tidy
        request.must_use, request.only = list(must_use), words_of(only)
        if length is not None:
            request.set_length(bounds_of(length))
        if changes is not None:
            request.set_changes(changes)
        for row, col in locked:
            request.lock(row, col)
        level = self._require_valid()
        with located_in("<changes>"):
            return [MadeLevel(each) for each in _core.vary(level, request, limits_in(limits))]

    def _require_valid(self) -> _core.Level:
        if mistake := self.mistake:
            raise mistake
        return self._core

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Level):
            return NotImplemented
        return (self.index, self.pack) == (other.index, other.pack)

    def __hash__(self) -> int:
        return hash((self.index, self.pack))

    def __reduce__(self) -> tuple[type[Level], tuple[Pack, int]]:
        return Level, (self.pack, self.index)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Level {self.index + 1}{name} of {self.pack.file!r}>"

    def _repr_svg_(self) -> str | None:
        return picture(lambda: self._core.svg([], "0", ""))


class Position:
    """A moment in the play of a level. Two are equal if play goes on from them alike."""

    __slots__ = ("_core", "level", "seed")

    def __init__(self, level: Level, seed: str, core: _core.Position) -> None:
        self.level = level
        self.seed = seed
        self._core = core

    def play(self, moves: Moves) -> Position:
        """The position after a move, or after several. It raises `IllegalMoveError`."""
        return Position(self.level, self.seed, self._core.play(words_of(moves)))

    @property
    def moves(self) -> list[str]:
        """The moves that led here from the start."""
        return self._core.moves()

    @property
    def legal_moves(self) -> list[str]:
        return self._core.legal_moves()

    @property
    def status(self) -> Status:
        """It is "lost" only once no move is left. `solve` can tell much sooner."""
        return cast(Status, self._core.status())

    @property
    def features(self) -> list[str]:
        """What each plane of `to_array` shows."""
        return self._core.features()

    def to_array(self) -> NDArray[np.uint8]:
        """Zeros and ones, in the shape (features, rows, columns)."""
        return self._core.to_array()

    def solve(self, **options: Unpack[SolveOptions]) -> Solution:
        """Finds the best moves from here."""
        search = search_in(options, self.seed, after=self.moves)
        return Solution._of(_core.solve(self.level._core, *search))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._core.key())

    def _identity(self) -> tuple[bytes, str, Level]:
        return self._core.key(), self.seed, self.level

    def __reduce__(self) -> tuple[Any, ...]:
        return _position_after, (self.level, self.seed, self.moves)

    def __str__(self) -> str:
        return picture(self._core.text) or repr(self)

    def __repr__(self) -> str:
        return f"<Position, {self.status}: {self._core.description()}>"

    def _repr_svg_(self) -> str | None:
        return picture(self._core.svg)


def _position_after(level: Level, seed: str, moves: list[str]) -> Position:
    return level.start(seed=seed).play(moves)
