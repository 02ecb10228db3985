"""What may stop the server, and what may not."""

import os
import select
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from domino_party.web.sockets.listener import listen
from tests.support import raw
from tests.support.bot import PATIENCE
from tests.support.server import COMMAND, Server, open_url

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")

OWNING_THE_TERMINAL = "import os; os.login_tty(os.dup(0)); " + COMMAND[-1]
AS_ON_WINDOWS = """
import selectors, types
from domino_party import cli, serve
from domino_party.web import limits

class Selector(selectors.DefaultSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)

selectors.DefaultSelector = Selector
serve.sys = limits.sys = types.SimpleNamespace(platform="win32")
cli.main()
"""


@posix
def test_closing_the_terminal_is_a_clean_stop(tmp_path):
    window, terminal = os.openpty()
    flags = ["--no-open", "--host", "127.0.0.1", "--port", "0", "--store", tmp_path / "games"]
    command = [sys.executable, "-c", OWNING_THE_TERMINAL, *flags]
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal)
    try:
        os.close(terminal)
        shown = b""
        while b"stops the game" not in shown:
            assert select.select([window], [], [], PATIENCE)[0], shown
            shown += os.read(window, 4096)
        os.close(window)
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()
    assert not (tmp_path / "games-wal").exists()


@posix
def test_under_nohup_it_serves_on():
    with Server(command=("nohup", *COMMAND)) as server:
        server.process.send_signal(signal.SIGHUP)
        for _ in range(3):
            open_url(f"{server.url}/healthz").close()


def test_on_windows_sockets_past_what_select_can_watch_wait_their_turn():
    listen("127.0.0.1", 0).close()  # This lets the test open enough files too.

    def is_served(line):
        line.sendall(raw.request("/healthz"))
        return line.recv(4096).startswith(b"HTTP/1.1 200")

    with Server(command=(sys.executable, "-c", AS_ON_WINDOWS)) as server, ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        lines = [
            stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(560)
        ]
        assert all(map(is_served, lines[440:475]))
        for line in lines[:100]:
            line.close()
        assert is_served(lines[-1])
