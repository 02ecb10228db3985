"""The addresses by which a phone might reach this server, the likeliest first."""

import re
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple

import ifaddr

# Unix names an interface by a prefix. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|bridge|lxc|lxd|podman|cni|flannel|"
    r"u?tun|tap|ppp|ipsec|wg|zt|feth|ham|awdl|llw|nordlynx|proton|cscotun|gpd)|"
    r"virtual|vmware|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|"
    r"anyconnect|fortinet|pangp|bluetooth|loopback",
    re.IGNORECASE,
)
# Those that may take all of a computer's traffic. Tailscale and its like leave the home network be.
_VPN = re.compile(
    r"^(u?tun|ppp|ipsec|wg|nordlynx|proton|cscotun|gpd)|"
    r"vpn|wintun|wireguard|tap-windows|anyconnect|fortinet|pangp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOST_LABEL = re.compile(r"[a-z0-9]+(-+[a-z0-9]+)*")
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOME_NAME = re.compile(r"[^.]+|.+\.(local|localhost|lan|home|home\.arpa|internal|fritz\.box)")
_CARRIER_GRADE = ip_network("100.64.0.0/10")
# Carrier-grade NAT (and so Tailscale), VirtualBox's host-only default, and VPN clients' favourite.
_VIRTUAL_NETWORKS = [_CARRIER_GRADE, *map(ip_network, ("192.168.56.0/24", "198.18.0.0/15"))]
# What a machine gives itself on a network with only IPv6, and what every IPv6 interface has.
_NEVER_REACHED = [ip_network(net) for net in ("192.0.0.0/29", "fe80::/10")]
_MACS_OWN_HOTSPOT = ("bridge100", "192.168.2.1")

NetworkKind = Literal["home", "carrier", "virtual", "link_local", "none", "loopback", "public"]


class Interface(NamedTuple):
    name: str
    address: IPv4Address | IPv6Address
    prefix_length: int


class Hosts(NamedTuple):
    likely: list[str]
    unlikely: list[str]
    """A VPN's, say, or Docker's. Only a person can know that phones reach one."""


def interfaces() -> list[Interface]:
    """Read afresh each second, so that a change of network is followed. Nothing is sent."""
    return _interfaces_during(int(time.monotonic()))


@lru_cache(maxsize=1)
def _interfaces_during(_second: int) -> list[Interface]:
    """Listing them is most of the cost of a request for a room's addresses."""
    listed = [
        Interface(adapter.nice_name, ip_address(text), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if (text := ip.ip if isinstance(ip.ip, str) else ip.ip[0])
    ]
    return list(filter(_is_live, listed))


def local_name(hostname: str) -> str | None:
    """The name that a machine answers to on its own network, with no name server."""
    label = hostname.partition(".")[0].lower()
    return f"{label}.local" if _HOST_LABEL.fullmatch(label) and label != "localhost" else None


def own_hosts(found: Iterable[Interface], listening_on: str | None, hostname: str) -> Hosts:
    if listening_on and is_loopback(listening_on):
        return Hosts([], [])
    if listening_on and not is_local_only(listening_on):
        return Hosts([listening_on], [])
    versions = [ip_address(listening_on).version] if listening_on else [4, 6]
    usable = [each for each in found if each.address.version in versions and _is_usable(each)]
    usable.sort(key=_unlikeliness)
    ipv4 = [each for each in usable if each.address.version == 4]
    likely = [str(each.address) for each in ipv4 if _is_likely(each)]
    ipv6 = [str(each.address) for each in usable if each not in ipv4 and _is_likely(each)]
    if ipv6 and not likely:
        # Nobody could type such an address, so the machine's name comes before it.
        likely = list(filter(None, [local_name(hostname), ipv6[0]]))
    return Hosts(likely, [str(each.address) for each in ipv4 if not _is_likely(each)])


def best_interface(found: Iterable[Interface]) -> Interface | None:
    """The one by which phones are likeliest to come, however unlikely that is."""
    return min(
        filter(_is_usable, found),
        key=lambda each: (
            not _is_likely(each),
            each.address.version,
            bool(_VIRTUAL.search(each.name)),
            _unlikeliness(each),
        ),
        default=None,
    )


def kind_of(interface: Interface | None) -> NetworkKind:
    if interface is None:
        return "none"
    if interface.address.is_link_local:
        return "link_local"
    if interface.address in _CARRIER_GRADE and not _VIRTUAL.search(interface.name):
        return "carrier"
    return "home" if _is_likely(interface) else "virtual"


def is_vpn(interface: Interface) -> bool:
    """A Mac always has a few tunnels of its own, with only IPv6."""
    name, address, _ = interface
    return bool(_VPN.search(name)) and address.version == 4 and address not in _CARRIER_GRADE


def is_public(host: str) -> bool:
    """Whether this name leads here from anywhere. A bare IPv6 address is a hotspot's."""
    try:
        address = ip_address(host)
    except ValueError:
        return not _HOME_NAME.fullmatch(host.lower().rstrip("."))
    return address.version == 4 and address.is_global


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower().rpartition(".")[2] == "localhost"


def is_local_only(host: str) -> bool:
    """Whether another device that used this name would not get here."""
    with suppress(ValueError):
        if ip_address(host).is_unspecified:
            return True
    return is_loopback(host)


def _is_live(interface: Interface) -> bool:
    """Windows goes on listing the last address of an adapter that has been disconnected."""
    family = socket.AF_INET if interface.address.version == 4 else socket.AF_INET6
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.bind((str(interface.address), 0))
        return True
    return False


def _is_usable(interface: Interface) -> bool:
    address = interface.address
    return not is_local_only(str(address)) and not any(address in net for net in _NEVER_REACHED)


def _is_likely(interface: Interface) -> bool:
    name, address, prefix_length = interface
    if address.is_link_local:
        return False
    if _WIRELESS.search(name) or (name, str(address)) == _MACS_OWN_HOTSPOT:
        return True
    if "hyper-v" in name.lower() and address.version == 4:
        # Its switch may carry the real network. On one of its own, such as WSL's, it is number 1.
        return address.packed[-1] != 1
    is_tunnel = address.max_prefixlen - prefix_length <= 1 and not address.is_global
    is_virtual = _VIRTUAL.search(name) or any(address in net for net in _VIRTUAL_NETWORKS)
    return not (is_tunnel or is_virtual)


def _unlikeliness(interface: Interface) -> tuple[bool, bool, bool, int]:
    name, address, _ = interface
    homes = [index for index, network in enumerate(_HOME_NETWORKS) if address in network]
    is_virtual, is_wired = bool(_VIRTUAL.search(name)), not _WIRELESS.search(name)
    return address.is_link_local, is_virtual, is_wired, min(homes, default=9)
