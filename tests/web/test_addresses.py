from io import BytesIO
from ipaddress import ip_address, ip_network
from unittest.mock import Mock

import pytest
import zxingcpp
from multidict import CIMultiDict
from PIL import Image
from yarl import URL

from domino_party import cli
from domino_party.web.network import addresses
from domino_party.web.network.addresses import Interface, own_hosts
from domino_party.web.visitor import identify

LOOPBACK = (ip_network("127.0.0.1"),)


def made_up(*interfaces):
    return [Interface(name, ip_address(ip), 24) for name, ip in interfaces]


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
def test_only_the_real_network_is_offered_unasked_even_when_it_is_off(others, real):
    found = made_up(("lo", "127.0.0.1"), *others, real)
    for network, offered in [(found, [real[1]]), (found[:-1], [])]:
        likely, unlikely = own_hosts(network, None, "laptop")
        assert (likely, set(unlikely)) == (offered, {address for _, address in others})


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("bridge100", "192.168.2.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "192.168.1.34"),
        ("wlan0", "100.70.3.9"),
    ],
    ids=["Windows' hotspot", "a Mac's hotspot", "a switch on the real network", "a campus"],
)
def test_a_real_network_that_looks_virtual_is_offered(name, address):
    found = made_up(("docker0", "172.17.0.1"), (name, address))
    assert own_hosts(found, None, "laptop").likely == [address]


ONLY_IPV6 = made_up(
    *(("lo0", "::1"), ("utun0", "fd00::5"), ("en0", "192.0.0.2")),
    *(("en0", "fe80::1"), ("en0", "2001:db8::7"), ("en0", "2001:db8::8")),
)
BOTH = ONLY_IPV6 + made_up(("en5", "10.0.0.7"))


@pytest.mark.parametrize(
    ("found", "listening_on", "hostname", "offered"),
    [
        (ONLY_IPV6, None, "Adas-Mac.local", ["adas-mac.local", "2001:db8::7"]),
        (ONLY_IPV6, None, "localhost", ["2001:db8::7"]),
        (ONLY_IPV6, None, "Ada’s Mac", ["2001:db8::7"]),
        (ONLY_IPV6, "0.0.0.0", "mac", []),
        (BOTH, None, "mac", ["10.0.0.7"]),
        (BOTH, "::", "mac", ["mac.local", "2001:db8::7"]),
        (BOTH, "10.0.0.9", "mac", ["10.0.0.9"]),
        *((BOTH, alone, "mac", []) for alone in ("127.0.0.1", "127.0.0.2", "::1", "LocalHost")),
    ],
)
def test_an_address_is_offered_only_if_a_phone_could_use_it(found, listening_on, hostname, offered):
    assert own_hosts(found, listening_on, hostname) == (offered, [])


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


async def qr_text(client, **params):
    picture = await (await client.get(f"{client.room}/qr.png", params=params)).read()
    return zxingcpp.read_barcode(Image.open(BytesIO(picture))).text.removesuffix(client.room)


async def test_a_server_on_loopback_says_so_unless_a_proxy_leads_to_it(serve):
    client = await serve(host="127.0.0.1")
    info = await (await client.get(f"{client.room}/info")).json()
    assert (info["join_urls"], info["unlikely_urls"], info["obstacle"]) == ([], [], "loopback")
    assert await qr_text(client) == "http://127.0.0.1:8000"
    assert "this computer alone" in cli._where_phones_join(client.site)
    assert await join_urls(client, Host="tunnel.test") == ["http://tunnel.test"]
    proxied = await serve(host="127.0.0.1", proxies=LOOPBACK)
    urls = await join_urls(proxied, Host="localhost:81", X_Forwarded_Prefix="/games")
    assert urls == ["http://192.168.1.20:81/games"]


async def test_with_wi_fi_off_dockers_address_is_given_only_on_request(serve):
    client = await serve(
        interfaces=lambda: made_up(("docker0", "172.17.0.1")), hostname=lambda: "pc"
    )
    info = await (await client.get(f"{client.room}/info")).json()
    assert (info["join_urls"], info["obstacle"]) == ([], "no_network")
    assert "Connect this computer to Wi-Fi" in cli._where_phones_join(client.site)
    assert await qr_text(client) == "http://pc.local:8000"
    assert await qr_text(client, url=info["unlikely_urls"][0]) == "http://172.17.0.1:8000"


async def test_a_hotspot_with_only_ipv6_is_joined_by_the_machines_name(serve):
    client = await serve(interfaces=lambda: ONLY_IPV6, hostname=lambda: "Mac.local")
    assert await join_urls(client) == ["http://mac.local:8000", "http://[2001:db8::7]:8000"]
    assert await qr_text(client) == "http://mac.local:8000"
    assert cli._where_phones_join(client.site) == "http://mac.local:8000/"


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


def test_the_network_is_listed_once_a_second_however_often_it_is_asked_for(monkeypatch):
    listing = Mock(return_value=[])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", listing)
    monkeypatch.setattr(addresses, "time", Mock(monotonic=Mock(side_effect=[-9.8, -9.1, -8.7])))
    addresses.interfaces()
    addresses.interfaces()
    assert listing.call_count == 1
    addresses.interfaces()
    assert listing.call_count == 2
