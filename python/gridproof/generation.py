"""New levels."""

import warnings
from collections.abc import Mapping
from typing import Unpack

from . import _core
from ._options import Length, Limits, bounds_of, limits_in
from .results import MadeLevel


def generate(
    kind: str,
    *,
    count: int = 1,
    size: tuple[int, int] | None = None,
    length: Length | None = None,
    unique: bool = False,
    no_dead_ends: bool = False,
    unsolvable: bool = False,
    hardest: bool = False,
    options: Mapping[str, str | int | bool] | None = None,
    seed: str | int = 0,
    **limits: Unpack[Limits],
) -> list[MadeLevel]:
    """Makes levels that are proved to be as asked, as the command `generate` does.

    `size` is a width and a height. `options` are the kind's own, such as `{"boxes": 3}`. If a limit
    leaves fewer than `count` levels, it returns those and gives a `RuntimeWarning`.
    """
    request = _core.LevelRequest()
    request.set_count(count)
    request.set_seed(str(seed))
    request.unique, request.no_dead_ends = unique, no_dead_ends
    request.unsolvable, request.hardest = unsolvable, hardest
    if size is not None:
        request.set_size(*size)
    if length is not None:
        request.set_length(bounds_of(length))
    for name, value in (options or {}).items():
        if value is not False:
            request.set_option(
                f"--{name.replace('_', '-')}", "true" if value is True else str(value)
            )
    made, shortfall = _core.generate(kind, request, limits_in(limits))
    if shortfall:
        warnings.warn(shortfall, RuntimeWarning, stacklevel=2)
    return [MadeLevel(each) for each in made]
