import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import gridproof

HOPELESS = "bench/levels/hopeless.vxl"
FOR_EVER = {"time": 3000}


@pytest.mark.parametrize(
    "work",
    [
        lambda level: level.solve(**FOR_EVER),
        lambda level: list(gridproof.solve_all([level, level], **FOR_EVER)),
        lambda level: level.analyse(**FOR_EVER),
        lambda level: level.label(**FOR_EVER),
        lambda level: level.vary(**FOR_EVER),
        lambda level: gridproof.generate("mayan", size=(4, 2), length=1, count=100, **FOR_EVER),
    ],
)
def test_ctrl_c_from_another_thread_stops_the_work(work):
    # A process that is started in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can run only if the work has released the GIL.
    level = gridproof.load(HOPELESS)[0]
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work(level)


def test_solve_all_yields_before_the_rest_is_done_and_stops_when_dropped():
    easy, hard = gridproof.load("examples/vexed.vxl")[0], gridproof.load(HOPELESS)[0]
    solutions = gridproof.solve_all([easy, hard], **FOR_EVER)
    assert next(solutions).verdict == "optimal"
    del solutions


def test_solve_all_raises_what_a_level_raises():
    with pytest.raises(gridproof.UnsupportedError, match="counts no pushes"):
        list(gridproof.solve_all(gridproof.load("examples/abbott.toml"), metric="pushes"))


def test_threads_share_a_level():
    start = gridproof.load("examples/vault.txt")[0].start()
    with ThreadPoolExecutor(4) as pool:
        lengths = set(pool.map(lambda _: start.play("R").solve().length, range(16)))
    assert lengths == {start.play("R").solve().length}


def test_the_interpreter_exits_during_a_search():
    script = f"""
import threading, time, gridproof
threading.Thread(target=gridproof.load({HOPELESS!r})[0].solve, daemon=True).start()
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
slow = Slow()
time.sleep(0.1)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
