"""Files of levels."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack, overload

from . import _core
from ._options import Limits, SolveOptions, limits_in, search_in
from .errors import InputError, UnsupportedError, located_in
from .levels import Level
from .results import CheckResult, Solution

StrPath = str | os.PathLike[str]


class Pack(Sequence[Level]):
    """The levels of one file, from `load` or `loads`. Packs of the same bytes are equal."""

    def __init__(self, data: bytes, file: str, kind: str = "", encoding: str = "") -> None:
        self.file = file
        """The name that results and errors give it."""
        # A file's name need not be UTF-8.
        name = os.fsencode(file).decode(errors="replace")
        with located_in(file):
            self._core = _core.Document(name, data, kind, encoding)
        self.kind = self._core.kind()
        self.warnings = [InputError(text, file, *place) for text, *place in self._core.warnings()]
        self._source = data, self.kind, encoding
        self._levels = self._core.levels()

    def __len__(self) -> int:
        return len(self._levels)

    @overload
    def __getitem__(self, index: int) -> Level: ...
    @overload
    def __getitem__(self, index: slice) -> list[Level]: ...
    def __getitem__(self, index: int | slice) -> Level | list[Level]:
        if isinstance(index, slice):
            return [Level(self, each) for each in range(len(self))[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"there is no level at index {index}, as {self.file} has {len(self)}")
        return Level(self, range(len(self))[index])

    def check(
        self, baseline: StrPath | None = None, *, update: bool = False, **limits: Unpack[Limits]
    ) -> list[CheckResult]:
        """Compares each level with a baseline, by default the file's own `FILE.baseline.json`.

        With `update`, it then writes the baseline, which need not exist yet.
        """
        for level in self:
            level._require_valid()
        if baseline is None and not Path(self.file).is_file():
            raise UnsupportedError(f"{self.file} is no file, expected the path of a baseline")
        path = Path(f"{self.file}.baseline.json" if baseline is None else baseline)
        stored = None if update and not path.exists() else path.read_text(encoding="utf-8-sig")
        with located_in(str(path)):
            results, text = self._core.check(stored, limits_in(limits))
        if update:
            _replace(path.resolve(), text)
        return [CheckResult(each) for each in results]

    def __eq__(self, other: object) -> bool:
        return self._source == other._source if isinstance(other, Pack) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._source)

    def __reduce__(self) -> tuple[type[Pack], tuple[bytes, str, str, str]]:
        data, kind, encoding = self._source
        return Pack, (data, self.file, kind, encoding)

    def __repr__(self) -> str:
        return f"<Pack {self.file!r}: {self.kind}, {len(self)} in all>"

    def _repr_html_(self) -> str:
        pictures = "".join(level._repr_svg_() or "" for level in self[:6])
        return f"<p>{escape(repr(self))}</p>{pictures}"


def _replace(path: Path, text: str) -> None:
    """Whatever goes wrong, the file is either the old one or the new one."""
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(text.encode())
        draft.replace(path)


def load(path: StrPath, *, kind: str | None = None, encoding: str | None = None) -> Pack:
    """Reads any file that the command does. Its kind and encoding are detected if not given."""
    return Pack(Path(path).read_bytes(), os.fspath(path), kind or "", encoding or "")


def loads(text: str | bytes, *, kind: str | None = None, file: str = "<text>") -> Pack:
    """Reads the levels in a text."""
    return Pack(text.encode() if isinstance(text, str) else text, file, kind or "")


def solve_all(
    levels: Iterable[Level], *, seed: str | int = 0, **options: Unpack[SolveOptions]
) -> Iterator[Solution]:
    """Solves levels on all cores, and yields their solutions in order as they are found.

    `time` is for each level, and `memory` for all together. Dropping the iterator stops the work.
    """
    search = search_in(options, seed)
    stream = _core.AnswerStream([level._require_valid() for level in levels], *search)
    return (Solution._of(answer) for answers in iter(stream.take, []) for answer in answers)
