"""Why phones may not be getting in, the likeliest cause first. The pages have the steps."""

from typing import Literal, NamedTuple

from .addresses import NetworkKind

System = Literal["windows", "mac", "other"]
Cause = Literal[
    "windows_block",
    "windows_public",
    "mac_firewall",
    "mac_local",
    "firewall",
    "other_wifi",
    "mobile_data",
    "guest_wifi",
    "shared_network",
    "other_address",
    "computer_vpn",
    "phone_vpn",
    "no_network",
    "no_router",
    "loopback",
    "mistyped",
    "phone_offline",
]


class Facts(NamedTuple):
    network: NetworkKind
    system: System = "other"
    reached: bool = False
    """Another device has got through on this network."""
    has_vpn: bool = False
    has_other_address: bool = False


_ON_THE_PHONE: list[Cause] = ["other_wifi", "mobile_data", "guest_wifi", "phone_vpn"]
_AT_HOME: dict[System, list[Cause]] = {
    "windows": ["windows_block", "windows_public", *_ON_THE_PHONE],
    "mac": ["mac_firewall", "other_wifi", "mobile_data", "guest_wifi", "mac_local", "phone_vpn"],
    "other": ["other_wifi", "firewall", "mobile_data", "guest_wifi", "phone_vpn"],
}
_WITH_NO_ADDRESS: dict[NetworkKind, list[Cause]] = {
    "none": ["no_network"],
    "virtual": ["no_network", "other_address"],
    "link_local": ["no_router", "other_address"],
    "loopback": ["loopback"],
}


def system_of(platform: str) -> System:
    return "windows" if platform == "win32" else "mac" if platform == "darwin" else "other"


def likely_causes(facts: Facts) -> list[Cause]:
    if facts.network == "public":
        return ["mistyped", "phone_offline"]
    if facts.reached:
        return list(_ON_THE_PHONE)
    # What has been seen goes before what is only common.
    seen: list[Cause] = ["computer_vpn"] if facts.has_vpn and facts.network != "loopback" else []
    if facts.network in _WITH_NO_ADDRESS:
        return seen + _WITH_NO_ADDRESS[facts.network]
    causes = list(_AT_HOME[facts.system])
    if facts.network == "carrier":
        seen.append("shared_network")
        causes.remove("guest_wifi")
    if facts.has_other_address:
        causes.insert(2, "other_address")
    return seen + causes
