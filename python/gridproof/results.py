"""Results, which have the fields of the command's `--json`."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from .errors import UnsupportedError

if TYPE_CHECKING:
    from .levels import Level

Verdict = Literal["optimal", "solved", "unsolvable", "unknown"]
Status = Literal["playing", "won", "lost"]


def picture(draw: Callable[[], str]) -> str | None:
    """For `_repr_svg_`. A notebook shows text instead if a board is too large to draw."""
    try:
        return draw()
    except UnsupportedError:
        return None


class Result:
    """One object of the command's JSON. Each field is an attribute, also those not listed here."""

    file: str
    kind: str
    name: str
    _shown: tuple[str, ...] = ()

    def __init__(self, text: str) -> None:
        self._text = text

    def to_dict(self) -> dict[str, Any]:
        """The fields, as the command prints them."""
        fields: dict[str, Any] = json.loads(self._text)
        return fields

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in self._fields:
            return self._fields[name]
        if name in ("limit", "caveat", "illegal"):
            return None
        raise AttributeError(f"this {type(self).__name__} has no field {name!r}")

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name, None)!r}" for name in self._shown)
        return f"{type(self).__name__}({fields})"


class Solution(Result):
    """What `solve` has found. Once it has been pickled, it can no longer draw itself."""

    level: int
    verdict: Verdict
    length: int | None
    moves: list[str]
    lower_bound: int | None
    states: int
    seconds: float
    limit: str | None
    caveat: str | None
    _shown = ("verdict", "length", "lower_bound")
    _answer: _core.Answer | None = None

    @classmethod
    def _of(cls, answer: _core.Answer) -> Solution:
        solution = cls(answer.json())
        solution._answer = answer
        return solution

    def __reduce__(self) -> tuple[type[Solution], tuple[str]]:
        return Solution, (self._text,)

    def __str__(self) -> str:
        return self._answer.words() if self._answer else repr(self)

    def _repr_svg_(self) -> str | None:
        return picture(self._answer.svg) if self._answer else None


class _DrawnResult(Result):
    def __init__(
        self, text: str, level: Level, moves: list[str] | None = None, seed: str = "0"
    ) -> None:
        super().__init__(text)
        self._level = level
        self._moves = moves
        self._seed = seed

    def _repr_svg_(self) -> str | None:
        moves = self.moves if self._moves is None else self._moves
        legal = moves[: self.illegal["number"] - 1] if self.illegal else moves
        return picture(lambda: self._level._core.svg(legal, self._seed, repr(self)))


class Replay(_DrawnResult):
    """Where some moves lead. `illegal` has the `number`, `move` and `reason` of a refused one."""

    level: int
    status: Status
    length: int
    position: str
    illegal: dict[str, Any] | None
    _shown = ("status", "length", "illegal")


class Analysis(_DrawnResult):
    """The measures of the command `analyse`. Each is `None` if it is unknown."""

    level: int
    verdict: Verdict
    length: int | None
    moves: list[str]
    complete: bool
    states: int | None
    dead_states: int | None
    optimal_solutions: str | None
    _shown = ("verdict", "length", "states", "dead_states", "optimal_solutions")


class CheckResult(Result):
    """How one level compares with its baseline. `level` is `None` for one that was removed."""

    level: int | None
    status: Literal["unchanged", "changed", "new", "removed", "unconfirmed"]
    findings: list[dict[str, Any]]
    _shown = ("level", "status", "findings")


class MadeLevel(Result):
    """A level from `generate` or `vary`. `text` is a whole file that holds just this level."""

    length: int | None
    text: str
    _shown = ("name", "length")

    def load(self) -> Level:
        """The level itself."""
        from .packs import loads

        return loads(self.text, kind=self.kind)[0]

    def _repr_svg_(self) -> str | None:
        return self.load()._repr_svg_()
