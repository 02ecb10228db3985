from ipaddress import IPv4Address, ip_network
from unittest.mock import Mock

import pytest
from multidict import CIMultiDict
from yarl import URL

from domino_party.web.addresses import Interface, rank
from domino_party.web.visitor import identify

LOOPBACK = (ip_network("127.0.0.1"),)


def made_up(*interfaces):
    return [Interface(name, IPv4Address(ip), 24) for name, ip in interfaces]


@pytest.mark.parametrize(
    ("others", "real"),
    [
        ([("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1")], ("enp3s0", "10.0.0.7")),
        ([("utun3", "10.8.0.2"), ("bridge100", "192.168.64.1")], ("en0", "172.20.10.2")),
        ([("tailscale0", "100.101.1.2"), ("wg0", "192.168.9.2")], ("wlp2s0", "10.1.1.5")),
        (
            [
                ("Hyper-V Virtual Ethernet Adapter", "192.168.208.1"),
                ("Ethernet 2", "192.168.56.1"),
                ("TAP-Windows Adapter V9", "192.168.7.6"),
                ("Realtek PCIe GbE Family Controller", "169.254.3.3"),
            ],
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23"),
        ),
    ],
    ids=["Linux", "a Mac on a hotspot", "VPNs", "Windows"],
)
def test_the_real_network_comes_before_vpns_and_virtual_machines(others, real):
    ranked = rank(made_up(("lo", "127.0.0.1"), *others, real))
    assert (str(ranked[0]), len(ranked)) == (real[1], len(others) + 1)


async def join_urls(client, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    info = await (await client.get(f"{client.room}/info", headers=headers)).json()
    return [url.removesuffix(client.room) for url in info["join_urls"]]


async def test_the_join_address_follows_a_change_of_network(serve):
    network = made_up(("wlan0", "192.168.1.20"))
    client = await serve(interfaces=lambda: network)
    assert await join_urls(client, Host="localhost:8000") == ["http://192.168.1.20:8000"]
    network[:] = made_up(("wlan0", "10.0.0.5"))
    assert await join_urls(client) == ["http://10.0.0.5:8000"]
    network.clear()
    assert await join_urls(client) == []


async def test_the_address_that_the_display_was_opened_by_comes_first(client):
    urls = await join_urls(client, Host="laptop.local:8000")
    assert urls == ["http://laptop.local:8000", "http://192.168.1.20:8000"]


async def test_a_public_url_is_the_only_address_given(serve):
    client = await serve(public_url=URL("https://example.org/dominoes/"))
    assert await join_urls(client, Host="laptop.local") == ["https://example.org/dominoes"]


async def test_forwarded_headers_count_only_from_a_named_proxy(serve):
    forwarded = {
        "X_Forwarded_Proto": "https",
        "X_Forwarded_Host": "example.org:8443",
        "X_Forwarded_Prefix": "/games",
    }
    assert await join_urls(await serve(), **forwarded) == ["http://192.168.1.20:8000"]
    proxied = await serve(proxies=LOOPBACK)
    assert await join_urls(proxied, **forwarded) == ["https://example.org:8443/games"]


def visitor(remote, forwarded_for="", browser=""):
    headers = CIMultiDict({"X-Forwarded-For": forwarded_for, "User-Agent": browser})
    return identify(Mock(remote=remote, headers=headers), LOOPBACK)


def test_a_visitor_cannot_choose_the_address_that_is_counted():
    assert visitor("127.0.0.1", "10.0.0.1, 192.168.1.9").address == "192.168.1.9"
    assert visitor("::ffff:192.168.1.9", "10.0.0.1").address == "192.168.1.9"
    assert visitor("2001:db8::1").address == visitor("2001:db8::2").address


def test_a_second_browser_is_the_same_device_at_home_but_not_from_a_shared_address():
    assert visitor("10.0.0.1", browser="A").device == visitor("10.0.0.1", browser="B").device
    assert visitor("11.0.0.1", browser="A").device != visitor("11.0.0.1", browser="B").device
