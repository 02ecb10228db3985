"""Ending the evening, and giving a TV the controls."""

import pytest
from yarl import URL

from domino_party.protocol import CloseCode
from domino_party.web import tv_requests
from domino_party.web.routes.near_miss import meant_by
from tests.support.sockets import close_code, greet, hear

TV, GUEST = "t" * 24, "g" * 24


async def post(client, path, **body):
    response = await client.post(path, json=body)
    return None if response.status == 204 else await response.json()


def laptop(client):
    return {"key": client.key, "pass": client.site.host_pass}


async def asking(client, secrets):
    return (await post(client, f"{client.room}/hosting", **secrets))["tvs"]


async def answer(client, secrets, tv, *, allow):
    return await post(client, f"{client.room}/answer_tv", tv=tv["id"], allow=allow, **secrets)


async def test_only_the_pass_from_the_servers_own_page_ends_the_evening(client):
    for secrets in ({}, {"key": client.key}, {"pass": client.key}, {"pass": "é"}):
        assert (await post(client, "/stop", **secrets))["reason"] == "wrong_pass"
        assert await post(client, "/pass", **secrets) == {"good": False}
    foreign = await client.post("/stop", json=laptop(client), headers={"Origin": "http://a.test"})
    assert foreign.status == 403
    assert not client.site.evening_ended.is_set()
    assert await post(client, "/pass", **laptop(client)) == {"good": True}
    assert await post(client, "/stop", **laptop(client)) is None
    assert client.site.evening_ended.is_set()


async def test_other_games_in_play_are_counted_beforehand_and_told_too(client):
    own, sockets = client.room, [await greet(client, "join", name="Ada")]
    for kind, fields in ("join", {"name": "Bo"}), ("watch", {}):
        client.room = "/r/" + (await post(client, "/rooms"))["code"]
        sockets.append(await greet(client, kind, **fields))
    for socket in sockets:
        await hear(socket, "snapshot")
    told = await post(client, f"{own}/hosting", **laptop(client))
    assert told["ending"] == {"others": 1, "saved": False}
    client.site.rooms.close(CloseCode.EVENING_ENDED)
    assert [await close_code(each) for each in sockets] == [CloseCode.EVENING_ENDED] * 3


async def test_a_tv_gets_the_controls_when_allowed_and_a_guest_who_asks_gets_nothing(client):
    tv, guest = [await post(client, "/tv", ticket=ticket) for ticket in (TV, GUEST)]
    assert tv == {"number": tv["number"], "refused": False, "room": None}
    assert await post(client, "/tv", ticket=TV) == tv
    first, second = await asking(client, laptop(client))
    assert first["number"] == tv["number"] != guest["number"] == second["number"]

    await answer(client, laptop(client), second, allow=False)
    await answer(client, laptop(client), first, allow=True)
    assert await asking(client, laptop(client)) == []
    assert await post(client, "/tv", ticket=GUEST) == guest | {"refused": True}
    assert (await post(client, "/tv", ticket=first["id"]))["room"] is None
    room = (await post(client, "/tv", ticket=TV))["room"]
    assert room["code"] == client.code
    display = await greet(client, "watch", key=room["key"])
    await display.send_json({"type": "add_computer", "level": "easy"})
    await hear(display, "snapshot", lambda message: message["room"]["players"])


async def test_only_the_table_that_was_asked_can_answer(client):
    await post(client, f"{client.room}/tv", ticket=TV)
    await answer(client, laptop(client), *await asking(client, {"key": client.key}), allow=True)
    tv_key = (await post(client, f"{client.room}/tv", ticket=TV))["room"]["key"]
    await post(client, f"{client.room}/tv", ticket=GUEST)
    await post(client, "/tv", ticket=GUEST)
    by_code, without_code = await asking(client, laptop(client))
    other = await post(client, "/rooms")

    assert await asking(client, {"key": tv_key}) == []
    for room, key, tv, reason in [
        (client.code, "", by_code, "wrong_key"),
        (client.code, other["key"], by_code, "wrong_key"),
        (client.code, tv_key, by_code, "no_such_tv"),
        (client.code, tv_key.partition(".")[2], by_code, "wrong_key"),
        (client.code, client.key, without_code, "no_such_tv"),
        (other["code"], other["key"], by_code, "no_such_tv"),
        (other["code"], other["key"], without_code, "no_such_tv"),
    ]:
        refusal = await post(client, f"/r/{room}/answer_tv", key=key, tv=tv["id"], allow=True)
        assert refusal["reason"] == reason
    assert await asking(client, laptop(client)) == [by_code, without_code]


async def test_on_a_public_server_the_tvs_address_has_the_rooms_code(serve):
    home, public = await serve(), await serve(public_url=URL("https://example.org/"))
    paths = [
        (await post(each, f"{each.room}/hosting", **laptop(each)))["tv_path"]
        for each in (home, public)
    ]
    assert paths == ["tv", f"{public.code}/tv"]
    assert (await post(public, "/tv", ticket=TV))["code"] == "no_such_room"


@pytest.mark.parametrize(
    ("typed", "meant"), [("TV/", "tv"), ("kxpm/tv", "r/KXPM/tv"), ("Tv/kxpm", "r/KXPM/tv")]
)
def test_a_tvs_address_is_forgiven_its_case_and_order(typed, meant):
    assert meant_by(typed.split("/")) == meant


def test_a_tv_that_falls_silent_stops_asking_and_one_address_cannot_crowd_it_out():
    now = 0
    requests = tv_requests.TvRequests(lambda: now)
    for ticket in range(tv_requests.MOST_FROM_AN_ADDRESS):
        requests.ask(str(ticket), None, "guest")
    with pytest.raises(Exception, match="Too many"):
        requests.ask("one more", None, "guest")
    now = tv_requests.PATIENCE_SECONDS - 1
    tv = requests.ask(TV, None, "tv")
    now += 1
    assert requests.waiting(None) == [tv]
