"""A real Redis on a loopback port, with the documented settings."""

import shutil
import signal
from contextlib import contextmanager

import redis

from scripts import cluster

from .programs import require


class Redis:
    """`client` is for looking behind the store's back."""

    def __init__(self, folder, *options):
        require("redis-server")
        self._folder = folder / "redis"
        self._folder.mkdir()
        self._program = cluster.redis(self._folder, *options)
        self.port = self._program.port
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, protocol=2)

    def __enter__(self):
        self._program.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self._kill()

    @contextmanager
    def killed(self, *, losing_data=False):
        self.client.close()
        self._kill()
        if losing_data:
            shutil.rmtree(self._folder)
            self._folder.mkdir()
        yield
        self._program.start()
        while self.client.info("persistence")["loading"]:
            pass

    def frozen(self):
        return frozen(self._program.process)

    def _kill(self):
        self._program.process.kill()
        self._program.process.wait()


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)
