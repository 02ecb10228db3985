"""The routes of a room that lasts."""

import asyncio
import csv
import io
from unittest.mock import AsyncMock

import aiohttp
import pytest
from msgspec.structs import replace

from domino_party.game.history import Count, MatchResult, Regular, Roster
from domino_party.game.people import Person, SheetSide
from domino_party.game.rules import Rules
from domino_party.store.base import not_saved
from domino_party.web.limits import TURNS_A_ROW
from domino_party.web.routes.spreadsheet import as_text
from domino_party.web.site import Site
from tests.support.bot import PATIENCE
from tests.support.room import FIRST_EVENING
from tests.support.sockets import close_code, greet, hear

SIDES = [
    SheetSide(0, [Person(1, "Zoe", 0), Person(3, '=1+1,"x"', 2)], 104, 1),
    SheetSide(1, [Person(2, "Bo", 1), Person(4, "Pip", 3)], 37, 2),
]


async def with_matches(client, count):
    store, rules = client.site.rooms.store, Rules(partners=True)
    party = replace(await store.read(client.code), matches=count)
    zoe = Regular(1, "Zoë 🎲", 0, FIRST_EVENING, Count(2, 2), Count(count, count))
    for number in range(1, count + 1):
        result = MatchResult(number, FIRST_EVENING, rules, (), SIDES, (1, 3), {4: "hard"}, {1: 1})
        await store.save(client.code, party, result, Roster((zoe,), FIRST_EVENING))


async def spreadsheet(client, query, separator=","):
    body = await (await client.get(f"{client.room}/results.csv{query}")).read()
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig")), delimiter=separator))


async def test_the_spreadsheet_has_a_row_for_each_player_of_each_match(client):
    assert await spreadsheet(client, "") == []
    await with_matches(client, 45)
    rows = await spreadsheet(client, "?utc_offset=330")
    assert [int(row["match"]) for row in rows] == sorted([*range(1, 46)] * 4)
    assert [[*row.values()] for row in rows[:4]] == [
        ["1", "2026-01-02", "00:30", "draw", "Zoë 🎲", "104", "1", "1", "1", ""],
        ["1", "2026-01-02", "00:30", "draw", '\'=1+1,"x"', "104", "1", "1", "1", ""],
        ["1", "2026-01-02", "00:30", "draw", "Bo", "37", "0", "2", "2", ""],
        ["1", "2026-01-02", "00:30", "draw", "Pip", "37", "0", "2", "2", "hard"],
    ]
    assert await spreadsheet(client, "?utc_offset=330&separator=;", ";") == rows


async def test_the_spreadsheet_is_sent_as_it_is_read_and_a_broken_one_is_not_taken_for_whole(
    client, monkeypatch
):
    await with_matches(client, 1)
    header_arrived = asyncio.Event()

    async def go_away(*_):
        await header_arrived.wait()
        raise not_saved("store_away")

    monkeypatch.setattr(client.site.rooms.store, "read_results", go_away)
    async with asyncio.timeout(PATIENCE):
        response = await client.get(f"{client.room}/results.csv")
        assert b"match,date" in await response.content.readline()
    header_arrived.set()
    with pytest.raises(aiohttp.ClientPayloadError):
        await response.read()


@pytest.mark.parametrize(
    ("route", "rows"), [("standings", 1), ("results", 3 * 4), ("results.csv", 1 + 3 * 4)]
)
async def test_every_regular_and_player_that_is_read_takes_turns(client, monkeypatch, route, rows):
    await with_matches(client, 3)
    monkeypatch.setattr(Site, "charge", charge := AsyncMock())
    await (await client.get(f"{client.room}/{route}")).read()
    assert sum(call.args[1] for call in charge.await_args_list) == pytest.approx(rows * TURNS_A_ROW)


@pytest.mark.parametrize(
    "name",
    ["=A1", "+1", "-x", "@SUM(1)", "007", "1/2", "1e5", "$5", "(3)", "#N/A", "True", "May 2"],
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_an_ordinary_name_is_left_alone_and_no_formula_hides_behind_a_separator():
    ordinary = ["Ada", "May", "Maria 2", "Jean-Luc", "O'Neil", "🎲", "李", "R2"]
    assert [*map(as_text, ordinary)] == ordinary
    assert as_text("a;=1,+2") == "a;'=1,'+2"


async def test_results_come_newest_first_a_page_at_a_time(client):
    await with_matches(client, 41)
    numbers, before = [], 99
    while before:
        page = await (await client.get(f"{client.room}/results?before={before}")).json()
        numbers.append([result["number"] for result in page["results"]])
        before = page["next"]
    assert numbers == [[*range(41, 21, -1)], [*range(21, 1, -1)], [1]]


async def test_standings_of_an_evening_long_past_have_nothing_for_tonight(client):
    await with_matches(client, 3)
    answer = await (await client.get(f"{client.room.lower()}/standings")).json()
    [zoe] = answer["regulars"]
    assert (answer["matches"], zoe["all_time"]["won"], zoe["tonight"]["played"]) == (3, 3, 0)


@pytest.mark.parametrize(
    "asked", ["results?before=x", "results.csv?separator=|", "results.csv?utc_offset=1440"]
)
async def test_a_bad_query_is_named(client, asked):
    response = await client.get(f"{client.room}/{asked}")
    assert response.status == 400
    assert asked.split("?")[1].split("=")[0] in (await response.json())["message"]


async def test_only_the_key_deletes_a_room_and_its_screens_are_told(client):
    await with_matches(client, 1)
    phone = await greet(client, "join", name="Ada")
    token = (await hear(phone, "welcome"))["token"]
    for headers in ({}, {"Authorization": f"Bearer {token}"}):
        assert (await client.delete(client.room, headers=headers)).status == 403
    keyed = {"Authorization": f"Bearer {client.key}"}
    assert (await client.delete(client.room, headers=keyed)).status == 204
    assert await close_code(phone) == 4004
    assert (await client.get(f"{client.room}/results.csv")).status == 404


async def test_the_laptop_alone_is_offered_its_kept_rooms(client):
    display = await greet(client, "watch", key=client.key)
    await display.send_json({"type": "keep", "name": "Fridays"})
    await hear(display, "snapshot", lambda message: "name" in message["room"])
    other = (await (await client.post("/rooms")).json())["code"]
    for route in ("/kept", "/resume", "/backup"):
        assert (await client.post(route, json={"pass": "x", "code": client.code})).status == 404
    asked = {"pass": client.site.host_pass}
    [kept] = (await (await client.post("/kept", json=asked)).json())["rooms"]
    assert (kept["code"], kept["name"]) == (client.code, "Fridays")
    assert (await client.post("/resume", json=asked | {"code": other})).status == 404
    resumed = await (await client.post("/resume", json=asked | {"code": client.code})).json()
    await hear(await greet(client, "watch", key=resumed["key"]), "snapshot")
