"""The `domino-party` command."""

import io
import math
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path
from yarl import URL

from .backup import back_up
from .party.waits import Pacing
from .serve import Options, serve
from .store.base import Store, StoreError
from .store.file_lock import AlreadyServing, ServerLock
from .store.memory import MemoryStore
from .store.sqlite import SqliteStore
from .store.sqlite_file import check_place
from .web.network.join_roots import join_roots
from .web.password import MAX_PASSWORD_LENGTH
from .web.site import Site
from .web.sockets.listener import DEFAULT_PORT, ListenError, listen
from .web.visitor import Network

_PACING = Pacing()


def _amount(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise ValueError(f"{text} is not a number from 0 up.")


def _public_url(text: str) -> URL:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or url.query_string or url.fragment:
        raise ValueError(f"{text} is not an address like https://example.org/dominoes.")
    return url.with_path(url.path.rstrip("/") + "/")


def _password(text: str) -> str:
    if not (0 < len(text.strip()) <= MAX_PASSWORD_LENGTH and text.isprintable()):
        raise ValueError(f"It must have 1 to {MAX_PASSWORD_LENGTH} characters, all printable.")
    return text


def _option(name: str, metavar: str, text: str, **more: Any) -> Callable[[Any], Any]:  # noqa: ANN401
    return click.option(
        name, metavar=metavar, help=text, show_envvar=more.get("allow_from_autoenv", True), **more
    )


def _number(name: str, metavar: str, default: float, text: str) -> Callable[[Any], Any]:
    return _option(name, metavar, text, type=_amount, default=default, show_default=True)


@click.command(
    context_settings={"auto_envvar_prefix": "DOMINO_PARTY", "help_option_names": ["-h", "--help"]}
)
@_option("--host", "ADDRESS", "Listen on this address alone, not on all of them.")
@_option(
    "--port",
    "NUMBER",
    f"Listen on this port, not on the first free one from {DEFAULT_PORT}.",
    type=click.IntRange(0, 65535),
)
@_option("--public-url", "URL", "The address that the QR code leads to.", type=_public_url)
@_option("--no-open", "", "Don't open the table in this computer's browser.", is_flag=True)
@_option("--store", "WHERE", "Where games are saved: a file, 'memory', or redis://...")
@_option(
    "--trusted-proxy",
    "ADDRESS",
    "Believe the forwarded headers from this address or network. May be repeated.",
    type=ip_network,
    multiple=True,
)
@_option("--password", "TEXT", "Opening a room needs this. Joining one never does.", type=_password)
@_option(
    "--backup",
    "FILE",
    "Copy the saved games to this new file and exit. A server that is running goes on.",
    type=click.Path(path_type=Path),
    allow_from_autoenv=False,
)
@_option("--deal-countdown", "SECONDS", "The exact wait between rounds.", type=_amount)
@_number("--away-grace", "SECONDS", _PACING.away_grace, "The wait for a disconnected player.")
@_number("--computer-delay", "SECONDS", _PACING.computer_delay, "A computer's least time to move.")
@_number("--rate-limit", "NUMBER", 20, "Messages a second on a connection. 0 lifts the limits.")
@click.version_option(package_name="domino-party", allow_from_autoenv=False)
def main(
    *,
    host: str | None,
    port: int | None,
    public_url: URL | None,
    no_open: bool,
    store: str | None,
    trusted_proxy: tuple[Network, ...],
    password: str | None,
    backup: Path | None,
    rate_limit: float,
    deal_countdown: float | None,
    **pacing: float,
) -> None:
    """Play dominoes round a TV. The table opens in your browser, and phones join by its QR code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    pace = Pacing(deal_countdown, is_limited=bool(rate_limit), **pacing)
    options = Options(host, public_url, trusted_proxy, rate_limit, pace, password)
    try:
        if backup:
            back_up(_file_to_back_up(store), backup)
            click.echo(f"The saved games have been copied to {backup}.")
            return
        with ExitStack() as cleanup:
            opened, lock = _open_store(store, cleanup)
            listener = cleanup.enter_context(listen(host, port))
            serve(listener, opened, options, lambda site: _announce(site, lock, no_open=no_open))
        click.echo("\nDomino Party has stopped.")
    except AlreadyServing as first:
        click.echo(f"Domino Party is already running: {URL(first.table_url).with_fragment(None)}")
        if not no_open:
            webbrowser.open(first.table_url)
    except (StoreError, ListenError) as error:
        raise click.ClickException(str(error)) from None


def _open_store(where: str | None, cleanup: ExitStack) -> tuple[Store, ServerLock | None]:
    if where == "memory":
        return MemoryStore(), None
    if where and where.startswith(("redis://", "rediss://")):
        return _open_redis(where), None
    if where and "://" in where:
        raise StoreError("--store takes a file's path, 'memory', or a redis:// address.")
    path = _file_for(where)
    check_place(path)
    lock = ServerLock(path)
    lock.acquire()
    cleanup.callback(lock.release)
    return SqliteStore(path, lock=lock), lock


def _file_to_back_up(where: str | None) -> Path:
    if where and (where == "memory" or "://" in where):
        raise StoreError("Only games that are saved in a file can be backed up.")
    return _file_for(where)


def _file_for(where: str | None) -> Path:
    try:
        path = Path(where or user_data_path("domino-party", appauthor=False) / "games.sqlite")
        return Path(os.path.realpath(path.expanduser()))
    except RuntimeError:
        raise StoreError(
            f"There is no home folder for {where or 'saved games'}. "
            "Give --store the full path of a file, or use --store memory to save nothing."
        ) from None


def _open_redis(url: str) -> Store:
    if find_spec("redis") is None:
        raise StoreError(
            "Redis needs an extra. In Domino Party's folder, run pip install '.[redis]', "
            "and then use the command domino-party."
        )
    from .store.redis import RedisStore

    return RedisStore(url)


def _announce(site: Site, lock: ServerLock | None, *, no_open: bool) -> None:
    host = site.host if site.host not in (None, "0.0.0.0", "::") else "localhost"
    table = URL.build(scheme="http", host=host or "", port=site.port, path="/table")
    hosts_table = str(table.with_fragment(f"pass={site.host_pass}"))
    if lock:
        lock.leave_note(hosts_table)
    click.echo(
        "Domino Party is on.\n\n"
        f"  The table:    {table}\n"
        f"  Phones join:  {_where_phones_join(site)}\n\n"
        "Keep this window open while you play. Ctrl+C stops the game."
    )
    if not no_open:
        # A text-mode browser would not return until it was closed.
        threading.Thread(target=webbrowser.open, args=[hosts_table], daemon=True).start()


def _where_phones_join(site: Site) -> str:
    roots = join_roots(site)
    if roots.obstacle == "loopback":
        return f"only through a proxy, since --host {site.host} is this computer alone"
    return str(roots.likely[0]) if roots.likely else "nowhere yet. Connect this computer to Wi-Fi."
