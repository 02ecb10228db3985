"""Where the QR code may lead."""

from typing import Literal, NamedTuple

from yarl import URL

from ..site import Site
from ..visitor import Visitor
from . import addresses


class JoinRoots(NamedTuple):
    """Where a phone can find the app, the best first."""

    likely: list[URL]
    unlikely: list[URL]
    obstacle: Literal["no_network", "loopback"] | None
    """Why none is likely."""


def join_roots(site: Site, visitor: Visitor | None = None) -> JoinRoots:
    if site.public_url:
        return JoinRoots([site.public_url], [], None)
    root = visitor.root if visitor else None
    proxy = root if visitor and visitor.proxied else None
    shown = [root] if root and not addresses.is_local_only(root.host or "") else []
    if proxy and shown:
        return JoinRoots(shown, [], None)
    # Phones come in by the proxy, wherever this server listens.
    base, listening_on = (proxy, None) if proxy else (site.root_at("localhost"), site.host)
    hosts = addresses.own_hosts(site.interfaces(), listening_on, site.hostname())
    likely = list(dict.fromkeys([*shown, *map(base.with_host, hosts.likely)]))
    unlikely = [url for url in map(base.with_host, hosts.unlikely) if url not in likely]
    if likely:
        return JoinRoots(likely, unlikely, None)
    is_shut_in = addresses.is_loopback(listening_on or "")
    return JoinRoots([], unlikely, "loopback" if is_shut_in else "no_network")
