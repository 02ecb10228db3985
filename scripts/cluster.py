"""Run Redis, two servers and nginx on this machine, from the files in docs/deploy.

Only their addresses are changed. Everything listens on loopback, and nothing outlasts Ctrl+C.
"""

import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import click

DEPLOY = Path(__file__).resolve().parent.parent / "docs" / "deploy"
STARTS_WITHIN = 60

_NGINX_FRAME = """
daemon off;
pid nginx.pid;
worker_processes 2;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    # Workers may run as a user who can't write here.
    proxy_max_temp_file_size 0;
    include site.conf;
}
"""


class Program:
    """A process that is ready once its port is open. It can be started again after it has ended."""

    def __init__(self, name: str, command: Sequence[str | Path], port: int, folder: Path) -> None:
        self.name, self.command, self.port, self.folder = name, command, port, folder
        self.log = folder / f"{name}.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + STARTS_WITHIN
        while not self._listens():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise click.ClickException(f"{self.name} did not start:\n{self.log.read_text()}")
            time.sleep(0.02)

    def stop(self) -> None:
        self.process.terminate()
        self.process.send_signal(signal.SIGCONT)
        self.process.wait()

    def _listens(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def free_port(port: int = 0) -> int:
    """This port if it is free, or with 0 any that is."""
    try:
        with socket.create_server(("127.0.0.1", port)) as probe:
            return int(probe.getsockname()[1])
    except OSError:
        raise click.ClickException(f"Port {port} is in use. Pick another with --port.") from None


def documented(name: str, changes: Mapping[str, str]) -> str:
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} no longer says {old}"
        text = text.replace(old, new)
    return text


def cluster_site(port: int, server_ports: Sequence[int]) -> str:
    first, second = server_ports
    changes = {"listen 8080": f"listen 127.0.0.1:{port}"}
    return documented(
        "nginx-cluster.conf", changes | {":8001 ": f":{first} ", ":8002 ": f":{second} "}
    )


def nginx(folder: Path, site: str, port: int) -> Program:
    (folder / "snippets").mkdir()
    shutil.copy(DEPLOY / "nginx-headers.conf", folder / "snippets" / "domino-party.conf")
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_NGINX_FRAME)
    options = ["-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    return Program("nginx", [_installed("nginx"), *options], port, folder)


def redis(folder: Path, *options: str) -> Program:
    port = free_port()
    address = ["--bind", "127.0.0.1", "--port", str(port)]
    command = [_installed("redis-server"), str(DEPLOY / "redis.conf"), *address, *options]
    return Program("redis", command, port, folder)


def _server(name: str, folder: Path, store: Program, flags: Sequence[str]) -> Program:
    port = free_port()
    command = [sys.executable, "-m", "domino_party", "--no-open", "--port", str(port)]
    command += ["--host", "127.0.0.1", "--trusted-proxy", "127.0.0.1"]
    command += ["--store", f"redis://127.0.0.1:{store.port}", *flags]
    return Program(name, command, port, folder)


def _installed(program: str) -> str:
    """Debian keeps nginx off an ordinary user's PATH."""
    if path := shutil.which(program) or shutil.which(program, path="/usr/sbin"):
        return path
    raise click.ClickException(f"{program} is missing. On Debian: sudo apt install {program}")


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.option("--port", default=8080, show_default=True, help="nginx's port. 0 takes any.")
@click.argument("server_flags", nargs=-1, type=click.UNPROCESSED)
def main(port: int, server_flags: tuple[str, ...]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="domino-party-")))
        store = running.enter_context(redis(folder))
        servers = [
            running.enter_context(_server(name, folder, store, server_flags))
            for name in ("server-1", "server-2")
        ]
        port = free_port(port)
        site = cluster_site(port, [server.port for server in servers])
        proxy = running.enter_context(nginx(folder, site, port))
        for program in (store, *servers, proxy):
            click.echo(f"{program.name:9} port {program.port:<6} process {program.process.pid}")
        click.echo(f"\nThe table: http://127.0.0.1:{port}/table")
        click.echo(f"The logs are in {folder}. Kill a server to see its games move. Ctrl+C stops.")
        signal.pause()


if __name__ == "__main__":
    main()
