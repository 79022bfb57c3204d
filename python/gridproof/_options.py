"""The keyword arguments that several functions share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from . import _core

Moves = str | Iterable[str]
"""Names of moves, or one text with spaces between them."""

Length = int | range | tuple[int, int | None]
"""A par, a `range` of them, or the least and the most. A most of `None` is no limit."""


class Limits(TypedDict, total=False):
    """The limits of a search."""

    time: float | None
    """Seconds. The default is 60, or no limit if `states` is given."""
    states: int | None
    """Stops a search at the same point on every machine."""
    memory: int | None
    """Bytes. The default is half of what the process can use."""
    threads: int | None
    """The default is all cores."""


class SolveOptions(Limits, total=False):
    """The options of the command `solve`."""

    any: bool
    """Stop soon after the first solution, even if it is not the shortest."""
    metric: Literal["moves", "pushes"]
    avoid_rules: Sequence[int]
    """The lines of the rules that a solution may not fire."""


def limits_in(
    options: Mapping[str, Any], known: frozenset[str] = Limits.__optional_keys__
) -> _core.Limits:
    """Refuses any option that is not `known`, as a function with named parameters would."""
    if unknown := sorted(options.keys() - known):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    return _core.Limits(*map(options.get, ("time", "states", "memory", "threads")))


def search_in(
    options: SolveOptions, seed: str | int, after: Moves | None = None, improve: Moves | None = None
) -> tuple[_core.SolveRequest, _core.Limits]:
    request = _core.SolveRequest(
        options.get("any", False),
        options.get("metric", "moves"),
        str(seed),
        options.get("avoid_rules", ()),
        None if after is None else words_of(after),
        None if improve is None else words_of(improve),
    )
    return request, limits_in(options, SolveOptions.__optional_keys__)


def words_of(moves: Moves) -> list[str]:
    return moves.split() if isinstance(moves, str) else list(moves)


def bounds_of(length: Length) -> tuple[int, int | None]:
    if isinstance(length, range):
        return length.start, length.stop - 1
    return length if isinstance(length, tuple) else (length, length)
