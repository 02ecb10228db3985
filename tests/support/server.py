"""The real command, in a process of its own."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from urllib.request import ProxyHandler, build_opener

COMMAND = (sys.executable, "-c", "from domino_party.cli import main; main()")
STARTS_WITHIN = 60

open_url = build_opener(ProxyHandler({})).open


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """A server on a free loopback port, keeping its rooms in memory, with no rate limit.

    `flags` come last, so they override those. After `kill()`, `start()` brings it back on the same
    port and store. As a context manager it starts, stops, and fails if it printed a traceback.
    """

    def __init__(self, *flags, port=None, command=COMMAND, cwd=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = [str(flag) for flag in flags]
        self.command = command
        self.cwd = cwd
        self.process = None
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115 - closed on exit

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        output = self.output()
        self._log.close()
        assert "Traceback" not in output, output

    def start(self):
        """Returns once it serves."""
        address = ["--host", "127.0.0.1", "--port", str(self.port), "--no-open"]
        self.process = subprocess.Popen(
            [*self.command, *address, "--store", "memory", "--rate-limit", "0", *self.flags],
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
            cwd=self.cwd,
            env={k: v for k, v in os.environ.items() if not k.startswith("DOMINO_PARTY_")},
        )
        deadline = time.monotonic() + STARTS_WITHIN
        while not self._serves():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server did not start:\n{self.output()}")
            time.sleep(0.02)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def output(self):
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _serves(self):
        try:
            open_url(f"{self.url}/healthz", timeout=5).close()
        except OSError:
            return False
        return True
