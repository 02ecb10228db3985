"""The listening socket."""

import errno
import socket
import sys
from contextlib import suppress

DEFAULT_PORT = 8000
_PORTS_TO_TRY = 100
# Windows answers "access denied" for a port that is held exclusively or reserved.
_BUSY = (errno.EADDRINUSE, errno.EACCES)


class ListenError(Exception):
    """The message is for whoever ran the command."""


def listen(host: str | None, port: int | None) -> socket.socket:
    """Without a `port`, take the default or the next free one after it."""
    _allow_many_sockets()
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            return _bind(host, candidate)
        except OSError as error:
            if error.errno == errno.EADDRINUSE and port is not None:
                raise ListenError(f"Port {port} is in use. Pick another with --port.") from None
            if error.errno not in _BUSY or port is not None:
                where = f"{host or 'this computer'}, port {candidate}"
                raise ListenError(f"Can't listen on {where}: {error.strerror}") from None
    raise ListenError(f"Ports {ports[0]} to {ports[-1]} are all in use. Pick another with --port.")


def _bind(host: str | None, port: int) -> socket.socket:
    if host:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    # macOS and Windows would share the port with a program that holds it for IPv4 alone.
    for address in ("127.0.0.1", "0.0.0.0"):
        socket.create_server((address, port)).close()
    both = socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both else socket.AF_INET
    return socket.create_server(("", port), family=family, dualstack_ipv6=both)


def _allow_many_sockets() -> None:
    """The usual limit on open files is 256 or 1,024, and each connection is one."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
