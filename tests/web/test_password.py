from ipaddress import ip_network
from urllib.parse import quote

import pytest

from domino_party.web.limits import PASSWORDS_BURST
from domino_party.web.password import MAX_PASSWORD_LENGTH
from tests.support.sockets import greet, hear

PASSWORD = "capicúa 100%41"


def open_room(client, authorization):
    return client.post("/rooms", headers={"Authorization": authorization} if authorization else {})


@pytest.mark.parametrize(
    "given", [f"Bearer {PASSWORD}", "bearer   " + quote(" capicu\u0301a 100%41 ")]
)
async def test_the_password_opens_a_room_however_it_was_typed_or_sent(serve, given):
    assert (await open_room(await serve(password=PASSWORD), given)).status == 201


async def test_the_longest_password_opens_a_room_as_the_pages_encode_it(serve):
    longest = "🎲" * MAX_PASSWORD_LENGTH
    assert (
        await open_room(await serve(password=longest), f"Bearer {quote(longest)}")
    ).status == 201


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (None, "password_needed"),
        (f"Basic {PASSWORD}", "password_needed"),
        ("Bearer capicúa", "wrong_password"),
        (f"Bearer {PASSWORD}0", "wrong_password"),
        ("Bearer %ff%00", "wrong_password"),
    ],
)
async def test_without_it_the_answer_is_401_and_repeats_nothing(serve, given, reason):
    response = await open_room(await serve(password=PASSWORD), given)
    assert (response.status, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert (await response.json())["reason"] == reason
    assert "capic" not in await response.text()


@pytest.mark.parametrize("kind", ["one_device", "apart"])
async def test_a_room_with_no_tv_needs_it_too(serve, kind):
    assert (await (await serve(password=PASSWORD)).post(f"/rooms?{kind}")).status == 401


async def test_guesses_run_out_but_asking_with_none_is_no_guess_and_joining_needs_none(serve):
    client = await serve(password=PASSWORD)
    for _ in range(PASSWORDS_BURST):
        assert (await open_room(client, None)).status == 401
        assert (await open_room(client, "Bearer guess")).status == 401
    assert (await open_room(client, f"Bearer {PASSWORD}")).status == 429
    await hear(await greet(client, "join", name="Ada"), "welcome")


async def test_behind_a_proxy_a_guesser_locks_nobody_else_out(serve):
    client = await serve(password=PASSWORD, proxies=(ip_network("127.0.0.1"),))

    async def status(address, password):
        headers = {"X-Forwarded-For": address, "Authorization": f"Bearer {password}"}
        return (await client.post("/rooms", headers=headers)).status

    for _ in range(PASSWORDS_BURST):
        await status("192.0.2.1", "guess")
    assert [await status(each, PASSWORD) for each in ("192.0.2.1", "192.0.2.2")] == [429, 201]


async def test_with_no_password_set_any_is_ignored(client):
    assert (await open_room(client, "Bearer guess")).status == 201
