"""Worker processes that never outlive the server."""

import asyncio
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

MAX_WORKERS = 4
NICENESS = 10


class Pool:
    """Each worker watches a pipe that only this process can write to, and exits when it closes.

    That happens in `close`, and also when this process dies, however it dies.
    """

    def __init__(self) -> None:
        # A forked worker would inherit the server's port, and the writing end of the pipe.
        context = get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        workers = min(MAX_WORKERS, max(1, (os.cpu_count() or 1) - 1))
        self._executor = ProcessPoolExecutor(workers, context, _start_worker, self._lifeline[:1])

    async def run(self, job: Callable[[], T], patience: float) -> T:
        """Raises `TimeoutError` if the answer takes more than `patience` seconds."""
        answer = asyncio.wrap_future(self._executor.submit(job))
        # A job is left to finish or fail unheard, never cancelled: before Python 3.12 an executor
        # that breaks while it holds a cancelled job doesn't tell its other jobs.
        answer.add_done_callback(asyncio.Future.exception)
        await asyncio.wait([answer], timeout=patience)
        if not answer.done():
            raise TimeoutError(f"no answer within {patience:g} seconds")
        return answer.result()

    def close(self) -> None:
        """Returns at once. Jobs under way fail."""
        self._executor.shutdown(wait=False)
        for end in self._lifeline:
            end.close()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Loaded at full priority, or on a busy machine every new pool would be late in its turn.
    import_module("numpy")
    with suppress(AttributeError, OSError):  # Windows has no `nice`.
        os.nice(NICENESS)


def _exit_when_cut(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
