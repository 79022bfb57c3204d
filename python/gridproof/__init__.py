"""An exact solver and level checker for turn-based grid puzzles.

>>> import gridproof
>>> level = gridproof.loads("#####\\n#@$.#\\n#####")[0]
>>> level.solve().moves
['R']
"""

from ._core import version as __version__
from ._options import Limits, SolveOptions
from .errors import Error, IllegalMoveError, InputError, LimitReachedError, UnsupportedError
from .generation import generate
from .labels import DEAD, Labels
from .levels import Level, Position
from .packs import Pack, load, loads, solve_all
from .results import Analysis, CheckResult, MadeLevel, Replay, Result, Solution

__all__ = [
    "DEAD",
    "Analysis",
    "CheckResult",
    "Error",
    "IllegalMoveError",
    "InputError",
    "Labels",
    "Level",
    "LimitReachedError",
    "Limits",
    "MadeLevel",
    "Pack",
    "Position",
    "Replay",
    "Result",
    "Solution",
    "SolveOptions",
    "UnsupportedError",
    "__version__",
    "generate",
    "load",
    "loads",
    "solve_all",
]
