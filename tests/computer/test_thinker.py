import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from multiprocessing.connection import wait
from random import Random

import pytest

from domino_party.computer import thinker as thinking
from domino_party.computer.levels import choose
from domino_party.computer.pool import Pool
from domino_party.computer.thinker import Thinker
from tests.computer.positions import after, dealt

CHOICE = after(dealt("66 55 44 33 22 11 00", "65 63 60 10 20 21 30"), "66").seat_view()
NO_CHOICE = after(dealt("66 55 44 33 22 11 00", "65 43 30 10 20 21 31"), "66").seat_view()
HARDS_PLAY = choose("hard", CHOICE, Random(0))
AMPLE = 120

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


@pytest.fixture
def pools(monkeypatch):
    """Every pool that a thinker starts."""
    started = []
    monkeypatch.setattr(thinking, "Pool", lambda: started.append(Pool()) or started[-1])
    return started


@pytest.fixture
def thinker():
    thinker = Thinker(AMPLE)
    yield thinker
    thinker.close()


async def worker_of(pool):
    pid = await pool.run(os.getpid, AMPLE)
    return next(child for child in multiprocessing.active_children() if child.pid == pid)


def python(program):
    return subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True)


async def test_cheap_levels_and_single_choices_start_no_workers(thinker, pools):
    for level in ("easy", "medium", "hard"):
        assert await thinker.choose(level, CHOICE) in CHOICE.plays
    assert await thinker.choose("master", NO_CHOICE) in NO_CHOICE.plays
    assert (await thinker.advise(NO_CHOICE)).reason == "only_play"
    assert pools == []


async def test_expert_master_and_hints_share_one_pool(thinker, pools, caplog):
    assert await thinker.choose("master", CHOICE) in CHOICE.plays
    advice = await thinker.advise(CHOICE)
    assert advice.play == choose("expert", CHOICE, Random(repr(CHOICE)))
    assert await thinker.advise(CHOICE) == advice
    assert len(pools) == 1
    assert not caplog.records


async def test_hard_moves_when_a_worker_dies_and_the_pool_is_replaced_once(thinker, pools, caplog):
    await thinker.choose("expert", CHOICE)
    with pytest.raises(RuntimeError):
        await pools[0].run(partial(os._exit, 1), AMPLE)

    assert await thinker.choose("master", CHOICE) == HARDS_PLAY
    assert await thinker.choose("expert", CHOICE) in CHOICE.plays
    assert len(pools) == 2
    assert len(caplog.records) == 1


async def test_hard_moves_when_the_pool_is_late(pools, caplog):
    impatient = Thinker(patience=0)
    plays = await asyncio.gather(*(impatient.choose("master", CHOICE) for _ in range(3)))
    assert plays == [HARDS_PLAY] * 3
    assert len(pools) == len(caplog.records) == 1
    assert (await impatient.advise(CHOICE)).reason != "best_odds"
    assert len(pools) == 2


async def test_a_closed_thinker_starts_no_workers_but_still_moves(thinker, pools):
    thinker.close()
    assert await thinker.choose("master", CHOICE) == HARDS_PLAY
    assert pools == []


@posix
async def test_workers_are_polite_ignore_ctrl_c_and_stop_in_mid_thought():
    pool = Pool()
    worker = await worker_of(pool)
    assert await pool.run(partial(os.nice, 0), AMPLE) >= min(19, os.nice(0) + 1)
    assert await pool.run(partial(signal.getsignal, signal.SIGINT), AMPLE) == signal.SIG_IGN
    endless = asyncio.create_task(pool.run(signal.pause, AMPLE))
    await asyncio.sleep(0)

    pool.close()

    assert wait([worker.sentinel], AMPLE)
    with pytest.raises(RuntimeError):
        await endless


@posix
def test_workers_exit_with_a_server_that_is_killed():
    program = """
import asyncio, os, signal
from domino_party.computer.pool import Pool
pool = Pool()
print(asyncio.run(pool.run(os.getpid, 120)), flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""
    with python(program) as server:
        # The worker shares this pipe, so it only reaches its end once the worker has gone too.
        output, _ = server.communicate(timeout=AMPLE)
    assert int(output) != server.pid
    assert server.returncode == -signal.SIGKILL


def test_the_server_does_not_load_numpy():
    program = "import sys, domino_party.computer.thinker; print('numpy' in sys.modules)"
    with python(program) as server:
        assert server.communicate(timeout=AMPLE)[0].strip() == "False"


async def test_a_level_that_fails_still_moves(thinker, monkeypatch):
    monkeypatch.setattr(thinking, "choose", lambda *_: 1 / 0)
    assert (await thinker.choose("hard", CHOICE)).tile == (6, 5)
