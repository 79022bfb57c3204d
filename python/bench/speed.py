"""Compares the package with the command, and times its moves. It fails if a target is missed."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import gridproof

RUNS = 7
MOST_TIMES_THE_COMMAND = 1.1
FEWEST_PLAYS_A_SECOND = 500_000


def seconds_for(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def times_the_command(file: Path) -> float:
    def by_package() -> None:
        verdicts = [solution.verdict for solution in gridproof.solve_all(gridproof.load(file))]
        assert set(verdicts) == {"optimal"}

    def by_command() -> None:
        command = ["build/release/gridproof", "solve", str(file), "--json"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

    return median(seconds_for(by_package) / seconds_for(by_command) for _ in range(RUNS))


def plays_a_second(level: gridproof.Level) -> float:
    games = 2000
    start, moves = level.start(), level.solve().moves

    def play() -> None:
        for _ in range(games):
            position = start
            for move in moves:
                position = position.play(move)

    return games * len(moves) / median(seconds_for(play) for _ in range(RUNS))


def main() -> int:
    if "GRIDPROOF_TEST_DATA" not in os.environ:
        sys.exit("GRIDPROOF_TEST_DATA is not set")
    file = Path(os.environ["GRIDPROOF_TEST_DATA"], "sokoban", "boxoban-hard-000.txt")
    ratio, rate = times_the_command(file), plays_a_second(gridproof.load(file)[0])
    print(f"solve_all takes {ratio:.2f} times as long as the command")
    print(f"a loop makes {rate:,.0f} calls of play a second")
    return int(ratio > MOST_TIMES_THE_COMMAND or rate < FEWEST_PLAYS_A_SECOND)


if __name__ == "__main__":
    sys.exit(main())
