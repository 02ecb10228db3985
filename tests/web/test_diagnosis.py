"""Why phones can't join, on made-up facts and made-up networks."""

from itertools import product
from typing import get_args

import pytest
from yarl import URL

from domino_party.web.assets import texts_by_language
from domino_party.web.network.addresses import (
    NetworkKind,
    best_interface,
    is_public,
    is_vpn,
    kind_of,
)
from domino_party.web.network.diagnosis import Cause, Facts, System, likely_causes
from tests.support.sockets import greet, hear
from tests.test_tree import ROOT

from .test_addresses import LOOPBACK, made_up

EITHER = (False, True)
ALL_FACTS = [
    Facts(*each)
    for each in product(get_args(NetworkKind), get_args(System), EITHER, EITHER, EITHER)
]
WIFI = ("wlan0", "192.168.1.20")


@pytest.mark.parametrize(
    ("facts", "first"),
    [
        (Facts("home", "windows"), ["windows_block", "windows_public", "other_wifi"]),
        (Facts("home", "mac"), ["mac_firewall", "other_wifi"]),
        (Facts("home", "other"), ["other_wifi", "firewall"]),
        (Facts("home", "windows", reached=True), ["other_wifi", "mobile_data", "guest_wifi"]),
        (Facts("home", "windows", has_vpn=True), ["computer_vpn", "windows_block"]),
        (Facts("home", has_other_address=True), ["other_wifi", "firewall", "other_address"]),
        (Facts("carrier", "mac"), ["shared_network", "mac_firewall"]),
        (Facts("virtual", "windows", has_vpn=True), ["computer_vpn", "no_network"]),
        (Facts("virtual", "windows"), ["no_network"]),
        (Facts("link_local", "windows"), ["no_router"]),
        (Facts("none", "mac"), ["no_network"]),
        (Facts("loopback", has_vpn=True), ["loopback"]),
        (Facts("public", "windows", has_vpn=True), ["mistyped", "phone_offline"]),
    ],
)
def test_the_likeliest_causes_come_first(facts, first):
    assert likely_causes(facts)[: len(first)] == first


def test_every_cause_is_given_somewhere_and_none_twice():
    given = [likely_causes(facts) for facts in ALL_FACTS]
    assert all(causes and len(causes) == len(set(causes)) for causes in given)
    assert {cause for causes in given for cause in causes} == set(get_args(Cause))


@pytest.mark.parametrize("texts", texts_by_language(ROOT).values())
def test_the_words_blame_no_firewall_that_let_someone_in_and_no_wi_fi_on_the_internet(texts):
    for facts in ALL_FACTS:
        keys = product(("cause", "steps"), likely_causes(facts))
        said = " ".join(texts[f"hosting.{part}.{cause}"] for part, cause in keys).lower()
        if facts.reached or facts.network == "public":
            assert "firewall" not in said
        if facts.network == "public":
            assert "wi-fi" not in said


@pytest.mark.parametrize(
    ("interfaces", "kind"),
    [
        ([("lo", "127.0.0.1")], "none"),
        ([("docker0", "172.17.0.1"), WIFI], "home"),
        ([("en0", "2001:db8::7"), ("en0", "192.0.0.2")], "home"),
        ([("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")], "virtual"),
        ([("tailscale0", "100.101.1.2")], "virtual"),
        ([("wlan0", "100.72.3.4")], "carrier"),
        ([("docker0", "172.17.0.1"), ("eth0", "100.72.3.4")], "carrier"),
        ([("docker0", "172.17.0.1"), ("wlan0", "169.254.3.3")], "link_local"),
    ],
)
def test_a_network_is_known_by_its_best_interface(interfaces, kind):
    assert kind_of(best_interface(made_up(*interfaces))) == kind


def test_only_a_tunnel_that_may_take_all_traffic_is_a_vpn():
    vpns = made_up(("utun4", "10.8.0.2"), ("NordLynx Tunnel", "10.5.0.2"), ("wg0", "10.9.0.2"))
    others = made_up(WIFI, ("utun0", "fd00::1"), ("utun5", "100.101.1.2"), ("docker0", "10.0.0.1"))
    assert list(filter(is_vpn, vpns + others)) == vpns


def test_a_name_is_public_unless_only_a_home_would_have_it():
    public = ["example.org", "Games.Example.org.", "11.0.0.1"]
    home = ["192.168.1.20", "100.72.3.4", "localhost", "pc", "Mac.local", "pc.lan", "2a00::7"]
    assert list(filter(is_public, public + home)) == public


async def told(client, *, with_pass=True, **headers):
    secrets = {"key": client.key, "pass": client.site.host_pass if with_pass else ""}
    return await (await client.post(f"{client.room}/hosting", json=secrets, headers=headers)).json()


def device(address, host="192.168.1.20:8000"):
    return {"X-Forwarded-For": address, "Host": host}


async def test_the_firewall_is_blamed_until_another_device_gets_through_on_this_network(serve):
    network = made_up(WIFI)
    client = await serve(system="windows", proxies=LOOPBACK, interfaces=lambda: network)

    async def verdict():
        answer = await told(client)
        return answer["causes"][0], answer["arrivals"]

    for itself in ({}, device("192.168.1.20"), device("172.17.0.1", "localhost:8000")):
        await client.get(client.room, headers=itself)
    assert await verdict() == ("windows_block", 0)
    for _ in range(2):
        await client.get(client.room, headers=device("192.168.1.31"))
    assert await verdict() == ("other_wifi", 1)
    await hear(
        await greet(client, "watch", options={"headers": device("192.168.1.32")}), "snapshot"
    )
    assert await verdict() == ("other_wifi", 2)
    network[:] = made_up(("wlan0", "10.0.0.5"))
    assert await verdict() == ("windows_block", 0)
    network.clear()
    assert await verdict() == ("no_network", 0)


async def test_a_server_on_loopback_says_that_and_nothing_else(serve):
    assert (await told(await serve(host="127.0.0.1")))["causes"] == ["loopback"]


async def test_without_the_pass_nothing_is_learnt_of_the_system(serve):
    answers = [await told(await serve(system=s), with_pass=False) for s in get_args(System)]
    assert all(answer["causes"] == likely_causes(Facts("home")) for answer in answers)
    assert all(answer["ending"] is None for answer in answers)


async def test_a_public_address_is_known_by_the_flag_or_by_the_name_that_was_used(serve):
    flagged = await serve(system="windows", public_url=URL("https://example.org/"))
    proxied = await serve(system="windows", proxies=LOOPBACK)
    for client, headers in (flagged, {}), (proxied, {"X-Forwarded-Host": "example.org"}):
        assert (await told(client, **headers))["causes"] == ["mistyped", "phone_offline"]
        assert 'data-reach="public"' in await (await client.get("/table", headers=headers)).text()
    docker = await serve(system="other", public_url=URL("http://192.168.1.20:8000/"))
    assert "firewall" in (await told(docker))["causes"]
    assert 'data-reach="home"' in await (await docker.get("/table")).text()
