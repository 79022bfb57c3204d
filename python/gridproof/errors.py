"""The exceptions of gridproof. A limit that stops a search is a result, and not one of these."""

from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """The base of all the others."""


class InputError(Error, ValueError):
    """A mistake in a file. Lines and columns count from 1."""

    def __init__(self, message: str, file: str, line: int, column: int) -> None:
        super().__init__(message, file, line, column)
        self.message = message
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class IllegalMoveError(Error, ValueError):
    """A move that cannot be played. Its `number` counts from 1, at the start of the level."""

    def __init__(self, message: str, move: str, number: int) -> None:
        super().__init__(message, move, number)
        self.message = message
        self.move = move
        self.number = number

    def __str__(self) -> str:
        return self.message


class UnsupportedError(Error, ValueError):
    """A request that makes no sense for this level, such as pushes in a maze."""


class LimitReachedError(Error, RuntimeError):
    """A limit stopped some work that has no partial result, such as labelling."""


@contextmanager
def located_in(file: str) -> Iterator[None]:
    """Names the file in any `InputError` from the engine, which knows only the place."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message, file, error.line, error.column) from None
