"""The addresses by which a phone might reach this server, the likeliest first."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import ifaddr
from yarl import URL

# Unix names an interface by a prefix. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|bridge|lxc|lxd|podman|cni|flannel|"
    r"u?tun|tap|ppp|ipsec|wg|zt|feth|ham|awdl|llw|nordlynx|proton|cscotun|gpd)|"
    r"virtual|vmware|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|"
    r"anyconnect|fortinet|pangp|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Carrier-grade NAT (and so Tailscale), VirtualBox's host-only default, and VPN clients' favourite.
_VIRTUAL_NETWORKS = [IPv4Network(n) for n in ("100.64.0.0/10", "192.168.56.0/24", "198.18.0.0/15")]


class Interface(NamedTuple):
    name: str
    address: IPv4Address
    prefix_length: int


def interfaces() -> list[Interface]:
    """Read afresh each time, so that a change of network is followed. Nothing is sent."""
    return [
        Interface(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_live(ip.ip)
    ]


def rank(found: Iterable[Interface]) -> list[IPv4Address]:
    usable = [interface for interface in found if not is_local_only(str(interface.address))]
    return [interface.address for interface in sorted(usable, key=_unlikeliness)]


def is_local_only(host: str) -> bool:
    """Whether another device that used this name would not get here."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def own_roots(found: Iterable[Interface], listening_on: str | None, port: int) -> list[URL]:
    hosts = [str(address) for address in rank(found)]
    if listening_on and not is_local_only(listening_on):
        hosts = [listening_on]
    return [URL.build(scheme="http", host=host, port=port, path="/") for host in hosts]


def _is_live(address: str) -> bool:
    """Windows goes on listing the last address of an adapter that has been disconnected."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((address, 0))
        return True
    return False


def _unlikeliness(interface: Interface) -> tuple[bool, bool, bool, int]:
    name, address, prefix_length = interface
    is_virtual = (
        bool(_VIRTUAL.search(name))
        or any(address in network for network in _VIRTUAL_NETWORKS)
        or prefix_length >= 31
    )
    homes = [index for index, network in enumerate(_HOME_NETWORKS) if address in network]
    return address.is_link_local, is_virtual, not _WIRELESS.search(name), min(homes, default=9)
